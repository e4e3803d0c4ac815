/* joust compare: two builds timed in turn, or two results folders, which scripts/compare.py reads.
 */
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/printing/benchmark.h"
#include "bench/system/files.h"

#include <unistd.h>

enum { USUAL_SECONDS = 30 };

static bool is_build(const char *path) {
    return !is_folder(path) && access(path, X_OK) == 0;
}

static ExitStatus run(const Call *call) {
    char *const *paths = call->operands;
    if (!is_build(paths[0]) && !is_build(paths[1])) {
        refuse_options(call, "variant,family,size,set,seconds,seed", "results folders");
        if (paths[2])
            die("unexpected '%s': two results folders are compared whole", paths[2]);
        run_script("compare.py", call, paths);
    }
    for (int i = 0; i < 2; i++)
        if (!is_build(paths[i]))
            die("%s is a program and %s is not; compare two builds, or two results folders",
                paths[1 - i], paths[i]);
    prepare_to_run_programs(0);
    if (paths[2])
        choose_problem(paths[2]);
    Tasks problems = choose_tasks(call, paths[2]);
    BuildsRequest request = {{lasting(realpath(paths[0], NULL)), lasting(realpath(paths[1], NULL))},
                             problems.tasks,
                             problems.count,
                             option_text(call, "variant"),
                             option_text(call, "family"),
                             option_text(call, "size"),
                             option_text(call, "set"),
                             option_seconds(call, "seconds", USUAL_SECONDS),
                             option_real(call, "threshold", 0, 1e6, 100 * USUAL_THRESHOLD) / 100,
                             option_seed(call)};
    require_known(problems, VARIANT_NAMES, request.variants);
    require_known(problems, FAMILY_NAMES, request.families);
    require_known(problems, SETTING_NAMES, request.settings);
    BuildsComparison comparison = compare_builds(&request);
    if (option_text(call, "json"))
        print_builds_json(&comparison);
    else
        print_builds(&request, &comparison);
    int timed = 0;
    for (const BuildsRow *row = comparison.rows; row < comparison.rows + comparison.count; row++) {
        if (row->state == ROW_ANSWERS_DIFFER ||
            (row->state == ROW_TIMED && row->change == CHANGE_SLOWER))
            return EXIT_FINDING;
        timed += row->state == ROW_TIMED;
    }
    if (timed == 0)
        die("nothing was timed: the two builds cannot both run any of those rows");
    return EXIT_WELL;
}

const Command compare_command = {
    .name = "compare",
    .operands = "(OLD_JOUST NEW_JOUST [PROBLEM] | OLD_DIR NEW_DIR)",
    .least_operands = 2,
    .most_operands = 3,
    .summary = "Say what is faster or slower in one build, or one run, than in another.\nExit "
               "status 1 means a "
               "clear slowdown, or different answers.",
    .example = "joust compare old/joust build/joust duel --variant bitset",
    .options = {OPTION("threshold", "PERCENT",
                       "the least change that counts (default: 2, or 15 for folders)"),
                OPTION("json", NULL, "print one JSON object per measurement"),
                LIST_OPTION("variant", "V,...", "for builds: only these variants"),
                LIST_OPTION("family", "F,...", "only these families"),
                LIST_OPTION("size", "N,...", "these sizes"),
                LIST_OPTION("set", "NAME=N", "change a setting of the families; may be repeated"),
                OPTION("seconds", "T", "stop after this long, decided or not (default: 30)"),
                OPTION("seed", "S", "the seed (default: 1)")},
    .run = run,
};
