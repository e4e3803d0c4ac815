/* Prints the descriptions of problems that `joust list` shows. */
#pragma once

#include "bench/problems/task.h"

void print_problems(Task *const *tasks, int count);
void print_problems_json(Task *const *tasks, int count);
