/* What is asked about one solver on a task, and what is found. */
#pragma once

#include "bench/problems/oracle.h"
#include "bench/search/plans.h"

typedef struct {
    Task *task;
    Policy policy;
    SearchKind kind;
    bool format_is_given;
    Limits limits;
    double seconds;
    uint64_t most_cases; /* for a counted search; otherwise 0 */
    Shard shard;
    uint64_t seed;
    int jobs;
    Words input_paths; /* run only these */
    bool shrinks_input;
    bool skips_examples; /* it is known to pass them */
    /* Other solutions, which may be called as witnesses where the reference has no answer. */
    Solver *const *others;
    int other_count;
} CheckRequest;

enum { KEPT_BYTES = 16 << 10 };

/* One run, and what is known about it. It owns no memory, so that it can be passed between
 * processes. */
typedef struct {
    Evidence evidence;
    Policy policy;
    Exit ending;
    bool is_final;           /* every program had an ordinary run */
    bool started_ordinarily; /* the solver did */
    bool was_run_alone;      /* again, after a first run that was just over the time limit */
    uint64_t output_hash;
    const Solver *witness;
    bool output_is_right; /* even if the run failed */
    bool excused_whole_number, reference_crashed;
    size_t tokens_matched;
    char reference_failure[1024];
    char reference_flaw[512]; /* what the sanitizers found in the reference on this input */
    char answer[256];         /* its start */
    char difference[512];     /* what the comparer or the checker says */
    char output[KEPT_BYTES];  /* its start */
    char errors[KEPT_BYTES];  /* its end */
} Outcome;

static inline Decision decision_on(const Outcome *outcome) {
    return decide(outcome->evidence, outcome->policy);
}

static inline Verdict verdict_of(const Outcome *outcome) {
    return decision_on(outcome).verdict;
}

/* The kind of failure, also where it is only disputed because the input may be illegal. */
static inline Verdict failure_of(const Outcome *outcome) {
    return decision_on(outcome).if_legal;
}

typedef struct {
    const char *name;
    double seconds; /* INFINITY if it was stopped */
    int64_t peak_bytes;
} Timing;

enum { MOST_FAMILIES = 256, FLAW_PLACES = 1 << 16 };

/* What the search has learnt about a place in the program at which the sanitizers report. */
typedef struct {
    bool overflows_harmlessly; /* it has overflowed on an input whose answer was right */
    FlawKind stray_index; /* what an index past the end is there; FLAW_NONE until it is known */
} FlawPlace;

/* What the inputs that passed came to. Each input counts once, however often it was run. */
typedef struct {
    uint64_t inputs, unanswered, by_majority, repeats;
    int64_t answered_size, answered_values, answered_cases; /* the most in a checked input */
    Timing largest[MOST_FAMILIES]; /* no name for a family that did not run at that size */
    bool has_compared, excused_whole_number, answers_differ;
    char first_answer[256];
    double elapsed;
} PassedInputs;

typedef enum {
    FORMAT_KNOWN,
    FORMAT_NEAREST, /* it passes no format's sample */
    FORMAT_UNKNOWN  /* it did the same whatever it was given */
} FormatState;

typedef enum { SHRUNK_FULLY, SHRUNK_IN_PART, NOT_SHRUNK } Shrunk;

typedef struct {
    Solver *solver;
    Task *task; /* in the solver's format */
    uint64_t cases;
    double starting_seconds; /* what an ordinary run took on the first example */
    FormatState format_state;
    bool passed_a_file, lacks_sanitizers;
    Outcome outcome; /* on the failing input, or on the last one that was asked for */

    /* After a failure. */
    char *input, *expected, *explanation;
    const char *input_name; /* of the example or the file that it failed first */
    Recipe recipe;          /* that made the input; its size is 0 if none did */
    int failed_runs, runs;  /* if it passes that input too at times; otherwise 0 */
    const char
        *inconsistency; /* if it only disagrees with itself; `expected` is its other output */
    Shrunk shrunk;
    char *oddity; /* how the input is unlike every test, if a validator may be what is wrong */
    bool is_excerpt, failed_as_before;
    bool outvoted_reference; /* in a package, most of the accepted solutions agree with it */
    char *files_to_name[2];  /* that it opens, and that only --files can supply */

    Flaw flaw;
    char *flawed_input; /* NULL if the flaw is on the failing input */
    FlawPlace *places;  /* by the hash of a flaw's place, in shared memory */

    char *unmet; /* why what was run is too little for an AC; or NULL */
    PassedInputs passed;
    Words gaps; /* the inputs that were not reached */
    bool lacked_time, lacked_inputs,
        missed_largest; /* why, and whether the largest are among them */
    char *unreached;    /* lines of its source, or NULL */
    Words rare_inputs;  /* from the corpus: those with the rarest kinds of answer */

    /* After ranking.h. */
    int timed_family; /* the slowest at the largest size */
    int rival_count;
    Timing timing, *rivals;

    char *saved_as, *warning_saved_as, *crash_saved_as; /* after counterexample_save */
} Findings;

static inline bool was_accepted(const Findings *findings) {
    return verdict_of(&findings->outcome) == VERDICT_AC;
}
