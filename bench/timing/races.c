/* The whole-process timing, by hyperfine. Commands run in a scratch folder on a file called
 * input.txt, so they need no quoting and the exports hold no path of this machine. */
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/interrupt.h"
#include "bench/system/launcher.h"
#include "bench/timing/run.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* In units of effort, for all of a file's cases. */
#define RACE_EFFORT 3e9

enum { RUN_SECONDS = 120, LOG_BYTES = 1 << 16 };

typedef struct {
    const BenchRun *run;
    const char *folder, *staging;
    char *input, *output;
} Venue;

static Exit run_here(const Venue *venue, const char *const *argv) {
    Exit ending = launch(&(Launch){.argv = argv,
                                   .folder = venue->folder,
                                   .output = venue->output,
                                   .errors = venue->output,
                                   .seconds = RUN_SECONDS});
    interrupt_check();
    return ending;
}

static char *command_of(const ProcessTiming *race, const TimedCommand *contender) {
    if (contender == race->contenders)
        return formatted("%s input.txt", contender->name);
    return formatted("./joust solve %s input.txt --format %s --variant %s --isa %s",
                     race->kind.generator->problem->name, race->format->name, contender->name,
                     isa_names[isa_active()]);
}

/* Runs it once for its output and its memory. Returns its seconds, or -1 for a wrong answer. */
static double try_contender(const Venue *venue, const ProcessTiming *race, TimedCommand *contender,
                            const char *expected) {
    char *command = command_of(race, contender), *rest;
    const char *argv[16] = {strtok_r(command, " ", &rest)};
    for (size_t i = 1; argv[i - 1]; i++)
        argv[i] = strtok_r(NULL, " ", &rest);
    Exit ending = run_here(venue, argv);
    char *got = file_read(venue->output, SIZE_MAX, NULL);
    bool right =
        ended_well(ending) && (contender == race->contenders || strcmp(got, expected) == 0);
    contender->peak_bytes = ending.peak_bytes;
    free(got);
    free(command);
    return right ? ending.seconds : -1;
}

/* Writes the input and checks every contender on it. Returns the slowest one's seconds, or -1. */
static double prepare(const Venue *venue, ProcessTiming *race) {
    Batch batch = {.problem = race->kind.generator->problem};
    for (int i = 0; i < race->cases; i++)
        batch_add(&batch, family_make_case(race->kind.family, race->kind.shape,
                                           venue->run->choice.seed, (uint64_t)i));
    FILE *file = file_create(venue->input);
    setvbuf(file, NULL, _IOFBF, 1 << 16);
    batch_write(file, &batch, race->format);
    race->bytes = ftell(file);
    file_close(file, venue->input);

    char *expected = batch_answers(&batch, race->format);
    double slowest = 0;
    for (int i = 0; slowest >= 0 && i < race->contender_count; i++) {
        TimedCommand *contender = &race->contenders[i];
        const Variant *variant = problem_variant(batch.problem, contender->name);
        double effort = variant ? variant->effort(batch.instances[0]) * race->cases : 0;
        if (variant && effort > RACE_EFFORT) {
            contender->skipped = effort == BEYOND_LIMIT
                                     ? formatted("beyond its limit of %s", variant->limit)
                                     : formatted("%s", "over the time budget");
            continue;
        }
        double seconds = try_contender(venue, race, contender, expected);
        slowest = seconds < 0 ? -1 : MAX(slowest, seconds);
        if (seconds < 0)
            report_disagreement(venue->run, &race->kind, race->cases, contender->name,
                                problem_default(batch.problem)->name);
    }
    free(expected);
    batch_clear(&batch);
    return slowest;
}

/* hyperfine's CSV has a header, then command,mean,stddev,median,... for each command in turn. */
static void read_medians(const Venue *venue, ProcessTiming *race) {
    char *path = formatted("%s/summary.csv", venue->folder),
         *summary = file_read(path, LOG_BYTES, NULL), *at = summary;
    for (TimedCommand *contender = race->contenders;
         contender < race->contenders + race->contender_count; contender++) {
        for (const char *separator = "\n,,,"; at && !contender->skipped && *separator; separator++)
            at = (at = strchr(at, *separator)) ? at + 1 : NULL;
        if (!at)
            die("cannot read hyperfine's summary for %s", race->file);
        contender->median = contender->skipped ? 0 : strtod(at, NULL);
    }
    free(summary);
    free(path);
}

static void time_race(const Venue *venue, ProcessTiming *race, double slowest) {
    char *export = formatted("%s/%s", venue->staging, race->file), *commands[MOST_ENTRANTS] = {0};
    const char *argv[16 + 3 * MOST_ENTRANTS] = {"hyperfine",
                                                "-N",
                                                "--style=none",
                                                "--export-csv=summary.csv",
                                                "--export-json",
                                                export,
                                                "--warmup",
                                                slowest < 0.1 ? "3" : "0",
                                                "--min-runs=3",
                                                "--max-runs",
                                                venue->run->choice.quick ? "10"
                                                : slowest < 0.02         ? "40"
                                                                         : "9"};
    size_t count = 0;
    while (argv[count])
        count++;
    for (int i = 0; i < race->contender_count; i++) {
        if (race->contenders[i].skipped)
            continue;
        argv[count++] = "--command-name";
        argv[count++] = race->contenders[i].name;
        argv[count++] = commands[i] = command_of(race, &race->contenders[i]);
    }
    if (!ended_well(run_here(venue, argv)))
        die("hyperfine failed: %s", file_read(venue->output, LOG_BYTES, NULL));
    read_medians(venue, race);
    for (int i = 0; i < race->contender_count; i++)
        free(commands[i]);
    free(export);
}

static void say_how_to_install(void) {
    note("hyperfine is missing, so whole processes are not timed.");
    char *setup = installation_script("setup.sh"),
         *advice_path = formatted("%s/advice", scratch_create(NULL));
    launch(&(Launch){.argv = (const char *[]){"/bin/sh", setup, "--advise", "hyperfine", NULL},
                     .output = advice_path,
                     .errors = advice_path});
    char *advice = file_read(advice_path, LOG_BYTES, NULL);
    fputs(advice ? advice : "", stderr);
    free(advice);
    free(advice_path);
    free(setup);
}

bool run_races(BenchRun *run, const char *staging) {
    Venue venue = {.run = run, .folder = scratch_create(NULL), .staging = staging};
    venue.input = formatted("%s/input.txt", venue.folder);
    venue.output = formatted("%s/output.txt", venue.folder);
    char *joust = installation_command(), *link = formatted("%s/joust", venue.folder);
    if (symlink(joust, link) != 0)
        die("cannot link %s: %s", link, strerror(errno));
    run->hyperfine_missing =
        run_here(&venue, (const char *[]){"hyperfine", "--version", NULL}).start_error;
    if (run->hyperfine_missing)
        say_how_to_install();

    double slowest = 0;
    for (size_t i = 0; slowest >= 0 && i < run_race_count(run); i++) {
        ProcessTiming *race = &run->races[i];
        progress((double)i / (double)run->race_count, "whole process: %s, %s, size %ld",
                 race->kind.generator->problem->name, race->kind.family->name,
                 (long)race->kind.shape.size);
        slowest = prepare(&venue, race);
        if (slowest >= 0)
            time_race(&venue, race, slowest);
    }
    free(venue.input);
    free(venue.output);
    free(joust);
    free(link);
    return slowest >= 0;
}
