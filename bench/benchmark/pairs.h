/* An old and a new of one thing, timed in turn on the same inputs until the difference is decided.
 */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/check/check.h"
#include "bench/timing/estimates.h"

typedef struct {
    const char *paths[2]; /* the old and the new */
    Task **tasks;
    int task_count;
    const char *variants; /* as on the command line, or NULL */
    InputChoice inputs;
    double seconds, threshold;
    Solver *programs[2]; /* if they are not builds of joust */
    Limits limits;
} PairRequest;

typedef enum {
    ROW_TIMED,
    ROW_ONLY_OLD,
    ROW_ONLY_NEW,
    ROW_TOO_LARGE,
    ROW_ANSWERS_DIFFER,
    ROW_NEW_IS_TOO_SLOW
} RowState;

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
} PairRow;

typedef struct {
    PairRow *rows; /* the largest change first; they last until joust ends */
    int count;
} PairComparison;

/* Gives the row one more ratio, or a state that ends it. */
typedef void Visit(const PairRequest *request, PairRow *row, Random *random);

/* Visits the rows until all are decided or the time is up, and sorts them (pairs.c). */
void decide_rows(const PairRequest *request, PairComparison *all, Visit *visit, double started);

PairComparison compare_builds(const PairRequest *request);   /* builds.c */
PairComparison compare_programs(const PairRequest *request); /* versions.c */

/* The other end: `joust timing-server` answers on standard input and output (timing_server.c). */
#define TIMING_SERVER "timing-server"
#define TIMING_GREETING "joust timing 1"
void serve_timings(void);
