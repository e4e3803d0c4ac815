#include "bench/search/flaws.h"

#include "solvers/common/hash.h"

#include <string.h>

#define UNSET_MEMORY "the answer depends on memory that was never set"

Execution run_traced(const CheckRequest *request, const Findings *findings, const char *input,
                     RunPurpose purpose, double deadline) {
    Limits limits = request->limits;
    limits.seconds = TRACED_SECONDS;
    limits.deadline = deadline;
    return findings->task->judge.run(findings->task, findings->solver, input, limits, purpose);
}

bool flaw_can_reject(FlawKind kind, Policy policy) {
    return decide((Evidence){.flaw = kind}, policy).verdict != VERDICT_AC;
}

/* A majority counts only after ordinary runs, since only then have the voters been run under the
 * sanitizers. They might otherwise all overflow alike. */
static bool is_seen_to_be_right(const Outcome *passed) {
    Voucher voucher = passed->evidence.answer;
    return is_proof(voucher) || (voucher == ANSWER_BY_MAJORITY && passed->is_final);
}

bool is_harmless(const Findings *findings, const Flaw *overflow) {
    return findings->harmless[overflow->place % HARMLESS_PLACES];
}

/* Takes the run's output over. */
static bool does_as(const Findings *findings, const char *input, Execution run,
                    const Execution *model) {
    bool agrees =
        run.end == END_WELL && oracle_agrees(findings->task, input, model->output, run.output);
    free(run.output);
    return agrees;
}

/* The traced build fills new memory with a pattern. Another is the same in all but that it fills it
 * with zeros, so only that memory can part them. A program that varies by itself would too, but not
 * in the same way every time. */
static bool depends_on_unset_memory(const CheckRequest *request, const Findings *findings,
                                    const char *input) {
    enum { TRIES = 4 };
    Execution plain = run_traced(request, findings, input, RUN_JUDGED, NO_DEADLINE);
    bool depends = plain.end == END_WELL;
    for (int i = 0; depends && i < TRIES; i++) {
        Execution filled = run_traced(request, findings, input, RUN_TRACED, NO_DEADLINE);
        bool has_ended = filled.end != END_OUT_OF_TIME;
        depends = !does_as(findings, input, filled, &plain) && has_ended &&
                  program_build_as(findings->solver->program, BUILD_ZEROED) &&
                  does_as(findings, input,
                          run_traced(request, findings, input, RUN_ZEROED, NO_DEADLINE), &plain);
    }
    free(plain.output);
    return depends;
}

Flaw flaw_in_run(const CheckRequest *request, const Findings *findings, const char *input,
                 Execution run, const Outcome *plain) {
    const Program *program = findings->solver->program;
    bool has_passed = plain && verdict_of(plain) == VERDICT_AC;
    bool differs = has_passed && run.end != END_OUT_OF_TIME &&
                   (run.end != END_WELL || hash_text(0, run.output) != plain->output_hash);
    free(run.output);
    Flaw gravest = {0};
    if (!program_has_sanitizers(program))
        return gravest;
    const char *reports = run.ending.errors;
    for (Flaw each; next_flaw(&reports, program->source, &each);) {
        if (each.kind == FLAW_OVERFLOW && has_passed && is_seen_to_be_right(plain))
            findings->harmless[each.place % HARMLESS_PLACES] = true;
        each.kind =
            each.kind == FLAW_OVERFLOW && is_harmless(findings, &each) ? FLAW_MINOR : each.kind;
        gravest = each.kind > gravest.kind ? each : gravest;
    }
    if (differs && gravest.kind < FLAW_UNSET && depends_on_unset_memory(request, findings, input)) {
        gravest = (Flaw){.kind = FLAW_UNSET};
        snprintf(gravest.text, sizeof gravest.text, "%s: " UNSET_MEMORY, program->source);
    }
    return gravest;
}

Flaw explain_flaw(const CheckRequest *request, const Findings *findings, const char *input,
                  const Outcome *plain) {
    Program *program = findings->solver->program;
    Flaw flaw =
        flaw_in_run(request, findings, input,
                    run_traced(request, findings, input, RUN_EXPLAINED, NO_DEADLINE), plain);
    if (flaw.kind == FLAW_UNSET && findings->task->judge.compare &&
        program_build_as(program, BUILD_MEMCHECKED)) {
        Execution run = run_traced(request, findings, input, RUN_MEMCHECKED, NO_DEADLINE);
        const char *report = strstr(run.ending.errors, "uninitialised");
        long line = report ? line_in_source(report, program->source) : 0;
        if (line)
            snprintf(flaw.text, sizeof flaw.text, "%s:%ld: " UNSET_MEMORY, program->source, line);
        free(run.output);
    }
    return flaw;
}
