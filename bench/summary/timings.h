/* What was measured on one problem, in the plain form that the summary takes. Inputs, solvers, rows
 * and stops refer to each other by their places in the lists. */
#pragma once

#include "bench/timing/estimates.h"

/* In place of an index, where there is nothing to refer to. */
enum { NONE = -1 };

typedef struct {
    const char *family, *settings, *format;
    int64_t size;
    /* A built-in problem's first count, such as a board's squares. Inputs of one size are compared
     * only if this is equal too, so a narrow board is not set beside a square one. */
    int64_t extent;
    int64_t sum_of_counts; /* such as n + q; it tells which of two inputs of one size is larger */
    bool has_caption;      /* the problem's plan wants the summary to show this size first */
    bool is_usual_family;  /* the problem's headline is about this family */
    bool is_setting_swept; /* it belongs to a sweep in which a setting grows, and not the size */
} SummaryInput;

typedef enum {
    ROW_WHOLE,    /* a whole solve, or a whole process */
    ROW_STAGE,    /* one stage of a solve, or the marked part of a program */
    ROW_LOWER_ISA /* a whole solve with another instruction set than the run's own */
} RowKind;

typedef struct {
    int input, solver;
    RowKind kind;
    Subject samples;
    int64_t peak_bytes;
} SummaryRow;

/* A stop is the first input of a sweep on which a solver's whole solve was not timed. */
typedef struct {
    int input, solver;
    double at_least; /* the time limit, if the solver ran out of time there; otherwise 0 */
} SummaryStop;

typedef struct {
    SummaryInput *inputs;
    SummaryRow *rows; /* each has at least one sample */
    SummaryStop *stops;
    int input_count, row_count, stop_count, solver_count;
    int baseline; /* a solver, or NONE */
    /* Whether the solvers were timed as whole processes. */
    bool are_processes;
} Timings;

/* The index of that row, or NONE. */
static inline int find_row(const Timings *timings, int input, int solver, RowKind kind) {
    for (int i = 0; i < timings->row_count; i++) {
        const SummaryRow *row = &timings->rows[i];
        if (row->input == input && row->solver == solver && row->kind == kind)
            return i;
    }
    return NONE;
}
