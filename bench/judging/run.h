/* The one runner: a program, on one input, from a clean state and in a judge's surroundings.
 * Callers say what a run is for. How it is started is decided here, and nothing is judged here but
 * the limits. */
#pragma once

#include "bench/judging/decision.h"
#include "bench/judging/program.h"

/* A deadline is a time by now(), at which work is cut short however little it has used. */
#define NO_DEADLINE 0.0

typedef struct {
    double seconds;
    int64_t memory_bytes, output_bytes; /* the memory may be 0, for no limit */
    const char *files[2];               /* the names of the input and the output file */
    double deadline;
    double overrun; /* as in a Launch */
} Limits;

typedef enum {
    RUN_JUDGED,       /* as a judge would run it: only such a run gives a time, or a rejection */
    RUN_QUICK,        /* for its output, as cheaply as its language allows */
    RUN_QUICK_STATUS, /* the same for a validator or a checker, whose exit status is its answer */
    RUN_TRACED,       /* with the sanitizers and a count of the code that it reaches (trace.h) */
    RUN_OPERANDS,     /* the same, with the numbers that it compares */
    RUN_ZEROED,       /* the same, with zeros in new memory and not a pattern */
    RUN_EXPLAINED,    /* traced, with the lines in the sanitizers' reports, which takes a while */
    RUN_MEMCHECKED,   /* under valgrind, which knows where unset memory is used */
    RUN_NARROWING     /* with a report of the integers that do not fit */
} RunPurpose;

/* The build of a program that a run with this purpose uses. */
BuildKind build_for(RunPurpose purpose);

typedef struct {
    RunEnd end;
    Exit ending;           /* its errors last until the next run */
    bool was_judged;       /* it was an ordinary run, whichever kind was asked for */
    char *output;          /* the caller's to free; of a dialogue, the transcript */
    const char *objection; /* why an interactor rejected it; it lasts until the next run */
} Execution;

/* The program must have been built for the purpose. `arguments` may be NULL. */
Execution run_program(Program *program, const char *input, const Words *arguments, Limits limits,
                      RunPurpose purpose);

typedef struct {
    Program *program;
    const Words *arguments;
    Limits limits;
    int accepting_status;
    Execution run; /* how it ended, with no output */
} Interactor;

/* The same, in a dialogue. It ends as rejected if the interactor's status is what decides. */
Execution run_in_dialogue(Program *program, Interactor *interactor, Limits limits,
                          RunPurpose purpose);

/* How long this process has spent on the first runs of servers, which is no input's own cost. */
double seconds_starting_servers(void);

/* Ends the servers that this process keeps for it, and removes its folder. */
void program_rest(Program *program);

/* Such as "Segmentation fault", "exit status 3" or "256 MB". For a time-out, the time that was
 * measured. */
char *describe_ending(RunEnd end, Exit ending, Limits limits);

/* The folder of its latest run in this process. */
const char *program_workspace(const Program *program);
