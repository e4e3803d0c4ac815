/* Keeps the two inputs that have the greatest and the least answer so far. The search makes
 * small changes to them, and a change is kept if its answer is at least as extreme. This leads
 * to answers that exceed the constant which a program uses for infinity. */
#pragma once

#include "generators/random.h"

/* The two inputs are in shared memory, and last until joust ends. */
typedef struct ExtremeAnswers ExtremeAnswers;

ExtremeAnswers *extreme_answers_create(void);

/* Keeps the input if its answer equals or beats a record. An answer with no number in it is
 * ignored, and so is an input that is too long to be run often. */
void extreme_answers_note(ExtremeAnswers *extremes, const char *input, const char *answer);

/* A copy of one of the two inputs, or NULL if there is none yet. */
char *extreme_answers_pick(ExtremeAnswers *extremes, Random *random);
