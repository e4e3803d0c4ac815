/* Opens a problem as a task. This is the one place that knows the kinds of problem: built in, a
 * folder, and a judge's package. Everything else sees only what task.h offers. */
#pragma once

#include "bench/problems/folder_options.h"
#include "bench/problems/task.h"
#include "generators/generator.h"

/* The format may be NULL for the default. */
Task *open_built_in_problem(const Generator *generator, const Format *format);

/* Whether the path is that of a folder, or of a package's zip file. */
bool is_problem_on_disk(const char *path);

/* Opens a folder or a package. None of its programs is compiled until it is needed. */
Task *open_problem_on_disk(const char *path, FolderOptions options);
