/* A program that stays alive, and answers each line on its input with a line on its output. */
#pragma once

#include "bench/system/launcher.h"
#include "solvers/common/memory.h"

#include <sys/types.h>

typedef struct {
    pid_t id;
    int channel;
    char reply[1024];
} Coprocess;

/* Of the request, the files and the limits on time and memory are not used. */
void coprocess_start(Coprocess *coprocess, const Launch *request);
void coprocess_end(Coprocess *coprocess);

/* The reply without its line end, or NULL if the program has ended. */
const char *coprocess_ask(Coprocess *coprocess, const char *format, ...) PRINTF_LIKE(2);

/* Keeps this process, and those that it starts, on one core, where the system allows that. */
void stay_on_one_core(void);
