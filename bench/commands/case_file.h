/* An input file named on the command line. */
#pragma once

#include "solvers/cases.h"

typedef struct {
    Text text;
    CaseReader cases;
} CaseFile;

/* NULL or "-" is standard input. A NULL format is recognised, or the default. */
void case_file_open(CaseFile *input, const char *path, const Problem *problem,
                    const Format *format);

/* NULL after the last case. Bad input ends the program with its message. */
void *case_file_next(CaseFile *input);

void case_file_close(CaseFile *input);
