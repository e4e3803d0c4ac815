/* joust gen: a generated input file. */
#include "bench/commands/choices.h"
#include "bench/problems/builtin/builtin.h"

#include <inttypes.h>
#include <string.h>

static void generate_text(const Call *call, Task *task, int family) {
    const char *given = option_text(call, "set");
    const char *counter = task->inputs.case_counter;
    int64_t cases = option_number(call, "cases", 1, INT64_MAX, 0);
    if (task->inputs.families[family].is_generator)
        refuse_options(call, "set", "a generator, which is given only the seed and the size");
    if (cases > 1 && (!counter || task->inputs.families[family].is_generator))
        die("an input of %s holds one case, not %" PRId64, task->name, cases);
    char *settings = cases && counter
                         ? formatted("%s=%" PRId64 ",%s", counter, cases, given ? given : "")
                         : copy_text(given ? given : "");
    Recipe recipe = {family, option_number(call, "size", 0, INT64_MAX, task->inputs.largest_size),
                     settings, .seed = option_seed(call), .may_vary = !option_text(call, "family")};
    char *input = task->inputs.make(task, recipe);
    if (!input && task->inputs.why_no_new)
        die("no new input can be made: %s", task->inputs.why_no_new);
    if (!input)
        die("the validator rejects every input of that family and size that was tried");
    fputs(input, stdout);
    free(input);
    free(settings);
}

static void generate_built_in(const Call *call, const Task *task, const Family *family) {
    const Generator *generator = task->generator;
    const Problem *problem = generator->problem;
    const Format *format = task->format;
    int64_t size = option_number(call, "size", 1, generator->largest_size,
                                 generator_judge(generator, format)->most.size);
    Shape shape = shape_with_settings(generator, size, option_text(call, "set"));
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
}

static ExitStatus run(const Call *call) {
    Task *task = choose_task(call, call->operands[0]);
    int family = choose_family(task, option_text(call, "family"));
    require_known((Tasks){&task, 1}, SETTING_NAMES, option_text(call, "set"));
    if (task->generator)
        generate_built_in(call, task, &task->generator->families[family]);
    else
        generate_text(call, task, family);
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
                OPTION("format", "F", "the format (default: the problem's first)"), FOLDER_OPTIONS},
    .run = run,
};
