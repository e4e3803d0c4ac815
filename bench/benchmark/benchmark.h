/* One run of `joust bench`: what is timed, and the times. Nothing here prints results. */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/check/check.h"
#include "bench/timing/estimates.h"
#include "bench/timing/subjects.h"

/* What the user asks of `joust bench`. The names are as on the command line, or NULL if not
 * given. */
typedef struct {
    Task **tasks;
    int task_count;
    const char *variants, *baseline;
    InputChoice inputs;
    double seconds; /* roughly how long the rounds take; 0 for the usual number of rounds */
    /* The number of workers that check answers and count steps. Timing is never done in
     * parallel. */
    int jobs;

    /* The user's programs, each with the findings of a short check. If there are any, every solver
     * is timed as a whole process. */
    Findings **programs;
    int program_count;
    Limits limits; /* the seconds are 0 unless they were given */
} BenchRequest;

/* What a row times. */
typedef enum {
    PART_SOLVE,   /* a variant's solving, in joust's own process */
    PART_STAGE,   /* one stage of that, such as finding the distances */
    PART_PROCESS, /* a whole process, from its start to its exit */
    PART_MARKED   /* the part of a program between joust:start and joust:stop */
} Part;

/* One row: a solver's timings on one kind of input. */
typedef struct {
    Part part; /* it tells which member of the union is in use */
    union {
        Subject subject;
        InProcess in_process;
        WholeProcess process;
    };
    Solver *solver;
    char *stopped;        /* why the solver is not timed on this input, or NULL */
    bool stopped_earlier; /* it was not timed on the sweep's previous input either */
    double once;          /* a first estimate of the seconds of one run */
    /* The time limit, if the solver ran out of time on this very input. Otherwise 0. */
    double at_least;
    int64_t peak_heap; /* the most bytes that one solve in process had allocated */
} Entry;

/* A point is one kind of input, with the entries that are compared on it. */
typedef struct {
    InputKind kind;
    const char *caption;     /* set if the summary and the report show this size first */
    const Solver **worst_of; /* the programs that are slowest on this family */
    int worst_of_count;
    /* This is the smallest input, which is timed only so that the cost of starting a process can be
     * subtracted. */
    bool is_startup;
    bool is_optional; /* it may turn out to have no input */
    Counts counts;
    /* The parsed cases, for timing in process. */
    void **instances;
    int instance_count;
    char *input, *expected; /* the input and its answer, for timing whole processes */
    Entry *entries;
    int entry_count;
} Point;

typedef struct {
    const char *name;
    char *skipped; /* why the command is not timed, or NULL */
    int64_t peak_bytes;
    double once; /* the seconds of one trial run */
    /* Each sample is the median of one burst, which is a few runs in a row. */
    Subject bursts;
} TimedCommand;

/* hyperfine's timings of several commands on one input file. The first command is `wc -l`, which
 * shows the least time in which a process can read the file. */
typedef struct {
    InputKind kind;
    const Workload *workload;
    const Format *format;
    int cases, command_count;
    long bytes;
    char *export; /* the path of hyperfine's JSON file, inside the results folder */
    TimedCommand *commands;
} TimedFile;

/* A program that failed and so is not timed. The reason says how it failed, and where. */
typedef struct {
    const Solver *solver;
    char *reason;
} Rejection;

/* The plan and the results of the run. They last until joust ends. */
typedef struct {
    BenchRequest request;
    Point *points;
    TimedFile *files;
    int point_count, file_count;
    Rejection *rejections;
    int rejection_count;
    int rounds;
    double *calibration; /* for each round, the seconds of a fixed workload (rounds.c) */
    Words counted;       /* JSON objects: the steps of one solver on one family */
    /* JSON objects: one solver's instructions, cache misses and so on, on an input that was
     * timed. */
    Words work;
} Benchmark;

/* Lists the points and the files (planning.c). */
Benchmark *benchmark_plan(BenchRequest request);

/* Adds the sweeps of the family on which the program `worst_of` is slowest. The first plan may have
 * had only that family's largest input. */
void benchmark_sweep_family(Benchmark *benchmark, Task *task, int family, const Solver *worst_of);

/* These return false, after saying so, if a built-in variant gives a wrong answer. */
bool verify_in_process(Benchmark *benchmark);               /* verifying.c */
bool timed_answers_were_right(const Benchmark *benchmark);  /* verifying.c, after the rounds */
bool time_files(Benchmark *benchmark, const char *staging); /* files.c */

/* Runs each program once on each input, to find those that are wrong or too slow (programs.c). */
void verify_programs(Benchmark *benchmark);
/* Removes all the entries of each program that has failed, whether before the rounds or during
 * them. */
void settle_rejections(Benchmark *benchmark);

void add_marked_parts(Benchmark *benchmark);    /* marked_parts.c */
void count_program_costs(Benchmark *benchmark); /* program_costs.c */
void time_rounds(Benchmark *benchmark);         /* rounds.c */
void count_all_steps(Benchmark *benchmark);     /* counting.c */

/* The functions below are in benchmark.c, which calls none of the files above. */
bool solver_is_chosen(const BenchRequest *request, const Solver *solver);
double benchmark_budget(const BenchRequest *request); /* the seconds that one solve may take */
/* Ends the timing of an entry whose solve took `seconds`, which is more than the budget. */
void stop_over_budget(const Benchmark *benchmark, Entry *entry, double seconds);
bool benchmark_has_work(const Benchmark *benchmark);
const Solver *benchmark_baseline(const Benchmark *benchmark, const Task *task);
/* The name of the entry's part in the results: "solve", "process", "marked" or a stage's name. */
const char *part_name(const Entry *entry);
/* A built-in problem's headline is the one comparison that its report opens with. A point is
 * featured if it is of the headline's family and has a caption. */
bool is_featured(const Point *point);
bool is_headline(const Point *point); /* whether the headline is about this very input */
/* The point before this one in its sweep, or NULL. */
const Point *smaller_point(const Benchmark *benchmark, const Point *point);
/* The solver's entry at the point, whether it was timed or not, or NULL. If there is one for each
 * instruction set, this is the one with the best set. `is_stage` asks for the entry of a stage or a
 * marked part. */
Entry *entry_at(const Point *point, const Solver *solver, bool is_stage);

/* The same as entry_at, but NULL if the entry has no samples. */
static inline const Entry *timed_entry(const Point *point, const Solver *solver, bool is_stage) {
    const Entry *entry = entry_at(point, solver, is_stage);
    return entry && entry->subject.count > 0 ? entry : NULL;
}

static inline bool runs_a_process(const Entry *entry) {
    return entry->part == PART_PROCESS || entry->part == PART_MARKED;
}

/* Whether the entry times only a stage of a variant, or the marked part of a program. */
static inline bool is_partial(const Entry *entry) {
    return entry->part == PART_STAGE || entry->part == PART_MARKED;
}

static inline int64_t entry_peak_bytes(const Entry *entry) {
    return runs_a_process(entry) ? entry->process.peak_bytes : entry->peak_heap;
}

/* The instruction set that the entry is timed with. */
static inline Isa entry_isa(const Entry *entry) {
    const Variant *variant = entry->solver->variant;
    if (!runs_a_process(entry))
        return entry->in_process.isa;
    return variant && variant->vectorised ? isa_active() : ISA_PORTABLE;
}

static inline bool is_worst_family(const Point *point, const Solver *solver) {
    for (int i = 0; i < point->worst_of_count; i++)
        if (point->worst_of[i] == solver)
            return true;
    return false;
}

/* Each format of a problem has a task of its own, and all those tasks share one name. */
static inline bool is_of_problem(const InputKind *kind, const Task *task) {
    return kind->task->name == task->name;
}

#define EACH_POINT(point, benchmark)                                                               \
    for (Point * (point) = (benchmark)->points;                                                    \
         (point) && (point) < (benchmark)->points + (benchmark)->point_count; (point)++)
#define EACH_ENTRY(entry, point)                                                                   \
    for (Entry * (entry) = (point)->entries;                                                       \
         (entry) && (entry) < (point)->entries + (point)->entry_count; (entry)++)
