/* A workspace is the working folder in which a program runs. Before each run it holds the input and
 * links to the files that the program's command names, and nothing that an earlier run left. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>

/* The file in a workspace that the environment variable OUTPUT_PATH names. */
#define OUTPUT_PATH_NAME "joust.output"

typedef struct {
    char *path, *input_path, *output_path;
    int input_file; /* a descriptor that is open for writing */
    Words links;    /* the names of the symbolic links that joust made in the folder */
} Workspace;

/* `files` are the names of the input and the output file. If `beside` is a folder, everything in it
 * is linked into the workspace too, because a package's validator may read its own data files. */
void workspace_open(Workspace *workspace, const char *const files[2], const Words *command,
                    const char *beside);
void workspace_close(Workspace *workspace);

/* Whether the workspace can be used again: it has these names for its files, and no run has removed
 * or replaced its input file. */
bool workspace_serves(const Workspace *workspace, const char *const files[2]);

void workspace_put_input(Workspace *workspace, const char *input);

/* What the run wrote to the output file or to OUTPUT_PATH, or NULL. */
char *workspace_output(const Workspace *workspace, size_t most, size_t *size);

/* Empties the input file, to save disk space. */
void workspace_drop_input(const Workspace *workspace);
