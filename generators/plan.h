/* What `joust bench` times for a problem. Names are written as on the command line: lists with
 * commas, and settings as "columns=26,knights=779". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_SIZES = 16, MOST_COUNTS = 4 };

/* The numbers that a solver's cost is stated in. The list ends at the first with no symbol. */
typedef struct {
    struct {
        const char *symbol;
        const char *setting; /* that changes it alone, or NULL */
        int64_t value;
    } each[MOST_COUNTS];
} Counts;

/* In process: every chosen variant, on each family at each size. */
typedef struct {
    int64_t sizes[MOST_SIZES]; /* ascending */
    const char *families;      /* NULL for all */
    const char *except;        /* families to leave out */
    const char *settings;      /* one may have a list of values, to be swept at each size */
    bool steps;                /* also each variant's step alone */
    bool every_isa;            /* also the vectorised variants at each lower instruction set */
    const char *caption; /* for a sweep of one size that the summary and the report open with */
} Sweep;

typedef enum {
    PURPOSE_JUDGE,  /* a judge's largest input */
    PURPOSE_TARGET, /* a speed target of the default variant */
    PURPOSE_GROWTH  /* time and memory far past the usual size */
} Purpose;

/* As whole processes, on a file for each family at each size. */
typedef struct {
    int64_t sizes[MOST_SIZES];
    Purpose purpose;
    const char *families;
    const char *settings;
    const char *format;   /* NULL for the default */
    int cases;            /* 0 for one */
    const char *variants; /* NULL for all that are chosen */
    bool counts_words;    /* `wc -w` is timed too, as the floor for reading numbers */
} Workload;

/* A pair for the headline figure, which a sweep must include. */
typedef struct {
    const char *caption;
    const char *slow, *fast;
    const char *family;
    int64_t size;
    const char *settings;
    /* The algorithm of `slow`, tuned for the machine; or NULL. With it, `fast` is called the better
     * algorithm, and the report sets the two gains side by side. */
    const char *tuned;
} Headline;

/* The lists end with an empty entry, and only `sweeps` is needed: a quick run falls back on the
 * full lists. The first sweep's sizes also serve a family named alone. */
typedef struct {
    const Sweep *sweeps, *quick_sweeps;
    const Workload *workloads, *quick_workloads;
    Headline headline;
    /* From a size and all the settings. Without it, the size is the one count, n. */
    Counts (*counts)(int64_t size, const int64_t *settings);
    /* If not 0, steps are counted on sizes that are multiples of this. A row that ends with a full
     * vector leaves nothing to be done one by one, which would make the counts jump about. */
    int64_t counted_multiple;
} Plan;
