/* A problem that is compiled into joust, in one of its formats. */
#pragma once

#include "bench/problems/task.h"
#include "generators/generator.h"

/* The format may be NULL for the default. */
Task *task_built_in(const Generator *generator, const Format *format);
