/* The files of an exported package, in the format's `legacy` version. */
#pragma once

#include "bench/export/test_set.h"

typedef struct {
    char *name;          /* inside the package */
    const char *content; /* a script, which begins with #!, is made executable */
} ExportedFile;

/* It lasts until joust ends. */
typedef struct {
    ExportedFile *files;
    int count;
    Words remarks; /* on what the package lacks */
} Exported;

/* exported.c */
Exported *exported_package(const TestSet *set, Limits limits);

/* Takes the name over, and keeps the content. */
void exported_add(Exported *package, char *name, const char *content);

/* programs.c: the validators, the checker or the interactor, and the solutions. */
void export_programs(Exported *package, const TestSet *set);

/* Into a folder or a zip file (files.c). They exit, before writing anything, if a test is in
 * the way that is not as joust wrote it. The first needs no package. */
void exported_require_place(const char *path);
void exported_write(Exported *package, const char *path);
