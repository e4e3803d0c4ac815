/* Two builds of joust, timed in turn on the same inputs. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/estimates.h"

typedef struct {
    const char *paths[2]; /* the old and the new */
    Task **tasks;
    int task_count;
    const char *variants, *families, *sizes, *settings; /* as on the command line, or NULL */
    double seconds, threshold;
    uint64_t seed;
} BuildsRequest;

typedef enum { ROW_TIMED, ROW_ONLY_OLD, ROW_ONLY_NEW, ROW_TOO_LARGE, ROW_ANSWERS_DIFFER } RowState;

typedef struct {
    Task *task;
    const char *variant, *family, *settings;
    int64_t size;
    char *input_path;
    RowState state;
    double *ratios; /* new over old: one for each pair of fresh processes */
    int visits, batch;
    double spent, old_seconds;
    Estimate ratio;
    Change change;
    bool is_decided;
} BuildsRow;

typedef struct {
    BuildsRow *rows; /* the largest change first; they last until joust ends */
    int count;
} BuildsComparison;

BuildsComparison compare_builds(const BuildsRequest *request);

/* The other end: `joust timing-server` answers on standard input and output (timing_server.c). */
#define TIMING_SERVER "timing-server"
#define TIMING_GREETING "joust timing 1"
void serve_timings(void);
