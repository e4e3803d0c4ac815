#include "bench/printing/check.h"

#include "bench/output/terminal.h"

static void print_compile_error(const Findings *findings) {
    fflush(stdout);
    fputs(findings->solver->program->compile_error, stderr);
}

void print_findings(CheckContext context, const Findings *findings) {
    print_headline(context.request, findings);
    if (verdict_of(&findings->outcome) == VERDICT_CE)
        print_compile_error(findings);
    else if (was_accepted(findings))
        print_acceptance(context.request, findings);
    else
        print_rejection(context, findings);
    print_checker_skeleton(stdout, findings);
}

static void print_rejection_json(Json *json, CheckContext context, const Findings *findings) {
    char *repeat = repeat_command(context, findings);
    json_text(json, "reason", decision_meaning(decision_on(&findings->outcome)));
    json_text(json, "errors", findings->outcome.errors);
    json_text(json, "file", findings->saved_as);
    json_text(json, "repeat", repeat);
    json_text(json, "difference",
              *findings->outcome.difference ? findings->outcome.difference : NULL);
    json_integer(json, "failed_runs", MAX(findings->failed_runs, 1));
    json_integer(json, "runs", MAX(findings->runs, 1));
    json_text(json, "first_failed", findings->input_name);
    json_number(json, "seconds", findings->outcome.ending.seconds);
    free(repeat);
}

void print_findings_json(CheckContext context, const Findings *findings) {
    Verdict verdict = verdict_of(&findings->outcome);
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_text(json, "verdict", verdict_code(verdict));
    json_integer(json, "cases", (int64_t)findings->cases);
    json_text(json, "input", findings->input);
    json_text(json, "expected", findings->input ? findings->expected : NULL);
    json_text(json, "got", findings->input ? findings->outcome.output : NULL);
    json_text(json, "format", spoken_format(findings));
    json_text(json, "warning", warning_of(findings));
    json_text(json, "warning_file", findings->warning_saved_as);
    json_text(json, "reference_error",
              oracle_crashes(findings->task) ? oracle_crash_report(findings->task) : NULL);
    json_text(json, "reference_error_file", findings->crash_saved_as);
    json_text(json, "program", findings->solver->name);
    if (verdict == VERDICT_CE)
        json_text(json, "errors", findings->solver->program->compile_error);
    else if (verdict == VERDICT_AC)
        print_acceptance_json(json, context.request, findings);
    else
        print_rejection_json(json, context, findings);
    json_close(json);
    fflush(stdout);
    print_dispute(stderr, findings);
    if (verdict == VERDICT_CE)
        print_compile_error(findings);
    else if (verdict != VERDICT_AC)
        print_advice(stderr, context.request, findings);
    print_checker_skeleton(stderr, findings);
}

void print_fault_json(const Task *task, const Program *culprit, const char *input, const char *path,
                      const char *message) {
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_text(json, "verdict", "JE");
    json_text(json, "problem", task->name);
    json_bool(json, "ok", false);
    json_integer(json, "cases", 0);
    json_text(json, "input", input);
    for (const char *const *key = (const char *const[]){"expected", "got", "format", NULL}; *key;
         key++)
        json_text(json, *key, NULL);
    json_text(json, "culprit", program_name(culprit));
    json_text(json, "errors", message);
    json_text(json, "file", path);
    json_close(json);
}
