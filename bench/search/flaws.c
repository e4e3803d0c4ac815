#include "bench/search/flaws.h"

#include "bench/system/search_times.h"
#include "solvers/common/hash.h"

#include <string.h>

#define UNSET_MEMORY "the answer depends on memory that was never set"

Execution run_traced(const CheckRequest *request, const Findings *findings, const char *input,
                     RunPurpose purpose, double deadline) {
    Limits limits = request->limits;
    limits.seconds = TRACED_SECONDS;
    limits.deadline = deadline;
    return findings->task->grading.run(findings->task, findings->solver, input, limits, purpose);
}

bool flaw_can_reject(FlawKind kind, Policy policy) {
    return decide((Evidence){.flaw = kind}, policy).verdict != VERDICT_AC;
}

/* A majority's answer counts only after ordinary runs, since only then have the witnesses been
 * run under the sanitizers. They might otherwise all overflow in the same way. */
static bool is_seen_to_be_right(const Outcome *passed) {
    Voucher voucher = passed->evidence.answer;
    return is_proof(voucher) || (voucher == ANSWER_BY_MAJORITY && passed->is_final);
}

static FlawPlace *place_of(const Findings *findings, const Flaw *flaw) {
    return &findings->places[flaw->place % FLAW_PLACES];
}

bool is_harmless(const Findings *findings, const Flaw *overflow) {
    return place_of(findings, overflow)->overflows_harmlessly;
}

/* Whether `run` ended well, with an output that agrees with that of `model`. Frees the output of
 * `run`. */
static bool does_as(const Findings *findings, const char *input, Execution run,
                    const Execution *model) {
    bool agrees =
        run.end == END_WELL && oracle_agrees(findings->task, input, model->output, run.output);
    free(run.output);
    return agrees;
}

/* The traced build fills new memory with a pattern. The zeroed build is the same, except that it
 * fills new memory with zeros. So if only the zeroed build agrees with an ordinary run, the
 * program reads memory that it never set. This is tried several times, since a program whose
 * output is random could give that result once by chance. */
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

/* Returns the gravest flaw in a run's reports. It uses and updates what is known about each
 * flaw's place. */
static Flaw gravest_flaw(const Findings *findings, const char *reports, const Outcome *passed,
                         bool *has_new_index) {
    Flaw gravest = {0};
    for (Flaw each; next_flaw(&reports, findings->solver->program->source, &each);) {
        FlawPlace *place = place_of(findings, &each);
        if (each.kind == FLAW_OVERFLOW) {
            place->overflows_harmlessly |= passed && is_seen_to_be_right(passed);
            each.kind = place->overflows_harmlessly ? FLAW_MINOR : FLAW_OVERFLOW;
        } else if (each.is_stray_index) {
            *has_new_index |= place->stray_index == FLAW_NONE;
            if (each.kind != FLAW_MINOR || place->stray_index == FLAW_NONE)
                place->stray_index = each.kind;
            each.kind = place->stray_index;
        }
        gravest = each.kind > gravest.kind ? each : gravest;
    }
    return gravest;
}

Flaw flaw_in_run(const CheckRequest *request, const Findings *findings, const char *input,
                 Execution run, const Outcome *plain) {
    const Program *program = findings->solver->program;
    bool has_passed = plain && verdict_of(plain) == VERDICT_AC;
    bool differs = has_passed && run.end != END_OUT_OF_TIME &&
                   (run.end != END_WELL || hash_text(0, run.output) != plain->output_hash);
    free(run.output);
    if (!program_has_sanitizers(program))
        return (Flaw){0};
    const Outcome *passed = has_passed ? plain : NULL;
    bool has_new_index = false;
    Flaw gravest = gravest_flaw(findings, run.ending.errors, passed, &has_new_index);
    /* Finding a report's source line is slow, so it is done only once for each place that has an
     * index past the end of an array. */
    if (has_new_index && gravest.kind < FLAW_MEMORY) {
        run = run_traced(request, findings, input, RUN_EXPLAINED, NO_DEADLINE);
        Flaw explained = gravest_flaw(findings, run.ending.errors, passed, &has_new_index);
        gravest = explained.kind != FLAW_NONE ? explained : gravest;
        free(run.output);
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
    if (flaw.kind == FLAW_UNSET && findings->task->grading.compare &&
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
