/* Decides which of the inputs that the workers make are run. Each different input is admitted
 * once. With --cases, the same inputs are admitted whatever the number of workers and the speed
 * of the machine. */
#pragma once

#include "bench/search/findings.h"
#include "bench/system/scheduler.h"

/* The record of the inputs seen so far. It is in shared memory, and lasts until joust ends. */
typedef struct Admission Admission;

/* The decision on one input. A shard is one machine's share of a search. NO_MORE_NEEDED means
 * that a search with --cases has enough cases, or has stopped finding new inputs. */
typedef enum { ADMITTED, SEEN_BEFORE, FOR_ANOTHER_SHARD, NO_MORE_NEEDED } Entrance;

Admission *admission_create(const CheckRequest *request, uint64_t cases_so_far);

/* Marks an input as seen, because it was run before the search began. */
void admission_exclude(Admission *admission, const char *input);

/* Forgets an input that was admitted but not run to its end, so that it can be admitted again. */
void admission_withdraw(Admission *admission, const char *input, int64_t cases);

/* Decides whether a turn's input is run. Every turn must call this once, with NULL if it made no
 * input, because later turns may be waiting for it. `own_cases` gets the number of cases that
 * this shard has admitted, including those of this input. */
Entrance admit(Admission *admission, Turn turn, const char *input, int64_t cases,
               uint64_t *own_cases);

/* The number of cases in this shard so far, including `cases_so_far`. */
uint64_t admitted_cases(const Admission *admission);
