/* The inputs with the greatest and the least answer so far. Small changes to them, kept whenever
 * the answer is at least as extreme, climb to the answers at which an infinity is too small. */
#pragma once

#include "generators/random.h"

/* It is in shared memory, and lasts until joust ends. */
typedef struct ExtremeAnswers ExtremeAnswers;

ExtremeAnswers *extreme_answers_create(void);

/* Passes over an answer with no number in it, and an input that is too long to be run often. */
void extreme_answers_note(ExtremeAnswers *extremes, const char *input, const char *answer);

/* A copy of one of the two inputs, or NULL if there is none yet. */
char *extreme_answers_pick(ExtremeAnswers *extremes, Random *random);
