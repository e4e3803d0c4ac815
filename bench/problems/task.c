#include "bench/problems/task.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int64_t parse_number(const char *text, const char *what, int64_t least, int64_t most) {
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    /* A number may be written as in a description, such as 2e5. */
    if (end > text && (*end == 'e' || *end == '.')) {
        double written = strtod(text, &end);
        value = fabs(written) <= 1e18 ? (long long)written : 0;
        errno = (double)value == written ? 0 : ERANGE;
    }
    if (errno || end == text || *end || value < least || value > most)
        die("%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", what, least,
            most, text);
    return value;
}

const char *setting_next(const char **settings, const char **value) {
    if (!*settings || !**settings)
        return NULL;
    char *name = list_next(settings);
    char *equals = strchr(name, '=');
    if (!equals)
        die("--set takes NAME=N, not '%s'", name);
    *equals = '\0';
    *value = equals + 1;
    return name;
}

int task_family(const Task *task, const char *name) {
    for (int i = 0; i < task->inputs.family_count; i++)
        if (strcmp(task->inputs.families[i].name, name) == 0)
            return i;
    return -1;
}

Solver *task_solver(const Task *task, const char *name) {
    for (int i = 0; i < task->solvers.count; i++)
        if (strcmp(task->solvers.each[i]->name, name) == 0)
            return task->solvers.each[i];
    return NULL;
}

const Example *task_example(const Task *task, const char *input) {
    const Example *found = NULL;
    for (int i = 0; i < task->examples.count; i++) {
        const Example *each = &task->examples.each[i];
        if (each->input == input || (!found && strcmp(each->input, input) == 0))
            found = each;
    }
    return found;
}

const char *task_source_of(const Task *task, const Solver *solver) {
    if (!solver->program)
        return NULL;
    if (!solver->promise.name)
        return solver->program->source;
    char *filed = lasting(formatted("%s/submissions/%s", task->home, solver->name));
    return file_exists(filed) && !is_folder(filed) ? filed : solver->program->source;
}

Evidence evidence_of_run(const Task *task, const char *input, RunEnd end) {
    Evidence evidence = {.end = end, .lacks_checker = task_lacks_checker(task)};
    if (task_example(task, input))
        evidence.input = INPUT_BY_EXAMPLE;
    else if (task_doubts_its_inputs(task))
        evidence.input = INPUT_IN_DOUBT;
    return evidence;
}

Limits usual_limits(const char *name, int64_t output_bytes) {
    return (Limits){
        .seconds = 10,
        .memory_bytes = 256 << 20,
        .output_bytes = output_bytes,
        .files = {lasting(formatted("%s.in", name)), lasting(formatted("%s.out", name))}};
}

const char *task_probe_input(Task *task) {
    TaskInputs *inputs = &task->inputs;
    Recipe recipe = {.size = MIN(inputs->small_size, inputs->least_size + 3), .seed = 1};
    if (task->examples.count)
        return task->examples.each[0].input;
    if (!inputs->probe && inputs->family_count)
        inputs->probe = inputs->make(task, recipe);
    return inputs->probe;
}

void task_require_inputs(const Task *task) {
    if (task->inputs.family_count == 0)
        die("%s has no input.spec and no generator such as gen.py; --spec and --generator name "
            "others, and `joust new DIR` writes an example",
            task->path);
}

void task_require_reference(const Task *task) {
    if (!task->solvers.reference)
        die("%s has no trusted solution: name it brute, naive or reference, or give --reference "
            "FILE",
            task->path);
}

void task_build(Task *task, Program *program, const char *job) {
    if (!program_build(program))
        task_fault(task, program, NULL, "%s, %s, does not compile:\n%s", job, program_name(program),
                   program->compile_error);
}

void task_fault(Task *task, const Program *culprit, const char *input, const char *format, ...) {
    /* Several workers may meet the same fault at once. Only the one that manages to make this
     * folder reports it, and the others wait to be ended. */
    if (mkdir(lasting(formatted("%s/fault", scratch_folder())), 0700) != 0 && errno == EEXIST)
        for (;;)
            pause();
    Buffer message;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(buffer_open(&message), format, arguments);
    va_end(arguments);
    char *text = buffer_close(&message);
    text[message.size - (text[message.size - 1] == '\n')] = '\0';
    note("%s", text);
    if (input && fits_on_screen(input)) {
        fputs("The input:\n", stderr);
        print_quoted(stderr, input, INT32_MAX);
    }
    if (task->report_fault)
        task->report_fault(task, culprit, input, text);
    give_up();
}

Measure measure_text(const char *input, int64_t size) {
    Measure measure = {.cases = 1, .values = (int64_t)count_tokens(input), .size = size};
    measure.scales[0] = scale_of((int64_t)strlen(input));
    for (const char *at = input; *(at += strcspn(at, "0123456789"));)
        measure.scales[1] =
            (uint8_t)fmax(measure.scales[1], scale_of(strtoll(at, (char **)&at, 10)));
    return measure;
}

bool is_larger_input(const Measure *one, const Measure *other) {
    if (one->product_of_counts != other->product_of_counts)
        return one->product_of_counts > other->product_of_counts;
    return one->size != other->size ? one->size > other->size : one->values > other->values;
}

char *describe_difference(const char *expected, const char *got, Leniency leniency) {
    enum { SHOWN = 40 };
    Comparison found = compare_outputs(expected, got, leniency);
    if (found.same)
        return NULL;
    int expected_length = MIN(token_length(found.expected), SHOWN);
    int got_length = MIN(token_length(found.got), SHOWN);
    if (found.differs_in_spacing)
        return *found.got ? formatted("the spaces or line breaks before value %zu differ",
                                      found.tokens_matched + 1)
                          : copy_text("the spaces or line breaks at the end differ");
    size_t matched = found.tokens_matched;
    if (!*found.got)
        return formatted(
            "the output ends after %zu value%s, but the expected answer goes on with \"%.*s\"",
            matched, plural(matched), expected_length, found.expected);
    if (!*found.expected)
        return formatted(
            "the expected answer ends after %zu value%s, but the output goes on with \"%.*s\"",
            matched, plural(matched), got_length, found.got);
    return formatted(
        "value number %zu of the output is \"%.*s\", where the expected answer has \"%.*s\"",
        found.tokens_matched + 1, got_length, found.got, expected_length, found.expected);
}

const char *advice_on_difference(const Task *task, const char *expected, const char *got) {
    Leniency of_case = task->grading.leniency, of_rounding = task->grading.leniency;
    if (!task->home || task->grading.checker_count)
        return NULL;
    of_case.ignore_case = true;
    if (compare_outputs(expected, got, of_case).same)
        return "Only the case of the letters differs. If the statement allows that, add "
               "--ignore-case.";
    of_rounding.absolute = of_rounding.relative = 1e-6;
    Comparison rounded = compare_outputs(expected, got, of_rounding);
    if (!has_tolerance(task->grading.leniency) && rounded.same && !rounded.excused_whole_number &&
        (strchr(expected, '.') || strchr(got, '.')))
        return "The numbers differ by at most a millionth. If the statement allows an error, give "
               "it as in --tolerance 1e-6.";
    return NULL;
}

const char *advice_on_made_input(const Task *task) {
    if (!task->rules.description_path)
        return "";
    return lasting(
        formatted("\nIf the statement rules out such an input, %s lacks a rule, and other "
                  "inputs that joust makes may be illegal too.",
                  task->rules.description_path));
}

void refuse_settings(const Task *task, int64_t size, const char *refusal) {
    if (refusal)
        die("no %s input of size %" PRId64 " has those settings: %s", task->name, size, refusal);
}
