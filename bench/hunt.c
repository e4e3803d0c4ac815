/* joust hunt: looks for an input that makes a variant slow. Mutate, time, keep the slower one. */
#include "bench/cli/choices.h"
#include "bench/cli/terminal.h"
#include "bench/system/clock.h"

enum { REPEATS = 3 };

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

static ExitStatus run(const Call *call) {
    const Generator *const *chosen = choose_problems(call->operands[0]), *generator = chosen[0];
    const Problem *problem = generator->problem;
    const Variant *variant = choose_variant(problem, option_text(call, "variant"));
    const Family *family = choose_family(generator, option_text(call, "family"));
    variant = variant ? variant : problem_default(problem);
    family = family ? family : generator->families;
    require_known(chosen, SETTING_NAMES, option_text(call, "set"));
    Shape shape =
        choose_shape(generator, option_number(call, "size", 1, generator->largest_size, 500),
                     option_text(call, "set"));
    require_possible(generator, family, shape);
    double seconds = option_seconds(call, "seconds", 10), start = now();

    Random random = random_stream(option_seed(call), 0);
    void *first = family_make(family, shape, &random);
    if (!variant_takes(variant, first))
        die("too large for %s, which takes %s", variant->name, variant->limit);
    void *worst = generator->edits->mutate(first, &random);
    long tried = 0;
    for (; now() - start < seconds; tried++) {
        /* Both are timed afresh, so that one unlucky timing does not end the search. */
        void *next = generator->edits->mutate(worst, &random);
        double to_beat = time_solving(variant, worst);
        bool slower = time_solving(variant, next) > to_beat;
        problem->destroy(slower ? worst : next);
        worst = slower ? next : worst;
        progress((now() - start) / seconds, "slowest so far: %s", duration(to_beat).text);
    }
    double before = time_solving(variant, first), after = time_solving(variant, worst);
    note("after %ld mutations, %s takes %s: %.1f times its time on the first input", tried,
         variant->name, duration(after).text, after / before);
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
