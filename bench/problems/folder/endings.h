/* The limits under which a supporting program runs, such as a checker or a generator, and how to
 * read the way its run ended. */
#pragma once

#include "bench/problems/task.h"

/* The exit statuses with which a package's validators and checkers accept and reject. */
enum { PACKAGE_ACCEPTS = 42, PACKAGE_REJECTS = 43 };

/* A supporting program gets SMALL_SECONDS for an input shorter than SMALL_BYTES, and LARGE_SECONDS
 * otherwise. No working program needs seconds for a small input, so a hang there can be reported
 * soon. */
enum { SMALL_BYTES = 1000 };
#define SMALL_SECONDS 5.0
#define LARGE_SECONDS 30.0

Limits support_limits(const Task *task, double seconds, double deadline);

/* The run's exit status, or -1 if the program did not exit by itself within its limits. */
int status_of(const Execution *run);

/* A text that says how the run ended and why, followed by the last lines of its standard error. The
 * caller frees it. */
char *describe_failure(const Execution *run, Limits limits);
