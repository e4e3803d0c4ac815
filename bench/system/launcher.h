/* Runs other programs within limits, and leaves none of their processes behind.
 *
 * A small helper process does the forking. A child's peak memory includes that of the process it
 * was forked from, which for joust itself could be a large input. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *const *argv;             /* looked up on PATH */
    const char *folder;                  /* NULL to stay */
    const char *input, *output, *errors; /* paths; NULL for /dev/null. The last two may be equal */
    const char *setting;                 /* one more NAME=VALUE for the environment, or NULL */
    double seconds;                      /* limits, each 0 for none */
    int64_t memory_bytes, stack_bytes, output_bytes;
} Launch;

typedef struct {
    int start_error; /* errno, if it could not be started */
    int status;      /* as from waitpid */
    bool timed_out;
    double seconds;
    int64_t peak_bytes; /* resident */
} Exit;

/* Call this early, while the process is small, and again in each worker. */
void launcher_start(void);

Exit launch(const Launch *request);

static inline bool ended_well(Exit ending) {
    return !ending.start_error && ending.status == 0 && !ending.timed_out;
}
