/* Runs a program on one input, from a clean state and in the environment that a judge would give
 * it. The caller says what the run is for, and this module decides how to start the program. It
 * checks the limits, but does not judge the output. */
#pragma once

#include "bench/judging/decision.h"
#include "bench/judging/program.h"

/* A deadline is a time, as now() gives it, at which a run is stopped even if it is within its
 * limits. */
#define NO_DEADLINE 0.0

typedef struct {
    double seconds;
    int64_t memory_bytes, output_bytes; /* the memory may be 0, for no limit */
    const char *files[2];               /* the names of the input and the output file */
    double deadline;
    double overrun; /* extra CPU seconds before the run is stopped (launch.h) */
} Limits;

typedef enum {
    /* As a judge would run it. Only such a run is trusted for a time, or to reject a program. */
    RUN_JUDGED,
    RUN_QUICK, /* for its output, as cheaply as its language allows */
    /* Like RUN_QUICK, for a validator or a checker, which answers by its exit status. */
    RUN_QUICK_STATUS,
    RUN_TRACED,     /* with the sanitizers and a count of the code that it reaches (trace.h) */
    RUN_ZEROED,     /* like RUN_TRACED, but new memory holds zeros and not a pattern */
    RUN_EXPLAINED,  /* like RUN_TRACED, with line numbers in the reports, which is slow */
    RUN_MEMCHECKED, /* under valgrind, which knows where unset memory is used */
    RUN_NARROWING   /* with a report of the integers that do not fit */
} RunPurpose;

/* The build of a program that a run with this purpose uses. */
BuildKind build_for(RunPurpose purpose);

typedef struct {
    RunEnd end;
    Exit ending;           /* its `errors` are valid until the next run */
    bool was_judged;       /* it was run as for RUN_JUDGED, whichever purpose was asked for */
    char *output;          /* the caller frees it; for a dialogue, it is the transcript */
    const char *objection; /* why an interactor rejected the run; valid until the next run */
} Execution;

/* The program must have been built for the purpose. `arguments` may be NULL. */
Execution run_program(Program *program, const char *input, const Words *arguments, Limits limits,
                      RunPurpose purpose);

/* The judge's side of an interactive problem: the program that talks to the solution. */
typedef struct {
    Program *program;
    const Words *arguments;
    Limits limits;
    int accepting_status;
    Execution run; /* set by run_in_dialogue to how the interactor ended; it has no output */
} Interactor;

/* Runs the program in a dialogue with the interactor (dialogue.h). The run ends as
 * END_REJECTED_IN_DIALOGUE if the interactor rejected it, failed, or held up the dialogue.
 * `interactor->run` tells which. */
Execution run_in_dialogue(Program *program, Interactor *interactor, Limits limits,
                          RunPurpose purpose);

/* The seconds that this process has spent on the first runs of new servers. That time should not be
 * counted as the cost of any input. */
double seconds_starting_servers(void);

/* Ends the servers that this process keeps for the program, and removes the program's working
 * folder. */
void program_rest(Program *program);

/* How a run ended, in words such as "Segmentation fault", "exit status 3" or "256 MB". For a
 * time-out, the text has the time that was measured. */
char *describe_ending(RunEnd end, Exit ending, Limits limits);

/* The working folder of the program's latest run in this process. */
const char *program_workspace(const Program *program);
