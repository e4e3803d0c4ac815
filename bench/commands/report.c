/* joust report: makes plots and pages from a results folder. scripts/report.py does the work. */
#include "bench/commands/command.h"

static ExitStatus run(const Call *call) {
    run_script("report.py", call, call->operands);
}

const Command report_command = {
    .name = "report",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw plots, and write README.md and report.html, from a results folder.\nNothing "
               "is timed again, and the same results always give the same files.",
    .example = "joust report results/latest --variant naive,bitset --out slides",
    .options = {LIST_OPTION("problem", "P,...", "only these problems"),
                LIST_OPTION("variant", "V,...", "only these variants"),
                LIST_OPTION("family", "F,...", "only these families"),
                LIST_OPTION("size", "N,...", "only these sizes"),
                OPTION("baseline", "V",
                       "compare the other variants with this one (default: as in the run)"),
                OPTION("style", "MPLSTYLE",
                       "a matplotlib style file or name, applied over joust's own"),
                OPTION("out", "DIR", "the folder to write into (default: the results folder)")},
    .run = run,
};
