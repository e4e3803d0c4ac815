/* Whole input files: the count, the cases, and nothing after them. */
#pragma once

#include "solvers/problem.h"

enum { MOST_CASES = 10000000 };

typedef struct {
    const Problem *problem;
    const Format *format;
    Text *text;
    int64_t count, taken;
} CaseReader;

/* With a NULL format, the problem recognises it or uses its default. */
void cases_begin(CaseReader *reader, const Problem *problem, const Format *format, Text *text);

/* NULL after the last case, or after a failure: text_failed tells which. */
void *cases_next(CaseReader *reader);

/* After a failure: one line with the file, the line, the case, the cause, and any other format
 * that the file does fit. */
char *cases_describe_failure(CaseReader *reader);

/* The cases of one file, held in memory. */
typedef struct {
    const Problem *problem;
    void **instances;
    size_t count;
} Batch;

void batch_add(Batch *batch, void *instance);
void batch_clear(Batch *batch);

/* Adds every case that is left, and tells whether the input was sound. */
bool batch_read(Batch *batch, CaseReader *reader);
bool batch_parse(Batch *batch, const Format *format, const char *bytes, size_t size);

void batch_write(FILE *out, const Batch *batch, const Format *format);
char *batch_text(const Batch *batch, const Format *format);

/* The output that the reference gives. */
char *batch_answers(const Batch *batch, const Format *format);
