/* What a subcommand is, and its parsed command line. */
#pragma once

#include "bench/system/messages.h"
#include "generators/random.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MOST_OPTIONS = 40, ANY_NUMBER = INT_MAX };

typedef struct {
    const char *name;
    const char *value; /* its placeholder in the help, or NULL for a switch */
    const char *help;
    char joined_by; /* what stands between the values if it is given twice; 0 if the last counts */
    char letter;
    bool is_written; /* it names a file that the command replaces */
} Option;

#define OPTION(name_, value_, help_)                                                               \
    { .name = (name_), .value = (value_), .help = (help_) }
#define LIST_OPTION(name_, value_, help_)                                                          \
    { .name = (name_), .value = (value_), .help = (help_), .joined_by = ',' }
/* For values that may hold a comma. */
#define REPEATED_OPTION(name_, value_, help_)                                                      \
    { .name = (name_), .value = (value_), .help = (help_), .joined_by = '\n' }
#define OUTPUT_OPTION(value_, help_)                                                               \
    { .name = "output", .value = (value_), .help = (help_), .letter = 'o', .is_written = true }
#define RESULT_OPTION(name_, value_, help_)                                                        \
    { .name = (name_), .value = (value_), .help = (help_), .is_written = true }

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    bool takes_command;      /* what follows "--" is a command, not more operands */
    bool folder_is_optional; /* a source as the first operand means that the problem is "." */
    int problem_at;          /* which operand names it */
    const char *summary;
    const char *example;
    Option options[MOST_OPTIONS];
    ExitStatus (*run)(const Call *call);
} Command;

struct Call {
    const Command *command;
    char *values[MOST_OPTIONS];
    bool is_from_folder[MOST_OPTIONS];
    char **operands; /* followed by several NULLs */
    char **after_dashes;
};

/* Answers --help itself, and exits on a bad call. `argv[0]` is the subcommand's name. */
Call call_parse(const Command *command, int argc, char **argv);
void call_release(Call *call);

/* Adds the options in the problem folder's options.txt that the command takes and was not given.
 * `known` has every command (folder_options.c). */
void call_add_folder_options(Call *call, const Command *const *known, size_t known_count);

/* Exits if an output would replace a source, or a file that the call names (outputs.c). */
void call_require_safe_outputs(const Call *call);

/* Among the command's options, or -1. */
int option_index(const Command *command, const char *name);

void command_help(FILE *out, const Command *command);

/* NULL if it was not given; "" for a switch that was. */
const char *option_text(const Call *call, const char *name);

/* The same, for code that serves commands without the option too. */
const char *option_if_any(const Call *call, const char *name);

bool option_is_typed(const Call *call, const char *name);

int64_t option_number(const Call *call, const char *name, int64_t least, int64_t most,
                      int64_t absent);
double option_real(const Call *call, const char *name, double least, double most, double absent);
double option_seconds(const Call *call, const char *name, double absent);
uint64_t option_seed(const Call *call);
int option_jobs(const Call *call);
Shard option_shard(const Call *call);

/* Exits if any option of the list was given, since it does not go with `what`. */
void refuse_options(const Call *call, const char *names, const char *what);

/* Becomes one of the Python scripts, which takes the same options. */
_Noreturn void run_script(const char *script, const Call *call, char *const *operands);
