/* One run of `joust bench`: what is timed, and the times. */
#pragma once

#include "generators/generator.h"
#include "solvers/common/isa.h"

enum { MOST_ROUNDS = 21, MOST_INPUTS = 64, MOST_ENTRANTS = 32 };

/* The lists are as on the command line, and NULL when not given. */
typedef struct {
    const Generator *const *problems;
    const char *variants, *families, *sizes, *settings, *baseline;
    bool quick;
    uint64_t seed;
} Choice;

/* One kind of input. */
typedef struct {
    const Generator *generator;
    const Family *family;
    const char *settings; /* as given; "" for the family's own */
    Shape shape;
} InputKind;

typedef struct {
    int round;
    int batch;      /* cases solved for this sample */
    double seconds; /* per case */
} Sample;

/* A variant, or its step alone, at one instruction set. */
typedef struct {
    const Variant *variant;
    Isa isa;
    bool step;
    char *stopped;        /* why it is not timed here, or NULL */
    bool stopped_earlier; /* it was not timed at a smaller size either */
    double once;          /* a first estimate of its time per case */
    int inputs, cursor;   /* how many of the point's inputs it rotates through, and the next */
    int batch, wanted, count;
    Sample samples[MOST_ROUNDS];
} Entrant;

/* The entrants that are timed side by side on one kind of input. */
typedef struct {
    InputKind kind;
    bool steps, every_isa;
    void *inputs[MOST_INPUTS];
    int input_count, entrant_count;
    Entrant entrants[MOST_ENTRANTS];
} Point;

typedef struct {
    const char *name;
    char *skipped; /* why, or NULL */
    double median;
    int64_t peak_bytes;
} TimedCommand;

/* Whole processes on one file. The first contender is the floor. */
typedef struct {
    InputKind kind;
    const Workload *workload;
    const Format *format;
    int cases, contender_count;
    long bytes;
    char *file; /* hyperfine's export, inside the results folder */
    TimedCommand contenders[MOST_ENTRANTS];
} ProcessTiming;

typedef struct {
    Choice choice;
    int rounds;
    Point *points;
    ProcessTiming *races;
    size_t point_count, race_count;
    double calibration[MOST_ROUNDS];
    bool hyperfine_missing;
} BenchRun;

/* Lists the points and races (planning.c). */
void run_plan(BenchRun *run);
void run_release(BenchRun *run);
const Variant *run_baseline(const BenchRun *run, const Problem *problem);

/* These return false, after saying so, if a variant gives a wrong answer. */
bool run_verify_points(BenchRun *run);              /* verifying.c */
bool run_races(BenchRun *run, const char *staging); /* races.c */

void run_sample_points(BenchRun *run); /* sampling.c */
void run_print_table(const BenchRun *run);

/* Solves one input, or takes the step alone, in which case the answer's value is the checksum. */
Answer entrant_solve(const Entrant *entrant, const void *instance);

/* Says that two answers differ on this kind of input, with the command that makes it. */
void report_disagreement(const BenchRun *run, const InputKind *kind, int cases, const char *first,
                         const char *second);

/* The value that this fraction of the values lie below. Sorts them. */
double quantile(double *values, int count, double fraction);

/* The races that are run: none without hyperfine. */
static inline size_t run_race_count(const BenchRun *run) {
    return run->hyperfine_missing ? 0 : run->race_count;
}
