/* Keeps the inputs that have the greatest and the least answer so far, for a climb (climb.h). That
 * leads to answers which overflow, or exceed the constant that a program uses for infinity.
 *
 * There is one such pair among the small inputs, and one among all that are not too long to be run
 * often. A climb soon finds the best values for a small input. When that input is enlarged, it
 * often has an extreme answer among the large inputs too. */
#pragma once

#include "bench/problems/climb.h"

/* The inputs are in shared memory, and last until joust ends. */
typedef struct ExtremeAnswers ExtremeAnswers;

ExtremeAnswers *extreme_answers_create(void);

/* Keeps the input if its answer equals or beats a record. An answer with no number in it is
 * ignored. */
void extreme_answers_note(ExtremeAnswers *extremes, const char *input, const Measure *measure,
                          const char *answer);

/* A copy of the input for this turn of a strategy, or NULL if there is none yet. */
char *extreme_answers_pick(ExtremeAnswers *extremes, bool only_small, uint64_t turn);
