/* The search's aim in a check: to find an input that the solver fails on. An input that passes
 * may also get a traced run, and may be repeated with an ordinary start if it had a quick one. */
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

/* After an OVER_LIMIT or UNDEFINED find, the search for a wrong answer goes on until this many
 * inputs have passed, or half the time is gone. */
enum { INPUTS_AFTER_LESSER_FIND = 500 };

/* Once the reference has run out of time on this many largest inputs, it gets only as much time for
 * them as for small ones. This matters for a brute force that sometimes finishes early, and so
 * keeps being asked. */
enum { MOST_LONG_WAITS = 2 };

/* At most one input in this many is repeated with an ordinary start. */
enum { ORDINARY_EVERY = 7 };

/* What a search can find. Of several finds, the one that comes first here is reported. Only a
 * FAILURE ends the search at once. After any other find, a small input may yet show a wrong
 * answer, which tells the user more. */
typedef enum {
    FAILURE,
    OVER_LIMIT, /* out of time or memory, in a search that goes by the clock */
    UNDEFINED,  /* a flaw that can reject the program, other than an overflow */
    SIGNED_OVERFLOW,
    DISPUTE, /* the output differs, but nothing proves it wrong */
    UNUSUAL, /* nobody has an answer, but the output is unlike every known one */
    WARNING, /* a flaw that cannot reject the program */
    FIND_KINDS
} FindKind;

/* A find that a worker hands to the main process. The input's text goes in the file at
 * find_path. */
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
    atomic_int waits_in_vain; /* for the reference, on the largest inputs */
    /* `awaits_witnesses`: there are other solutions, not yet chosen as witnesses.
     * `needs_witnesses`: they must be chosen now, because the reference is missing or gave no
     * answer. */
    atomic_bool awaits_witnesses, needs_witnesses;

    Lock lock; /* guards all the fields below */
    PassedInputs passed;
    Find finds[FIND_KINDS];
    /* The inputs that wait for the witnesses. Only a counted search keeps them here, because it
     * cannot give a turn back to the scheduler. */
    Candidate waiting[MOST_WORKERS];
    int waiting_count;
} Failures;

static char *find_path(FindKind kind) {
    return lasting(formatted("%s/find-%d", scratch_folder(), kind));
}

static bool is_found(const Failures *own, FindKind kind) {
    const Find *find = &own->finds[kind];
    /* An output stops being unusual once some known answer is like it. */
    if (kind == UNUSUAL &&
        oracle_surprise(own->findings->task, &find->outcome.traits) == SURPRISE_NONE)
        return false;
    return find->is_found && !(kind == SIGNED_OVERFLOW && is_harmless(own->findings, &find->flaw));
}

/* Records a find. Of each kind, the find from the earliest turn is kept, so that the result does
 * not depend on the number of workers. */
static void hand_over(Failures *own, FindKind kind, const Candidate *candidate,
                      const Outcome *outcome, Flaw flaw) {
    lock_take(&own->lock);
    if (!is_found(own, kind) || candidate->turn.serial < own->finds[kind].serial) {
        file_write(find_path(kind), candidate->input);
        own->finds[kind] = (Find){.is_found = true,
                                  .serial = candidate->turn.serial,
                                  .cases = candidate->cases,
                                  .recipe = candidate->recipe,
                                  .flaw = flaw,
                                  .outcome = *outcome};
    }
    lock_release(&own->lock);
}

static Attempt attempt_for(const Search *search, const Candidate *candidate) {
    const CheckRequest *request = search->request;
    const TaskInputs *inputs = &search->task->inputs;
    const Failures *own = search->aim.own;
    int64_t size = candidate->strategy->size;
    bool is_large = size > inputs->small_size && size > inputs->largest_size / 4;
    double answer_seconds =
        is_large && own->waits_in_vain < MOST_LONG_WAITS
            ? MAX(LARGEST_ANSWER_PART * request->seconds, LEAST_LARGEST_ANSWER_SECONDS)
            : MAX(ANSWER_PART * request->seconds, LEAST_ANSWER_SECONDS);
    return (Attempt){.seconds = request->limits.seconds,
                     .answer_seconds = answer_seconds,
                     .answer = NULL,
                     .care =
                         candidate->strategy->traits & STRATEGY_LARGEST ? CARE_TIMED : CARE_QUICK,
                     .measure = &candidate->measure,
                     .deadline = candidate->deadline};
}

static FindKind kind_of_flaw(const Search *search, FlawKind flaw) {
    if (!flaw_can_reject(flaw, search->request->policy))
        return WARNING;
    return flaw == FLAW_OVERFLOW ? SIGNED_OVERFLOW : UNDEFINED;
}

/* Traces the input and records any flaw. Returns the seconds that this took. */
static double look_for_flaw(Search *search, const Candidate *candidate, const Outcome *outcome) {
    Failures *own = search->aim.own;
    double start = now();
    Flaw flaw = trace_candidate(search, &own->tracing, candidate, outcome);
    if (flaw.kind != FLAW_NONE)
        hand_over(own, kind_of_flaw(search, flaw.kind), candidate, outcome, flaw);
    return now() - start;
}

/* A quick start must not hide a mistake, so some of the passing inputs are repeated with an
 * ordinary start. Returns the seconds that this took. */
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
        return is_unusual(outcome) ? UNUSUAL : DISPUTE;
    return has_run_out(outcome->evidence.end) && plan_of(search->request->kind).goes_by_clock
               ? OVER_LIMIT
               : FAILURE;
}

static void note_failure(Search *search, const Candidate *candidate, const Outcome *outcome) {
    FindKind kind = kind_of_failure(search, outcome);
    hand_over(search->aim.own, kind, candidate, outcome, (Flaw){0});
    if (kind == FAILURE)
        scheduler_stop(search->scheduler, candidate->turn);
    if (kind == DISPUTE && exited_well(outcome->evidence.end))
        look_for_flaw(search, candidate, outcome);
}

static void note_pass(Search *search, const Candidate *candidate, const Outcome *outcome) {
    Failures *own = search->aim.own;
    lock_take(&own->lock);
    passed_inputs_add(&own->passed, search->task, candidate, outcome);
    lock_release(&own->lock);
    if (candidate->strategy->traits & STRATEGY_BISECTS)
        bisection_note(search->bisection, outcome->output_hash);
    if (!is_answered(outcome->evidence.answer) || !candidate->is_new)
        return;
    corpus_note_answer(search->corpus, candidate->input, outcome->answer, &search->hints);
    extreme_answers_note(search->extremes, candidate->input, &candidate->measure, outcome->answer);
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

/* Puts off an input that nobody has answered, until the other solutions have been built. */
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

/* Makes the attempt with its time limits cut to the turn's patience. Returns false if the solver
 * ran out of a shortened limit, which proves nothing. */
static bool attempt_within_patience(const Search *search, const Candidate *candidate,
                                    Attempt attempt, Outcome *outcome) {
    const Failures *own = search->aim.own;
    double patience = candidate->turn.patience;
    Attempt brief = attempt;
    brief.seconds = MIN(attempt.seconds, patience + 2 * own->findings->starting_seconds);
    brief.answer_seconds = MIN(attempt.answer_seconds, MAX(patience, LEAST_ANSWER_SECONDS));
    attempt_input(search->request, own->findings, candidate->input, brief, outcome);
    bool was_cut_short =
        outcome->evidence.end == END_OUT_OF_TIME && brief.seconds < attempt.seconds;
    return !was_cut_short;
}

/* Ends joust with a message if the reference crashed on one of the smallest inputs, unless that
 * input may be illegal. */
static void require_working_reference(const Search *search, const Candidate *candidate,
                                      const Outcome *outcome) {
    Task *task = search->task;
    if (outcome->reference_crashed && candidate->strategy->traits & STRATEGY_SMALLEST &&
        !task->rules.oddity && !task_doubts_its_inputs(task) &&
        candidate->measure.size <= task->inputs.least_size + 1)
        task_fault(task, task->solvers.reference->program, candidate->input,
                   "the reference, %s, fails on one of the smallest inputs: %s%s",
                   solver_summary(task->solvers.reference), outcome->reference_failure,
                   advice_on_made_input(task));
}

static void note_outcome(Search *search, const Candidate *candidate, const Outcome *outcome,
                         bool has_passed) {
    if (!has_passed)
        note_failure(search, candidate, outcome);
    /* An unusual output may yet turn out to be usual, and the run has then tested the limits. */
    if (has_passed || is_unusual(outcome))
        note_pass(search, candidate, outcome);
}

/* Traces an input that passed, if it is new and its trace is due. Returns the seconds that should
 * not be charged to the input's strategy. */
static double trace_if_due(Search *search, const Candidate *candidate, const Outcome *outcome) {
    Failures *own = search->aim.own;
    if (!candidate->is_new || !is_due_a_trace(search, &own->tracing, candidate, outcome))
        return 0;
    double seconds = look_for_flaw(search, candidate, outcome);
    /* A mutant is there to reach new code, so its trace is its strategy's own work. */
    return candidate->strategy->traits & STRATEGY_MUTATES ? 0 : seconds;
}

/* The seconds that went on learning that the reference cannot answer a largest input. It is not
 * asked about the later ones, so charging their strategy for that wait would only keep them from
 * being sent. Just the first few waits are excused, in case it is asked again after all. */
static double excused_wait(Failures *own, const Candidate *candidate, const Outcome *outcome) {
    bool has_waited = candidate->strategy->traits & STRATEGY_LARGEST &&
                      outcome->seconds_in_vain > SLOW_TURN_SECONDS;
    return has_waited && own->waits_in_vain++ < MOST_LONG_WAITS ? outcome->seconds_in_vain : 0;
}

static TurnEnd try_candidate(Search *search, const Candidate *candidate) {
    Failures *own = search->aim.own;
    /* Once a run has passed a limit, the search does not wait for more long runs. */
    if (candidate->turn.is_long && is_found(own, OVER_LIMIT))
        return (TurnEnd){.result = TURN_SKIPPED};
    Attempt attempt = attempt_for(search, candidate);
    Outcome outcome;
    bool has_finished = attempt_within_patience(search, candidate, attempt, &outcome);
    if (candidate->strategy->traits & STRATEGY_REHEARSES)
        rehearsals_note(search->rehearsals, candidate->turn.number, outcome.ending.cpu_seconds,
                        outcome.output);
    if (!has_finished)
        return (TurnEnd){.result = TURN_UNFINISHED};
    TurnEnd end = {.overhead = excused_wait(own, candidate, &outcome)};
    end.overhead += repeat_ordinarily(search, candidate, &outcome);
    /* Without a checker, most outputs may differ from the answer. One such output is enough to show
     * the user, so the rest are ignored and the time goes to finding crashes and time-outs. */
    bool is_passed_over =
        decision_on(&outcome).reason == REASON_NO_CHECKER && is_found(own, DISPUTE);
    /* An unusual output is settled after the search, since that takes a long wait. */
    if (verdict_of(&outcome) != VERDICT_AC && !is_passed_over && !is_unusual(&outcome))
        settle_failure(search->request, own->findings, candidate->input, attempt, &outcome);
    require_working_reference(search, candidate, &outcome);
    bool lacks_answer = is_unusual(&outcome) || (verdict_of(&outcome) == VERDICT_AC &&
                                                 outcome.evidence.answer == ANSWER_NONE);
    if (lacks_answer && own->awaits_witnesses)
        return wait_for_witnesses(search, candidate);
    bool has_passed = verdict_of(&outcome) == VERDICT_AC || is_passed_over;
    note_outcome(search, candidate, &outcome, has_passed);
    if (has_passed || is_unusual(&outcome))
        end.overhead += trace_if_due(search, candidate, &outcome);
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

/* Traces an input that was run before the traced build was ready. Returns false if it is not worth
 * tracing more of them. */
static bool trace_late(Search *search, const Candidate *candidate, const char *answer) {
    Failures *own = search->aim.own;
    if (!candidate->input || is_found(own, FAILURE) || is_found(own, OVER_LIMIT))
        return false;
    Attempt attempt = attempt_for(search, candidate);
    attempt.answer = answer;
    attempt.seconds = MIN(attempt.seconds, TRACED_SECONDS);
    Outcome outcome;
    attempt_input(search->request, own->findings, candidate->input, attempt, &outcome);
    if (verdict_of(&outcome) == VERDICT_AC && outcome.evidence.answer != ANSWER_NONE)
        corpus_note_answer(search->corpus, candidate->input, outcome.answer, &search->hints);
    if (is_too_slow_to_trace(search, &outcome))
        return false;
    if (verdict_of(&outcome) == VERDICT_AC || failure_of(&outcome) == VERDICT_DISPUTED)
        look_for_flaw(search, candidate, &outcome);
    return true;
}

/* Builds the program with the sanitizers while the other workers search. Then traces the most
 * important of the inputs that were run without that build: the examples, the inputs of earlier
 * runs, and those of the required turns. */
static void prepare(Search *search) {
    Failures *own = search->aim.own;
    const TaskExamples *examples = &search->task->examples;
    double start = now();
    bool can_trace = begin_tracing(search, &own->tracing);
    search_give_back(search, start);
    if (!can_trace)
        return;
    bool goes_on = true;
    for (int i = 0; goes_on && i < MIN(examples->count, LATE_TURNS); i++)
        goes_on = trace_late(search,
                             &(Candidate){.strategy = search->strategies.each,
                                          .input = examples->each[i].input,
                                          .deadline = search->deadline},
                             examples->each[i].answer);
    bool has_sanitizers = program_has_sanitizers(search->solver->program);
    for (int i = 0; has_sanitizers && i < MIN(search->strategies.count, LATE_STRATEGIES); i++) {
        const Strategy *strategy = &search->strategies.each[i];
        uint64_t most = strategy->make ? strategy->quota.required : 0;
        if (i == 0) /* the first strategy sends the inputs of earlier runs */
            most = LATE_TURNS;
        for (uint64_t number = 0; number < MIN(most, LATE_TURNS); number++) {
            if (!own->tracing.was_missed[i][number])
                continue;
            Candidate candidate;
            char *input = search_draw(search, strategy, number, search->deadline, &candidate);
            trace_late(search, &candidate, NULL);
            free(input);
        }
    }
    start = now();
    if (!is_found(own, FAILURE) && !is_found(own, UNDEFINED) && own->passed.unanswered > 0)
        build_for_narrowing(search);
    search_give_back(search, start);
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
    bool has_flaw = find->is_found && find->flaw.kind != FLAW_NONE;
    if (find->is_found && !has_flaw) {
        findings->input = file_read(find_path(kind), SIZE_MAX, NULL);
        findings->outcome = find->outcome;
    }
    /* An unusual output may yet be cleared, and a warning must not be lost with it. */
    if (has_flaw || (kind == UNUSUAL && is_found(own, WARNING))) {
        FindKind flawed = has_flaw ? kind : WARNING;
        findings->flaw = own->finds[flawed].flaw;
        findings->flawed_input = file_read(find_path(flawed), SIZE_MAX, NULL);
    }
    findings->recipe = find->recipe;
    findings->recipe.hints = NULL;
    if (!findings->input || kind == UNUSUAL)
        note_gaps(search, findings);
    end_tracing(search, &own->tracing, findings);
}

void search_for_failure(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Failures *own = allocate_shared(sizeof *own);
    own->findings = findings;
    own->passed = findings->passed;
    /* In a search that checks only the answers, a negative head start keeps inputs from being
     * repeated with an ordinary start. */
    bool is_thorough = plan_of(request->kind).checks_more_than_answers;
    own->ordinary_starts = (Allowance){.part = ORDINARY_STARTS_PART,
                                       .head_start = is_thorough ? ORDINARY_STARTS_HEAD_START : -1};
    lock_open(&own->lock);
    bool traces = open_tracing(request, findings, &own->tracing);
    Search *search =
        search_create(request, task, findings->solver, strategies_of(task), findings->cases,
                      (Aim){.try = try_candidate,
                            .prepare = traces ? prepare : NULL,
                            .own = own,
                            .prefers_quick = true});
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
