/* Compares an old and a new version of a program, or two builds of joust. The two are timed in turn
 * on the same inputs, until it is clear whether they differ. A visit is one such turn for both, in
 * fresh processes, and gives one ratio of their times. */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/check/check.h"
#include "bench/summary/explanation.h"
#include "bench/timing/estimates.h"

enum { OLD, NEW };

/* A ratio of times that noise alone seldom gives, even in one pair of runs. */
#define PLAINLY_SLOWER 1.5

/* The measure that decides whether the new version is worse. */
typedef enum { BY_TIME, BY_STEPS, BY_MEMORY } Criterion;

typedef struct {
    const char *paths[2]; /* the old and the new */
    Task **tasks;
    int task_count;
    const char *variants; /* as on the command line, or NULL */
    InputChoice inputs;
    /* The time that the comparison may take, and the fraction by which the versions must differ. */
    double seconds, threshold;
    Solver *programs[2]; /* the two versions, unless builds of joust are compared */
    Solver *timed[2];    /* those programs, or their marked copies if both have marks */
    Limits limits;
    Criterion by;
    int jobs; /* the number of workers that count steps */
} PairRequest;

/* Whether only the part between the comments joust:start and joust:stop is timed. */
static inline bool is_marked(const PairRequest *request) {
    return request->timed[NEW] != request->programs[NEW];
}

typedef enum {
    ROW_TIMED,
    /* Only one of the two builds has the variant. */
    ROW_ONLY_OLD,
    ROW_ONLY_NEW,
    /* Both programs run out of time or memory, or a build's variant cannot take the input. */
    ROW_TOO_LARGE,
    ROW_ANSWERS_DIFFER, /* or one of them crashed */
    ROW_NEW_RUNS_OUT,   /* the new version runs out of time or memory, and the old does not */
    ROW_OLD_RUNS_OUT
} RowState;

/* The measurements of one version of a program on one row's input. */
typedef struct {
    Subject times;
    double cpu_seconds, system_seconds, wall_seconds; /* of the whole process, over all its runs */
    int64_t peak_bytes;
    double steps; /* 0 if they were not counted */
} VersionFigures;

typedef struct {
    InputKind kind;
    const char *variant;
    char *input_path; /* for builds: the start of the paths of the input files */
    char *input;      /* for programs: the text of the input */
    RowState state;
    double *ratios; /* the new time divided by the old: one for each visit */
    /* `batch` is the number of solves in one sample of a build. */
    int visits, batch;
    /* The seconds that all its visits took, and the old build's latest time for one solve. */
    double spent, old_seconds;
    Estimate ratio;
    Change change;
    bool is_decided;

    /* The rest is for programs only. */
    const char *failure; /* what went wrong, in words, if the row is not timed */
    VersionFigures versions[2];
    double *whole_ratios;    /* of the whole processes, where `ratios` are of the marked parts */
    const char *not_counted; /* why counting the steps failed, or NULL */
    /* The fraction of the instructions that read input, in the version where it is smaller. */
    double reading_share;
    /* Its text is NULL unless there is a clear change in time to explain. */
    Explanation explanation;
} PairRow;

typedef struct {
    PairRow *rows; /* the largest change first; they last until joust ends */
    int count;
    int largest_left_out; /* how many families' largest inputs were not tried */
} PairComparison;

/* Makes one visit, which adds a ratio to the row or sets a state that ends the row's timing. */
typedef void Visit(const PairRequest *request, PairRow *row, Random *random);

/* Visits the rows until all are decided or the time is up, and sorts them (pairs.c). */
void decide_rows(const PairRequest *request, PairComparison *all, Visit *visit, double started);

PairComparison compare_builds(const PairRequest *request);   /* builds.c */
PairComparison compare_programs(const PairRequest *request); /* versions.c */

/* Counts the steps of every timed row if the criterion is BY_STEPS. With BY_TIME, counts only the
 * row that differs most, in order to explain the difference (pair_counts.c). */
void count_rows(const PairRequest *request, PairComparison *comparison);

/* The new version's figure divided by the old one's, or NAN if it was not measured. */
double steps_ratio(const PairRow *row);
double memory_ratio(const PairRow *row);

/* The row's change by the request's criterion. CHANGE_SLOWER also stands for more steps or more
 * memory. */
Change change_by_criterion(const PairRequest *request, const PairRow *row);

/* Whether the row makes the comparison fail. */
bool is_finding(const PairRequest *request, const PairRow *row);

/* Each build that is compared runs as `joust timing-server`, which takes requests on standard input
 * and replies on standard output (timing_server.c). */
#define TIMING_SERVER "timing-server"
#define TIMING_GREETING "joust timing 1"
void serve_timings(void);
