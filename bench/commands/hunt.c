/* joust hunt: looks for an input that makes a variant slow. Mutate, time, keep the slower one. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"

enum { REPEATS = 2, BOUTS = 6 };

#define MARGIN 1.005

/* The least of a few runs, since a busy machine only ever adds time. */
static double time_solving(const Variant *variant, const void *instance) {
    double least = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        double start = now();
        free(variant->solve(instance).members);
        double taken = now() - start;
        least = MIN(least, taken);
    }
    return least;
}

/* It must be slower every time. Most mutations make an input easier, so a search that noise can
 * sway drifts towards fast ones. */
static bool is_slower(const Variant *variant, const void *challenger, const void *holder) {
    for (int bout = 0; bout < BOUTS; bout++) {
        double to_beat = MARGIN * time_solving(variant, holder);
        if (time_solving(variant, challenger) <= to_beat)
            return false;
    }
    return true;
}

static ExitStatus run(const Call *call) {
    const Generator *const *chosen = choose_problems(call->operands[0]), *generator = chosen[0];
    const Problem *problem = generator->problem;
    const Variant *variant = choose_variant(generator, option_text(call, "variant"));
    const Family *family = choose_family(generator, option_text(call, "family"));
    require_known(chosen, SETTING_NAMES, option_text(call, "set"));
    Shape shape =
        choose_shape(generator, option_number(call, "size", 1, generator->largest_size, 500),
                     option_text(call, "set"));
    require_possible(generator, family, shape);
    double seconds = option_seconds(call, "seconds", 10), start = now();

    Random random = random_stream(option_seed(call), 1);
    void *first = family_make_case(family, shape, option_seed(call), 0);
    void *worst = family_make_case(family, shape, option_seed(call), 0);
    if (!variant_takes(variant, first))
        die("too large for %s, which takes %s", variant->name, variant->limit);
    long tried = 0, kept = 0;
    for (; now() - start < seconds; tried++) {
        void *next = generator->edits->mutate(worst, &random);
        bool slower = variant_takes(variant, next) && is_slower(variant, next, worst);
        problem->destroy(slower ? worst : next);
        worst = slower ? next : worst;
        kept += slower;
        progress((now() - start) / seconds, "kept %ld of %ld mutations", kept, tried + 1);
    }
    double before = time_solving(variant, first), after = time_solving(variant, worst);
    note("kept %ld of %ld mutations; %s takes %s, %.1f times its time on the first input", kept,
         tried, variant->name, duration(after).text, after / before);
    batch_write(stdout, &(Batch){problem, &worst, 1}, problem->formats);
    problem->destroy(first);
    problem->destroy(worst);
    return EXIT_WELL;
}

const Command hunt_command = {
    .name = "hunt",
    .operands = "PROBLEM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Search for an input that makes a variant slow, and print the slowest found.",
    .example = "joust hunt duel --family upsets --seconds 60 > slow.in",
    .options = {OPTION("variant", "V", "the solver (default: the fastest)"),
                OPTION("family", "F", "the family to start from (default: the first)"),
                OPTION("size", "N", "the input's size (default: 500)"),
                LIST_OPTION("set", "NAME=N", "change a setting of the family; may be repeated"),
                OPTION("seconds", "T", "how long to search (default: 10)"),
                OPTION("seed", "S", "the seed (default: 1)")},
    .run = run,
};
