/* The part of a task that holds its fixed inputs: a statement's samples, the files under tests/, or
 * a package's tests. All of them are called examples. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/problems/inputs.h"

typedef struct {
    const char *name;
    const char *input, *answer; /* the answer may be NULL */
    bool is_sample;             /* it is printed in the statement */
    const char *label;          /* a short name, for a table; or NULL */
    /* If this is a package's test with its own flags for the checker, these are the flags.
     * Otherwise NULL. */
    const Words *judge_flags;
    Leniency leniency; /* how outputs are compared under `judge_flags` */
} Example;

typedef struct {
    /* Optional: reads the examples from their files. A second call does nothing. */
    void (*load)(Task *task);
    Example *each;
    int count;
    /* Whether there are example files to load. `count` leaves them out until `load` is called. */
    bool has_files;
} TaskExamples;
