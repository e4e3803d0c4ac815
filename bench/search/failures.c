/* The search's aim in a check: an input that the solver fails on. One that passes may also get a
 * traced run, and an ordinary run if it had a quick one. */
#include "bench/search/failures.h"

#include "bench/search/attempt.h"
#include "bench/search/passed_inputs.h"
#include "bench/search/tracing.h"
#include "bench/search/witnesses.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "bench/system/search_times.h"

#include <string.h>

/* After a lesser find, the search for a wrong answer goes on until it has had so many inputs. */
enum { INPUTS_AFTER_LESSER_FIND = 500 };

/* At most one in so many is repeated with an ordinary start. */
enum { ORDINARY_EVERY = 7 };

/* In the order in which they are preferred. Only a FAILURE ends the search at once: after any of
 * the others, a small input may yet show a wrong answer, which says more. */
typedef enum {
    FAILURE,
    OVER_LIMIT,
    UNDEFINED,
    SIGNED_OVERFLOW,
    DISPUTE,
    SILENCE,
    WARNING,
    FIND_KINDS
} FindKind;

/* An input that a worker hands to the main process; the text goes in a file. */
typedef struct {
    bool is_found;
    uint64_t serial, cases;
    Recipe recipe;
    Flaw flaw;
    Outcome outcome;
} Find;

/* Shared by the workers. */
typedef struct {
    const Findings *findings;
    Tracing tracing;
    Allowance ordinary_starts;
    atomic_bool awaits_witnesses, needs_witnesses;

    Lock lock; /* for all that follows */
    PassedInputs passed;
    Find finds[FIND_KINDS];
    /* A counted search cannot give a turn back, so those that wait for the witnesses stay here. */
    Candidate waiting[MOST_WORKERS];
    int waiting_count;
} Failures;

static char *find_path(FindKind kind) {
    return lasting(formatted("%s/find-%d", scratch_folder(), kind));
}

static bool is_found(const Failures *own, FindKind kind) {
    const Find *find = &own->finds[kind];
    /* An empty output stops being a finding once some known answer is empty too. */
    if (kind == SILENCE && !oracle_expects_output(own->findings->task))
        return false;
    return find->is_found && !(kind == SIGNED_OVERFLOW && is_harmless(own->findings, &find->flaw));
}

/* The earliest is kept, which does not depend on the number of workers. */
static void hand_over(Failures *own, FindKind kind, const Candidate *candidate,
                      const Outcome *outcome, Flaw flaw) {
    lock_take(&own->lock);
    if (!is_found(own, kind) || candidate->turn.serial < own->finds[kind].serial) {
        file_write(find_path(kind), candidate->input);
        own->finds[kind] = (Find){
            true, candidate->turn.serial, candidate->cases, candidate->recipe, flaw, *outcome};
    }
    lock_release(&own->lock);
}

static Attempt attempt_for(const Search *search, const Candidate *candidate) {
    const CheckRequest *request = search->request;
    const TaskInputs *inputs = &search->task->inputs;
    int64_t size = candidate->strategy->size;
    double answer_seconds =
        size > inputs->small_size && size > inputs->largest_size / 4
            ? MAX(LARGEST_ANSWER_PART * request->seconds, LEAST_LARGEST_ANSWER_SECONDS)
            : MAX(ANSWER_PART * request->seconds, LEAST_ANSWER_SECONDS);
    return (Attempt){request->limits.seconds,
                     answer_seconds,
                     NULL,
                     candidate->strategy->traits & STRATEGY_LARGEST ? CARE_TIMED : CARE_QUICK,
                     &candidate->measure,
                     candidate->deadline};
}

static FindKind kind_of_flaw(const Search *search, FlawKind flaw) {
    if (!flaw_can_reject(flaw, search->request->policy))
        return WARNING;
    return flaw == FLAW_OVERFLOW ? SIGNED_OVERFLOW : UNDEFINED;
}

/* Returns the seconds that it took. */
static double look_for_flaw(Search *search, const Candidate *candidate, const Outcome *outcome) {
    Failures *own = search->aim.own;
    double start = now();
    Flaw flaw = trace_candidate(search, &own->tracing, candidate, outcome);
    if (flaw.kind != FLAW_NONE)
        hand_over(own, kind_of_flaw(search, flaw.kind), candidate, outcome, flaw);
    return now() - start;
}

/* A quick start must not hide a mistake, so a share of the passing inputs get an ordinary one too.
 * Returns the seconds that it took. */
static double repeat_ordinarily(Search *search, const Candidate *candidate, Outcome *outcome) {
    Failures *own = search->aim.own;
    double start = now();
    if (verdict_of(outcome) != VERDICT_AC || outcome->started_ordinarily ||
        candidate->turn.serial % ORDINARY_EVERY != 0 ||
        !scheduler_allows(search->scheduler, &own->ordinary_starts))
        return 0;
    compare_with_ordinary_start(search->request, own->findings, candidate->input,
                                attempt_for(search, candidate), outcome);
    scheduler_spend(search->scheduler, &own->ordinary_starts, now() - start);
    return now() - start;
}

static FindKind kind_of_failure(const Search *search, const Outcome *outcome) {
    if (failure_of(outcome) == VERDICT_DISPUTED)
        return outcome->evidence.answer == ANSWER_NOT_EMPTY ? SILENCE : DISPUTE;
    return has_run_out(outcome->evidence.end) && plan_of(search->request->kind).goes_by_clock
               ? OVER_LIMIT
               : FAILURE;
}

static void note_failure(Search *search, const Candidate *candidate, const Outcome *outcome) {
    FindKind kind = kind_of_failure(search, outcome);
    hand_over(search->aim.own, kind, candidate, outcome, (Flaw){0});
    if (kind == FAILURE)
        scheduler_stop(search->scheduler, candidate->turn);
    if (kind == DISPUTE)
        look_for_flaw(search, candidate, outcome);
}

static void note_pass(Search *search, const Candidate *candidate, const Outcome *outcome) {
    Failures *own = search->aim.own;
    lock_take(&own->lock);
    passed_inputs_add(&own->passed, candidate, outcome);
    lock_release(&own->lock);
    if (!is_answered(outcome->evidence.answer) || !candidate->is_new)
        return;
    corpus_note_answer(search->corpus, candidate->input, outcome->answer, &search->hints);
    extreme_answers_note(search->extremes, candidate->input, outcome->answer);
}

static void end_if_enough_is_seen(Search *search, Turn turn) {
    const Failures *own = search->aim.own;
    bool has_looked_on = (plan_of(search->request->kind).goes_by_clock &&
                          scheduler_is_past_half(search->scheduler)) ||
                         own->passed.inputs > INPUTS_AFTER_LESSER_FIND;
    if (has_looked_on && is_found(own, OVER_LIMIT))
        scheduler_stop(search->scheduler, turn);
    else if ((has_looked_on && is_found(own, UNDEFINED)) || search_is_exhausted(search))
        scheduler_wind_down(search->scheduler);
}

/* Nobody has answered this input. It is sent again once the other solutions have been built. */
static TurnEnd wait_for_witnesses(Search *search, const Candidate *candidate) {
    Failures *own = search->aim.own;
    own->needs_witnesses = true;
    scheduler_pause(search->scheduler);
    if (plan_of(search->request->kind).goes_by_clock)
        return (TurnEnd){.result = TURN_UNFINISHED};
    lock_take(&own->lock);
    own->waiting[own->waiting_count++] = *candidate;
    lock_release(&own->lock);
    return (TurnEnd){.result = TURN_DONE};
}

static TurnEnd try_candidate(Search *search, const Candidate *candidate) {
    Failures *own = search->aim.own;
    const Findings *findings = own->findings;
    Task *task = search->task;
    if (candidate->turn.is_long &&
        is_found(own, OVER_LIMIT)) /* one time-out is enough to wait for */
        return (TurnEnd){.result = TURN_SKIPPED};
    Attempt attempt = attempt_for(search, candidate), brief = attempt;
    double patience = candidate->turn.patience;
    brief.seconds = MIN(attempt.seconds, patience + 2 * findings->starting_seconds);
    brief.answer_seconds = MIN(attempt.answer_seconds, MAX(patience, LEAST_ANSWER_SECONDS));
    Outcome outcome;
    attempt_input(search->request, findings, candidate->input, brief, &outcome);
    if (outcome.evidence.end == END_OUT_OF_TIME && brief.seconds < attempt.seconds)
        return (TurnEnd){.result = TURN_UNFINISHED};
    TurnEnd end = {.overhead = repeat_ordinarily(search, candidate, &outcome)};
    /* Without a checker most outputs may differ. One is enough to show, and the time goes to the
     * search for crashes and time-outs. */
    bool is_passed_over =
        decision_on(&outcome).reason == REASON_NO_CHECKER && is_found(own, DISPUTE);
    if (verdict_of(&outcome) != VERDICT_AC && !is_passed_over)
        settle_failure(search->request, findings, candidate->input, attempt, &outcome);
    if (outcome.reference_crashed && candidate->strategy->traits & STRATEGY_SMALLEST &&
        !task->rules.oddity && !task_doubts_its_inputs(task) &&
        candidate->measure.size <= task->inputs.least_size + 1)
        task_fault(task, task->solvers.reference->program, candidate->input,
                   "the reference, %s, fails on one of the smallest inputs: %s%s",
                   solver_summary(task->solvers.reference), outcome.reference_failure,
                   advice_on_made_input(task));
    if (verdict_of(&outcome) == VERDICT_AC && outcome.evidence.answer == ANSWER_NONE &&
        own->awaits_witnesses)
        return wait_for_witnesses(search, candidate);
    bool has_passed = verdict_of(&outcome) == VERDICT_AC || is_passed_over;
    if (!has_passed)
        note_failure(search, candidate, &outcome);
    /* An empty output may yet turn out to be usual, and the run has then tested the limits. */
    if (has_passed || outcome.evidence.answer == ANSWER_NOT_EMPTY)
        note_pass(search, candidate, &outcome);
    if (has_passed && candidate->is_new && is_due_a_trace(search, &own->tracing, candidate)) {
        double seconds = look_for_flaw(search, candidate, &outcome);
        /* A mutant is there to reach new code, so its trace is its strategy's own work. */
        end.overhead += candidate->strategy->traits & STRATEGY_MUTATES ? 0 : seconds;
    }
    end_if_enough_is_seen(search, candidate->turn);
    return end;
}

/* The workers that made these inputs have ended, so each is made again from its turn. */
static void try_waiting_candidates(Search *search) {
    Failures *own = search->aim.own;
    while (own->waiting_count > 0) {
        Candidate candidate = own->waiting[--own->waiting_count], again;
        char *input =
            search_draw(search, candidate.strategy, candidate.turn.number, NO_DEADLINE, &again);
        candidate.input = input;
        if (input)
            try_candidate(search, &candidate);
        free(input);
    }
}

/* For an input that has passed before it could be traced. */
static void trace_late(Search *search, const Candidate *candidate, const char *answer) {
    Failures *own = search->aim.own;
    if (!candidate->input || is_found(own, FAILURE) || is_found(own, OVER_LIMIT))
        return;
    Attempt attempt = attempt_for(search, candidate);
    attempt.answer = answer;
    attempt.seconds = MIN(attempt.seconds, TRACED_SECONDS);
    Outcome outcome;
    attempt_input(search->request, own->findings, candidate->input, attempt, &outcome);
    if (verdict_of(&outcome) == VERDICT_AC && outcome.evidence.answer != ANSWER_NONE)
        corpus_note_answer(search->corpus, candidate->input, outcome.answer, &search->hints);
    if (verdict_of(&outcome) == VERDICT_AC || failure_of(&outcome) == VERDICT_DISPUTED)
        look_for_flaw(search, candidate, &outcome);
}

/* Builds with the sanitizers while the other workers search, and catches up on what matters most of
 * what they sent meanwhile: the examples, the inputs of earlier runs and the first largest ones. */
static void prepare(Search *search) {
    enum { MOST_LATE = 8 };
    Failures *own = search->aim.own;
    const TaskExamples *examples = &search->task->examples;
    double start = now();
    bool can_trace = begin_tracing(search, &own->tracing);
    search_give_back(search, start);
    if (!can_trace)
        return;
    for (int i = 0; i < MIN(examples->count, MOST_LATE); i++)
        trace_late(search,
                   &(Candidate){.strategy = search->strategies.each,
                                .input = examples->each[i].input,
                                .deadline = search->deadline},
                   examples->each[i].answer);
    bool has_sanitizers = program_has_sanitizers(search->solver->program);
    for (int i = 0; has_sanitizers && i < search->strategies.count; i++) {
        const Strategy *strategy = &search->strategies.each[i];
        uint64_t most = i == 0 ? MOST_LATE : strategy->make ? strategy->quota.required : 0;
        for (uint64_t number = 0; number < MIN(own->tracing.taken_before[i], most); number++) {
            Candidate candidate;
            char *input = search_draw(search, strategy, number, search->deadline, &candidate);
            trace_late(search, &candidate, NULL);
            free(input);
        }
    }
    start = now();
    if (!is_found(own, FAILURE) && !is_found(own, UNDEFINED))
        build_for_later(search, &own->tracing, own->passed.unanswered > 0);
    search_give_back(search, start);
}

static bool find_operand(Search *search, const char *input, Random *random, int64_t *operand) {
    return trace_for_operand(search, &((Failures *)search->aim.own)->tracing, input, random,
                             operand);
}

static void collect(Search *search, Findings *findings) {
    enum { RARE_INPUTS = 3, ENOUGH_PASSED = 20 };
    Failures *own = search->aim.own;
    FindKind kind = FAILURE;
    while (kind < WARNING && !is_found(own, kind))
        kind++;
    const Find *find = &own->finds[kind];
    findings->passed = own->passed;
    findings->passed.elapsed = search->elapsed;
    findings->passed.repeats = search->repeats;
    findings->cases = kind == FAILURE ? find->cases : admitted_cases(search->admission);
    findings->rare_inputs = corpus_rarest(search->corpus, RARE_INPUTS);
    findings->passed_a_file |= own->passed.inputs > ENOUGH_PASSED;
    if (find->is_found && find->flaw.kind != FLAW_NONE) {
        findings->flaw = find->flaw;
        findings->flawed_input = file_read(find_path(kind), SIZE_MAX, NULL);
    } else if (find->is_found) {
        findings->input = file_read(find_path(kind), SIZE_MAX, NULL);
        findings->outcome = find->outcome;
    }
    findings->recipe = find->recipe;
    findings->recipe.hints = NULL;
    if (!findings->input)
        note_gaps(search, findings);
    end_tracing(search, &own->tracing, findings);
}

void search_for_failure(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Failures *own = allocate_shared(sizeof *own);
    own->findings = findings;
    own->passed = findings->passed;
    /* A negative head start allows none, in a search that checks only the answers. */
    bool is_thorough = plan_of(request->kind).checks_more_than_answers;
    own->ordinary_starts = (Allowance){.part = ORDINARY_STARTS_PART,
                                       .head_start = is_thorough ? ORDINARY_STARTS_HEAD_START : -1};
    lock_open(&own->lock);
    bool traces = open_tracing(request, findings, &own->tracing);
    Search *search = search_create(
        request, task, findings->solver, strategies_of(task), findings->cases,
        (Aim){try_candidate, traces ? prepare : NULL, find_operand, own, .prefers_quick = true});
    oracle_set_witnesses(task, NULL, 0, request->limits);
    own->awaits_witnesses = request->other_count > 0 && task->grading.compare;
    own->needs_witnesses = own->awaits_witnesses && !task->solvers.reference;
    do {
        if (own->needs_witnesses) {
            call_witnesses(request, findings->solver, search_for_failure);
            own->awaits_witnesses = own->needs_witnesses = false;
            try_waiting_candidates(search);
        }
        search_run(search);
    } while (own->needs_witnesses && !is_found(own, FAILURE));
    collect(search, findings);
    search_release(search);
}
