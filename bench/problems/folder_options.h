/* What the command line can change about a problem folder or a package. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/judging/program.h"

typedef struct {
    /* Files that stand in for those of the folder; each may be NULL. */
    const char *spec, *reference, *generators, *checker, *validator, *interactor;
    Leniency leniency;
    BuildOptions build;
} FolderOptions;
