/* An input file named on the command line. */
#pragma once

#include "solvers/cases.h"

typedef struct {
    Text text;
    CaseReader cases;
} Input;

/* NULL or "-" is standard input. A NULL format is recognised, or the default. */
void input_open(Input *input, const char *path, const Problem *problem, const Format *format);

/* NULL after the last case. Bad input ends the program with its message. */
void *input_next(Input *input);

void input_close(Input *input);
