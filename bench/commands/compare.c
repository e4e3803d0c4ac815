/* joust compare: two results folders, side by side. scripts/compare.py does the work. */
#include "bench/commands/command.h"

static ExitStatus run(const Call *call) {
    run_script("compare.py", call, call->operands);
}

const Command compare_command = {
    .name = "compare",
    .operands = "OLD_DIR NEW_DIR",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Say what is faster or slower in one run than in another.\nExit status 1 means a "
               "clear slowdown.",
    .example = "joust compare results/before results/after",
    .options = {OPTION("threshold", "PERCENT", "the least change that counts (default: 15)")},
    .run = run,
};
