/* The sanitizers have found a flaw on an input that passed. This gathers the rest of the evidence
 * for that input, which shows whether the flaw is the verdict or only a warning. */
#include "bench/check/steps.h"
#include "bench/system/search_times.h"

static void attempt_in_full(const CheckRequest *request, const Findings *findings,
                            const char *input, Outcome *outcome) {
    const Example *example = task_example(findings->task, input);
    attempt_input(request, findings, input,
                  (Attempt){.seconds = request->limits.seconds,
                            .answer_seconds = CONFIRMING_SECONDS,
                            .answer = example ? example->answer : NULL},
                  outcome);
}

void settle_flaw(const CheckRequest *request, Findings *findings, double seconds) {
    /* How grave a stray index is depends on its line. A worker may have reported the index while
     * another was still looking that line up. */
    if (findings->flaw.is_stray_index && findings->flaw.kind == FLAW_MINOR) {
        Flaw with_line = explain_flaw(request, findings, findings->flawed_input, NULL);
        if (with_line.is_stray_index)
            findings->flaw = with_line;
    }
    if (seconds > 0)
        shrink_flaw(request, findings, seconds);
    bool is_grave = flaw_can_reject(findings->flaw.kind, request->policy);
    Outcome outcome = {0};
    if (is_grave)
        attempt_in_full(request, findings, findings->flawed_input, &outcome);
    Flaw explained =
        explain_flaw(request, findings, findings->flawed_input, is_grave ? &outcome : NULL);
    if (explained.kind != FLAW_NONE && (is_grave || explained.kind == findings->flaw.kind))
        findings->flaw = explained;
    outcome.evidence.flaw = is_grave ? findings->flaw.kind : FLAW_NONE;
    if (verdict_of(&outcome) == VERDICT_AC)
        return;
    findings->outcome = outcome;
    findings->input = findings->flawed_input;
    findings->flawed_input = NULL;
}

void look_for_flaw_on(const CheckRequest *request, Findings *findings, const char *input) {
    Program *program = findings->solver->program;
    if (!program || !program_has_sanitizers(program) ||
        !plan_of(request->kind).checks_more_than_answers ||
        !program_build_as(program, BUILD_TRACED))
        return;
    Flaw flaw = flaw_in_run(request, findings, input,
                            run_traced(request, findings, input, RUN_TRACED, NO_DEADLINE),
                            &findings->outcome);
    if (flaw.kind <= findings->flaw.kind)
        return;
    free(findings->flawed_input);
    findings->flaw = flaw;
    findings->flawed_input = copy_text(input);
    /* A smaller input with the same overflow may have an answer, and show it to be harmless. */
    if (flaw.kind == FLAW_OVERFLOW && !request->shrinks_input) {
        Outcome outcome;
        shrink_flaw(request, findings, CONFIRMING_SECONDS);
        attempt_in_full(request, findings, findings->flawed_input, &outcome);
        explain_flaw(request, findings, findings->flawed_input, &outcome);
        free(findings->flawed_input);
        findings->flawed_input = copy_text(input);
    }
    settle_flaw(request, findings, request->shrinks_input ? request->seconds : 0);
}
