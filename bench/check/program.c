#include "bench/check/program.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/interrupt.h"
#include "bench/system/launcher.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { COMPILE_SECONDS = 120, LOG_BYTES = 1 << 20, ERROR_LINES = 12 };

void words_add(Words *list, const char *word) {
    list->words = reallocate(list->words, (size_t)list->count + 2, sizeof *list->words);
    list->words[list->count++] = formatted("%s", word);
    list->words[list->count] = NULL;
}

void words_clear(Words *list) {
    while (list->count > 0)
        free(list->words[--list->count]);
    free(list->words);
    list->words = NULL;
}

/* Splits at white space. No shell sees the text. */
static void words_split(Words *list, const char *text) {
    char *copy = formatted("%s", text ? text : ""), *rest;
    for (char *word = strtok_r(copy, " \t\n", &rest); word; word = strtok_r(NULL, " \t\n", &rest))
        words_add(list, word);
    free(copy);
}

/* The log from its first error on: warnings before it can run to pages. */
static char *first_errors(const char *log) {
    const char *error = strstr(log, "error"), *start = error ? error : log;
    if (strstr(log, "undefined reference") && strstr(log, "undefined reference") < start)
        start = strstr(log, "undefined reference");
    while (start > log && start[-1] != '\n')
        start--;
    Buffer lines;
    print_quoted(buffer_open(&lines), start, ERROR_LINES);
    return buffer_close(&lines);
}

/* Runs `compiler` with `more` and the output's name added. Returns NULL, or the first errors. */
static char *compile(const Words *compiler, const char *more, const char *binary, bool announce) {
    Words command = {0};
    for (int i = 0; i < compiler->count; i++)
        words_add(&command, compiler->words[i]);
    words_split(&command, more);
    words_add(&command, "-o");
    words_add(&command, binary);
    for (int i = 0; announce && i < command.count; i++) {
        print_shell_word(stderr, command.words[i]);
        fputc(i + 1 < command.count ? ' ' : '\n', stderr);
    }
    char *log_path = formatted("%s.log", binary), *errors = NULL;
    Exit ending = launch(&(Launch){.argv = (const char *const *)command.words,
                                   .output = log_path,
                                   .errors = log_path,
                                   .seconds = COMPILE_SECONDS});
    if (ending.start_error)
        die("cannot run the compiler %s: %s; CC and CXX name others", command.words[0],
            strerror(ending.start_error));
    if (!ended_well(ending)) {
        char *log = file_read(log_path, LOG_BYTES, NULL);
        errors = first_errors(ending.timed_out || !log ? "the compiler did not finish" : log);
        free(log);
    }
    free(log_path);
    words_clear(&command);
    return errors;
}

static void build(Program *program, bool cpp, const char *cflags, const char *scratch) {
    const char *compiler = getenv(cpp ? "CXX" : "CC");
    words_split(&program->compiler, compiler && *compiler ? compiler : cpp ? "c++" : "cc");
    char *source = formatted("%s%s", program->source[0] == '-' ? "./" : "", program->source);
    words_add(&program->compiler, "-O2");
    words_add(&program->compiler, source);
    words_split(&program->compiler, cflags);
    words_add(&program->compiler, "-lm");
    free(source);

    char *binary = formatted("%s/program", scratch);
    program->compile_error = compile(&program->compiler, NULL, binary, true);
    interrupt_check();
    if (program->compile_error && cpp) {
        note("that did not compile; trying once more as gnu++11, which old contest code may need");
        words_add(&program->compiler, "-std=gnu++11");
        char *again = compile(&program->compiler, NULL, binary, true);
        interrupt_check();
        if (!again) {
            free(program->compile_error);
            program->compile_error = NULL;
        }
        free(again);
    }
    if (!program->compile_error)
        words_add(&program->command, binary);
    free(binary);
}

static bool is_one_of(const char *ending, const char *endings) {
    char *padded = formatted(" %s ", ending ? ending : "none");
    bool found = strstr(endings, padded);
    free(padded);
    return found;
}

/* Asks Python where it is: a version manager's stand-in would add its delay to every run. */
static void add_python(Words *command, const char *scratch) {
    const char *argv[] = {"python3", "-c", "import sys; sys.stdout.write(sys.executable)", NULL};
    char *answer_path = formatted("%s/python", scratch);
    Exit ending = launch(&(Launch){.argv = argv, .output = answer_path});
    interrupt_check();
    if (!ended_well(ending))
        die("cannot run python3; name another with `-- COMMAND`");
    char *python = file_read(answer_path, LOG_BYTES, NULL);
    words_add(command, python);
    free(python);
    free(answer_path);
}

Program program_from_source(const char *source, const char *cflags, const char *scratch) {
    char *absolute = realpath(source, NULL);
    if (!absolute)
        die("cannot open %s: %s", source, strerror(errno));
    Program program = {.source = source};
    const char *ending = strrchr(source, '.');
    if (is_one_of(ending, " .py ")) {
        add_python(&program.command, scratch);
        words_add(&program.command, absolute);
    } else if (is_one_of(ending, " .c .cpp .cc .cxx .c++ .C .CPP ")) {
        build(&program, !is_one_of(ending, " .c "), cflags, scratch);
    } else {
        die("%s is not a .c, .cpp or .py file; to run any other program, give its command after --",
            source);
    }
    free(absolute);
    return program;
}

/* Paths that begin "." or ".." cannot be linked into another folder, so they are made absolute. */
Program program_from_command(char *const *command) {
    Program program = {.typed = command};
    for (; *command; command++) {
        bool unlinkable = strcmp(*command, ".") == 0 || strncmp(*command, "..", 2) == 0 ||
                          strstr(*command, "/../");
        char *absolute = unlinkable ? realpath(*command, NULL) : NULL;
        words_add(&program.command, absolute ? absolute : *command);
        free(absolute);
    }
    return program;
}

void program_release(Program *program) {
    words_clear(&program->command);
    words_clear(&program->compiler);
    free(program->compile_error);
}

Words program_sanitized(const Program *program, const char *scratch) {
    Words command = {0};
    char *binary = formatted("%s/sanitized", scratch);
    char *errors =
        compile(&program->compiler, "-g -O0 -fsanitize=address,undefined", binary, false);
    if (!errors)
        words_add(&command, binary);
    free(errors);
    free(binary);
    return command;
}

void program_link_paths(const Program *program, const char *folder, char *const reserved[2]) {
    /* Split again, for the paths inside the script of `sh -c`. */
    Words named = {0};
    for (char *const *word = program->typed; word && *word; word++) {
        words_add(&named, *word);
        words_split(&named, *word);
    }
    char *here = realpath(".", NULL);
    for (int i = 0; here && i < named.count; i++) {
        char *name = named.words[i];
        while (strncmp(name, "./", 2) == 0)
            name += 2;
        name[strcspn(name, "/")] = '\0';
        if (!*name || !file_exists(name) || !strcmp(name, reserved[0]) ||
            !strcmp(name, reserved[1]))
            continue;
        char *target = formatted("%s/%s", here, name), *link = formatted("%s/%s", folder, name);
        if (symlink(target, link) != 0 && errno != EEXIST)
            die("cannot link %s into the scratch folder: %s", name, strerror(errno));
        free(target);
        free(link);
    }
    free(here);
    words_clear(&named);
}
