/* joust gen: a generated input file. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"

#include <inttypes.h>

static ExitStatus run(const Call *call) {
    const Generator *const *chosen = choose_problems(call->operands[0]), *generator = chosen[0];
    const Problem *problem = generator->problem;
    const Format *format = choose_format(problem, option_text(call, "format"));
    const Family *family = choose_family(generator, option_text(call, "family"));
    format = format ? format : problem->formats;
    require_known(chosen, SETTING_NAMES, option_text(call, "set"));

    int64_t size = option_number(call, "size", 1, generator->largest_size,
                                 generator_judge(generator, format)->most.size);
    Shape shape = choose_shape(generator, size, option_text(call, "set"));
    /* With no size given, the input is one that the format's judge could hold. */
    for (int i = 0; !option_text(call, "size") && i < MOST_SETTINGS; i++)
        if (shape.settings[i] == UNSET)
            shape.settings[i] = MIN(shape_complete(family, shape).settings[i],
                                    generator_judge(generator, format)->most.settings[i]);
    require_possible(generator, family, shape);
    int64_t cases = option_number(call, "cases", 1, MOST_CASES, 1);
    if (cases > 1 && !format->counted)
        die("the %s format holds one case, not %" PRId64, format->name, cases);
    if (format->only_size && size != format->only_size)
        die("the %s format holds only size %" PRId64 ", not %" PRId64, format->name,
            format->only_size, size);

    uint64_t seed = option_seed(call);
    for (int64_t i = 0; i < cases && !ferror(stdout); i++) {
        void *instance = family_make_case(family, shape, seed, (uint64_t)i);
        if (format->holds && !format->holds(instance))
            die("family %s with these settings does not fit the %s format: %s", family->name,
                format->name, format->summary);
        if (i == 0 && format->counted)
            printf("%" PRId64 "\n", cases);
        format->write(stdout, instance);
        problem->destroy(instance);
    }
    return EXIT_WELL;
}

const Command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write a generated input.\nThe same arguments give the same bytes on every machine.",
    .example = "joust gen camelot --family full --size 30 --set columns=26 --set knights=779",
    .options = {OPTION("family", "F",
                       "the kind of input (default: the first that `joust list` shows)"),
                OPTION("size", "N", "its size (default: the judge's largest)"),
                LIST_OPTION("set", "NAME=N", "change a setting of the family; may be repeated"),
                OPTION("cases", "K", "how many cases (default: 1)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("format", "F", "the format (default: the problem's first)")},
    .run = run,
};
