/* An exported package's programs. Each stands alone: it needs neither joust nor the folder. */
#include "bench/export/exported.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

/* What scripts/runtime/validator.c calls. */
#define READER_SOURCES                                                                             \
    "syntax/analysis,syntax/graph_rules,syntax/lines_out,syntax/long_numbers,"                     \
    "syntax/parse_expressions,syntax/parse_items,syntax/parse_lines,syntax/parse_long_numbers,"    \
    "read/read,read/read_values,syntax/scope,syntax/syntax,syntax/tokens,read/write"
#define COMMON_SOURCES "hash,memory,text"

static char *folder_of(const char *path) {
    return lasting(formatted("%.*s", (int)(path_name(path) - path), path));
}

static char *own_text(const char *name) {
    return lasting(file_read_given(lasting(installation_file(name)), &(size_t){0}));
}

/* Puts the headers that it names in quotes in their places. They lie beside it, or under `root`. */
static void print_with_headers(FILE *out, const char *path, const char *root, Words *printed) {
    words_take(printed, realpath(path, NULL));
    Words lines = file_lines(path);
    for (int i = 0; i < lines.count; i++) {
        char name[256], *header = NULL;
        if (sscanf(lines.words[i], " # include \"%255[^\"]", name) == 1)
            header =
                realpath(lasting(formatted("%s%s", root ? root : folder_of(path), name)), NULL);
        if (!header && strcmp(lines.words[i], "#pragma once") != 0)
            fprintf(out, "%s\n", lines.words[i]);
        if (header && !words_has(printed, header))
            print_with_headers(out, header, root, printed);
        free(header);
    }
    words_clear(&lines);
}

static char *whole_source(const Program *program) {
    Buffer text;
    Words printed = {0};
    print_with_headers(buffer_open(&text), program->source, NULL, &printed);
    words_clear(&printed);
    return buffer_close(&text);
}

/* As the judges' tools want it. */
static char *file_name(const Program *program) {
    char *name = lasting(copy_text(path_name(program->source)));
    for (char *at = name; *at; at++)
        *at = (char)(is_letter(*at) || is_digit(*at) || (at > name && strchr("-._", *at)) ? *at
                                                                                          : 'x');
    return name;
}

/* A package's own follows the format already. It is one file, or all those of its folder. */
static void add_as_it_is(Exported *package, const char *place, const Program *program) {
    char *folder = folder_of(program->source),
         *above = lasting(formatted("%s../problem.yaml", folder));
    if (file_exists(above) && !strstr(folder, "/output_validator/")) {
        exported_add(package, formatted("%s/%s", place, file_name(program)), whole_source(program));
        return;
    }
    Words names = folder_list(folder);
    const char *own = path_name(lasting(realpath(folder, NULL)));
    for (int i = 0; i < names.count; i++) {
        char *text = file_read(lasting(formatted("%s%s", folder, names.words[i])), SIZE_MAX, NULL);
        if (text)
            exported_add(package, formatted("%s/%s/%s", place, own, names.words[i]), text);
    }
    words_clear(&names);
}

/* It goes in a folder named after its job, where scripts/runtime/wrapped_build.sh finds it. */
static void add_wrapped(Exported *package, const char *place, const char *job,
                        const Program *program) {
    if (!program->source)
        die("the %s %s is no source file, so it cannot go in a package", job,
            program_name(program));
    exported_add(package, formatted("%s/%s/%s", place, job, file_name(program)),
                 whole_source(program));
}

static void add_wrapping(Exported *package, const char *place) {
    exported_add(package, formatted("%s/build", place), own_text("runtime/wrapped_build.sh"));
    exported_add(package, formatted("%s/run", place), own_text("runtime/wrapped_run.sh"));
}

static void add_output_validator(Exported *package, const Task *task) {
    const char *place = "output_validators/judge";
    const TaskJudge *judge = &task->judge;
    const Program *first = judge->checker_count ? judge->checkers[0] : judge->interactor;
    if (first && first->follows_package) {
        add_as_it_is(package, "output_validators", first);
        return;
    }
    if (judge->checker_count)
        add_wrapped(package, place, "checker", first);
    if (task->judge.interactor)
        add_wrapped(package, place, "interactor", task->judge.interactor);
    if (task->judge.checker_count || task->judge.interactor)
        add_wrapping(package, place);
}

static void print_as_string(FILE *out, const char *line) {
    fputs("    \"", out);
    for (; *line; line++)
        fprintf(out, strchr("\"\\?", *line) ? "\\%c" : "%c", *line);
    fputs("\\n\"\n", out);
}

/* joust's own reader, so that the two cannot come to differ. */
static char *validator_of_description(const char *path) {
    const char *header = "generators/description/spec.h",
               *sources[] = {READER_SOURCES, COMMON_SOURCES};
    char *root = lasting(installation_file(header));
    root[strlen(root) - strlen(header)] = '\0';
    Buffer text;
    FILE *out = buffer_open(&text);
    fputs("/* Exits 42 for an input that obeys this description and is spaced strictly, and 43 "
          "otherwise.\n"
          " * The rest of the file is joust's reader of descriptions. */\n"
          "const char input_description[] =\n",
          out);
    Words lines = file_lines(path), printed = {0};
    for (int i = 0; i < lines.count; i++)
        print_as_string(out, lines.words[i]);
    fputs(";\n\n#define _DEFAULT_SOURCE\n", out);
    print_with_headers(out, lasting(installation_file("runtime/validator.c")), root, &printed);
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        for (ListItem name; list_next(&sources[i], name);)
            print_with_headers(
                out,
                lasting(formatted("%s%s/%s.c", root,
                                  i ? "solvers/common" : "generators/description", name)),
                root, &printed);
    words_clear(&lines);
    words_clear(&printed);
    return buffer_close(&text);
}

static uint64_t adler32(const char *text) {
    enum { MODULUS = 65521 };
    uint64_t low = 1, high = 0;
    for (; *text; text++)
        high += low = (low + (unsigned char)*text) % MODULUS;
    return high % MODULUS << 16 | low;
}

static char *validator_of_tests(const TestSet *set) {
    Buffer text;
    FILE *out = buffer_open(&text);
    fputs("#!/usr/bin/env python3\n"
          "\"\"\"Accepts only the exported tests, by their lengths and checksums.\"\"\"\n"
          "import sys\nimport zlib\n\nTESTS = [\n",
          out);
    for (int i = 0; i < set->test_count; i++)
        fprintf(out, "    (%zu, %" PRIu64 "),\n", strlen(set->tests[i].input),
                adler32(set->tests[i].input));
    fputs("]\ngiven = sys.stdin.buffer.read()\n"
          "sys.exit(42 if (len(given), zlib.adler32(given)) in TESTS else 43)\n",
          out);
    return buffer_close(&text);
}

static void add_input_validators(Exported *package, const TestSet *set) {
    const TaskInputs *inputs = &set->task->inputs;
    int before = package->count;
    if (inputs->description_path)
        exported_add(package, copy_text("input_validators/description.c"),
                     validator_of_description(inputs->description_path));
    for (int i = 0; i < inputs->validator_count; i++) {
        if (inputs->validators[i].program->follows_package) {
            add_as_it_is(package, "input_validators", inputs->validators[i].program);
        } else {
            add_wrapped(package, "input_validators/own", "validator",
                        inputs->validators[i].program);
            add_wrapping(package, "input_validators/own");
        }
    }
    if (package->count > before)
        return;
    exported_add(package, copy_text("input_validators/known_tests.py"), validator_of_tests(set));
    words_add(&package->remarks, "With no input.spec and no validator, its input validator accepts "
                                 "these tests and no others.");
}

static const char *folder_for(Verdict verdict) {
    return verdict == VERDICT_AC    ? "accepted"
           : verdict == VERDICT_WA  ? "wrong_answer"
           : verdict == VERDICT_TLE ? "time_limit_exceeded"
                                    : "run_time_error";
}

static void add_solutions(Exported *package, const TestSet *set) {
    Words names = {0};
    bool any_is_accepted = false;
    for (const Marks *marks = set->marks; marks < set->marks + set->marked_count; marks++) {
        const Program *program = marks->solver->program;
        Verdict verdict = marks_verdict(marks);
        if (!program || !program->source || verdict == VERDICT_CE)
            continue;
        if (verdict == VERDICT_AC && marks->solver->role == ROLE_WRONG) {
            words_take(&package->remarks,
                       formatted("%s is left out: it is marked wrong, and would be accepted.",
                                 marks->solver->name));
            continue;
        }
        char *name = formatted("submissions/%s/%s", folder_for(verdict), file_name(program));
        words_add(&names, name);
        if (words_has(&(Words){names.words, names.count - 1}, name)) {
            free(name);
            name = formatted("submissions/%s/other-%d/%s", folder_for(verdict), names.count,
                             file_name(program));
        }
        exported_add(package, name, whole_source(program));
        any_is_accepted |= verdict == VERDICT_AC;
    }
    if (!any_is_accepted)
        words_add(&package->remarks,
                  "It has no accepted solution, which a judge needs: name one as a SOURCE.");
    words_clear(&names);
}

void export_programs(Exported *package, const TestSet *set) {
    add_input_validators(package, set);
    add_output_validator(package, set->task);
    add_solutions(package, set);
}
