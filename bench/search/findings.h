/* The request to check one solver on a task, and the findings that the check fills in. */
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
    Words input_paths; /* if there are any, only these files are run */
    /* With --shrink: a file from `input_paths` is shrunk if the solver fails on it. */
    bool shrinks_input;
    bool skips_examples; /* the solver is known to pass the examples */
    /* Other solutions, which may be called as witnesses where the reference has no answer. */
    Solver *const *others;
    int other_count;
} CheckRequest;

/* How much of a run's output, and of its standard error, an Outcome holds. */
enum { KEPT_BYTES = 16 << 10 };

/* One run, and what is known about it. An Outcome owns no memory, so that it can be passed
 * between processes. */
typedef struct {
    Evidence evidence;
    Policy policy;
    Exit ending;
    bool is_final;           /* every program had an ordinary run */
    bool started_ordinarily; /* the solver had an ordinary start */
    bool was_run_alone;      /* the run was repeated alone, after just missing the time limit */
    double seconds_in_vain;  /* spent waiting for an answer that nobody gave */
    uint64_t output_hash;
    /* The witness that gave the answer, or NULL if no witness did. */
    const Solver *witness;
    OutputTraits traits;  /* all 0 unless the run ended well and nobody answered */
    Surprise surprise;    /* why the answer is ANSWER_BY_EXPECTATION, if it is */
    bool output_is_right; /* this can be true even if the run crashed */
    bool excused_whole_number, reference_crashed;
    /* For a wrong output, how many of its tokens matched before the first difference. */
    size_t tokens_matched;
    /* Why the reference gave no answer. Empty if it gave one or was not asked. */
    char reference_failure[1024];
    char reference_flaw[512]; /* what the sanitizers found in the reference on this input */
    char answer[256];         /* the start of the answer */
    char difference[512];     /* what the comparer or the checker says */
    char output[KEPT_BYTES];  /* the start of the output */
    char errors[KEPT_BYTES];  /* the end of the standard error */
} Outcome;

static inline Decision decision_on(const Outcome *outcome) {
    return decide(outcome->evidence, outcome->policy);
}

static inline Verdict verdict_of(const Outcome *outcome) {
    return decision_on(outcome).verdict;
}

/* The verdict that the run would get if its input were known to be legal. It differs from
 * verdict_of where a failure is disputed only because the input may be illegal. */
static inline Verdict failure_of(const Outcome *outcome) {
    return decision_on(outcome).if_legal;
}

/* Whether all that speaks against the output is that it is unlike every known answer. */
static inline bool is_unusual(const Outcome *outcome) {
    return outcome->evidence.answer == ANSWER_BY_EXPECTATION &&
           failure_of(outcome) == VERDICT_DISPUTED;
}

typedef struct {
    const char *name;
    double seconds;     /* by the clock; INFINITY if the run failed or was stopped */
    double cpu_seconds; /* 0 if it is not known */
    int64_t peak_bytes;
} Timing;

static inline Timing timing_of(const Outcome *outcome) {
    return (Timing){.name = "your program",
                    .seconds = outcome->ending.seconds,
                    .cpu_seconds = outcome->ending.cpu_seconds,
                    .peak_bytes = outcome->ending.peak_bytes};
}

enum { MOST_FAMILIES = 256, FLAW_PLACES = 1 << 16 };

/* What the search has learnt about a place in the program where the sanitizers report a flaw. */
typedef struct {
    bool overflows_harmlessly; /* an overflow here has been seen to leave the answer right */
    /* How grave an index past the end of an array is at this place. FLAW_NONE until that is
     * known. */
    FlawKind stray_index;
} FlawPlace;

/* Totals for the inputs that passed. Each input counts once, however often it was run. */
typedef struct {
    /* `unanswered` counts the inputs with no proven answer, which include those that were
     * answered `by_majority`. `repeats` counts how often a strategy made an input that had been
     * made before. */
    uint64_t inputs, unanswered, by_majority, repeats;
    uint64_t unchecked_cases; /* the cases in the inputs that not even a majority answered */
    /* The largest input with a proven answer, and the largest without one, by is_larger_input. */
    Measure largest_answered, largest_unanswered;
    Measure smallest_unanswered; /* set only if `unanswered` is not 0 */
    /* The greatest number of values and of cases in an input with a proven answer. */
    int64_t answered_values, answered_cases;
    uint64_t answered_large; /* the inputs with a proven answer and over half the largest size */
    /* The solver's run on each family at the largest size. The name is NULL if there was none. */
    Timing largest[MOST_FAMILIES];
    /* Whether any output was compared with a proven answer, whether a wrong whole number passed
     * only because of the tolerance, and whether any proven answer differed from `first_answer`. */
    bool has_compared, excused_whole_number, answers_differ;
    char first_answer[256];
    double elapsed;
} PassedInputs;

typedef enum {
    FORMAT_KNOWN,
    FORMAT_NEAREST, /* the program passes no format's sample, so the closest format is used */
    FORMAT_UNKNOWN  /* the program printed the same whatever it was given */
} FormatState;

typedef enum { SHRUNK_FULLY, SHRUNK_IN_PART, NOT_SHRUNK } Shrunk;

typedef enum { IS_CONSISTENT, VARIES_BY_RUN, DIFFERS_WHEN_ALONE } Inconsistency;

typedef struct {
    Solver *solver;
    Task *task;          /* in the solver's format */
    SpecHints constants; /* the numbers that the solver may use as an infinity */
    uint64_t cases;
    double starting_seconds; /* the time of an ordinary run on the first example */
    FormatState format_state;
    bool passed_a_file, lacks_sanitizers;
    Outcome outcome; /* on the failing input, or else on an example or a given file */

    /* A value did not fit its integer type, and only on inputs whose answers nobody can check. */
    bool narrows_unchecked;

    /* With no answers to compare with: whether the output on some input was compared with that of
     * a second run, and with the outputs on the input's cases when each was run alone. */
    bool was_run_twice, ran_cases_alone;
    bool has_unmatched_cases; /* such outputs had labels or lines that could not be matched up */

    /* These fields are set after a failure. */
    char *input, *expected, *explanation;
    const char *input_name; /* the example or file that the solver failed, before any shrinking */
    Recipe recipe;          /* the recipe that made the input; its size is 0 if none did */
    int failed_runs, runs;  /* both are 0 unless the solver sometimes passes the input */
    /* Set if the solver only disagrees with itself, and says how. `expected` then holds the
     * solver's other output. */
    Inconsistency inconsistency;
    Shrunk shrunk;
    /* How the input is unlike every one of a package's tests, or NULL. It is set when an
     * accepted solution fails, since the validator may then have let an illegal input through. */
    char *oddity;
    /* Whether the input is a part of a file that was too large for the reference, and whether it
     * is the counterexample that an earlier call of joust found. */
    bool is_excerpt, failed_as_before;
    bool outvoted_reference; /* most of a package's accepted solutions agree with the solver */
    char *files_to_name[2];  /* files that the program opens, and that only --files can supply */

    Flaw flaw;
    char *flawed_input; /* NULL if the flaw is on the failing input */
    FlawPlace *places;  /* indexed by the hash of a flaw's place; in shared memory */

    char *unmet; /* why too little was run to give an AC, or NULL */
    PassedInputs passed;
    Words gaps; /* the kinds of input that the search did not get to */
    /* Whether any gap is due to a lack of time, whether any is due to a validator's refusal, and
     * whether any is among the largest inputs. */
    bool lacked_time, lacked_inputs, missed_largest;
    char *unreached;   /* the lines of the source that no traced run reached, or NULL */
    Words rare_inputs; /* the corpus's inputs with the rarest kinds of answer */

    /* These fields are set by the functions in ranking.h. */
    int timed_family; /* the solver's slowest family at the largest size, or -1 */
    int rival_count;
    Timing timing, *rivals;

    char *saved_as, *warning_saved_as, *crash_saved_as; /* paths from counterexample_save */
} Findings;

static inline bool was_accepted(const Findings *findings) {
    return verdict_of(&findings->outcome) == VERDICT_AC;
}
