/* Calls hyperfine, a tool that times commands, and reads the files that it exports. */
#pragma once

#include "bench/system/words.h"

typedef struct {
    const char *folder; /* where the commands run */
    /* The path at which hyperfine writes its results as JSON. */
    const char *export;
    /* A command may be listed several times. Each listing gives one burst of runs in a row. */
    Words names, commands;
    int runs; /* the number of runs in a burst */
    /* Whether an untimed run comes before each burst. */
    bool warms_up;
} HyperfineCall;

/* Stores the median seconds of each listed command in `medians`. Returns NULL, or why it failed. */
char *hyperfine_run(const HyperfineCall *call, double *medians);

/* Makes a trial call of hyperfine. Returns NULL if it works. Otherwise returns lines that say why
 * not, and what would help. */
char *hyperfine_obstacle(void);
