/* A coprocess is a program that keeps running, and answers each line that it is sent with one line.
 * It runs under a supervisor process of its own, so none of its processes is left behind when it
 * ends, or when joust does. */
#pragma once

#include "bench/system/launcher.h"
#include "solvers/common/memory.h"

#include <sys/types.h>

typedef struct {
    pid_t supervisor;         /* 0 while the coprocess is not running */
    int requests[2], replies; /* both ends of the pipe to the program; and the pipe from it */
    bool timed_out;           /* the latest request got no reply in time */
    char reply[1024];
} Coprocess;

/* The program reads requests on its standard input and replies on its standard output. If `request`
 * already has three descriptors for the standard streams, the program uses descriptors 3 and 4
 * instead. */
void coprocess_start(Coprocess *coprocess, Launch request);
void coprocess_end(Coprocess *coprocess);

/* Sends the formatted text, and returns the reply without its newline. Returns NULL if the program
 * has ended, or took longer than `seconds`. */
const char *coprocess_ask(Coprocess *coprocess, double seconds, const char *format, ...)
    PRINTF_LIKE(3);

/* Keeps this process, and those that it starts, on one core, where the system allows that. */
void stay_on_one_core(void);
