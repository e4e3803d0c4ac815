/* Someone's program: a source file in any language, or a command. */
#pragma once

#include "bench/judging/toolchain.h"
#include "bench/system/launcher.h"
#include "solvers/common/memory.h"

typedef struct {
    const char *cflags;   /* as the user typed them, for all the languages (flags.h) */
    const char *python;   /* NULL for python3 */
    const char *cc, *cxx; /* the compilers for C and C++; NULL for those of CC and CXX */
    bool is_edited;       /* it will be built again and again, so its headers are worth keeping */
    bool is_named;        /* on the command line: how it is compiled is then shown */
} BuildOptions;

typedef enum {
    BUILD_PLAIN,
    BUILD_TRACED,
    BUILD_ZEROED,
    BUILD_MEMCHECKED,
    BUILD_NARROWING,
    BUILD_KINDS
} BuildKind;

/* It lasts until joust ends. */
typedef struct {
    const char *source; /* or NULL for a command */
    Words typed;        /* the command, as the user gave it */
    const Language *language;
    BuildOptions options;
    bool is_alone;              /* `absolute` is a copy, with nothing beside it */
    const char *headers_folder; /* where such a copy still finds the original's headers; or NULL */
    bool sees_own_folder;       /* as a validator does, and no solution */
    const char *marked_beside;  /* of a marked copy (marked_copy.h): the original's folder */
    const char *origin; /* of a package's program: its file or folder there; otherwise NULL */

    /* After program_build. */
    bool is_built;
    char *compile_error; /* the first errors, or NULL */
    const Dialect *dialect;
    char *folders[BUILD_KINDS], *main_class, *absolute;
    const char *server_folder; /* NULL if its language's server needs none, or did not build */
    const Tool *tool;
    Words flags; /* those of the user's that are for its language */

    /* The files that it was found to use by itself, or NULL (own_files.c). */
    char *own_files[2];

    struct Runner *runner; /* what this process keeps from one run to the next (run.c) */
    bool starts_fresh;     /* a quick start has been seen to change what it does */
} Program;

/* Exits if there is no such file, or it is in no known language. Nothing is compiled yet. */
Program *program_from_source(const char *source, BuildOptions options);
Program *program_in_language(const char *source, const Language *language, BuildOptions options);
Program *program_from_command(char *const *command);

/* From now on it is built and run from a copy, and finds no other file beside it. */
void program_set_alone(Program *program);

/* The compiler or the interpreter that the options name for this language, or NULL. */
const char *chosen_tool(const BuildOptions *options, const Language *language);

/* If its compiler or interpreter is missing or does not work, this says so, with the command that
 * installs one, and returns false. */
bool program_find_tool(Program *program);

/* Tells whether it compiled. Exits if the compiler is missing or does not work (build.c). */
bool program_build(Program *program);

typedef struct {
    const char *version, *flags; /* they last until joust ends */
} Toolchain;

/* The compiler or the interpreter of a source that has been built. */
Toolchain program_toolchain(const Program *program);

/* Whether a quick run is any different from an ordinary one. */
bool program_starts_quickly(const Program *program);

/* As many of these bytes of stack as it gets on this system. A Mac grants at most 64 MB. */
int64_t program_stack(const Program *program, int64_t wanted);

/* For Rust they are only its checks for overflow. */
static inline bool program_has_sanitizers(const Program *program) {
    return program->source &&
           (program->language->is_c_family || program->language->overflow_checks);
}

/* Whether a traced run counts the code that it reaches (trace.h). */
static inline bool program_counts_code(const Program *program) {
    return program->source && (program->language->is_c_family || program_starts_quickly(program));
}

/* Makes one of the other builds. False if its language or this machine's compilers cannot. */
bool program_build_as(Program *program, BuildKind kind);

/* The command that runs it, or serves it, within this much memory, which may be 0 for no limit. */
Words program_command(const Program *program, BuildKind kind, bool serves, int64_t memory_bytes);

/* As a validator, it is then called and answers as Kattis has it. */
static inline bool follows_package(const Program *program) {
    return program->origin;
}

/* Its source, or the first word of its command. */
static inline const char *program_name(const Program *program) {
    return program->source ? program->source : program->typed.words[0];
}

/* Adds a command's words from the language table, with what they stand for filled in. */
void program_expand(const Program *program, const char *pattern, const char *folder,
                    const char *source, int64_t memory_bytes, Words *command);

/* The same for another machine, so without the folders of joust's own. */
void program_expand_portably(const Program *program, const char *pattern, const char *folder,
                             const char *source, Words *command);

/* The name that its compiler wants the source to have. */
char *program_file_name(const Program *program);
