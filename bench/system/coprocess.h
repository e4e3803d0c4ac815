/* A program that stays alive, and answers each line that it is sent with a line. It runs under a
 * supervisor of its own, so none of its processes is left when it ends, or when joust does. */
#pragma once

#include "bench/system/launcher.h"
#include "solvers/common/memory.h"

#include <sys/types.h>

typedef struct {
    pid_t supervisor; /* 0 unless it has been started */
    int requests[2], replies;
    bool timed_out;
    char reply[1024];
} Coprocess;

/* It talks on its standard input and output; or, if the request gives it three descriptors for
 * those, on 3 and 4. */
void coprocess_start(Coprocess *coprocess, Launch request);
void coprocess_end(Coprocess *coprocess);

/* The reply without its line end; or NULL if the program has ended, or took over `seconds`. */
const char *coprocess_ask(Coprocess *coprocess, double seconds, const char *format, ...)
    PRINTF_LIKE(3);

/* Keeps this process, and those that it starts, on one core, where the system allows that. */
void stay_on_one_core(void);
