/* Describes a subcommand, such as `joust check`, and parses its command line. An operand here is
 * an argument that is not an option. */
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
    const char *value; /* the value's name in the help, such as FILE; NULL if it takes no value */
    const char *help;
    /* If the option is given more than once, its values are joined with this character. If this
     * is 0, only the last value counts. */
    char joined_by;
    char letter;     /* the short form, such as 'o' for -o; or 0 */
    bool is_written; /* the value names a file that the command replaces */
} Option;

#define OPTION(name_, value_, help_)                                                               \
    { .name = (name_), .value = (value_), .help = (help_) }
#define LIST_OPTION(name_, value_, help_)                                                          \
    { .name = (name_), .value = (value_), .help = (help_), .joined_by = ',' }
/* An option that may be repeated, and whose values may contain commas. */
#define REPEATED_OPTION(name_, value_, help_)                                                      \
    { .name = (name_), .value = (value_), .help = (help_), .joined_by = '\n' }
#define OUTPUT_OPTION(value_, help_)                                                               \
    { .name = "output", .value = (value_), .help = (help_), .letter = 'o', .is_written = true }
/* An option other than --output that names a file to be written. */
#define RESULT_OPTION(name_, value_, help_)                                                        \
    { .name = (name_), .value = (value_), .help = (help_), .is_written = true }

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    bool takes_command;      /* what follows "--" is a command, not more operands */
    bool folder_is_optional; /* if the first operand is a source file, the problem is "." */
    int problem_at;          /* the index of the operand that names the problem */
    const char *summary;
    const char *example;
    Option options[MOST_OPTIONS];
    ExitStatus (*run)(const Call *call);
} Command;

/* A parsed command line. */
struct Call {
    const Command *command;
    char *values[MOST_OPTIONS]; /* one for each of the command's options; NULL if not given */
    bool is_from_folder[MOST_OPTIONS]; /* the value came from the folder's options.txt */
    char **operands;                   /* followed by several NULLs */
    char **after_dashes;               /* the command that follows "--"; ends with NULL */
};

/* Parses a command line, in which `argv[0]` is the subcommand's name. For --help it prints the
 * help and exits. It also exits, with a message, if the command line is wrong. */
Call call_parse(const Command *command, int argc, char **argv);
void call_release(Call *call);

/* Adds options from the problem folder's options.txt, if the command takes them and the command
 * line did not give them. `known` lists all of joust's commands. See folder_options.c. */
void call_add_folder_options(Call *call, const Command *const *known, size_t known_count);

/* Exits if an output would replace a source, or a file that the call names (outputs.c). */
void call_require_safe_outputs(const Call *call);

/* Returns the option's index among the command's options, or -1 if the command has no such
 * option. */
int option_index(const Command *command, const char *name);

void command_help(FILE *out, const Command *command);

/* Returns the option's value, or NULL if the option was not given. An option that takes no value
 * gives "". The command must declare the option. */
const char *option_text(const Call *call, const char *name);

/* Like option_text, but returns NULL if the command does not declare the option. */
const char *option_if_any(const Call *call, const char *name);

/* Whether the option was given on the command line, and not merely in options.txt. */
bool option_is_typed(const Call *call, const char *name);

/* These parse an option's value, and exit with a message if it is bad. `absent` is returned if
 * the option was not given. */
int64_t option_number(const Call *call, const char *name, int64_t least, int64_t most,
                      int64_t absent);
double option_real(const Call *call, const char *name, double least, double most, double absent);
double option_seconds(const Call *call, const char *name, double absent);
uint64_t option_seed(const Call *call);
int option_jobs(const Call *call);
Shard option_shard(const Call *call);

/* Exits if any option in the comma-separated `names` was given on the command line. The message
 * says that the option does not go with `what`. */
void refuse_options(const Call *call, const char *names, const char *what);

/* Replaces this process by one of joust's Python scripts, and passes on the call's options. */
_Noreturn void run_script(const char *script, const Call *call, char *const *operands);
