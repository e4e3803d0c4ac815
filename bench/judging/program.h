/* A program that joust builds and runs. It is either a source file in one of the known languages,
 * or a command. */
#pragma once

#include "bench/judging/toolchain.h"
#include "bench/system/launcher.h"
#include "solvers/common/memory.h"

typedef struct {
    const char *cflags;   /* as the user typed them, for all the languages (flags.h) */
    const char *python;   /* NULL for python3 */
    const char *cc, *cxx; /* the compilers for C and C++; NULL for those of CC and CXX */
    /* The source is likely to be edited and built again, so its headers are worth precompiling. */
    bool is_edited;
    /* The user named the program on the command line, so the command that compiles it is shown. */
    bool is_named;
} BuildOptions;

typedef enum {
    BUILD_PLAIN,      /* as a judge would build it */
    BUILD_TRACED,     /* with the sanitizers and a trace; new memory is filled with a pattern */
    BUILD_ZEROED,     /* like BUILD_TRACED, but new memory is filled with zeros */
    BUILD_MEMCHECKED, /* not optimised, to be run under valgrind */
    BUILD_NARROWING,  /* reports integers that do not fit their types */
    BUILD_KINDS
} BuildKind;

/* A Program is never freed: it lasts until joust ends. */
typedef struct {
    const char *source; /* or NULL for a command */
    Words typed;        /* the command, as the user gave it */
    const Language *language;
    BuildOptions options;
    bool is_alone;              /* `absolute` is a copy of the source, alone in its folder */
    const char *headers_folder; /* the folder of the original's headers, for such a copy; or NULL */
    /* The files in `origin` are linked into its working folder. A package's validator needs that,
     * and a solution must not have it. */
    bool sees_own_folder;
    const char *marked_beside; /* for a marked copy (marked_copy.h): the original's folder */
    /* For a program in a package: its file or folder there. NULL for any other program. */
    const char *origin;

    /* program_build sets the next fields, except for `absolute`. */
    bool is_built;
    char *compile_error; /* the first errors, or NULL */
    const Dialect *dialect;
    /* The folder of each build; Java's main class; and the absolute path of the source. */
    char *folders[BUILD_KINDS], *main_class, *absolute;
    const char *server_folder; /* NULL if its language's server needs none, or did not build */
    const Tool *tool;
    Words flags; /* the user's flags that are for its language */

    /* The names of the input and the output file that the program was found to open by itself
     * (own_files.h). Either may be NULL. */
    char *own_files[2];

    struct Runner *runner; /* what this process keeps from one run to the next (run.c) */
    /* The program always gets an ordinary start, as when a quick start has been seen to change what
     * it does. */
    bool starts_fresh;
} Program;

/* These compile nothing yet. The first two exit with a message if there is no such file, or if its
 * language is unknown. */
Program *program_from_source(const char *source, BuildOptions options);
Program *program_in_language(const char *source, const Language *language, BuildOptions options);
Program *program_from_command(char *const *command);

/* From now on the program is built and run from a copy of its source, so that it does not find the
 * files beside the original. If the source includes only headers from there, the compiler is still
 * told where they are. */
void program_set_alone(Program *program);

/* The compiler or the interpreter that the options name for this language, or NULL. */
const char *chosen_tool(const BuildOptions *options, const Language *language);

/* Finds the program's compiler or interpreter. If that is missing or does not work, this prints
 * why, with the command that installs one, and returns false. */
bool program_find_tool(Program *program);

/* Builds the program, and returns whether it compiled. Exits if the compiler is missing or does not
 * work. It is defined in build.c. */
bool program_build(Program *program);

typedef struct {
    const char *version, *flags; /* they last until joust ends */
} Toolchain;

/* The version and the flags of the compiler or the interpreter. The program must be a source, and
 * must have been built. */
Toolchain program_toolchain(const Program *program);

/* Whether the program can have a quick start (server.h). If not, every run has an ordinary
 * start. */
bool program_starts_quickly(const Program *program);

/* `wanted` bytes of stack, or the most that the program can get on this system if that is less. A
 * Mac grants at most 64 MB. */
int64_t program_stack(const Program *program, int64_t wanted);

/* For Rust, the only sanitizer is the compiler's check for overflow. */
static inline bool program_has_sanitizers(const Program *program) {
    return program->source &&
           (program->language->is_c_family || program->language->overflow_checks);
}

/* Whether a traced run counts the code that it reaches (trace.h). */
static inline bool program_counts_code(const Program *program) {
    return program->source && (program->language->is_c_family || program_starts_quickly(program));
}

/* Makes a build other than BUILD_PLAIN. Returns false if the program's language or this machine's
 * compilers do not support that kind of build. */
bool program_build_as(Program *program, BuildKind kind);

/* The command that runs the program, or that starts its server if `serves` is true. `memory_bytes`
 * is the memory limit, or 0 for none. */
Words program_command(const Program *program, BuildKind kind, bool serves, int64_t memory_bytes);

/* Whether the program belongs to a package. A validator in a package takes its arguments and gives
 * its exit status by Kattis's conventions. */
static inline bool follows_package(const Program *program) {
    return program->origin;
}

/* Its source, or the first word of its command. */
static inline const char *program_name(const Program *program) {
    return program->source ? program->source : program->typed.words[0];
}

/* Adds the words of `pattern`, a command from languages.h, with the placeholders filled in. */
void program_expand(const Program *program, const char *pattern, const char *folder,
                    const char *source, int64_t memory_bytes, Words *command);

/* Like program_expand, for a command that must work on another machine. Options that name joust's
 * own include folder are left out. */
void program_expand_portably(const Program *program, const char *pattern, const char *folder,
                             const char *source, Words *command);

/* The file name that the compiler requires the source to have. */
char *program_file_name(const Program *program);

/* Whether the program's source contains any of these texts, whose list ends with NULL. It is false
 * if the program is NULL, or was given as a command. */
bool source_has_any(const Program *program, const char *const *signs);
