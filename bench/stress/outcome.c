/* What a run of `joust stress` prints at its end. */
#include "bench/commands/choices.h"
#include "bench/output/json.h"
#include "bench/output/terminal.h"
#include "bench/stress/run.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"

#include <inttypes.h>

static void begin_json(const Problem *problem, bool ok, uint64_t cases, const char *input) {
    json_text(stdout, "{", "problem", problem->name);
    printf(", \"ok\": %s, \"cases\": %" PRIu64, ok ? "true" : "false", cases);
    json_text(stdout, ", ", "input", input);
    json_text(stdout, ", ", "format", problem->formats->name);
}

void report_success(const Call *call, const Stress *stress) {
    const Problem *problem = stress->selection.generator->problem;
    uint64_t end = MIN((uint64_t)stress->next, stress->end), out_of_reach = stress->out_of_reach;
    uint64_t cases = campaign_count(&stress->campaign, stress->first, end);
    char *coverage = campaign_coverage(&stress->campaign, stress->first, end);
    if (option_text(call, "json")) {
        begin_json(problem, true, cases, NULL);
        json_text(stdout, ", ", "coverage", coverage);
        printf(", \"out_of_reach\": %" PRIu64 "}\n", out_of_reach);
    } else {
        printf("%s: ", problem->name);
        print_outcome(true, "ok");
        printf(", %" PRIu64 " cases in %s\n%s", cases, duration(now() - stress->started).text,
               coverage);
        if (out_of_reach)
            printf("  passed over as too large for the variants named: %" PRIu64 " of those\n",
                   out_of_reach);
    }
    free(coverage);
}

static char *repeat_command(const Stress *stress) {
    const Problem *problem = stress->selection.generator->problem;
    Buffer command;
    FILE *out = buffer_open(&command);
    fprintf(out, "joust stress %s", problem->name);
    const char *lead = " --variant ";
    for (const Variant *const *each = problem->variants; *each; each++) {
        if (list_has(stress->selection.named, (*each)->name)) {
            fprintf(out, "%s%s", lead, (*each)->name);
            lead = ",";
        }
    }
    fprintf(out, " --seed %" PRIu64 " --start %" PRIu64 " --cases 1", stress->campaign.seed,
            (uint64_t)stress->failure);
    return buffer_close(&command);
}

void report_failure(const Call *call, const Stress *stress) {
    const Problem *problem = stress->selection.generator->problem;
    uint64_t index = stress->failure,
             cases = campaign_count(&stress->campaign, stress->first, index + 1);
    Counterexample found =
        counterexample_make(&stress->selection, campaign_case(&stress->campaign, index),
                            key_of(stress, index), stress->death);
    char *path = save_counterexample(option_text(call, "save"), problem->name, found.input);
    char *repeat = repeat_command(stress);
    if (option_text(call, "json")) {
        begin_json(problem, false, cases, found.input);
        json_text(stdout, ", ", "answers", found.answers);
        json_text(stdout, ", ", "file", path);
        json_text(stdout, ", ", "repeat", repeat);
        puts("}");
    } else {
        printf("%s: ", problem->name);
        print_outcome(false, "disagreement");
        printf(" after %" PRIu64 " case%s\nInput (%s), shrunk%s:\n", cases, cases == 1 ? "" : "s",
               problem->formats->name, found.shrunk_fully ? "" : " as far as time allowed");
        print_quoted(stdout, fits_on_screen(found.input) ? found.input : "(too large to show)",
                     INT32_MAX);
        printf("Answers:\n%s", found.answers);
        if (path)
            printf("Saved as %s\n", path);
        printf("Repeat with: %s\n", repeat);
    }
    free(found.input);
    free(found.answers);
    free(path);
    free(repeat);
}
