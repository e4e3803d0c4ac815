/* A brute force often begins with a line such as "if n > 2000: exit()". Its output on a large input
 * is then no answer, although it has ended well. */
#pragma once

#include "bench/problems/task.h"

/* Whether the reference seems to do that: it prints nothing for a random input of the largest size.
 * This runs the reference, and can take a second. */
bool reference_exits_early(Task *task);

/* Whether the input is so tiny that no brute force would give up on it. */
bool is_too_tiny_to_give_up(const char *input);
