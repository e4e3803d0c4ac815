/* A compiled program is started once for each input. joust itself and Python take long to start
 * under valgrind, so each is started once, and gets all the inputs as files in one folder. That
 * process calls getpgrp before each input, at which callgrind clears its counts, and getppid after
 * it, at which callgrind writes them to a file. */
#include "bench/timing/steps.h"

#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/scratch.h"

#include <string.h>
#include <unistd.h>

const char *counting_obstacle(const Solver *solver) {
    const Program *program = solver->program;
    if (program && !(program->source && program->language->is_counted))
        return "steps are counted only for C, C++, Rust and Python";
    char *valgrind = find_command("valgrind");
    free(valgrind);
    return valgrind ? NULL : "valgrind is not installed";
}

Isa counted_isa(const Variant *variant) {
    if (!variant->vectorised)
        return ISA_PORTABLE;
    return isa_active() == ISA_AVX512 ? ISA_AVX2 : isa_active();
}

typedef struct {
    Task *task;
    Solver *solver;
    const Words *inputs;
    char *folder;
    double deadline;
    Words dumps;
} Counting;

char *run_in_place_of(Task *task, const Solver *solver, const Words *command, const char *input,
                      double seconds) {
    Program *wrapped = program_from_command(command->words);
    if (solver->program)
        memcpy(wrapped->own_files, solver->program->own_files, sizeof wrapped->own_files);
    Limits limits = task->limits;
    limits.memory_bytes = 0;
    limits.seconds = seconds;
    Execution run = run_program(wrapped, input, NULL, limits, RUN_JUDGED);
    if (run.end == END_WELL)
        return run.output;
    free(run.output);
    return NULL;
}

OwnCode own_code_of(const Program *program) {
    return (OwnCode){.binary = lasting(formatted("%s/program", program->folders[BUILD_PLAIN])),
                     .path_part = lasting(formatted("/%s:", path_name(program->source)))};
}

/* Returns the command's output, or NULL if it fails. `dump` is the path of callgrind's file. If it
 * is NULL, the command runs without callgrind. */
static char *run_command(const Counting *counting, const char *dump, const Words *command,
                         const char *input) {
    Words all = {0};
    if (dump) {
        words_split(&all, CALLGRIND BETWEEN_MARKS);
        words_take(&all, formatted("--callgrind-out-file=%s", dump));
    }
    words_add_all(&all, command);
    char *output = run_in_place_of(counting->task, counting->solver, &all, input,
                                   MAX(counting->deadline - now(), 0.01));
    words_clear(&all);
    return output;
}

static bool count_each(Counting *counting, Profile *profile, Words *outputs) {
    const Program *program = counting->solver->program;
    Words command = program_command(program, BUILD_PLAIN, false, 0);
    char *const *inputs = counting->inputs->words;
    for (int i = 0; i == outputs->count && i < counting->inputs->count; i++) {
        /* Two sweeps may share an input, which is then counted only once. */
        int first = 0;
        while (strcmp(inputs[first], inputs[i]) != 0)
            first++;
        words_take(&counting->dumps, formatted("%s/steps.%d", counting->folder, first));
        char *output = first < i
                           ? copy_text(outputs->words[first])
                           : run_command(counting, counting->dumps.words[i], &command, inputs[i]);
        if (output)
            words_take(outputs, output);
    }
    bool is_counted = outputs->count == counting->inputs->count &&
                      profile_read(profile, &counting->dumps, own_code_of(program));
    words_clear(&command);
    return is_counted;
}

void hand_over_inputs(const Words *inputs, const char *folder, Words *command) {
    for (int i = 0; i < inputs->count; i++)
        file_write(lasting(formatted("%s/input-%d", folder, i)), inputs->words[i]);
    words_add(command, folder);
    words_take(command, formatted("%d", inputs->count));
}

/* Counts all the inputs in one process. callgrind numbers its files from 1, and `first_dump` is the
 * number of the first input's file. */
static bool count_all(Counting *counting, Words *command, int first_dump, OwnCode own,
                      Profile *profile) {
    hand_over_inputs(counting->inputs, counting->folder, command);
    for (int i = 0; i < counting->inputs->count; i++)
        words_take(&counting->dumps, formatted("%s/steps.%d", counting->folder, first_dump + i));
    char *said =
        run_command(counting, lasting(formatted("%s/steps", counting->folder)), command, "");
    free(said);
    return said && profile_read(profile, &counting->dumps, own);
}

Words step_runner_command(const Task *task, const Variant *variant) {
    const char *words[] = {installation_command(), STEP_RUNNER, task->name, variant->name,
                           isa_names[counted_isa(variant)]};
    Words command = {0};
    words_add_all(&command, &(Words){(char **)words, COUNT_OF(words)});
    return command;
}

static bool count_variant(Counting *counting, Profile *profile) {
    Words command = step_runner_command(counting->task, counting->solver->variant);
    OwnCode own = {installation_command(), lasting(formatted("solvers/%s/", counting->task->name))};
    bool is_counted = count_all(counting, &command, 1, own, profile);
    words_clear(&command);
    return is_counted;
}

/* Each row is a line's number, its function, and its seconds on each input. */
static void read_timed_lines(Profile *profile, char *rows, const char *source) {
    profile->lines_are_timed = true;
    for (char *row; (row = strsep(&rows, "\n")) && *row;) {
        char *place = formatted("%s:%s", path_name(source), strsep(&row, " "));
        int line = line_at(&profile->lines, place, row ? strsep(&row, " ") : "");
        for (int i = 0; row && i < profile->input_count; i++)
            profile->lines.each[line].cost[i] = strtod(row, &row);
        free(place);
    }
}

static bool count_python(Counting *counting, Profile *profile, Words *outputs) {
    const Program *program = counting->solver->program;
    Words command = {0};
    words_add_all(&command, &program->tool->command);
    program_expand(program, "{runtime}/python_steps.py {source}", "", program->absolute, 0,
                   &command);
    words_add(&command,
              program->own_files[0] ? program->own_files[0] : counting->task->limits.files[0]);
    bool is_counted = count_all(counting, &command, 2, (OwnCode){0}, profile);
    for (int i = 0; is_counted && i < counting->inputs->count; i++)
        words_take(outputs, file_read_given(lasting(formatted("%s/output-%d", counting->folder, i)),
                                            &(size_t){0}));
    words_add(&command, "--lines");
    /* Timing the lines is quick and adds much to the counts, so it gets extra time. */
    counting->deadline += 5;
    char *rows = is_counted ? run_command(counting, NULL, &command, "") : NULL;
    read_timed_lines(profile, rows, program->source);
    free(rows);
    words_clear(&command);
    return is_counted;
}

const char *count_steps(Task *task, Solver *solver, const Words *inputs, double seconds,
                        Profile *profile, Words *outputs) {
    char *folder = formatted("%s/steps", process_folder());
    folder_make(folder);
    double deadline = now() + seconds;
    Counting counting = {
        .task = task, .solver = solver, .inputs = inputs, .folder = folder, .deadline = deadline};
    bool is_counted;
    if (solver->variant)
        is_counted = count_variant(&counting, profile);
    else if (solver->program->language == python_language)
        is_counted = count_python(&counting, profile, outputs);
    else
        is_counted = count_each(&counting, profile, outputs);
    remove_tree(folder);
    free(folder);
    words_clear(&counting.dumps);
    if (is_counted)
        return NULL;
    return now() > deadline ? "counting its steps took too long" : "it does not run under valgrind";
}

void run_steps(char *const *arguments) {
    Batch batch = {.problem = generator_named(arguments[0])->problem};
    const Variant *variant = problem_variant(batch.problem, arguments[1]);
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (strcmp(isa_names[isa], arguments[2]) == 0)
            isa_select(isa);
    for (long i = 0; i < strtol(arguments[4], NULL, 10); i++) {
        size_t size;
        char *text = file_read_given(lasting(formatted("%s/input-%ld", arguments[3], i)), &size);
        batch_parse(&batch, batch.problem->formats, text, size);
        free(text);
    }
    pid_t (*volatile clear)(void) = getpgrp, (*volatile dump)(void) = getppid;
    for (size_t i = 0; !arguments[5] && i < batch.count; i++) {
        clear();
        free(variant->solve(batch.instances[i]).members);
        dump();
    }
    batch_clear(&batch);
}
