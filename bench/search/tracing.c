#include "bench/search/tracing.h"

#include "bench/system/clock.h"
#include "bench/system/search_times.h"

#include <string.h>

/* Java and JavaScript are left out. On real submissions their traces found nothing that other
 * runs did not, and cost the search about a third of its cases. */
static bool is_worth_tracing(const Program *program) {
    return program && program->source &&
           (program->language == python_language || program_has_sanitizers(program));
}

static bool share_build(Program *program, SharedBuild *build) {
    if (!program_build_as(program, BUILD_TRACED))
        return false;
    const char *folder = program->folders[BUILD_TRACED];
    snprintf(build->folder, sizeof build->folder, "%s", folder ? folder : "");
    build->is_ready = true;
    return true;
}

/* Lets this process use the build that another has shared. Returns false if it is not ready. */
static bool take_build(Program *program, const SharedBuild *build) {
    if (build->is_ready && *build->folder && !program->folders[BUILD_TRACED])
        program->folders[BUILD_TRACED] = copy_text(build->folder);
    return build->is_ready;
}

bool open_tracing(const CheckRequest *request, Findings *findings, Tracing *tracing) {
    Program *program = findings->solver->program;
    SearchPlan plan = plan_of(request->kind);
    tracing->findings = findings;
    tracing->small = (Allowance){.part = SMALL_TRACES_PART, .head_start = SMALL_TRACES_HEAD_START};
    tracing->largest =
        (Allowance){.part = LARGE_TRACES_PART, .head_start = LARGE_TRACES_HEAD_START};
    if (!is_worth_tracing(program) || !plan.checks_more_than_answers)
        return false;
    /* A counted search may be over before a build is, so its build is made here. Such a search
     * does not learn from the corpus, so it has no use for traces in a language without
     * sanitizers. */
    if (!plan.learns && !program_has_sanitizers(program))
        return false;
    if (!plan.learns || !program_has_sanitizers(program))
        share_build(program, &tracing->build);
    return true;
}

bool begin_tracing(const Search *search, Tracing *tracing) {
    return share_build(search->solver->program, &tracing->build);
}

/* Whether the solver's traced build is ready. If it is not, the turn is noted for a late trace. The
 * build may become ready just before that note is made, so it is looked for again. */
static bool is_ready_for(const Search *search, Tracing *tracing, Turn turn) {
    if (!tracing->build.is_ready && turn.strategy < LATE_STRATEGIES && turn.number < LATE_TURNS)
        tracing->was_missed[turn.strategy][turn.number] = true;
    return take_build(search->solver->program, &tracing->build);
}

void build_for_narrowing(const Search *search) {
    if (plan_of(search->request->kind).learns && search->request->seconds >= LONG_SEARCH_SECONDS &&
        search->task->inputs.origin == FROM_DESCRIPTION)
        program_build_as(search->solver->program, BUILD_NARROWING);
}

void end_tracing(const Search *search, Tracing *tracing, Findings *findings) {
    Program *program = findings->solver->program;
    if (!program || !plan_of(search->request->kind).checks_more_than_answers)
        return;
    findings->lacks_sanitizers =
        !take_build(program, &tracing->build) && program_has_sanitizers(program);
    if (tracing->traced && !findings->input && !findings->flawed_input)
        findings->unreached = unreached_lines(program, corpus_reached(search->corpus));
}

static bool is_short(const char *input) {
    return strnlen(input, CORPUS_INPUT_BYTES) < CORPUS_INPUT_BYTES;
}

/* The allowance that pays for tracing this input. NULL if the input is always traced. */
static Allowance *allowance_for(const Search *search, Tracing *tracing,
                                const Candidate *candidate) {
    if (is_short(candidate->input))
        return candidate->strategy->traits & STRATEGY_MUTATES &&
                       plan_of(search->request->kind).learns
                   ? NULL
                   : &tracing->small;
    return candidate->measure.size > search->task->inputs.largest_size / 2 ? &tracing->largest
                                                                           : &tracing->small;
}

bool is_too_slow_to_trace(const Search *search, const Outcome *outcome) {
    return !program_has_sanitizers(search->solver->program) &&
           outcome->ending.cpu_seconds > MOST_SECONDS_TO_TRACE;
}

/* The inputs that an AC needs are traced even if the allowance is used up. A timed search makes one
 * exception: after a strategy's first input, one with a right answer is traced only while the
 * allowance lasts. On a busy machine, a second trace of a largest input would take the time of
 * several other kinds. */
static bool is_always_traced(const Search *search, const Candidate *candidate,
                             const Outcome *outcome) {
    return candidate->turn.is_required &&
           (candidate->turn.number == 0 || !is_proof(outcome->evidence.answer) ||
            !plan_of(search->request->kind).goes_by_clock);
}

bool is_due_a_trace(const Search *search, Tracing *tracing, const Candidate *candidate,
                    const Outcome *outcome) {
    Program *program = search->solver->program;
    if (!is_ready_for(search, tracing, candidate->turn) || is_too_slow_to_trace(search, outcome))
        return false;
    /* Tracing a long input is useful only for the sanitizers' reports. */
    if (!program_has_sanitizers(program) && (!is_short(candidate->input) || program->starts_fresh))
        return false;
    const Allowance *allowance = allowance_for(search, tracing, candidate);
    return is_always_traced(search, candidate, outcome) || !allowance ||
           scheduler_allows(search->scheduler, allowance);
}

/* A slow program's trace of one largest input can take a third of the search. If its answer was
 * right, the trace can only show a fault that did no harm this time. That is worth less than one
 * more kind of largest input, so such a trace is stopped early. */
static double deadline_for_trace(const Search *search, const Candidate *candidate,
                                 const Outcome *outcome) {
    const CheckRequest *request = search->request;
    if (!plan_of(request->kind).goes_by_clock || !is_proof(outcome->evidence.answer) ||
        outcome->evidence.output_differs || outcome->ending.cpu_seconds < SLOW_TO_TRACE_SECONDS)
        return candidate->deadline;
    double soon = now() + MAX(LEAST_BRIEF_TRACE_SECONDS, BRIEF_TRACE_PART * request->seconds);
    return candidate->deadline == NO_DEADLINE ? soon : MIN(soon, candidate->deadline);
}

Flaw trace_candidate(const Search *search, Tracing *tracing, const Candidate *candidate,
                     const Outcome *outcome) {
    Allowance *allowance = allowance_for(search, tracing, candidate);
    if (!is_ready_for(search, tracing, candidate->turn))
        return (Flaw){0};
    double start = now();
    Execution run = run_traced(search->request, tracing->findings, candidate->input, RUN_TRACED,
                               deadline_for_trace(search, candidate, outcome));
    corpus_note_trace(search->corpus, candidate->input, trace_counts());
    Flaw flaw = flaw_in_run(search->request, tracing->findings, candidate->input, run, outcome);
    if (allowance)
        scheduler_spend(search->scheduler, allowance, now() - start);
    tracing->traced++;
    return flaw;
}
