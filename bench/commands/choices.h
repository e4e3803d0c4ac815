/* Looks up the problems, formats, solvers and families that the command line names. If a name is
 * unknown, joust lists the known names and exits. */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/commands/command.h"
#include "bench/problems/kinds.h"

/* Groups of options that several commands share. A command that takes a problem folder has
 * FOLDER_OPTIONS. A command that also judges outputs has JUDGING_OPTIONS too. */
#define FOLDER_OPTIONS                                                                             \
    OPTION("spec", "FILE", "the file that describes a folder's inputs (default: its input.spec)"), \
        LIST_OPTION("generator", "FILE",                                                           \
                    "the programs that make a folder's inputs (default: gen*.*)"),                 \
        OPTION("validator", "FILE",                                                                \
               "the program that says whether an input is legal (default: validator.*)"),          \
        OPTION("interactor", "FILE",                                                               \
               "the judge's program in an interactive problem (default: interactor.*)"),           \
        OPTION(                                                                                    \
            "reference", "FILE",                                                                   \
            "the solution whose answers count as right (default: brute, naive or reference.*)"),   \
        OPTION("cflags", "FLAGS",                                                                  \
               "extra compiler flags; each flag goes only to the language that it is for"),        \
        OPTION("python", "COMMAND", "the Python to use, such as pypy3 (default: python3)")
#define JUDGING_OPTIONS                                                                            \
    OPTION("checker", "FILE",                                                                      \
           "the program that says whether an output is right (default: checker.*)"),               \
        OPTION("tolerance", "ERROR", "accept numbers within this absolute or relative error"),     \
        OPTION("ignore-case", NULL, "accept Yes for YES"),                                         \
        OPTION("exact", NULL, "also compare the spaces within lines, and the line breaks")
#define LIMIT_OPTIONS(seconds_help)                                                                \
    OPTION("time-limit", "SECONDS", seconds_help),                                                 \
        OPTION("memory-limit", "MB",                                                               \
               "the limit on a program's memory, and on its stack (default: 256)"),                \
        OPTION("files", "IN,OUT",                                                                  \
               "the files that a program reads and writes (default: found by trying)")

const Generator *choose_problem(const char *name);

/* Returns the operand that names the problem. Returns "." if source files are given without a
 * problem and the command may be run inside a problem folder. Otherwise returns NULL. */
const char *problem_named_in(const Call *call);

/* Opens the problem of this name, which is either built in or on disk. A built-in problem is
 * opened in the format that --format gives, if any. */
Task *choose_task(const Call *call, const char *name);

typedef struct {
    Task **tasks;
    int count;
} Tasks;

/* Opens the named problem, or every built-in problem if the name is NULL. The tasks last until
 * joust ends. */
Tasks choose_tasks(const Call *call, const char *name);

/* Returns NULL if the name is NULL, since the format may then be recognised from the input. */
const Format *choose_format(const Problem *problem, const char *name);

/* If the name is NULL, these return the default solver and the first family. */
Solver *choose_solver(Task *task, const char *name);
int choose_family(Task *task, const char *name);

/* Selects the instruction set, unless the name is NULL. */
void choose_isa(const char *name);

typedef enum { VARIANT_NAMES, FAMILY_NAMES, SETTING_NAMES } NameKind;

/* Exits unless each name in the list belongs to one of the problems. The list may be NULL. */
void require_known(Tasks problems, NameKind kind, const char *list);

/* Reads the options that say which inputs `bench` and `compare` are to time. */
InputChoice choose_timed_inputs(const Call *call, bool is_for_processes);
