/* Reads the options that say how the user's programs are built, limited and checked, and saves
 * the inputs on which they fail. */
#pragma once

#include "bench/check/check.h"
#include "bench/commands/command.h"

/* Call this while joust still uses little memory. launcher.h says why. */
void prepare_to_run_programs(int jobs);

BuildOptions choose_build_options(const Call *call);
Limits choose_limits(const Call *call, const Task *task);

/* Makes a request for a check, with the limits, seed, jobs and format from the command line. */
CheckRequest choose_check(const Call *call, Task *task, double seconds);

/* Like choose_check, but for the brief check that a program gets before it is timed. */
CheckRequest choose_trial(const Call *call, Task *task, double seconds);

/* Sets the request's witnesses to the task's programs that are meant to be right. Programs that
 * the command line names are included only if `also_named` is true. */
void choose_witnesses(CheckRequest *request, bool also_named);

/* Adds a source file to the task's solvers, unless it is one of them already. Returns its
 * solver. */
Solver *add_source(const Call *call, Task *task, const char *source);

/* Returns the options that the user must type again to repeat a check. They last until joust
 * ends. */
const Words *options_to_repeat(const Call *call);

/* Saves the failing input, and any input that gave a sanitizer warning or crashed the reference.
 * The files go into the folder that --save names, if it is given. */
void save_findings(const Call *call, const CheckRequest *request, Findings *findings,
                   const char *name);

/* Says on standard error if the reference has crashed on some input, and saves that input. This
 * is for commands whose other output would not mention the crash. */
void note_reference_crash(const Call *call, const Task *task);

/* Arranges for a fault in a supporting program, such as a generator or a checker, to be
 * reported. The input is saved as a failing input would be, and with --json the fault is printed as
 * JSON. */
void report_faults_of(const Call *call, Task *task);
