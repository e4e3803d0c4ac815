/* joust bench: checks the variants, times them in process and as whole processes, and saves it. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/results/folder.h"
#include "bench/system/files.h"
#include "bench/system/launcher.h"

#include <string.h>

enum { QUICK_ROUNDS = 15 };

static Choice read_choice(const Call *call) {
    Choice choice = {.problems = choose_problems(call->operands[0]),
                     .variants = option_text(call, "variant"),
                     .families = option_text(call, "family"),
                     .sizes = option_text(call, "size"),
                     .settings = option_text(call, "set"),
                     .baseline = option_text(call, "baseline"),
                     .quick = option_text(call, "quick"),
                     .seed = option_seed(call)};
    require_known(choice.problems, VARIANT_NAMES, choice.variants);
    require_known(choice.problems, VARIANT_NAMES, choice.baseline);
    require_known(choice.problems, FAMILY_NAMES, choice.families);
    require_known(choice.problems, SETTING_NAMES, choice.settings);
    if (choice.baseline && strchr(choice.baseline, ','))
        die("--baseline takes one variant");
    choose_isa(option_text(call, "isa"));
    return choice;
}

static bool measure(BenchRun *timing, const char *staging) {
    note("checking the answers on %zu kind%s of input", timing->point_count,
         timing->point_count == 1 ? "" : "s");
    if (!run_verify_points(timing))
        return false;
    note("timing in process, %d rounds", timing->rounds);
    run_sample_points(timing);
    if (timing->race_count == 0)
        return true;
    note("timing whole processes on %zu file%s", timing->race_count,
         timing->race_count == 1 ? "" : "s");
    return run_races(timing, staging);
}

static void say_what_next(const char *folder) {
    char *page = formatted("%s/report.html", folder);
    fflush(stdout);
    fprintf(stderr, "\njoust: saved in %s. To %s: joust report ", folder,
            file_exists(page) ? "replace the earlier run's plots and report there" : "draw it");
    print_shell_word(stderr, folder);
    fputc('\n', stderr);
    free(page);
}

static ExitStatus run(const Call *call) {
    BenchRun timing = {.choice = read_choice(call)};
    timing.rounds = timing.choice.quick ? QUICK_ROUNDS : MOST_ROUNDS;
    const char *folder = option_text(call, "out") ? option_text(call, "out") : "results/latest";
    launcher_start();
    run_plan(&timing);
    const char *staging = folder_prepare(folder, &timing);
    bool agreed = measure(&timing, staging);
    if (agreed) {
        folder_commit(folder, staging, &timing);
        run_print_table(&timing);
        say_what_next(folder);
    }
    run_release(&timing);
    return agreed ? EXIT_WELL : EXIT_FINDING;
}

const Command bench_command = {
    .name = "bench",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Check the variants' answers, then time them and save the samples.",
    .example = "joust bench duel --variant bitset,closure --family upsets --size 100,500",
    .options = {LIST_OPTION("variant", "V,...", "only these variants (default: the exact ones)"),
                LIST_OPTION("family", "F,...", "only these families"),
                LIST_OPTION("size", "N,...", "these sizes"),
                LIST_OPTION("set", "NAME=N", "change a setting of the families; may be repeated"),
                OPTION("isa", "I", "portable, avx2, avx512 or neon (default: the best here)"),
                OPTION("baseline", "V",
                       "state gains over this variant (default: the textbook one)"),
                OPTION("quick", NULL, "seconds instead of minutes"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("out", "DIR", "the results folder (default: results/latest)")},
    .run = run,
};
