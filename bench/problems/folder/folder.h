/* A problem of the user's own: a folder with a description, generators and programs. */
#pragma once

#include "bench/problems/task.h"

typedef struct {
    /* Files that stand in for those of the folder; each may be NULL. */
    const char *spec, *reference, *generators, *checker, *validator, *interactor;
    Leniency leniency;
    BuildOptions build;
} FolderOptions;

/* Nothing is compiled until it is needed. */
Task *task_of_folder(const char *path, FolderOptions options);

/* The output of one of its solvers. Exits if there is none. */
char *folder_solve(Task *task, const Solver *solver, const char *input, double seconds);
