/* A Kattis (ICPC) problem package. It is a folder in which problem.yaml and the names of the
 * subfolders say what each file is for. scripts/package.py reads those, and the rest of joust sees
 * an ordinary task. */
#pragma once

#include "bench/problems/folder/folder.h"

/* In both functions, the path may be that of a folder or of a zip file. */
bool is_package(const char *path);
Task *task_of_package(const char *path, FolderOptions options);
