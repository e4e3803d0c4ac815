/* An old and a new of one thing, timed in turn on the same inputs until the difference is decided.
 */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/check/check.h"
#include "bench/summary/explanation.h"
#include "bench/timing/estimates.h"

enum { OLD, NEW };

/* A ratio of times that noise alone seldom gives, even in one pair of runs. */
#define PLAINLY_SLOWER 1.5

/* What decides whether the new one is worse. */
typedef enum { BY_TIME, BY_STEPS, BY_MEMORY } Criterion;

typedef struct {
    const char *paths[2]; /* the old and the new */
    Task **tasks;
    int task_count;
    const char *variants; /* as on the command line, or NULL */
    InputChoice inputs;
    double seconds, threshold;
    Solver *programs[2]; /* if they are not builds of joust */
    Solver *timed[2];    /* those, or their marked copies if both have marks */
    Limits limits;
    Criterion by;
    int jobs; /* for counting */
} PairRequest;

static inline bool is_marked(const PairRequest *request) {
    return request->timed[NEW] != request->programs[NEW];
}

typedef enum {
    ROW_TIMED,
    ROW_ONLY_OLD,
    ROW_ONLY_NEW,
    ROW_TOO_LARGE,
    ROW_ANSWERS_DIFFER, /* or one of them crashed */
    ROW_NEW_RUNS_OUT,   /* of time or memory, where the old one does not */
    ROW_OLD_RUNS_OUT
} RowState;

/* What a row found of one version of a program. */
typedef struct {
    Subject times;
    double cpu_seconds, system_seconds, wall_seconds; /* of the whole process, over all its runs */
    int64_t peak_bytes;
    double steps; /* 0 if they were not counted */
} VersionFigures;

typedef struct {
    InputKind kind;
    const char *variant;
    char *input_path; /* for builds */
    char *input;      /* for programs */
    RowState state;
    double *ratios; /* new over old: one for each pair of fresh processes */
    int visits, batch;
    double spent, old_seconds;
    Estimate ratio;
    Change change;
    bool is_decided;

    /* The rest is for programs only. */
    const char *failure; /* what went wrong, in words, if the row is not timed */
    VersionFigures versions[2];
    double *whole_ratios;    /* of the whole processes, where `ratios` are of the marked parts */
    const char *not_counted; /* why not, if that was tried */
    double reading_share;    /* the smaller of the two versions' */
    Explanation
        explanation; /* its text is NULL unless there is a clear change in time to explain */
} PairRow;

typedef struct {
    PairRow *rows; /* the largest change first; they last until joust ends */
    int count;
    int largest_left_out; /* the families on whose largest input the programs were not run */
} PairComparison;

/* Gives the row one more ratio, or a state that ends it. */
typedef void Visit(const PairRequest *request, PairRow *row, Random *random);

/* Visits the rows until all are decided or the time is up, and sorts them (pairs.c). */
void decide_rows(const PairRequest *request, PairComparison *all, Visit *visit, double started);

PairComparison compare_builds(const PairRequest *request);   /* builds.c */
PairComparison compare_programs(const PairRequest *request); /* versions.c */

/* Counts every row if the steps decide, and otherwise the one that differs most (pair_counts.c). */
void count_rows(const PairRequest *request, PairComparison *comparison);

/* New over old; NAN where that was not measured. */
double steps_ratio(const PairRow *row);
double memory_ratio(const PairRow *row);

/* By the request's criterion. "Slower" stands for more steps or more memory too. */
Change change_by_criterion(const PairRequest *request, const PairRow *row);

/* Whether the row makes the comparison fail. */
bool is_finding(const PairRequest *request, const PairRow *row);

/* The other end: `joust timing-server` answers on standard input and output (timing_server.c). */
#define TIMING_SERVER "timing-server"
#define TIMING_GREETING "joust timing 1"
void serve_timings(void);
