/* A Launch describes how to run a program once, and an Exit describes how that run ended. */
#pragma once

#include "bench/system/words.h"

#include <stdint.h>
#include <sys/types.h>

typedef struct {
    const Words *command;       /* its first word is looked up on PATH */
    const Words *environment;   /* NAME=VALUE to set, and NAME to remove; or NULL */
    const char *folder;         /* the working folder; NULL for the current one */
    const char *input, *output; /* paths; NULL for /dev/null */
    bool errors_to_output;
    /* The limits. A value of 0 means no limit. `seconds` is CPU time. A program that sleeps for
     * much of the time is also stopped, after 2 * seconds + 1 by the clock. A program that is only
     * waiting for a free core is not stopped for that. */
    double seconds;
    /* Extra CPU seconds that the program may use before it is stopped, to show how slow it is. */
    double overrun;
    int64_t memory_bytes, stack_bytes, output_bytes;
    /* The time, as now() gives it, at which the run is cut short; or 0 for no deadline. */
    double deadline;
    /* `input` and `output` are named pipes, and the caller limits how long the program may wait. */
    bool is_in_dialogue;
    /* For a coprocess: the descriptors that the program gets as 0, 1, 2 and so on. They take the
     * place of `input` and `output`. */
    int descriptors[5], descriptor_count;
} Launch;

/* How many bytes are kept from the end of a program's standard error. */
enum { ERRORS_KEPT = 256 << 10 };

typedef struct {
    pid_t process;   /* set as soon as the program starts; also the id of its process group */
    int start_error; /* errno, if it could not be started */
    int status;      /* as from waitpid */
    bool timed_out;
    /* The program passed its time limit, but ended by itself within the overrun. */
    bool ended_late;
    /* The program spent much of its time waiting for a core, which other work had. */
    bool was_crowded;
    /* Each of the next four is a kind of time-out in which the CPU time was not seen to pass its
     * limit. */
    bool slept; /* the program was seen to sleep or wait for much of the time */
    /* Too much time passed by the clock, on a system that does not show what a program is doing. */
    bool ran_too_long;
    bool was_cut;                /* the run was stopped at the deadline */
    bool was_stuck;              /* in a dialogue, both sides waited */
    double seconds, cpu_seconds; /* the time by the clock, and the CPU time */
    double system_seconds; /* the part of the CPU time that was spent in the operating system */
    int64_t peak_bytes;    /* the peak of resident memory */
    const char *errors;    /* the end of its standard error; valid until the next launch */
} Exit;

static inline bool ended_well(Exit ending) {
    return !ending.start_error && ending.status == 0 && !ending.timed_out;
}
