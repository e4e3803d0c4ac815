/* A failing case, shrunk and described. Every trial runs in a process of its own, since the
 * failure may be a crash. */
#pragma once

#include "bench/stress/crosscheck.h"

/* Seconds after which a variant counts as hanging. */
enum { HANG_SECONDS = 60 };

typedef struct {
    char *input;   /* in the problem's default format */
    char *answers; /* what each variant did with it */
    bool shrunk_fully;
} Counterexample;

/* Takes the instance over. `status` is how the worker died, or 0. */
Counterexample counterexample_make(const Selection *selection, void *instance, uint64_t key,
                                   int status);
