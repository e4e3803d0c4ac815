/* The corpus: small inputs that showed something new, kept to be mutated. An input is new if it
 * reaches code in a way that no earlier input did, or has a new kind of answer. Inputs of a rare
 * kind are picked more often, so that one "Yes" among a thousand "No" leads to many more. */
#pragma once

#include "bench/problems/task.h"

/* The corpus keeps only inputs that are shorter than this. */
enum { CORPUS_INPUT_BYTES = 2048 };

/* A corpus is in shared memory, and lasts until joust ends. */
typedef struct Corpus Corpus;

Corpus *corpus_create(void);

/* Three ways to offer an input: unconditionally, under the kind of its answer, and only if its
 * trace shows something new. None of them keeps an input that is too long. */
void corpus_add(Corpus *corpus, const char *input);
void corpus_note_answer(Corpus *corpus, const char *input, const char *answer,
                        const SpecHints *hints);
void corpus_note_trace(Corpus *corpus, const char *input, const unsigned char *counts);

/* Returns a copy of a random input, or NULL if the corpus is empty. */
char *corpus_pick(Corpus *corpus, Random *random);

/* One byte for each slot of a trace. A byte is not 0 if any traced run has reached that code. */
const unsigned char *corpus_reached(const Corpus *corpus);

/* Returns one input for each of the rarest kinds of answer, up to `most` inputs. */
Words corpus_rarest(const Corpus *corpus, int most);
