/* Edits of an input of which nothing is known but its text: lines of words, some of them counts.
 * They guess at its structure, so only a validator can say whether a result is an input. */
#pragma once

#include "generators/description/spec.h"

/* One edit, or NULL if the one that was drawn does not apply. `other` is an input like it. */
char *text_mutate(const char *input, const char *other, const SpecHints *hints, Random *random);

/* With one count, and what it counts, cut down to at most `most`; or NULL. */
char *text_cut_down(const char *input, int64_t most, Random *random);

typedef bool IsValid(const char *input, void *context);

/* Replaces a valid input with ever shorter valid ones. Returns false if time ran out. */
bool text_shrink(char **input, IsValid *is_valid, TryText *try_text, void *context);
