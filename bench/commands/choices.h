/* From names on the command line to the things named. A wrong one lists the right ones. */
#pragma once

#include "bench/benchmark/inputs.h"
#include "bench/commands/command.h"
#include "bench/problems/kinds.h"

/* A command that takes a folder has the first of these, and one that judges outputs has both. */
#define FOLDER_OPTIONS                                                                             \
    OPTION("spec", "FILE", "a folder's description (default: its input.spec)"),                    \
        LIST_OPTION("generator", "FILE", "its generators (default: gen*.*)"),                      \
        OPTION("validator", "FILE", "its validator (default: validator.*)"),                       \
        OPTION("interactor", "FILE", "its interactor (default: interactor.*)"),                    \
        OPTION("reference", "FILE",                                                                \
               "its trusted solution (default: brute, naive or reference.*)"),                     \
        OPTION("cflags", "FLAGS", "more flags for the compilers, each for its own language"),      \
        OPTION("python", "COMMAND", "the Python to use, such as pypy3 (default: python3)")
#define JUDGING_OPTIONS                                                                            \
    OPTION("checker", "FILE", "a folder's checker (default: checker.*)"),                          \
        OPTION("tolerance", "ERROR", "accept numbers within this absolute or relative error"),     \
        OPTION("ignore-case", NULL, "accept Yes for YES"),                                         \
        OPTION("exact", NULL, "also compare the spaces within lines, and the line breaks")
#define LIMIT_OPTIONS(seconds_help)                                                                \
    OPTION("time-limit", "SECONDS", seconds_help),                                                 \
        OPTION("memory-limit", "MB", "for a program's memory, and its stack (default: 256)"),      \
        OPTION("files", "IN,OUT", "the files that it uses (default: found by trying)")

const Generator *choose_problem(const char *name);

/* Its operand; or "." if sources come without it, and the command may be run inside a folder. */
const char *problem_named_in(const Call *call);

/* A built-in problem, in the format of any --format; or a folder. */
Task *choose_task(const Call *call, const char *name);

typedef struct {
    Task **tasks;
    int count;
} Tasks;

/* The one named, or every built-in one for NULL. They last until joust ends. */
Tasks choose_tasks(const Call *call, const char *name);

/* NULL for NULL, since the format may then be recognised from the input. */
const Format *choose_format(const Problem *problem, const char *name);

/* These give the default for NULL. */
Solver *choose_solver(Task *task, const char *name);
int choose_family(Task *task, const char *name);

/* Selects the instruction set, unless the name is NULL. */
void choose_isa(const char *name);

typedef enum { VARIANT_NAMES, FAMILY_NAMES, SETTING_NAMES } NameKind;

/* Exits unless each name in the list belongs to one of the problems. The list may be NULL. */
void require_known(Tasks problems, NameKind kind, const char *list);

/* The inputs that `bench` and `compare` are to time. */
InputChoice choose_timed_inputs(const Call *call, bool is_for_processes);
