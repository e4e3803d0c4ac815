/* What the files of this folder share. */
#pragma once

#include "bench/problems/folder/parts.h"

enum { LAYOUTS = 3 };

typedef struct Package {
    Words facts; /* the lines that scripts/package.py printed */
    /* Why no program can be judged: the package needs something that joust lacks. Usually NULL. */
    const char *refusal;
    Words test_paths;
    /* Descriptions that were guessed from the package's tests, each with wider ranges than the one
     * before. They are used only to edit tests and to compare inputs with the tests. */
    Spec *layouts[LAYOUTS];
    int layout_count;
} Package;

static inline Package *package_of(const Task *task) {
    return folder_of(task)->package;
}

/* setup.c: tries the validators and the accepted solutions on the smallest tests. */
void package_try_out(Task *task);

/* inputs.c: lets the search make inputs by editing the package's tests. If the package has no other
 * way to make inputs, this also calls package_use_tests_as_families. */
void package_add_edits(Task *task);

/* Replaces the task's families with two: the package's tests, and edits of those tests. */
void package_use_tests_as_families(Task *task);
