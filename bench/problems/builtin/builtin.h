/* A problem that is compiled in, in one of its formats. */
#pragma once

#include "bench/problems/task.h"

/* The format may be NULL for the default. */
Task *task_built_in(const Generator *generator, const Format *format);
Task *task_in_format(const Task *task, const Format *format);
/* With joust's own limits in place of the judge's. */
Task *task_without_judge(const Task *task);

/* Applies "name=N,name=N". Settings that the problem lacks are passed over. */
Shape shape_with_settings(const Generator *generator, int64_t size, const char *settings);

void add_built_in_sources(Task *task, Source **sources, int *count);
