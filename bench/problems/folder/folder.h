/* A problem of the user's own: a folder with a description, generators and programs. */
#pragma once

#include "bench/problems/folder_options.h"
#include "bench/problems/task.h"

/* Opens the folder. None of its programs is compiled until it is needed. */
Task *task_of_folder(const char *path, FolderOptions options);
