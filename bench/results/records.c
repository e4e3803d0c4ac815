#include "bench/results/records.h"

#include "bench/commands/command.h"
#include "bench/output/json.h"
#include "bench/results/machine.h"

#include <inttypes.h>

static const char *part_of(const Entrant *entrant) {
    return entrant->step ? entrant->variant->step_name : "solve";
}

/* With spaces for commas, so that a CSV field needs no quotes. The settings have been parsed, so
 * they hold nothing else that would. */
static void write_settings(FILE *out, const char *settings) {
    for (; settings && *settings; settings++)
        if (*settings > ' ')
            fputc(*settings == ',' ? ' ' : *settings, out);
}

void write_samples(FILE *out, const BenchRun *run) {
    fputs(SAMPLES_HEADER "settings,part,round,batch\n", out);
    for (const Point *point = run->points; point < run->points + run->point_count; point++) {
        const InputKind *kind = &point->kind;
        for (const Entrant *entrant = point->entrants;
             entrant < point->entrants + point->entrant_count; entrant++) {
            for (const Sample *sample = entrant->samples;
                 sample < entrant->samples + entrant->count; sample++) {
                fprintf(out, "%s,%s,%s,%" PRId64 ",%.4e,%s,", kind->generator->problem->name,
                        entrant->variant->name, kind->family->name, kind->shape.size,
                        sample->seconds, isa_names[entrant->isa]);
                write_settings(out, kind->settings);
                fprintf(out, ",%s,%d,%d\n", part_of(entrant), sample->round, sample->batch);
            }
        }
    }
}

static void write_input(FILE *out, const char *family, int64_t size, const char *settings) {
    json_text(out, ", ", "family", family);
    fprintf(out, ", \"size\": %" PRId64 ", \"settings\": \"", size);
    write_settings(out, settings);
    fputc('"', out);
}

static void write_problem(FILE *out, const BenchRun *run, const Generator *generator) {
    const Problem *problem = generator->problem;
    json_text(out, "\n    {", "name", problem->name);
    json_text(out, ", ", "size_meaning", generator->size_meaning);
    json_text(out, ", ", "symbols", generator->symbols);
    json_text(out, ", ", "baseline", run_baseline(run, problem)->name);
    fputs(",\n     \"variants\": [", out);
    for (const Variant *const *each = problem->variants; *each; each++) {
        json_text(out, each == problem->variants ? "\n      {" : ",\n      {", "name",
                  (*each)->name);
        json_text(out, ", ", "kind", variant_kind_names[(*each)->kind]);
        json_text(out, ", ", "cost", (*each)->cost);
        fprintf(out, ", \"vectorised\": %s}", (*each)->vectorised ? "true" : "false");
    }
    fputc(']', out);
    const Headline *headline = &generator->plan->headline;
    if (headline->caption) {
        json_text(out, ",\n     \"headline\": {", "caption", headline->caption);
        json_text(out, ", ", "slow", headline->slow);
        json_text(out, ", ", "fast", headline->fast);
        write_input(out, headline->family, headline->size, headline->settings);
        fputc('}', out);
    }
    fputc('}', out);
}

static void write_stops(FILE *out, const BenchRun *run) {
    const char *before = "\n    {";
    for (const Point *point = run->points; point < run->points + run->point_count; point++) {
        for (const Entrant *entrant = point->entrants;
             entrant < point->entrants + point->entrant_count; entrant++) {
            if (!entrant->stopped || entrant->stopped_earlier)
                continue;
            json_text(out, before, "problem", point->kind.generator->problem->name);
            json_text(out, ", ", "variant", entrant->variant->name);
            json_text(out, ", ", "part", part_of(entrant));
            write_input(out, point->kind.family->name, point->kind.shape.size,
                        point->kind.settings);
            json_text(out, ", ", "reason", entrant->stopped);
            fputc('}', out);
            before = ",\n    {";
        }
    }
}

static void write_race(FILE *out, const ProcessTiming *race) {
    static const char *const purposes[] = {"judge", "target", "growth"};
    json_text(out, "\n    {", "file", race->file);
    json_text(out, ", ", "problem", race->kind.generator->problem->name);
    json_text(out, ", ", "purpose", purposes[race->workload->purpose]);
    json_text(out, ", ", "format", race->format->name);
    write_input(out, race->kind.family->name, race->kind.shape.size, race->kind.settings);
    fprintf(out, ", \"cases\": %d, \"bytes\": %ld,\n     \"commands\": [", race->cases,
            race->bytes);
    for (int i = 0; i < race->contender_count; i++) {
        json_text(out, i ? ", {" : "{", "name", race->contenders[i].name);
        json_text(out, ", ", "skipped", race->contenders[i].skipped);
        fprintf(out, ", \"peak_bytes\": %" PRId64 "}", race->contenders[i].peak_bytes);
    }
    fputs("]}", out);
}

static int count_samples(const BenchRun *run) {
    int count = 0;
    for (const Point *point = run->points; point < run->points + run->point_count; point++)
        for (int i = 0; i < point->entrant_count; i++)
            count += point->entrants[i].count;
    return count;
}

void write_run_json(FILE *out, const BenchRun *run) {
    fprintf(out,
            "{\n  \"format\": 1,\n  \"joust\": \"" JOUST_VERSION "\",\n  \"seed\": %" PRIu64
            ",\n  \"quick\": %s",
            run->choice.seed, run->choice.quick ? "true" : "false");
    write_machine(out, ",\n  ");
    fprintf(out, ",\n  \"samples\": %d,\n  \"calibration\": [", count_samples(run));
    for (int round = 0; round < run->rounds; round++)
        fprintf(out, "%s%.4e", round ? ", " : "", run->calibration[round]);
    fputs("],\n  \"problems\": [", out);
    for (const Generator *const *each = run->choice.problems; *each; each++) {
        fputs(each == run->choice.problems ? "" : ",", out);
        write_problem(out, run, *each);
    }
    fputs("],\n  \"stops\": [", out);
    write_stops(out, run);
    fputs("],\n  \"processes\": [", out);
    for (size_t i = 0; i < run_race_count(run); i++) {
        fputs(i ? "," : "", out);
        write_race(out, &run->races[i]);
    }
    fputs("]\n}\n", out);
}
