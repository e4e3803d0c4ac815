/* How each language is built and run. */
#pragma once

#include "bench/system/words.h"

/* A dialect is one way to compile a language, such as an older standard. `name` ends the message
 * "trying once more ...", and is NULL for the usual way. */
typedef struct {
    const char *flags, *name;
    /* The build is not cached, because the compiler reads files that it does not list. */
    bool is_not_kept;
} Dialect;

/* The commands in a Language are words with spaces between them, and may have these placeholders:
 *
 * {source} is the source file, {beside} is the source's folder, and {folder} is the folder for what
 * is built. {include} and {runtime} are joust's folders of those names, and {server} is the folder
 * of the built server (server.h).
 *
 * {java} is the Java runtime, {main} is the main class, and {libraries} is the user's class path.
 *
 * {memory} is the size of the heap and {young} that of its young generation, both in MB. {stack} is
 * the size of the stack in KB. */
typedef struct {
    const char *name;
    const char *endings;   /* of its source files, with commas between them */
    const char *type_name; /* its name for the flag -x, used if a file's ending is unusual */
    /* A file ending that has a meaning to the interpreter, but only in lower case, such as
     * "mjs". */
    const char *own_ending;
    const char *tool;        /* the compiler, or else the interpreter */
    const char *variable;    /* the environment variable that can name another tool */
    const char *need;        /* the tool's name in scripts/setup.sh */
    const char *compile;     /* the tool's arguments; NULL if there is nothing to build */
    const char *output;      /* the tool's arguments that come after the user's flags */
    const Dialect *dialects; /* tried in turn until one compiles; ends with an empty entry */
    const char *run;         /* the command that runs a program, or the interpreter's arguments */
    /* Like `run`, but starts the program's server (server.h). NULL if the language has no quick
     * start, and so no traces. */
    const char *serve;
    const char *server_source;   /* the server's file in {runtime}, if it has to be built */
    const char *copied_to;       /* the source is built from a copy with this name */
    const char *question;        /* arguments that make the tool describe itself (toolchain.h) */
    const char *empty_program;   /* source of a program that every working compiler builds */
    const char *overflow_checks; /* flags that make an overflow end the program, or NULL */
    /* Memory allowed beyond the limit, for a runtime that keeps its heap within the limit by
     * itself. */
    int spare_megabytes;
    bool has_own_stack; /* its runtime makes a stack of any size, whatever the system grants */
    bool is_c_family;   /* links statically, and has sanitizers */
    /* The instructions that valgrind counts are a fair measure of a program's own work. */
    bool is_counted;
} Language;

extern const Language languages[]; /* ends with an empty entry */
extern const Language *const cpp_language, *const python_language, *const java_language;

/* The "language" of a folder in a package that has its own `build` and `run` scripts. The program's
 * source is one of those two scripts. */
extern const Language scripted_language;

/* The language of a file, by its ending in any letter case, except that .C is C++. NULL if the
 * ending is unknown. */
const Language *language_of(const char *path);

/* The file's name with its ending in lower case, unless that would change its language. */
char *name_with_usual_ending(const char *path);

typedef struct {
    char *file_class; /* the class that the file must be named after */
    char *main_class; /* the class that has `main`, with its package */
} JavaNames;

JavaNames java_names(const char *source_text);
