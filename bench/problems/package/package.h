/* A Kattis (ICPC) problem package: a folder whose jobs are given by problem.yaml and by its layout.
 * scripts/package.py reads those, and the rest of joust sees an ordinary task. */
#pragma once

#include "bench/problems/folder/folder.h"

/* The path may be of a zip file. */
bool is_package(const char *path);
Task *task_of_package(const char *path, FolderOptions options);
