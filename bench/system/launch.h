/* What is asked of one run of a program, and how it ended. */
#pragma once

#include "bench/system/words.h"

#include <stdint.h>

typedef struct {
    const Words *command;       /* looked up on PATH */
    const Words *environment;   /* more NAME=VALUE, or NULL */
    const char *folder;         /* NULL to stay */
    const char *input, *output; /* paths; NULL for /dev/null */
    bool errors_to_output;
    /* Limits, each 0 for none. The seconds are of CPU time. A program that mostly sleeps is also
     * ended after twice as long and a second; one that only waits for a core is not. */
    double seconds;
    int64_t memory_bytes, stack_bytes, output_bytes;
} Launch;

enum { ERRORS_KEPT = 256 << 10 };

typedef struct {
    int start_error; /* errno, if it could not be started */
    int status;      /* as from waitpid */
    bool timed_out, slept;
    double seconds, cpu_seconds;
    int64_t peak_bytes; /* resident */
    const char *errors; /* the end of its standard error; it lasts until the next launch */
} Exit;

static inline bool ended_well(Exit ending) {
    return !ending.start_error && ending.status == 0 && !ending.timed_out;
}
