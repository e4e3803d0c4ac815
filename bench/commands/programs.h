/* The programs that a command line names, and how they are to be run. */
#pragma once

#include "bench/check/check.h"
#include "bench/commands/command.h"

/* Before anything large is made: see launcher.h. */
void prepare_to_run_programs(int jobs);

BuildOptions choose_build_options(const Call *call);
Limits choose_limits(const Call *call, const Task *task);

/* With the limits, the seed, the jobs and any format of the command line. */
CheckRequest choose_check(const Call *call, Task *task, double seconds);

/* The same for the brief check that a program gets before it is timed. */
CheckRequest choose_trial(const Call *call, Task *task, double seconds);

/* The task's other exact programs; those on the command line only if asked. */
void choose_witnesses(CheckRequest *request, bool also_named);

/* A source file as one more of the task's solvers, unless it is one already. */
Solver *add_source(const Call *call, Task *task, const char *source);

/* The options that a repeat of a check needs. They last until joust ends. */
const Words *options_to_repeat(const Call *call);

/* Saves the failing input and that of a warning, in the folder of any --save. */
void save_findings(const Call *call, const CheckRequest *request, Findings *findings,
                   const char *name);

/* For a command that gives no verdict: says on standard error if the reference has crashed. */
void note_reference_crash(const Call *call, const Task *task);

/* A supporting program's fault is then saved as a failing input is, and is a result for --json. */
void report_faults_of(const Call *call, Task *task);
