/* What `joust bench` times for a problem. Names are written as on the command line: lists with
 * commas, and settings as "columns=26,knights=779". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_SIZES = 16, MOST_COUNTS = 4 };

/* The numbers in the formula for a solver's cost, such as V and K. The list ends at the first
 * entry that has no symbol. */
typedef struct {
    struct {
        const char *symbol;
        const char *setting; /* the setting that changes only this number, or NULL */
        int64_t value;
    } each[MOST_COUNTS];
} Counts;

/* Timings that are taken inside joust's process: every chosen variant, on each family at each
 * size. */
typedef struct {
    int64_t sizes[MOST_SIZES]; /* ascending */
    const char *families;      /* NULL for all */
    const char *except;        /* families to leave out */
    const char *settings;      /* one setting may list several values, each timed at each size */
    bool steps;                /* also time each variant's named stage (`step_name`) by itself */
    bool every_isa; /* also time the vectorised variants with each lower instruction set */
    /* Set this on a sweep of one size to have the summary and the report show that size first,
     * under this title. Otherwise NULL. */
    const char *caption;
} Sweep;

/* Why a workload is timed. */
typedef enum {
    PURPOSE_JUDGE,  /* a judge's largest input */
    PURPOSE_TARGET, /* a speed target of the default variant */
    PURPOSE_GROWTH  /* time and memory far past the usual size */
} Purpose;

/* Timings of whole processes, on one input file for each family at each size. */
typedef struct {
    int64_t sizes[MOST_SIZES];
    Purpose purpose;
    const char *families;
    const char *settings;
    const char *format;   /* NULL for the default */
    int cases;            /* 0 for one */
    const char *variants; /* NULL for all that are chosen */
    bool counts_words;    /* also time `wc -w`, to show the least that reading the numbers costs */
} Workload;

/* The two variants that the report's headline figure compares, and the input on which it does
 * so. One of the sweeps must include that input. */
typedef struct {
    const char *caption;
    const char *slow, *fast;
    const char *family;
    int64_t size;
    const char *settings;
    /* A variant that has the algorithm of `slow` but is tuned for the machine, or NULL. If there
     * is one, the report shows the gain from tuning beside the gain from the better algorithm,
     * `fast`. */
    const char *tuned;
} Headline;

/* Each list ends with an empty entry, and only `sweeps` is required. A quick run uses the full
 * list where there is no quick one. If the user names a family but no size, the sizes of the first
 * sweep are used. */
typedef struct {
    const Sweep *sweeps, *quick_sweeps;
    const Workload *workloads, *quick_workloads;
    Headline headline;
    /* Works out the counts from a size and all the settings. If this is NULL, the only count is
     * n, the size. */
    Counts (*counts)(int64_t size, const int64_t *settings);
    /* If this is not 0, steps are counted only at sizes that are multiples of it. At other
     * sizes, vectorised code handles the last few items of a row one by one, which would make the
     * numbers of steps jump about. */
    int64_t counted_multiple;
} Plan;
