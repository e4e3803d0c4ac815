/* The folder in which a program runs. Before each run it holds the input, links to what the
 * program's command names, and nothing that an earlier run left. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>

/* Inside it: the file that the variable OUTPUT_PATH names. */
#define OUTPUT_PATH_NAME "joust.output"

typedef struct {
    char *path, *input_path, *output_path;
    int input_file;
    Words links;
} Workspace;

/* `files` are the names of the input and the output file. If `beside` is a folder, what is in it is
 * linked too, as a package's validator may read its own data. */
void workspace_open(Workspace *workspace, const char *const files[2], const Words *command,
                    const char *beside);
void workspace_close(Workspace *workspace);

/* Whether it has these names, and still the input file that it began with. */
bool workspace_serves(const Workspace *workspace, const char *const files[2]);

void workspace_put_input(Workspace *workspace, const char *input);

/* What the run wrote to the output file or to OUTPUT_PATH, or NULL. */
char *workspace_output(const Workspace *workspace, size_t most, size_t *size);

void workspace_drop_input(const Workspace *workspace);
