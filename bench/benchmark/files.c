/* Times the built-in variants as whole processes, with hyperfine. The commands run in a scratch
 * folder on a file called input.txt, so they need no quoting and the exports hold no local path. */
#include "bench/system/files.h"
#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/hyperfine.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* A variant is skipped if its effort for all of a file's cases is more than this. */
#define FILE_EFFORT 3e9

/* A burst is a few runs of one command in a row, and lasts about BURST seconds. A command whose run
 * takes more than SLOW_COMMAND seconds gets fewer bursts. */
#define SLOW_COMMAND 0.06
#define BURST 0.008

enum { RUN_SECONDS = 120, BURSTS = 7, FEW_BURSTS = 3 };
#define MOST_RUNS 7

static char *command_of(const TimedFile *file, const TimedCommand *command) {
    if (!task_solver(file->kind.task, command->name))
        return formatted("%s%s input.txt", command == file->commands ? "" : "env LC_ALL=C ",
                         command->name);
    return formatted("./joust solve %s input.txt --format %s --variant %s --isa %s",
                     file->kind.task->name, file->format->name, command->name,
                     isa_names[isa_active()]);
}

/* Runs the command once, to check its output and to measure its memory and rough time. */
static bool gives_right_answers(const char *folder, const TimedFile *file, TimedCommand *command,
                                const char *expected) {
    char *line = command_of(file, command), *output = formatted("%s/output.txt", folder);
    Words words = {0};
    words_split(&words, line);
    Exit ending = launch(
        &(Launch){.command = &words, .folder = folder, .output = output, .seconds = RUN_SECONDS});
    char *got = file_read(output, SIZE_MAX, NULL);
    bool right = ended_well(ending) && got &&
                 (!task_solver(file->kind.task, command->name) ||
                  compare_outputs(expected, got, (Leniency){0}).same);
    command->peak_bytes = ending.peak_bytes;
    command->once = ending.seconds;
    words_clear(&words);
    free(got);
    free(output);
    free(line);
    return right;
}

/* Writes the input, and checks every command on it. */
static bool prepare(const Benchmark *benchmark, const char *folder, TimedFile *file) {
    Batch batch = {.problem = file->kind.task->in_process->problem};
    for (int i = 0; i < file->cases; i++)
        batch_add(&batch, make_instance(&file->kind, benchmark->request.inputs.seed, i));
    char *path = formatted("%s/input.txt", folder), *expected = batch_answers(&batch, file->format);
    FILE *input = file_create(path);
    setvbuf(input, NULL, _IOFBF, 1 << 16);
    batch_write(input, &batch, file->format);
    file->bytes = ftell(input);
    file_close(input, path);

    bool right = true;
    for (TimedCommand *command = file->commands;
         right && command < file->commands + file->command_count; command++) {
        const Variant *variant = problem_variant(batch.problem, command->name);
        double effort = variant ? variant->effort(batch.instances[0]) * file->cases : 0;
        if (variant && effort > FILE_EFFORT)
            command->skipped = effort == BEYOND_LIMIT
                                   ? formatted("beyond its limit of %s", variant->limit)
                                   : copy_text("over the time budget");
        else if (!(right = gives_right_answers(folder, file, command, expected)))
            note("%s failed, or its output differs from that of %s, so nothing is timed or saved. "
                 "The input:\n  %s",
                 command->name, file->kind.task->solvers.reference->name,
                 (char *)lasting(
                     command_to_make(&file->kind, benchmark->request.inputs.seed, file->cases)));
    }
    free(expected);
    free(path);
    batch_clear(&batch);
    return right;
}

/* hyperfine makes all the runs of one command in a row. To interleave the commands, each is listed
 * once for each burst, in shuffled order. `wc -l` always comes first. Returns NULL, or why the
 * timing failed. */
static char *time_file(const Benchmark *benchmark, const char *folder, const char *staging,
                       TimedFile *file) {
    char *export = formatted("%s/%s", staging, file->export);
    HyperfineCall call = {.folder = folder, .export = export, .runs = 1};
    TimedCommand **turns = NULL;
    int *bursts = NULL, count = 0, listed = 0;
    double slowest = 0;
    Random random = {benchmark->request.inputs.seed};
    for (int burst = 0; burst < BURSTS; burst++) {
        int first = count + (burst == 0);
        for (TimedCommand *command = file->commands; command < file->commands + file->command_count;
             command++) {
            if (command->skipped || (command->once > SLOW_COMMAND && burst % FEW_BURSTS != 0))
                continue;
            slowest = MAX(slowest, command->once);
            APPEND(turns, count, command);
            APPEND(bursts, listed, burst);
        }
        if (count > first)
            random_shuffle(&random, turns + first, (size_t)(count - first), sizeof(TimedCommand *));
    }
    for (int i = 0; i < count; i++) {
        words_add(&call.names, turns[i]->name);
        words_take(&call.commands, command_of(file, turns[i]));
    }
    call.runs = (int)MAX(1, MIN(BURST / slowest, MOST_RUNS));
    call.warms_up = slowest < BURST;
    double *medians = allocate_zeroed((size_t)count, sizeof *medians);
    char *failure = hyperfine_run(&call, medians);
    for (int i = 0; !failure && i < count; i++) {
        Subject *own = &turns[i]->bursts;
        APPEND(own->samples, own->count,
               (Sample){.round = bursts[i], .batch = call.runs, .seconds = medians[i]});
    }
    words_clear(&call.names);
    words_clear(&call.commands);
    free(medians);
    free(turns);
    free(bursts);
    free(export);
    return failure;
}

bool time_files(Benchmark *benchmark, const char *staging) {
    const char *folder = scratch_create(NULL);
    char *link = formatted("%s/joust", folder);
    if (symlink(installation_command(), link) != 0)
        die("cannot link %s: %s", link, strerror(errno));
    free(link);
    for (int i = 0; i < benchmark->file_count; i++) {
        TimedFile *file = &benchmark->files[i];
        progress((double)i / benchmark->file_count, "whole process: %s, %s, size %ld",
                 file->kind.task->name, family_of(&file->kind), (long)file->kind.size);
        if (!prepare(benchmark, folder, file))
            return false;
        char *failure = time_file(benchmark, folder, staging, file);
        if (failure) {
            note("%s, so %d of the %d files are not timed. The rest of the run is kept.", failure,
                 benchmark->file_count - i, benchmark->file_count);
            benchmark->file_count = i;
            free(failure);
        }
    }
    return true;
}
