/* Decides which of the inputs that workers have made are run: each different one once, and when
 * cases are counted, the same ones whatever the number of workers and the speed of the machine. */
#pragma once

#include "bench/search/findings.h"
#include "bench/system/scheduler.h"

/* It is in shared memory, and lasts until joust ends. */
typedef struct Admission Admission;

typedef enum { ADMITTED, SEEN_BEFORE, FOR_ANOTHER_SHARD, NO_MORE_NEEDED } Entrance;

Admission *admission_create(const CheckRequest *request, uint64_t cases_so_far);

/* For an input that has been run already. */
void admission_exclude(Admission *admission, const char *input);

/* For one that was admitted and not run to its end, so that it can be admitted again. */
void admission_withdraw(Admission *admission, const char *input, int64_t cases);

/* Every turn must come here once, with NULL if it made no input, since later ones may wait for it.
 * `own_cases` gets the number of this shard's cases up to and with this input. */
Entrance admit(Admission *admission, Turn turn, const char *input, int64_t cases,
               uint64_t *own_cases);

uint64_t admitted_cases(const Admission *admission);
