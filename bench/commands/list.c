/* joust list: shows the problems, with their formats, variants, families and settings. */
#include "bench/commands/choices.h"
#include "bench/printing/problems.h"

static ExitStatus run(const Call *call) {
    Tasks problems = choose_tasks(call, call->operands[0]);
    (option_text(call, "json") ? print_problems_json : print_problems)(problems.tasks,
                                                                       problems.count);
    return EXIT_WELL;
}

const Command list_command = {
    .name = "list",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Show the problems with their formats, variants, settings and families.",
    .example = "joust list camelot",
    .options = {OPTION("json", NULL, "print one JSON object"), FOLDER_OPTIONS},
    .run = run,
};
