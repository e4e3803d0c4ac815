#include "bench/judging/marked_copy.h"

#include "bench/judging/cache.h"
#include "bench/judging/run.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "solvers/common/text.h"

#include <string.h>

typedef enum { MARK_START, MARK_STOP, MARK_NONE } Mark;

static const char *const mark_names[] = {"start", "stop"};

/* The mark at the end of the line: a comment that holds a mark and nothing else. If there is one,
 * `comment` is set to where that comment begins. */
static Mark mark_in(const char *line, const Language *language, const char **comment) {
    static const char *const forms[] = {"// joust : %7[a-z] %n", "/* joust : %7[a-z] */ %n"};
    bool is_python = language == python_language;
    for (*comment = line; **comment; ++*comment) {
        for (size_t i = 0; i < COUNT_OF(forms) && strchr("#/", **comment); i++) {
            char name[8];
            int length = 0;
            sscanf(*comment, is_python ? "# joust : %7[a-z] %n" : forms[i], name, &length);
            for (Mark mark = 0; length > 0 && !(*comment)[length] && mark < MARK_NONE; mark++)
                if (strcmp(name, mark_names[mark]) == 0)
                    return mark;
        }
    }
    return MARK_NONE;
}

static bool is_rust(const Language *language) {
    return strcmp(language->name, "Rust") == 0;
}

static void print_call(FILE *out, const Language *language, const char *name) {
    if (language == python_language)
        fprintf(out, "__import__('joust_marks').%s()", name);
    else if (is_rust(language))
        fprintf(out, "crate::joust_marks::%s();", name);
    else
        fprintf(out, "{ extern void joust_%s(void) __asm__(\"joust_%s\"); joust_%s(); }", name,
                name, name);
}

/* The copy lies in the cache, so a line such as `mod name;` is told where the module's file is. */
static void print_path_of_module(FILE *out, const Program *program, const char *line) {
    char name[64], end;
    if (sscanf(line, "mod %63[A-Za-z0-9_] %c", name, &end) != 2 &&
        sscanf(line, "pub mod %63[A-Za-z0-9_] %c", name, &end) != 2)
        return;
    int folder = (int)(path_name(program->absolute) - program->absolute);
    char *beside = formatted("%.*s%s", folder, program->absolute, name);
    char *file = formatted("%s.rs", beside);
    if (end == ';')
        fprintf(out, "#[path = r####\"%s%s\"####] ", beside, file_exists(file) ? ".rs" : "/mod.rs");
    free(beside);
    free(file);
}

/* The source with a call for each mark, on the same line. `found` counts the marks of each kind. */
static char *with_calls(const Program *program, int found[2]) {
    char *text = file_read_given(program->absolute, &(size_t){0});
    char *rest = text + (past_byte_order_mark(text) - text);
    Buffer copy;
    FILE *out = buffer_open(&copy);
    for (int number = 1; rest; number++) {
        const char *line = strsep(&rest, "\n"), *comment;
        Mark mark = mark_in(line, program->language, &comment);
        if (mark == MARK_NONE) {
            if (is_rust(program->language))
                print_path_of_module(out, program, line);
            fprintf(out, "%s\n", line);
            continue;
        }
        if (line + strspn(line, " \t") != comment)
            die("%s:%d: the comment joust:%s must stand on a line of its own", program->source,
                number, mark_names[mark]);
        found[mark]++;
        fprintf(out, "%.*s", (int)(comment - line), line);
        print_call(out, program->language, mark_names[mark]);
        fputc('\n', out);
    }
    char *module = is_rust(program->language) ? installation_find("runtime/marks.rs") : NULL;
    if (module)
        fputs(lasting(file_read_given(module, &(size_t){0})), out);
    free(module);
    free(text);
    return buffer_close(&copy);
}

/* The copy lies in the cache, so it is told where the original's headers are. */
static Program *build_copy(const Program *program, const char *text) {
    const char *beside = lasting(formatted(
        "%.*s", (int)(path_name(program->absolute) - program->absolute), program->absolute));
    BuildOptions options = program->options;
    options.is_named = options.is_edited = false;
    if (program->language->is_c_family) {
        Buffer flags;
        fprintf(buffer_open(&flags), "%s -iquote ", options.cflags ? options.cflags : "");
        print_shell_word(flags.stream, beside);
        options.cflags = lasting(buffer_close(&flags));
    }
    Program copy = {.source = program->source,
                    .language = program->language,
                    .options = options,
                    .is_alone = true,
                    .headers_folder = program->headers_folder,
                    .marked_beside = beside,
                    .absolute = cache_keep_file(path_name(program->absolute), text, strlen(text))};
    memcpy(copy.own_files, program->own_files, sizeof copy.own_files);
    Program *kept = lasting(duplicate(&copy, 1, sizeof copy));
    if (!program_build(kept))
        die("%s does not compile with calls in place of joust:start and joust:stop. Each must "
            "stand "
            "where a statement may:\n%s",
            program->source, kept->compile_error);
    return kept;
}

Program *marked_copy(const Program *program) {
    const Language *language = program->language;
    if (!program->source || language == &scripted_language)
        return NULL;
    int found[2] = {0};
    char *text = with_calls(program, found);
    bool can_be_marked = language->is_c_family || language == python_language || is_rust(language);
    Program *copy = NULL;
    if ((found[MARK_START] > 0) != (found[MARK_STOP] > 0))
        die("%s has the comment joust:%s, but no joust:%s", program->source,
            mark_names[found[MARK_STOP] > 0], mark_names[found[MARK_START] > 0]);
    if (found[MARK_START] > 0 && !can_be_marked)
        note("%s is timed only as a whole: joust:start and joust:stop work in C, C++, Rust and "
             "Python",
             program->source);
    else if (found[MARK_START] > 0)
        copy = build_copy(program, text);
    free(text);
    return copy;
}

double marked_seconds(const Program *copy) {
    char *path = formatted("%s/joust.marks", program_workspace(copy));
    char *saved = file_read(path, SIZE_MAX, NULL), *rest = saved;
    free(path);
    if (!saved)
        return 0;
    long starts = strtol(rest, &rest, 10), stops = strtol(rest, &rest, 10);
    bool is_out_of_turn = strtol(rest, &rest, 10);
    double seconds = strtod(rest, NULL);
    free(saved);
    if (is_out_of_turn && starts == stops)
        die("the marks of %s do not pair up: a run passed joust:stop before joust:start, or one of "
            "them twice in a row",
            copy->source);
    if (starts != stops)
        die("the marks of %s do not pair up: one run passed joust:start %ld time%s and joust:stop "
            "%ld time%s. Each start must be followed by one stop, before the next start or the "
            "program's end",
            copy->source, starts, plural((uint64_t)starts), stops, plural((uint64_t)stops));
    const double shortest = 1e-9; /* a clock may not tick at all between two marks */
    return MAX(seconds, shortest);
}

void refuse_unreached_marks(const Program *copy, const char *input_name) {
    die("%s never reaches its comment joust:start on %s, so there is no marked part to time",
        copy->source, input_name);
}
