/* What every verdict has in common. */
#include "bench/output/terminal.h"
#include "bench/printing/check.h"

#include <inttypes.h>

const char *spoken_format(const Findings *findings) {
    bool known = findings->format_state != FORMAT_UNKNOWN || was_accepted(findings);
    return known ? task_format_name(findings->task) : NULL;
}

void print_headline(const CheckRequest *request, const Findings *findings) {
    Verdict verdict = findings->outcome.verdict;
    print_outcome(verdict == VERDICT_AC, verdict_code(verdict));
    printf(": %s", verdict_meaning(verdict));
    if (verdict != VERDICT_AC && verdict != VERDICT_WA && verdict != VERDICT_CE) {
        char *cause = describe_ending(verdict, findings->outcome.ending, request->limits);
        printf(" (%s)", cause);
        free(cause);
    }
    if (verdict != VERDICT_CE)
        printf(", %s%" PRIu64 " case%s", verdict == VERDICT_AC ? "" : "after ", findings->cases,
               plural(findings->cases));
    if (verdict != VERDICT_CE && spoken_format(findings))
        printf(" in the %s format", spoken_format(findings));
    putchar('\n');
}

void print_warning(const Findings *findings) {
    if (!findings->warning)
        return;
    puts("Warning from the sanitizer build:");
    print_quoted(stdout, findings->warning, 1);
    if (findings->warning_saved_as)
        printf("    on the input saved as %s\n", findings->warning_saved_as);
    if (findings->warned_input &&
        (!findings->warning_saved_as || fits_on_screen(findings->warned_input))) {
        puts("That input:");
        print_quoted(stdout, findings->warned_input, 40);
    }
}

static void print_compile_error(const Findings *findings) {
    fflush(stdout);
    fputs(findings->solver->program->compile_error, stderr);
}

void print_findings(CheckContext context, const Findings *findings) {
    print_headline(context.request, findings);
    if (findings->outcome.verdict == VERDICT_CE)
        print_compile_error(findings);
    else if (was_accepted(findings))
        print_acceptance(context.request, findings);
    else
        print_rejection(context, findings);
}

static void print_rejection_json(Json *json, CheckContext context, const Findings *findings) {
    char *repeat = repeat_command(context, findings);
    json_text(json, "errors", findings->outcome.errors);
    json_text(json, "file", findings->saved_as);
    json_text(json, "repeat", repeat);
    json_text(json, "difference",
              *findings->outcome.difference ? findings->outcome.difference : NULL);
    json_number(json, "seconds", findings->outcome.ending.seconds);
    free(repeat);
}

void print_findings_json(CheckContext context, const Findings *findings) {
    Verdict verdict = findings->outcome.verdict;
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_text(json, "verdict", verdict_code(verdict));
    json_integer(json, "cases", (int64_t)findings->cases);
    json_text(json, "input", findings->input);
    json_text(json, "expected", findings->input ? findings->expected : NULL);
    json_text(json, "got", findings->input ? findings->outcome.output : NULL);
    json_text(json, "format", spoken_format(findings));
    json_text(json, "warning", findings->warning);
    json_text(json, "warning_file", findings->warning_saved_as);
    json_text(json, "program", findings->solver->name);
    if (verdict == VERDICT_CE)
        json_text(json, "errors", findings->solver->program->compile_error);
    else if (verdict == VERDICT_AC)
        print_acceptance_json(json, context.request, findings);
    else
        print_rejection_json(json, context, findings);
    json_close(json);
    fflush(stdout);
    if (verdict == VERDICT_CE)
        print_compile_error(findings);
    else if (verdict != VERDICT_AC)
        print_advice(stderr, context.request, findings);
}
