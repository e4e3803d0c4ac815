/* joust gen: prints a generated input. */
#include "bench/commands/choices.h"

static ExitStatus run(const Call *call) {
    Task *task = choose_task(call, call->operands[0]);
    InputOrder order = {.family = choose_family(task, option_text(call, "family")),
                        .family_is_named = option_text(call, "family"),
                        .size = option_text(call, "size"),
                        .settings = option_text(call, "set"),
                        .cases = option_text(call, "cases"),
                        .seed = option_seed(call)};
    require_known((Tasks){&task, 1}, SETTING_NAMES, order.settings);
    if (task->inputs.families[order.family].is_generator)
        refuse_options(call, "set", "a generator, which is given only the seed and the size");
    task->inputs.write(task, &order, stdout);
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
                OPTION("size", "N", "the input's size (default: the judge's largest)"),
                LIST_OPTION("set", "NAME=N", "change a setting of the family; may be repeated"),
                OPTION("cases", "K", "how many cases (default: 1)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("format", "F", "the format (default: the problem's first)"), FOLDER_OPTIONS},
    .run = run,
};
