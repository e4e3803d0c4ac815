/* Running a solver under callgrind. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/profile.h"
#include "solvers/common/isa.h"

/* Past some size glibc copies with one instruction that counts once a byte, which would bend the
 * curve of a program that grows its copies. A user's own options for valgrind are left out. */
#define VALGRIND                                                                                   \
    "env PYTHONHASHSEED=0 GLIBC_TUNABLES=glibc.cpu.x86_rep_movsb_threshold=0x40000000:"            \
    "glibc.cpu.x86_rep_stosb_threshold=0x40000000 valgrind --command-line-only=yes -q --vgdb=no"

#define CALLGRIND                                                                                  \
    VALGRIND " --tool=callgrind --main-stacksize=268435456 --dump-instr=yes --dump-line=no "       \
             "--compress-strings=no --compress-pos=no --separate-recs=1"
#define BETWEEN_MARKS " --zero-before=getpgrp --dump-before=getppid"

/* Runs a command in the surroundings that the solver would have, but with no limit on its memory.
 * Returns its output, or NULL if it fails. */
char *run_in_place_of(Task *task, const Solver *solver, const Words *command, const char *input,
                      double seconds);

/* Of a compiled program. It lasts until joust ends. */
OwnCode own_code_of(const Program *program);

/* NULL if its steps can be counted here; otherwise why not. */
const char *counting_obstacle(const Solver *solver);

/* valgrind has no AVX-512, so a variant may be counted at a lower level than it is timed at. */
Isa counted_isa(const Variant *variant);

/* Fills the profile, and `outputs` with what a program printed. Gives up after so many seconds.
 * Returns NULL, or why the steps were not counted. */
const char *count_steps(Task *task, Solver *solver, const Words *inputs, double seconds,
                        Profile *profile, Words *outputs);

/* `joust step-runner PROBLEM VARIANT ISA FOLDER COUNT [only-read]` runs a variant under valgrind.
 */
#define STEP_RUNNER "step-runner"
#define ONLY_READ "only-read"
void run_steps(char *const *arguments);

/* That command, up to the folder. */
Words step_runner_command(const Task *task, const Variant *variant);

/* Writes the inputs as files in the folder, and adds the folder and their count to the command. */
void hand_over_inputs(const Words *inputs, const char *folder, Words *command);
