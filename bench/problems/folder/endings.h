/* The limits of a supporting program, and what its way of ending means. */
#pragma once

#include "bench/problems/task.h"

enum { PACKAGE_ACCEPTS = 42, PACKAGE_REJECTS = 43 };

/* No sound program needs seconds for a small input, so a hang there is named soon. */
enum { SMALL_BYTES = 1000 };
#define SMALL_SECONDS 5.0
#define LARGE_SECONDS 30.0

Limits support_limits(const Task *task, double seconds, double deadline);

/* Its exit status, or -1 if it did not get as far as one. */
int status_of(const Execution *run);

/* How it ended, why, and the end of its standard error. */
char *describe_failure(const Execution *run, Limits limits);
