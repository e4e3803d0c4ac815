/* What is asked of one run of a program, and how it ended. */
#pragma once

#include "bench/system/words.h"

#include <stdint.h>
#include <sys/types.h>

typedef struct {
    const Words *command;       /* looked up on PATH */
    const Words *environment;   /* NAME=VALUE to set, and NAME to remove; or NULL */
    const char *folder;         /* NULL to stay */
    const char *input, *output; /* paths; NULL for /dev/null */
    bool errors_to_output;
    /* Limits, each 0 for none. The seconds are of CPU time. A program that mostly sleeps is also
     * ended after twice as long and a second; one that only waits for a core is not. */
    double seconds;
    double overrun; /* it may use so much more before it is stopped, which shows how slow it is */
    int64_t memory_bytes, stack_bytes, output_bytes;
    double deadline;     /* by now(): it is cut short there. 0 for none */
    bool is_in_dialogue; /* the paths are named pipes, and the caller watches how long it waits */
    /* For a coprocess: those that become its descriptors from 0 up, in place of the paths. */
    int descriptors[5], descriptor_count;
} Launch;

enum { ERRORS_KEPT = 256 << 10 };

typedef struct {
    pid_t process;   /* from its start on; also that of its group */
    int start_error; /* errno, if it could not be started */
    int status;      /* as from waitpid */
    bool timed_out;
    bool ended_late; /* over its limit, but by itself, within the overrun */
    /* Each of these is a time-out in which the CPU time was not seen to pass its limit. */
    bool slept;        /* it was seen to sleep or wait for much of the time */
    bool ran_too_long; /* by the clock, on a system that does not show what a program is doing */
    bool was_cut;      /* at the deadline */
    bool was_stuck;    /* in a dialogue, both sides waited */
    double seconds, cpu_seconds;
    double system_seconds; /* the part of the CPU time that was spent in the operating system */
    int64_t peak_bytes;    /* resident */
    const char *errors;    /* the end of its standard error; it lasts until the next launch */
} Exit;

static inline bool ended_well(Exit ending) {
    return !ending.start_error && ending.status == 0 && !ending.timed_out;
}
