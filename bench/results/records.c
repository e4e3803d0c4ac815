#include "bench/results/records.h"

#include "bench/output/terminal.h"
#include "bench/results/machine.h"
#include "bench/system/files.h"

#include <inttypes.h>

static void write_entry(FILE *out, const InputKind *kind, const Entry *entry) {
    const char *names[] = {kind->task->name, entry->solver->name, family_of(kind)},
               *settings = settings_label(kind);
    for (int i = 0; i < entry->subject.count; i++) {
        const Sample *sample = &entry->subject.samples[i];
        for (size_t name = 0; name < COUNT_OF(names); name++) {
            print_csv_field(out, names[name]);
            fputc(',', out);
        }
        fprintf(out, "%" PRId64 ",%.8e,%s,%s,%s,%d,%d,%" PRId64 "\n", kind->size, sample->seconds,
                isa_names[entry_isa(entry)], settings, part_name(entry), sample->round,
                sample->batch, entry_peak_bytes(entry));
    }
}

void write_samples(FILE *out, const Benchmark *benchmark) {
    fputs(SAMPLES_HEADER "settings,part,round,batch,peak_bytes\n", out);
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (!point->is_startup)
                write_entry(out, &point->kind, entry);
}

static void write_input(Json *json, const InputKind *kind) {
    json_text(json, "family", family_of(kind));
    json_integer(json, "size", kind->size);
    json_text(json, "settings", settings_label(kind));
}

static void write_solver(Json *json, const Benchmark *benchmark, const Solver *solver) {
    const Variant *variant = solver->variant;
    json_object(json, NULL);
    json_text(json, "name", solver->name);
    json_text(json, "kind", solver_kind(solver));
    json_text(json, "role", role_names[solver->role]);
    json_text(json, "summary", solver_summary(solver));
    json_text(json, "cost", variant ? variant->cost : "not stated");
    json_bool(json, "vectorised", variant && variant->vectorised);
    json_bool(json, "program", !variant);
    const Program *program = solver->program;
    if (program && program->source && program->is_built && !program->compile_error) {
        Toolchain used = program_toolchain(program);
        json_text(json, "tool", used.version);
        json_text(json, "flags", used.flags);
        char *binary = formatted("%s/program",
                                 program->language->compile ? program->folders[BUILD_PLAIN] : "");
        write_fingerprint(json, file_exists(binary) ? binary : program->absolute);
        free(binary);
    }
    for (int i = 0; i < benchmark->rejection_count; i++)
        if (benchmark->rejections[i].solver == solver)
            json_text(json, "rejected", benchmark->rejections[i].reason);
    json_close(json);
}

static void write_problem(Json *json, const Benchmark *benchmark, Task *task) {
    json_object(json, NULL);
    json_text(json, "name", task->name);
    json_text(json, "summary", task->in_process ? task->summary : "");
    json_text(json, "size_meaning", task->inputs.size_meaning);
    json_bool(json, "fixed_tests", task->inputs.origin == FROM_TESTS);
    json_text(json, "symbols", task->in_process ? task->in_process->symbols : "");
    json_text(json, "baseline", benchmark_baseline(benchmark, task)->name);
    json_array(json, "variants");
    for (int i = 0; i < task->solvers.count; i++)
        write_solver(json, benchmark, task->solvers.each[i]);
    json_close(json);
    json_object(json, "families");
    for (int i = 0; i < task->inputs.family_count; i++)
        json_text(json, task->inputs.families[i].name, task->inputs.families[i].reason);
    json_close(json);
    const Headline *headline = task->in_process ? &task->in_process->plan->headline : NULL;
    if (headline && headline->caption && task_family(task, headline->family) >= 0) {
        json_object(json, "headline");
        json_text(json, "caption", headline->caption);
        json_text(json, "slow", headline->slow);
        json_text(json, "fast", headline->fast);
        json_text(json, "tuned", headline->tuned);
        write_input(json, &(InputKind){.task = task,
                                       .family = task_family(task, headline->family),
                                       .size = headline->size,
                                       .settings = headline->settings ? headline->settings : ""});
        json_close(json);
    }
    json_close(json);
}

static void begin_entry(Json *json, const Point *point, const Entry *entry) {
    json_object(json, NULL);
    json_text(json, "problem", point->kind.task->name);
    json_text(json, "variant", entry->solver->name);
    write_input(json, &point->kind);
}

static void write_stops(Json *json, const Benchmark *benchmark) {
    json_array(json, "stops");
    EACH_POINT (point, benchmark) {
        EACH_ENTRY (entry, point) {
            if (!entry->stopped || entry->stopped_earlier)
                continue;
            begin_entry(json, point, entry);
            json_text(json, "part", part_name(entry));
            json_text(json, "reason", entry->stopped);
            json_number(json, "at_least", entry->at_least);
            json_close(json);
        }
    }
    json_close(json);
}

static void write_inputs(Json *json, const Benchmark *benchmark) {
    json_array(json, "inputs");
    EACH_POINT (point, benchmark) {
        const Counts *counts = &point->counts;
        if (point->is_startup || !counts->each[0].symbol)
            continue;
        json_object(json, NULL);
        json_text(json, "problem", point->kind.task->name);
        write_input(json, &point->kind);
        json_text(json, "swept", point->kind.swept);
        if (point->caption)
            json_text(json, "caption", point->caption);
        json_object(json, "counts");
        for (int i = 0; i < MOST_COUNTS && counts->each[i].symbol; i++)
            json_integer(json, counts->each[i].symbol, counts->each[i].value);
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

static void write_startups(Json *json, const Benchmark *benchmark) {
    json_array(json, "startups");
    EACH_POINT (point, benchmark) {
        EACH_ENTRY (entry, point) {
            if (!point->is_startup || entry->subject.count == 0)
                continue;
            begin_entry(json, point, entry);
            json_number(json, "seconds", estimate_time(&entry->subject).value);
            json_integer(json, "peak_bytes", entry_peak_bytes(entry));
            json_close(json);
        }
    }
    json_close(json);
}

/* Writes the fraction of each whole process's CPU time that was spent in the operating system. The
 * system measures this in clock ticks, so processes that ran too briefly are left out. */
static void write_system_shares(Json *json, const Benchmark *benchmark) {
    const double least_seconds = 0.04;
    json_array(json, "system_shares");
    EACH_POINT (point, benchmark) {
        EACH_ENTRY (entry, point) {
            if (entry->part != PART_PROCESS || entry->subject.count == 0 || point->is_startup ||
                entry->process.cpu_seconds < least_seconds)
                continue;
            begin_entry(json, point, entry);
            json_number(json, "share", entry->process.system_seconds / entry->process.cpu_seconds);
            json_close(json);
        }
    }
    json_close(json);
}

/* Writes a hash of each input of whole processes, since the user can change those inputs between
 * runs. */
static void write_input_hashes(Json *json, const Benchmark *benchmark) {
    json_array(json, "input_hashes");
    EACH_POINT (point, benchmark) {
        if (!point->input || point->is_startup)
            continue;
        json_object(json, NULL);
        json_text(json, "problem", point->kind.task->name);
        write_input(json, &point->kind);
        json_text(json, "hash", hash_of_input(point->input));
        json_close(json);
    }
    json_close(json);
}

static void write_objects(Json *json, const char *key, const Words *objects) {
    json_array(json, key);
    for (int i = 0; i < objects->count; i++)
        json_written(json, objects->words[i]);
    json_close(json);
}

static void write_file(Json *json, const TimedFile *file) {
    static const char *const purposes[] = {"judge", "target", "growth"};
    json_object(json, NULL);
    json_text(json, "file", file->export);
    json_text(json, "problem", file->kind.task->name);
    json_text(json, "purpose", purposes[file->workload->purpose]);
    json_text(json, "format", file->format->name);
    write_input(json, &file->kind);
    json_integer(json, "cases", file->cases);
    json_integer(json, "bytes", file->bytes);
    json_array(json, "commands");
    for (const TimedCommand *command = file->commands;
         command < file->commands + file->command_count; command++) {
        json_object(json, NULL);
        json_text(json, "name", command->name);
        json_text(json, "skipped", command->skipped);
        json_integer(json, "peak_bytes", command->peak_bytes);
        json_array(json, "rounds");
        for (int i = 0; i < command->bursts.count; i++)
            json_integer(json, NULL, command->bursts.samples[i].round);
        json_close(json);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static int count_samples(const Benchmark *benchmark) {
    int count = 0;
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            count += point->is_startup ? 0 : entry->subject.count;
    return count;
}

void write_run_json(FILE *out, const Benchmark *benchmark) {
    Json *json = &(Json){.out = out, .broken_depth = 2};
    json_object(json, NULL);
    json_integer(json, "format", 1);
    write_build(json);
    json_integer(json, "seed", (int64_t)benchmark->request.inputs.seed);
    json_bool(json, "quick", benchmark->request.inputs.quick);
    write_machine(json);
    json_integer(json, "samples", count_samples(benchmark));
    json_array(json, "calibration");
    for (int round = 0; round < benchmark->rounds; round++)
        json_number(json, NULL, benchmark->calibration[round]);
    json_close(json);
    json_array(json, "problems");
    for (int i = 0; i < benchmark->request.task_count; i++)
        write_problem(json, benchmark, benchmark->request.tasks[i]);
    json_close(json);
    json_number(json, "time_limit", benchmark_budget(&benchmark->request));
    write_inputs(json, benchmark);
    write_stops(json, benchmark);
    write_startups(json, benchmark);
    json_array(json, "processes");
    for (int i = 0; i < benchmark->file_count; i++)
        write_file(json, &benchmark->files[i]);
    json_close(json);
    write_input_hashes(json, benchmark);
    write_system_shares(json, benchmark);
    write_objects(json, "counted", &benchmark->counted);
    write_objects(json, "work", &benchmark->work);
    json_close(json);
}
