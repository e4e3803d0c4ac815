/* What the files of this folder share. */
#pragma once

#include "bench/problems/folder/parts.h"

enum { LAYOUTS = 3 };

typedef struct Package {
    Words facts;         /* the reader's lines */
    const char *refusal; /* what it needs and joust lacks, so that nothing can be judged */
    Words test_paths;
    /* Guesses at the layout of its tests, with ever wider ranges. They serve only for edits. */
    Spec *layouts[LAYOUTS];
    int layout_count;
} Package;

static inline Package *package_of(const Task *task) {
    return folder_of(task)->package;
}

/* setup.c: tries the validators and the accepted solutions on the smallest tests. */
void package_try_out(Task *task);

/* inputs.c: adds edits of its tests to its inputs. With no others, the tests are its families. */
void package_add_edits(Task *task);
void package_use_tests_as_families(Task *task);
