/* A failing case, shrunk and described. Every trial runs in a process of its own, since the
 * failure may be a crash. */
#pragma once

#include "bench/stress/stress.h"

/* `status` is how the worker died, or 0. */
void study_disagreement(const StressRequest *request, int status, StressFindings *found);
