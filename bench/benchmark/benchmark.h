/* One run of `joust bench`: what is timed, and the times. Nothing here prints results. */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/check/check.h"
#include "bench/timing/estimates.h"
#include "bench/timing/subjects.h"

/* The names are as on the command line, and NULL when not given. */
typedef struct {
    Task **tasks;
    int task_count;
    const char *variants, *baseline;
    InputChoice inputs;
    double seconds; /* for the rounds; 0 for the usual number of them */
    int jobs;       /* for checking answers and counting steps; nothing is timed side by side */

    /* The user's programs, which have been through a check. Beside them, every solver is timed as a
     * whole process. */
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

/* One solver's timing on one input. A run is a list of these. */
typedef struct {
    Part part; /* it tells which member of the union is in use */
    union {
        Subject subject;
        InProcess in_process;
        WholeProcess process;
    };
    Solver *solver;
    char *stopped;        /* why it is not timed here, or NULL */
    bool stopped_earlier; /* it was not timed at a smaller size either */
    double once;          /* a first estimate of its time */
    double at_least;      /* if it ran out of time on this very input: after how long */
    int64_t peak_heap;    /* of one solve in process */
} Entry;

/* The entries that are timed side by side on one kind of input. */
typedef struct {
    InputKind kind;
    const char *caption;     /* if the summary and the report open with this size */
    const Solver **worst_of; /* the programs for whose sake this family is swept */
    int worst_of_count;
    bool is_startup;  /* the smallest input, timed only to be subtracted */
    bool is_optional; /* it may turn out to have no input */
    Counts counts;
    void **instances;
    int instance_count;
    char *input, *expected; /* for whole processes */
    Entry *entries;
    int entry_count;
} Point;

typedef struct {
    const char *name;
    char *skipped; /* why, or NULL */
    int64_t peak_bytes;
    double once;
    Subject bursts; /* a sample is the median of one burst */
} TimedCommand;

/* hyperfine's timing of one file. The first command is the floor. */
typedef struct {
    InputKind kind;
    const Workload *workload;
    const Format *format;
    int cases, command_count;
    long bytes;
    char *export; /* inside the results folder */
    TimedCommand *commands;
} TimedFile;

/* A program that gets no time, with the input that shows why. */
typedef struct {
    const Solver *solver;
    char *reason;
} Rejection;

/* It lasts until joust ends. */
typedef struct {
    BenchRequest request;
    Point *points;
    TimedFile *files;
    int point_count, file_count;
    Rejection *rejections;
    int rejection_count;
    int rounds;
    double *calibration; /* for each round */
    Words counted;       /* for each solver and family, its steps as an object of JSON */
    Words work;          /* the same for what each solver takes on an input that was timed */
} Benchmark;

/* Lists the points and the files (planning.c). */
Benchmark *benchmark_plan(BenchRequest request);

/* Adds the sweeps of a program's worst family, which was planned only at the largest. */
void benchmark_sweep_family(Benchmark *benchmark, Task *task, int family, const Solver *worst_of);

/* These return false, after saying so, if a built-in variant gives a wrong answer. */
bool verify_in_process(Benchmark *benchmark);               /* verifying.c */
bool timed_answers_were_right(const Benchmark *benchmark);  /* the same, after the rounds */
bool time_files(Benchmark *benchmark, const char *staging); /* files.c */

/* Runs each program once on each input: who is wrong, and who is too slow (programs.c). */
void verify_programs(Benchmark *benchmark);
/* Takes away every time of a program that has failed, in the rounds too. */
void settle_rejections(Benchmark *benchmark);

void add_marked_parts(Benchmark *benchmark);    /* marked_parts.c */
void count_program_costs(Benchmark *benchmark); /* program_costs.c */
void time_rounds(Benchmark *benchmark);         /* rounds.c */
void count_all_steps(Benchmark *benchmark);     /* counting.c */

/* benchmark.c, which calls none of the files above. */
bool solver_is_chosen(const BenchRequest *request, const Solver *solver);
double benchmark_budget(const BenchRequest *request); /* the seconds that one solve may take */
void stop_over_budget(const Benchmark *benchmark, Entry *entry, double seconds);
bool benchmark_has_work(const Benchmark *benchmark);
const Solver *benchmark_baseline(const Benchmark *benchmark, const Task *task);
const char *part_name(const Entry *entry);
bool is_featured(const Point *point); /* whether it is of the headline's family, at a main size */
bool is_headline(const Point *point); /* whether the problem's headline is about this input */
/* The point before this one in its sweep, or NULL. */
const Point *smaller_point(const Benchmark *benchmark, const Point *point);
/* The solver's entry with the best instruction set, timed or not; or NULL. */
Entry *entry_at(const Point *point, const Solver *solver, bool is_stage);

static inline const Entry *timed_entry(const Point *point, const Solver *solver, bool is_stage) {
    const Entry *entry = entry_at(point, solver, is_stage);
    return entry && entry->subject.count > 0 ? entry : NULL;
}

static inline bool runs_a_process(const Entry *entry) {
    return entry->part == PART_PROCESS || entry->part == PART_MARKED;
}

/* Whether it times only a stage of a variant, or the marked part of a program. */
static inline bool is_partial(const Entry *entry) {
    return entry->part == PART_STAGE || entry->part == PART_MARKED;
}

static inline int64_t entry_peak_bytes(const Entry *entry) {
    return runs_a_process(entry) ? entry->process.peak_bytes : entry->peak_heap;
}

/* The instruction set that it is timed with. */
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

static inline bool is_of_problem(const InputKind *kind, const Task *task) {
    return kind->task->name == task->name;
}

#define EACH_POINT(point, benchmark)                                                               \
    for (Point * (point) = (benchmark)->points;                                                    \
         (point) && (point) < (benchmark)->points + (benchmark)->point_count; (point)++)
#define EACH_ENTRY(entry, point)                                                                   \
    for (Entry * (entry) = (point)->entries;                                                       \
         (entry) && (entry) < (point)->entries + (point)->entry_count; (entry)++)
