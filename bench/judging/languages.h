/* How each language is built and run. */
#pragma once

#include "bench/system/words.h"

/* Flags for one way of compiling, and what is said before it is tried. */
typedef struct {
    const char *flags, *name;
    bool is_not_kept; /* the compiler reads files that it does not list, so the cache cannot tell */
} Dialect;

/* Commands are words with these in them: {source}, {folder} for what is built, {main} for the main
 * class, {beside} for the source's own folder, {include} and {runtime} for joust's folders,
 * {java} for the Java runtime, {server} for the built server, {memory} and {young} in MB, and
 * {stack} in KB. */
typedef struct {
    const char *name;
    const char *endings;     /* with commas between them */
    const char *type_name;   /* what `-x` calls it, for an ending that the compiler may not know */
    const char *own_ending;  /* one that tells the interpreter something, but only in lower case */
    const char *tool;        /* the compiler, or else the interpreter */
    const char *variable;    /* one that names another tool */
    const char *need;        /* its name in scripts/setup.sh */
    const char *compile;     /* the tool's arguments; NULL if there is nothing to build */
    const char *output;      /* those that come after the user's flags */
    const Dialect *dialects; /* tried in turn if it does not compile; ends with an empty one */
    const char *run;
    const char *serve; /* the same for a server (server.h); NULL if it has no quick start, and so no
                          traces */
    const char *server_source;   /* in {runtime}, if the server has to be built */
    const char *copied_to;       /* the source is built from a copy with this name */
    const char *question;        /* arguments that make the tool describe itself (toolchain.h) */
    const char *empty_program;   /* one that does nothing, which every working compiler builds */
    const char *overflow_checks; /* flags that make an overflow end the program, or NULL */
    int spare_megabytes;         /* for a runtime that keeps its heap within the limit by itself */
    bool has_own_stack; /* its runtime makes a stack of any size, whatever the system grants */
    bool is_c_family;   /* links statically, and has sanitizers */
    bool is_counted;    /* its instructions under valgrind follow its program's work */
} Language;

extern const Language languages[]; /* ends with an empty one */
extern const Language *const cpp_language, *const python_language, *const java_language;

/* A folder of a package that builds and runs itself. Its source is one of the two scripts. */
extern const Language scripted_language;

/* By the file's ending, in any letter case, except that .C is C++. NULL for any other file. */
const Language *language_of(const char *path);

/* The file's name with its ending in lower case, unless that would change its language. */
char *name_with_usual_ending(const char *path);

typedef struct {
    char *file_class; /* which the file must be named after */
    char *main_class; /* with its package */
} JavaNames;

JavaNames java_names(const char *source_text);
