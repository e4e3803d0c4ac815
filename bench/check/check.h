/* Testing one solver on a task: what is asked, and what is found. Nothing here prints results. */
#pragma once

#include "bench/problems/task.h"

typedef struct {
    Task *task;
    bool format_is_given;
    Limits limits;
    double seconds;
    uint64_t most_cases; /* if not 0, this ends the testing, and the seconds do not */
    uint64_t seed;
    int jobs;
    const char *input_path; /* run only this input */
    bool shrinks_input;
    bool only_small; /* for a benchmark, which judges the large inputs as it times them */
    /* Where the reference has no answer, another solver's output stands in for it. */
    Solver *peer;
} CheckRequest;

enum { KEPT_BYTES = 16 << 10 };

/* One judged run. It holds no pointers, so that it can be passed between processes. */
typedef struct {
    Verdict verdict;
    Exit ending;
    bool was_answered, by_peer;
    bool output_is_right; /* even if the run failed */
    size_t tokens_matched;
    char difference[512];    /* what the comparer or the checker says */
    char output[KEPT_BYTES]; /* its start */
    char errors[KEPT_BYTES]; /* its end */
} Outcome;

typedef enum {
    STREAM_EVERY,   /* every small case */
    STREAM_SMALL,   /* random and small, as many cases to a file as are allowed */
    STREAM_GROWING, /* ever larger, and of mixed sizes: finds tables that are not cleared */
    STREAM_MANY, /* ever more cases to a file, which in a folder may be the rows of one problem */
    STREAM_FAMILIES, /* each family in turn, as large as a slow reference can follow */
    STREAM_EXTREME,  /* found by search: the longest answers, and the like */
    STREAM_LARGEST,  /* the judge's largest size: all families mixed, then each alone */
    STREAM_COUNT
} Stream;

enum { MOST_FAMILIES = 256 };

typedef struct {
    uint64_t files[STREAM_COUNT], small_files, sanitized_files, examples, unanswered;
    int64_t answered_size, answered_values, answered_cases; /* the most in a checked input */
    double largest_seconds[MOST_FAMILIES]; /* 0 for a family that did not run at that size */
    double elapsed;
} Coverage;

typedef struct {
    const char *name;
    double seconds; /* INFINITY if it was stopped */
    int64_t peak_bytes;
} Timing;

typedef enum {
    FORMAT_KNOWN,
    FORMAT_NEAREST, /* it passes no format's sample */
    FORMAT_UNKNOWN  /* it did the same whatever it was given */
} FormatState;

typedef struct {
    Solver *solver;
    Task *task; /* in the solver's format */
    uint64_t cases;
    FormatState format_state;
    bool passed_a_file, lacks_sanitizers;
    Outcome outcome; /* on the failing input, or on the one that was asked for */

    /* After a failure. */
    char *input, *expected, *explanation;
    int64_t size; /* that the input was made at, or 0 */
    bool is_shrunk_fully, is_excerpt;
    char *files_to_name[2]; /* that it opens, and that only --files can supply */

    char *warning, *warned_input; /* the sanitizers' first finding; NULL for the failing input */
    Coverage coverage;

    /* After ranking.h. */
    int timed_family; /* the slowest at the largest size */
    int rival_count;
    int64_t timed_cases;
    Timing timing, *rivals;

    char *saved_as, *warning_saved_as; /* after counterexample_save */
} Findings;

/* They last until joust ends. */
Findings *check_solver(const CheckRequest *request, Solver *solver);

static inline bool was_accepted(const Findings *findings) {
    return findings->outcome.verdict == VERDICT_AC;
}

int families_at_largest(const Findings *findings);

/* Whether an AC rests on too little. */
bool coverage_is_thin(const Findings *findings);
