/* A brute force often begins with a line such as "if n > 2000: exit()". Its output on a large input
 * is then no answer, although it has ended well. */
#pragma once

#include "bench/problems/task.h"

/* Whether the reference seems to do that: it prints nothing for most of a few largest inputs. This
 * runs the reference, and can take a few seconds. */
bool reference_exits_early(Task *task);
