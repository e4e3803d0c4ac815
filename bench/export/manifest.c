/* Writes the manifest, a JSON file that tells scripts/export.py what to put in the package. */
#include "bench/export/export.h"
#include "bench/judging/exceptions.h"
#include "bench/output/json.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <string.h>

/* Stands for the folder that the program will be in. */
#define HERE "JOUST-HERE"

static const char *flags_text(const Task *task, const Words *own) {
    Leniency leniency = task->grading.leniency;
    if (own || task->grading.checker_count || task->grading.interactor)
        return lasting(words_joined(own ? own : &task->grading.flags, " "));
    Words flags = {0};
    if (!leniency.ignore_case)
        words_add(&flags, "case_sensitive");
    if (leniency.exact)
        words_add(&flags, "space_change_sensitive");
    if (has_tolerance(leniency) && leniency.absolute == leniency.relative)
        words_take(&flags, formatted("float_tolerance %.15g", leniency.absolute));
    else if (has_tolerance(leniency))
        words_take(&flags,
                   formatted("float_absolute_tolerance %.15g float_relative_tolerance %.15g",
                             leniency.absolute, leniency.relative));
    char *text = lasting(words_joined(&flags, " "));
    words_clear(&flags);
    return text;
}

static void list_test(Json *json, const Task *task, const Test *test, int number) {
    char *path = lasting(formatted("%s/test-%d", scratch_folder(), number));
    file_write(lasting(formatted("%s.in", path)), test->input);
    file_write(lasting(formatted("%s.ans", path)), test->answer);
    json_object(json, NULL);
    json_text(json, "name", test->name);
    json_text(json, "path", path);
    json_bool(json, "is_sample", test->is_sample);
    json_text(json, "flags", flags_text(task, test->judge_flags));
    json_close(json);
}

/* Writes the words as a JSON array, and frees them. */
static void list_words(Json *json, const char *key, Words words) {
    json_array(json, key);
    for (int i = 0; i < words.count; i++)
        json_text(json, NULL, words.words[i]);
    json_close(json);
    words_clear(&words);
}

/* The table of languages, for another machine: without joust's own folders and the user's flags. */
static void list_commands(Json *json, const char *job, const Program *own) {
    const Language *language = own->language;
    char *source = lasting(formatted(HERE "/%s.%s", job, path_ending(own->source)));
    char *folder = lasting(formatted(HERE "/%s.d", job));
    Program program = {.language = language, .main_class = own->main_class, .absolute = source};
    char *copy = lasting(formatted("%s/%s", folder, (char *)lasting(program_file_name(own))));
    Words build = {0}, run = {0};
    words_add(language->compile ? &build : &run, language->tool);
    if (language->compile) {
        program_expand_portably(&program, language->compile, folder, copy, &build);
        program_expand_portably(&program, own->dialect->flags, folder, copy, &build);
        program_expand_portably(&program, language->output, folder, copy, &build);
    }
    program_expand_portably(&program, language->run, folder, source, &run);
    json_text(json, "built_from", copy);
    list_words(json, "build", build);
    list_words(json, "run", run);
}

/* Starts the program's JSON object. The caller may add fields, and must close it. */
static void list_program(Json *json, const char *job, const Program *program) {
    if (!program->source)
        die("the %s %s is no source file, so it cannot go in a package", job,
            program_name(program));
    json_object(json, NULL);
    json_text(json, "job", job);
    json_text(json, "source", program->source);
    json_text(json, "origin", program->origin);
    json_text(json, "cflags", program->options.cflags);
    if (!program->origin && strcmp(job, "solution") != 0)
        list_commands(json, job, program);
}

static const char *folder_for(Verdict verdict) {
    if (verdict == VERDICT_AC)
        return "accepted";
    if (verdict == VERDICT_WA)
        return "wrong_answer";
    return verdict == VERDICT_TLE ? "time_limit_exceeded" : "run_time_error";
}

static void list_solution(Json *json, const Marks *marks, Words *remarks) {
    const Program *program = marks->solver->program;
    const char *name = marks->solver->name;
    Verdict verdict = marks_verdict(marks);
    if (!program || !program->source || verdict == VERDICT_CE)
        return;
    if (verdict == VERDICT_AC && marks->solver->role == ROLE_WRONG) {
        words_take(remarks,
                   formatted("%s is left out: it is marked wrong, and would be accepted.", name));
    } else if (program->own_files[0] || program->own_files[1]) {
        words_take(remarks, formatted("%s is left out: it uses the file %s, and a judge gives only "
                                      "standard input and output.",
                                      name, program->own_files[!program->own_files[0]]));
    } else {
        list_program(json, "solution", program);
        json_text(json, "folder", folder_for(verdict));
        json_close(json);
    }
}

static void list_programs(Json *json, const TestSet *set, Words *remarks) {
    const Task *task = set->task;
    for (int i = 0; i < task->rules.validator_count; i++) {
        list_program(json, "validator", task->rules.validators[i].program);
        json_text(json, "arguments",
                  lasting(words_joined(&task->rules.validators[i].arguments, " ")));
        json_close(json);
    }
    for (int i = 0; i < task->grading.checker_count; i++) {
        list_program(json, "checker", task->grading.checkers[i]);
        json_close(json);
    }
    if (task->grading.interactor) {
        list_program(json, "interactor", task->grading.interactor);
        json_close(json);
    }
    for (int i = 0; i < set->marked_count; i++)
        list_solution(json, &set->marks[i], remarks);
}

void export_write(const TestSet *set, Limits limits, const char *folder, Words *remarks) {
    const Task *task = set->task;
    const char *header = "generators/description/spec.h";
    char *path = lasting(formatted("%s/manifest.json", scratch_folder()));
    char *sources = lasting(installation_file(header));
    sources[strlen(sources) - strlen(header)] = '\0';
    Json *json = &(Json){.out = file_create(path)};
    json_object(json, NULL);
    json_text(json, "name", task->name);
    json_number(json, "seconds", limits.seconds);
    json_integer(json, "memory", limits.memory_bytes >> 20);
    json_integer(json, "output", limits.output_bytes >> 20);
    json_text(json, "flags", flags_text(task, NULL));
    json_text(json, "description", task->rules.description_path);
    json_text(json, "sources", sources);
    json_object(json, "exception_signs");
    json_text(json, "uncaught", exception_signs.uncaught);
    json_text(json, "deliberate", exception_signs.deliberate);
    json_text(json, "of_malformed_text", exception_signs.of_malformed_text);
    json_close(json);
    json_array(json, "tests");
    for (int i = 0; i < set->test_count; i++)
        list_test(json, task, &set->tests[i], i);
    json_close(json);
    json_array(json, "programs");
    list_programs(json, set, remarks);
    json_close(json);
    json_close(json);
    file_close(json->out, path);
    char *said = lasting(formatted("%s/remarks.txt", scratch_folder()));
    script_run("export.py", &(Words){(char *[]){"--", path, (char *)folder, NULL}, 3}, said);
    Words lines = file_lines(said);
    words_add_all(remarks, &lines);
    words_clear(&lines);
}
