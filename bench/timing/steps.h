/* Runs a solver under callgrind, valgrind's tool for counting instructions. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/profile.h"
#include "solvers/common/isa.h"

/* Above some size, glibc copies or fills memory with a single instruction that valgrind counts once
 * for each byte. That would put a jump in a program's curve, so the tunables raise that size. The
 * user's own options for valgrind are ignored. */
#define VALGRIND                                                                                   \
    "env PYTHONHASHSEED=0 GLIBC_TUNABLES=glibc.cpu.x86_rep_movsb_threshold=0x40000000:"            \
    "glibc.cpu.x86_rep_stosb_threshold=0x40000000 valgrind --command-line-only=yes -q --vgdb=no"

#define CALLGRIND                                                                                  \
    VALGRIND " --tool=callgrind --main-stacksize=268435456 --dump-instr=yes --dump-line=no "       \
             "--compress-strings=no --compress-pos=no --separate-recs=1"
/* With these options callgrind counts only from a call of getpgrp to the next call of getppid. */
#define BETWEEN_MARKS " --zero-before=getpgrp --dump-before=getppid"

/* Runs a command with the files and limits that the solver would have, but with the given time
 * limit and no limit on memory. Returns the command's output, or NULL if it fails. */
char *run_in_place_of(Task *task, const Solver *solver, const Words *command, const char *input,
                      double seconds);

/* Says which code is a compiled program's own. The paths last until joust ends. */
OwnCode own_code_of(const Program *program);

/* Why the solver's steps cannot be counted on this machine, or NULL if they can. */
const char *counting_obstacle(const Solver *solver);

/* The instruction set that the variant is counted with. valgrind has no AVX-512, so this may be
 * lower than the set that it is timed with. */
Isa counted_isa(const Variant *variant);

/* Fills the profile, and fills `outputs` with what a program printed. Gives up after `seconds`.
 * Returns NULL, or why the steps were not counted. */
const char *count_steps(Task *task, Solver *solver, const Words *inputs, double seconds,
                        Profile *profile, Words *outputs);

/* valgrind counts a variant by running `joust step-runner PROBLEM VARIANT ISA FOLDER COUNT
 * [only-read]`. */
#define STEP_RUNNER "step-runner"
#define ONLY_READ "only-read"
void run_steps(char *const *arguments);

/* The words of that command that come before FOLDER. */
Words step_runner_command(const Task *task, const Variant *variant);

/* Writes the inputs as files in the folder, and adds the folder and their count to the command. */
void hand_over_inputs(const Words *inputs, const char *folder, Words *command);
