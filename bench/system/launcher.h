/* Runs other programs within limits, and leaves none of their processes behind.
 *
 * A small helper process does the forking. A child's peak memory includes that of the process it
 * was forked from, which for joust itself could be a large input. */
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

/* Call this early, while the process is small. A worker then chooses its own helper. */
void launcher_start(int workers);
void launcher_use_as_worker(int worker);

Exit launch(const Launch *request);

/* The output and the errors of a short command that succeeds, or NULL. */
char *output_of(const Words *command);

/* As much of this stack as the system allows. */
int64_t stack_granted(int64_t wanted);

static inline bool ended_well(Exit ending) {
    return !ending.start_error && ending.status == 0 && !ending.timed_out;
}
