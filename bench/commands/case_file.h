/* Reads the cases of a built-in problem, one by one, from a file that the command line names. */
#pragma once

#include "solvers/cases.h"

typedef struct {
    Text text;
    CaseReader cases;
} CaseFile;

/* A path that is NULL or "-" means standard input. If the format is NULL, it is recognised from
 * the text where the problem can do that, and is otherwise the problem's first. */
void case_file_open(CaseFile *input, const char *path, const Problem *problem,
                    const Format *format);

/* Returns the next case, or NULL after the last one. Exits with a message if the input is
 * bad. */
void *case_file_next(CaseFile *input);

void case_file_close(CaseFile *input);
