#include "bench/printing/stress.h"

#include "bench/output/terminal.h"

#include <inttypes.h>

static void begin_json(Json *json, const char *problem, uint64_t cases, const char *input,
                       const char *format) {
    json_object(json, NULL);
    json_text(json, "problem", problem);
    json_bool(json, "ok", !input);
    json_integer(json, "cases", (int64_t)cases);
    json_text(json, "input", input);
    json_text(json, "format", format);
}

static char *repeat_stress(const StressRequest *request, uint64_t failed_case) {
    const Problem *problem = request->selection.generator->problem;
    Buffer command;
    FILE *out = buffer_open(&command);
    fprintf(out, "joust stress %s", problem->name);
    const char *lead = " --variant ";
    for (const Variant *const *each = problem->variants; *each; each++) {
        if (list_has(request->selection.named, (*each)->name)) {
            fprintf(out, "%s%s", lead, (*each)->name);
            lead = ",";
        }
    }
    fprintf(out, " --seed %" PRIu64 " --start %" PRIu64 " --cases 1", request->campaign.seed,
            failed_case);
    return buffer_close(&command);
}

static void print_disagreement(const Problem *problem, const StressFindings *found,
                               const char *saved_as) {
    print_outcome(false, "disagreement");
    printf(" after %" PRIu64 " case%s\nInput (%s), shrunk%s:\n", found->cases, plural(found->cases),
           problem->formats->name, found->is_shrunk_fully ? "" : " as far as time allowed");
    print_quoted(stdout,
                 fits_on_screen(found->input) || !saved_as ? found->input : "(too large to show)",
                 INT32_MAX);
    if (found->objection)
        printf("The %s judge would not send this input: %s.\n", problem->formats->name,
               found->objection);
    printf("Answers:\n%s", found->answers);
    if (saved_as)
        printf("Saved as %s\n", saved_as);
}

void print_stress(const StressRequest *request, const StressFindings *found, const char *saved_as,
                  bool as_json) {
    const Problem *problem = request->selection.generator->problem;
    char *repeat = found->agreed ? NULL : repeat_stress(request, found->failed_case);
    Json *json = &(Json){.out = stdout};
    if (as_json)
        begin_json(json, problem->name, found->cases, found->input, problem->formats->name);
    else
        printf("%s: ", problem->name);
    if (as_json && found->agreed) {
        json_text(json, "coverage", found->coverage);
        json_integer(json, "out_of_reach", (int64_t)found->out_of_reach);
        json_close(json);
    } else if (as_json) {
        json_text(json, "answers", found->answers);
        json_text(json, "file", saved_as);
        json_text(json, "repeat", repeat);
        json_text(json, "judge_objects", found->objection);
        json_close(json);
    } else if (found->agreed) {
        print_outcome(true, "ok");
        printf(", %" PRIu64 " case%s in %s\n%s", found->cases, plural(found->cases),
               duration(found->elapsed).text, found->coverage);
        if (found->out_of_reach)
            printf("  passed over as too large for the variants named: %" PRIu64 " of those\n",
                   found->out_of_reach);
    } else {
        print_disagreement(problem, found, saved_as);
        printf("Repeat with: %s\n", repeat);
    }
    free(repeat);
}

void print_folder_stress(CheckContext context, Findings *const *all, int count, bool as_json) {
    const char *name = context.request->task->name;
    const Findings *failed = NULL;
    uint64_t cases = 0;
    for (int i = 0; i < count; i++) {
        cases += all[i]->cases;
        failed = !failed && !was_accepted(all[i]) ? all[i] : failed;
    }
    if (!as_json) {
        for (int i = 0; i < count; i++) {
            printf("%s: ", all[i]->solver->name);
            print_findings(context, all[i]);
            putchar('\n');
        }
        printf("%s: ", name);
        print_outcome(!failed, failed ? "disagreement" : "ok");
        printf(", %" PRIu64 " case%s\n", cases, plural(cases));
        return;
    }
    Json *json = &(Json){.out = stdout};
    begin_json(json, name, cases, failed ? failed->input : NULL, NULL);
    json_text(json, "variant", failed ? failed->solver->name : NULL);
    json_text(json, "file", failed ? failed->saved_as : NULL);
    json_object(json, "verdicts");
    for (int i = 0; i < count; i++)
        json_text(json, all[i]->solver->name, verdict_code(verdict_of(&all[i]->outcome)));
    json_close(json);
    json_close(json);
}
