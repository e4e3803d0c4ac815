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
    const Words *judge_flags;   /* those of a package's test, if it has its own */
    Leniency leniency;          /* how outputs are compared under those flags */
} Example;

typedef struct {
    /* Optional: reads the examples from their files. A second call does nothing. */
    void (*load)(Task *task);
    Example *each;
    int count;
    bool has_files; /* there are some to be loaded, even while `count` is still 0 */
} TaskExamples;
