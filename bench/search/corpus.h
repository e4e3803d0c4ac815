/* The corpus: small inputs that showed something new, kept to be mutated. An input is new if it
 * reaches code in a way that none did before, or has a new kind of answer. Rare kinds are picked
 * more often, so that one "Yes" among a thousand "No" leads to many more. */
#pragma once

#include "bench/problems/task.h"

enum { CORPUS_INPUT_BYTES = 2048 };

/* It is in shared memory, and lasts until joust ends. */
typedef struct Corpus Corpus;

Corpus *corpus_create(void);

/* These pass over an input that is too long. */
void corpus_add(Corpus *corpus, const char *input);
void corpus_note_answer(Corpus *corpus, const char *input, const char *answer,
                        const SpecHints *hints);
void corpus_note_trace(Corpus *corpus, const char *input, const unsigned char *counts);

/* A copy of one, or NULL if there is none. */
char *corpus_pick(Corpus *corpus, Random *random);

/* Not 0 wherever any trace had a count. */
const unsigned char *corpus_reached(const Corpus *corpus);

/* An input for each of the rarest kinds of answer. */
Words corpus_rarest(const Corpus *corpus, int most);
