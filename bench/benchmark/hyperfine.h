/* Calling hyperfine, and reading what it exports. */
#pragma once

#include "bench/system/words.h"

typedef struct {
    const char *folder; /* where the commands run */
    const char *export;
    Words names, commands; /* a name may come several times: each is a burst */
    int runs;              /* in a burst */
    bool warms_up;
} HyperfineCall;

/* Gives each command's median, or returns why it cannot. */
char *hyperfine_run(const HyperfineCall *call, double *medians);

/* Tries it out. NULL if it can be used; otherwise lines that say why not, and what would help. */
char *hyperfine_obstacle(void);
