/* The search for a failing input. The scheduler says which source is next, and a worker makes that
 * source's next input, runs the solver on it, and asks the oracle. An input that passes may also
 * get a traced run, and join the corpus. */
#include "bench/search/search.h"

#include "bench/search/admission.h"
#include "bench/search/attempt.h"
#include "bench/search/corpus.h"
#include "bench/search/hints.h"
#include "bench/search/postponed.h"
#include "bench/search/remembered.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <inttypes.h>
#include <string.h>

/* How long the reference may take for one input: a part of the whole time, and at least so many
 * seconds. It gets longer for the largest inputs, where even a fast solution needs a while. */
#define PATIENCE_PART 0.04
#define LEAST_PATIENCE 0.4
#define LARGEST_PATIENCE_PART 0.2
#define LEAST_LARGEST_PATIENCE 1.0

/* For this part of the time slow runs may be postponed. A run is slow after this many seconds, and
 * this part of the time so far, beyond what the solver's start takes. */
#define POSTPONING_PART 0.5
#define SLOW_SECONDS 0.1
#define SLOW_PART 0.1

/* Traced runs may take these parts of the time: on inputs below the largest size, and at it. Each
 * kind has an allowance too, so that the first inputs are traced however short the time is. */
#define TRACING_PART 0.06
#define LARGEST_TRACING_PART 0.05
#define TRACING_ALLOWANCE 0.1
#define LARGEST_TRACING_ALLOWANCE 0.4

/* When the time is shorter than this, the few inputs that every check is owed still get this long.
 */
#define OWED_SECONDS 3.0

/* A source that has made so many known inputs in a row is nearly used up. The last is run again,
 * which may show a program that fails only sometimes, and the source is charged more for it. */
enum { REPEAT_AFTER = 20 };
#define REPEAT_CHARGE 10.0

/* A narrow source is charged as much for a turn that takes longer than this. */
#define DEAR_SECONDS 0.1

/* The examples and the inputs of earlier runs are few, and go before everything else. */
#define KNOWN_SHARE 400.0

/* The time and the limit with which another solution is tried out as a witness. */
#define VETTING_SECONDS 0.2
#define VETTING_LIMIT 1.0

/* After a time-out, the search for a wrong answer goes on until it has had so many inputs. */
enum { CASES_AFTER_LIMIT = 500 };

/* When every valid input has been run, the search ends after so many repeats. */
enum { REPEATS_AFTER_ALL = 5000 };

enum { RARE_INPUTS = 3 };

typedef struct {
    _Atomic uint64_t sent;
    uint64_t refused, repeats_in_a_row;
    const char *why_refused;
} SourceTally;

/* An input that a worker hands to the main process; the text goes in a file. */
typedef struct {
    bool is_found;
    uint64_t serial, cases;
    Recipe recipe;
    Outcome outcome;
} Find;

/* In the order in which they are preferred. Only a FAILURE ends the search at once: after an input
 * that is OVER_LIMIT or in DISPUTE, a small one may yet show a wrong answer, which says more. */
enum { FAILURE, OVER_LIMIT, DISPUTE, WARNING, FIND_KINDS };

/* Shared by the workers. */
typedef struct {
    const CheckRequest *request;
    const Findings *findings;
    Sources sources;
    Words known;
    SpecHints hints;
    Scheduler *scheduler;
    Admission *admission;
    Corpus *corpus;
    Postponed *postponed;
    double starting_seconds; /* of an ordinary run of the solver */
    bool traces;
    atomic_bool awaits_witnesses, needs_witnesses;

    Lock lock; /* for all that follows */
    Coverage coverage;
    double tracing_seconds[2];
    Find finds[FIND_KINDS];
    SourceTally tallies[];
} Search;

static char *find_path(int kind) {
    return formatted("%s/find-%d", scratch_folder(), kind);
}

/* The earliest is kept, which does not depend on the number of workers. */
static void hand_over(Search *search, int kind, const char *input, const Find *find) {
    lock_take(&search->lock);
    if (!search->finds[kind].is_found || find->serial < search->finds[kind].serial) {
        char *path = find_path(kind);
        file_write(path, input);
        free(path);
        search->finds[kind] = *find;
        search->finds[kind].is_found = true;
    }
    lock_release(&search->lock);
}

static char *take_over(int kind) {
    char *path = find_path(kind), *input = file_read(path, SIZE_MAX, NULL);
    free(path);
    return input;
}

/* ---- One turn */

static char *make_known(const Source *source, Drawing *drawing) {
    (void)source;
    return copy_text(drawing->parent);
}

static char *draw_input(Search *search, const Source *source, Drawing *drawing) {
    Random random = random_stream(drawing->seed, drawing->number);
    char *parent = source->make == make_known ? copy_text(search->known.words[drawing->number])
                   : source->traits & SOURCE_MUTATES && !search->request->most_cases
                       ? corpus_pick(search->corpus, &random)
                       : NULL;
    drawing->parent = parent;
    drawing->task->inputs.why_no_input = NULL;
    char *input = source->make(source, drawing);
    free(parent);
    return input;
}

static bool is_at_largest(const Search *search, const Measure *measure) {
    return measure->size > search->findings->task->inputs.largest_size / 2;
}

static void note_time(Search *search, const Source *source, const Find *find) {
    int family = find->recipe.family;
    if (source->traits & SOURCE_LARGEST && family >= 0 && family < MOST_FAMILIES)
        search->coverage.largest[family] =
            (Timing){"your program", find->outcome.ending.seconds, find->outcome.ending.peak_bytes};
}

static void note_pass(Search *search, const Outcome *outcome, const Measure *measure) {
    Coverage *coverage = &search->coverage;
    bool is_checked =
        outcome->voucher >= ANSWER_BY_REFERENCE || outcome->voucher == ANSWER_BY_CHECKER;
    lock_take(&search->lock);
    coverage->inputs++;
    coverage->unanswered += !is_checked;
    coverage->by_majority += outcome->voucher == ANSWER_BY_MAJORITY;
    coverage->excused_whole_number |= outcome->excused_whole_number;
    if (is_checked) {
        coverage->answered_size = MAX(coverage->answered_size, measure->size);
        coverage->answered_values = MAX(coverage->answered_values, measure->values);
        coverage->answered_cases = MAX(coverage->answered_cases, measure->cases);
        if (coverage->inputs - coverage->unanswered == 1)
            memcpy(coverage->first_answer, outcome->answer, sizeof outcome->answer);
        coverage->answers_differ |= strcmp(coverage->first_answer, outcome->answer) != 0;
    }
    lock_release(&search->lock);
}

static void trace_if_due(Search *search, Turn turn, const char *input, const Measure *measure) {
    const Program *program = search->findings->solver->program;
    bool is_short = strnlen(input, CORPUS_INPUT_BYTES) < CORPUS_INPUT_BYTES;
    bool is_largest = !is_short && is_at_largest(search, measure);
    double time = scheduler_elapsed(search->scheduler) * search->request->jobs, start = now();
    double allowed = is_largest ? LARGEST_TRACING_PART * time + LARGEST_TRACING_ALLOWANCE
                                : TRACING_PART * time + TRACING_ALLOWANCE;
    /* A mutant is there to reach new code, so each is traced, in its own source's time. */
    bool is_mutant = search->sources.each[turn.source].traits & SOURCE_MUTATES && is_short &&
                     !search->request->most_cases;
    /* Only C has sanitizers to gain from a long input. */
    if (!search->traces || search->finds[WARNING].is_found ||
        (!is_mutant && search->tracing_seconds[is_largest] > allowed) ||
        !(program->language->is_c_family || (is_short && !program->starts_fresh)))
        return;
    char *finding = trace_input(search->request, search->findings, input);
    corpus_note_trace(search->corpus, input, trace_counts());
    if (finding) {
        Find find = {.serial = turn.serial};
        snprintf(find.outcome.difference, sizeof find.outcome.difference, "%s", finding);
        hand_over(search, WARNING, input, &find);
    }
    free(finding);
    lock_take(&search->lock);
    search->tracing_seconds[is_largest] += is_mutant ? 0 : now() - start;
    search->coverage.traced++;
    lock_release(&search->lock);
    scheduler_charge(search->scheduler, turn.source, is_mutant ? 0 : start - now());
}

static bool may_postpone(const Search *search) {
    return !search->request->most_cases &&
           scheduler_elapsed(search->scheduler) < POSTPONING_PART * search->request->seconds;
}

static Attempt attempt_for(const Search *search, const Candidate *candidate) {
    const CheckRequest *request = search->request;
    const Source *source = &search->sources.each[candidate->turn.source];
    const Task *task = search->findings->task;
    bool is_large =
        source->size > task->inputs.small_size && source->size > task->inputs.largest_size / 4;
    double patience = is_large
                          ? MAX(LARGEST_PATIENCE_PART * request->seconds, LEAST_LARGEST_PATIENCE)
                          : MAX(PATIENCE_PART * request->seconds, LEAST_PATIENCE);
    return (Attempt){request->limits.seconds, patience, NULL,
                     source->traits & SOURCE_LARGEST ? CARE_TIMED : CARE_QUICK,
                     &candidate->measure};
}

/* False if the run was stopped early, so that there is no outcome. */
static bool run_to_verdict(Search *search, const Candidate *candidate, bool has_leave,
                           Outcome *outcome) {
    const CheckRequest *request = search->request;
    Attempt attempt = attempt_for(search, candidate), brief = attempt;
    bool is_free = has_leave || !may_postpone(search);
    bool took_leave = !is_free && attempt.care == CARE_TIMED && long_run_begin(search->postponed);
    double slow = SLOW_SECONDS + SLOW_PART * scheduler_elapsed(search->scheduler);
    if (!is_free && !took_leave) {
        brief.seconds = MIN(attempt.seconds, slow + 2 * search->starting_seconds);
        brief.answer_seconds = MIN(attempt.answer_seconds, MAX(slow, LEAST_PATIENCE));
    }
    attempt_input(request, search->findings, candidate->input, brief, outcome);
    if (outcome->verdict == VERDICT_TLE && brief.seconds < attempt.seconds) {
        if (!(took_leave = long_run_begin(search->postponed)))
            return false;
        outcome->is_final = false;
    }
    if (outcome->verdict != VERDICT_AC)
        settle_failure(request, search->findings, candidate->input, attempt, outcome);
    if (took_leave)
        long_run_end(search->postponed);
    return true;
}

/* Tells whether it passed. */
static bool weigh_outcome(Search *search, const Candidate *candidate, const Find *find) {
    const Source *source = &search->sources.each[candidate->turn.source];
    const Outcome *outcome = &find->outcome;
    Task *task = search->findings->task;
    if (outcome->reference_crashed && source->traits & SOURCE_SMALLEST &&
        candidate->measure.size <= task->inputs.least_size + 1)
        task_fault(task, task->solvers.reference->program, candidate->input,
                   "the reference, %s, fails on one of the smallest inputs: %s",
                   solver_summary(task->solvers.reference), outcome->reference_failure);
    if (outcome->verdict == VERDICT_AC && outcome->voucher == ANSWER_NONE &&
        search->awaits_witnesses) {
        search->needs_witnesses = true;
        scheduler_pause(search->scheduler);
    }
    if (outcome->verdict == VERDICT_AC) {
        note_time(search, source, find);
        return true;
    }
    bool is_over_limit = outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE;
    int kind = outcome->verdict == VERDICT_DISPUTED            ? DISPUTE
               : is_over_limit && !search->request->most_cases ? OVER_LIMIT
                                                               : FAILURE;
    hand_over(search, kind, candidate->input, find);
    if (kind == FAILURE)
        scheduler_stop(search->scheduler, candidate->turn);
    return false;
}

static void try_candidate(Search *search, const Candidate *candidate, bool is_new, bool has_leave) {
    Find find; /* too large to clear for each input */
    find.serial = candidate->turn.serial;
    find.recipe = candidate->recipe;
    find.cases = candidate->cases;
    if (!run_to_verdict(search, candidate, has_leave, &find.outcome)) {
        if (is_new)
            postpone(search->postponed, candidate);
        return;
    }
    search->tallies[candidate->turn.source].sent += is_new;
    if (!weigh_outcome(search, candidate, &find) || !is_new)
        return;
    note_pass(search, &find.outcome, &candidate->measure);
    if (find.outcome.voucher != ANSWER_NONE)
        corpus_note_answer(search->corpus, candidate->input, find.outcome.answer, &search->hints);
    trace_if_due(search, candidate->turn, candidate->input, &candidate->measure);
}

/* Its time is charged to its own source, and not to the one whose turn it delays. */
static void try_postponed(Search *search, Turn turn) {
    bool needs_leave = may_postpone(search);
    if (postponed_cases(search->postponed) == 0 || search->finds[OVER_LIMIT].is_found ||
        (needs_leave && !long_run_begin(search->postponed)))
        return;
    double start = now();
    Candidate candidate;
    if (take_postponed(search->postponed, &candidate)) {
        try_candidate(search, &candidate, true, true);
        scheduler_charge(search->scheduler, candidate.turn.source, now() - start);
        scheduler_charge(search->scheduler, turn.source, start - now());
        free(candidate.input);
    }
    if (needs_leave)
        long_run_end(search->postponed);
}

/* Tells whether an input that was seen before is to be run again. */
static bool tally_turn(Search *search, const Candidate *candidate, Decision decision) {
    const Source *source = &search->sources.each[candidate->turn.source];
    SourceTally *tally = &search->tallies[candidate->turn.source];
    const char *why_refused = candidate->input ? NULL : search->findings->task->inputs.why_no_input;
    bool is_repeat = candidate->input && decision == SEEN_BEFORE;
    lock_take(&search->lock);
    tally->sent += decision != NO_MORE_NEEDED && decision != ADMITTED && !why_refused;
    tally->refused += why_refused != NULL;
    tally->why_refused = why_refused ? why_refused : tally->why_refused;
    tally->repeats_in_a_row = decision == SEEN_BEFORE ? tally->repeats_in_a_row + 1 : 0;
    bool is_due = tally->repeats_in_a_row % REPEAT_AFTER == 0 || source->traits & SOURCE_LARGEST;
    search->coverage.repeats += is_repeat;
    lock_release(&search->lock);
    return is_repeat && is_due && !search->request->most_cases;
}

static bool has_seen_enough(const Search *search) {
    const Task *task = search->findings->task;
    const Coverage *coverage = &search->coverage;
    if (search->finds[OVER_LIMIT].is_found)
        return !may_postpone(search) || coverage->inputs > CASES_AFTER_LIMIT;
    const Source *smallest = source_with(search->sources, SOURCE_SMALLEST);
    return smallest && task->inputs.small_files_are_all && !search->request->most_cases &&
           search->tallies[smallest - search->sources.each].sent == smallest->wanted &&
           coverage->repeats > REPEATS_AFTER_ALL;
}

static void take_turn(void *context, Turn turn, int worker) {
    Search *search = context;
    const Source *source = &search->sources.each[turn.source];
    Task *task = search->findings->task;
    launcher_use_as_worker(worker);
    if (has_seen_enough(search)) {
        scheduler_stop(search->scheduler, turn);
        return;
    }
    double start = now(), starting = seconds_starting_servers();
    Drawing drawing = {task, search->request->seed, turn.number, .hints = &search->hints};
    Candidate candidate = {turn, .input = draw_input(search, source, &drawing)};
    candidate.recipe = drawing.recipe;
    if (candidate.input)
        candidate.measure = task->inputs.measure(
            task, candidate.input, drawing.recipe.size ? drawing.recipe.size : source->size);
    Decision decision = admit(search->admission, turn.serial, candidate.input,
                              candidate.measure.cases, &candidate.cases);
    if (decision == NO_MORE_NEEDED)
        scheduler_stop(search->scheduler, turn);

    bool is_run_again = tally_turn(search, &candidate, decision);
    if (decision == ADMITTED || is_run_again)
        try_candidate(search, &candidate, !is_run_again, false);
    else if (candidate.input && decision == SEEN_BEFORE && source->make == make_known)
        trace_if_due(search, turn, candidate.input, &candidate.measure);
    scheduler_charge(search->scheduler, turn.source, starting - seconds_starting_servers());
    if (source->traits & SOURCE_NARROW &&
        now() - start > DEAR_SECONDS + seconds_starting_servers() - starting)
        scheduler_charge(search->scheduler, turn.source, REPEAT_CHARGE * (now() - start));
    if (is_run_again && !(source->traits & SOURCE_LARGEST))
        scheduler_charge(search->scheduler, turn.source, REPEAT_CHARGE * (now() - start));
    free(candidate.input);
    if (!search->finds[FAILURE].is_found &&
        scheduler_elapsed(search->scheduler) < search->request->seconds)
        try_postponed(search, turn);
}

static void died(void *context, Turn turn, int status) {
    (void)context, (void)turn;
    give_up_after_worker(status, "the check");
}

static void tick(void *context) {
    Search *search = context;
    const CheckRequest *request = search->request;
    uint64_t cases = admitted_cases(search->admission);
    progress(request->most_cases
                 ? (double)(cases * request->shard.count) / (double)request->most_cases
                 : scheduler_elapsed(search->scheduler) / request->seconds,
             "%s: searching, %" PRIu64 " cases", search->findings->solver->name, cases);
}

/* ---- Before and after */

/* With counted cases, only the problem decides the inputs: not the solver, and not earlier runs. */
static Search *search_create(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    bool is_free = !request->most_cases && !request->only_small && !task->inputs.named_family_count;
    Words known = is_free ? remembered_inputs(task) : (Words){0};
    Sources all = sources_of(task), used = {0};
    for (int i = 0; i < task->inputs.example_count; i++)
        words_add(&known, task->inputs.examples[i].input);
    APPEND(used.each, used.count,
           (Source){"inputs of earlier runs", make_known,
                    .quota = {KNOWN_SHARE, SMALL_INPUT_SECONDS, (uint64_t)known.count, 0}});
    for (int i = 0; i < all.count; i++)
        if (!request->only_small || all.each[i].traits & (SOURCE_SMALL | SOURCE_SMALLEST))
            APPEND(used.each, used.count, all.each[i]);

    Search *search = allocate_shared(sizeof *search + (size_t)used.count * sizeof(SourceTally));
    *search = (Search){request,
                       findings,
                       used,
                       known,
                       .admission = admission_create(request, findings->cases),
                       .corpus = corpus_create(),
                       .postponed = postponed_create(request->jobs),
                       .starting_seconds = findings->starting_seconds,
                       .coverage = findings->coverage};
    lock_open(&search->lock);
    for (int i = 0; i < task->inputs.example_count; i++)
        admission_exclude(search->admission, task->inputs.examples[i].input);
    for (int i = 0; i < known.count; i++)
        corpus_add(search->corpus, known.words[i]);
    add_hints_from(&search->hints, task->solvers.reference);
    if (is_free)
        add_hints_from(&search->hints, findings->solver);
    return search;
}

static void search_release(Search *search) {
    free(search->sources.each);
    words_clear(&search->known);
    words_clear(&(Words){search->hints.words, search->hints.word_count});
    free(search->hints.numbers);
}

static void start_scheduler(Search *search) {
    const CheckRequest *request = search->request;
    Quota *quotas = reallocate(NULL, (size_t)search->sources.count, sizeof *quotas);
    for (int i = 0; i < search->sources.count; i++)
        quotas[i] = search->sources.each[i].quota;
    search->scheduler = scheduler_create(quotas, search->sources.count,
                                         (Schedule){request->seconds,
                                                    MIN(OWED_SECONDS, request->limits.seconds / 2),
                                                    request->most_cases, now});
    free(quotas);
}

static bool is_fit_witness(const CheckRequest *request, Solver *other) {
    CheckRequest brief = {request->task,         true,
                          request->limits,       VETTING_SECONDS,
                          .shard = {0, 1},       .seed = request->seed,
                          .jobs = request->jobs, .only_small = true};
    brief.limits.seconds = MIN(brief.limits.seconds, VETTING_LIMIT);
    Findings findings = {.solver = other, .task = request->task};
    if (!program_find_tool(other->program) || !program_build(other->program))
        return false;
    for (int i = 0; was_accepted(&findings) && i < request->task->inputs.example_count; i++) {
        const Example *example = &request->task->inputs.examples[i];
        if (example->answer && strlen(example->input) < CORPUS_INPUT_BYTES)
            attempt_input(&brief, &findings, example->input,
                          (Attempt){brief.limits.seconds, .answer = example->answer},
                          &findings.outcome);
    }
    if (was_accepted(&findings))
        search_for_failure(&brief, &findings);
    free(findings.input);
    words_clear(&findings.gaps);
    words_clear(&findings.rare_inputs);
    return was_accepted(&findings);
}

/* Only a solution that passes the examples and some small inputs may have a vote. */
static void call_witnesses(Search *search) {
    const CheckRequest *request = search->request;
    Solver **fit = NULL;
    int count = 0;
    for (int i = 0; i < request->other_count && count < MOST_WITNESSES; i++)
        if (request->others[i]->program != search->findings->solver->program &&
            is_fit_witness(request, request->others[i]))
            APPEND(fit, count, request->others[i]);
    oracle_set_witnesses(request->task, fit, count, request->limits, request->others_may_blame);
    search->awaits_witnesses = search->needs_witnesses = false;
    free(fit);
}

static void run_workers(Search *search, double *elapsed) {
    const CheckRequest *request = search->request;
    Task *task = search->findings->task;
    double start = now();
    task->limits.deadline =
        request->most_cases ? 0 : start + request->seconds - *elapsed + request->limits.seconds;
    scheduler_run(search->scheduler, &(TurnWork){take_turn, died, tick, search, 0}, request->jobs);
    task->limits.deadline = 0;
    *elapsed += now() - start;
}

/* Sources that a supporting program blocked are named for that, and not for the time. */
static void note_gaps(const Search *search, Findings *findings) {
    for (int i = 0; i < search->sources.count; i++) {
        const Source *source = &search->sources.each[i];
        const SourceTally *tally = &search->tallies[i];
        bool is_blocked =
            tally->refused > 0 && (tally->sent == 0 || source->traits & SOURCE_LARGEST);
        uint64_t tried = tally->sent + (is_blocked ? 0 : tally->refused);
        if (tried >= source->wanted || (source->traits & SOURCE_SMALLEST && is_blocked))
            continue;
        char *some = tried ? formatted("%" PRIu64 " of the %" PRIu64 " ", source->wanted - tried,
                                       source->wanted)
                           : copy_text("");
        words_take(&findings->gaps,
                   is_blocked ? formatted("%s%s (%s)", some, source->name, tally->why_refused)
                              : formatted("%s%s", some, source->name));
        free(some);
        bool was_refused = is_blocked && strcmp(tally->why_refused, VALIDATOR_REFUSED) == 0;
        findings->lacked_inputs |= was_refused;
        findings->lacked_time |= !was_refused;
        findings->missed_largest |= source->traits & SOURCE_LARGEST;
    }
}

static void collect(Search *search, Findings *findings) {
    int kind = FAILURE;
    while (kind < DISPUTE && !search->finds[kind].is_found)
        kind++;
    findings->coverage = search->coverage;
    findings->cases = kind == FAILURE
                          ? search->finds[kind].cases
                          : admitted_cases(search->admission) - postponed_cases(search->postponed);
    findings->rare_inputs = corpus_rarest(search->corpus, RARE_INPUTS);
    findings->passed_a_file |= search->coverage.inputs > REPEAT_AFTER;
    if (search->finds[WARNING].is_found) {
        findings->warning = copy_text(search->finds[WARNING].outcome.difference);
        findings->warned_input = take_over(WARNING);
    }
    if (search->finds[kind].is_found) {
        findings->input = take_over(kind);
        findings->recipe = search->finds[kind].recipe;
        findings->recipe.hints = NULL;
        findings->outcome = search->finds[kind].outcome;
        return;
    }
    note_gaps(search, findings);
    if (postponed_cases(search->postponed) > 0) {
        words_add(&findings->gaps, "the end of some slow runs");
        findings->lacked_time = true;
    }
    if (search->coverage.traced && !findings->warning)
        findings->unreached =
            unreached_lines(findings->solver->program, corpus_reached(search->corpus));
}

void search_for_failure(const CheckRequest *request, Findings *findings) {
    Program *program = findings->solver->program;
    Search *search = search_create(request, findings);
    bool is_c_family = program && program->source && program->language->is_c_family;
    /* Python is traced only to feed the corpus, which counted cases do without. */
    if (program && !request->only_small && (is_c_family || !request->most_cases))
        search->traces = program_build_as(program, BUILD_TRACED);
    findings->lacks_sanitizers = is_c_family && !request->only_small && !search->traces;
    oracle_set_witnesses(findings->task, NULL, 0, request->limits, false);
    search->awaits_witnesses = request->other_count > 0 && findings->task->judge.compare;
    search->needs_witnesses = search->awaits_witnesses && !findings->task->solvers.reference;
    start_scheduler(search);
    double elapsed = 0;
    do {
        if (search->needs_witnesses)
            call_witnesses(search);
        run_workers(search, &elapsed);
    } while (search->needs_witnesses && !search->finds[FAILURE].is_found);
    search->coverage.elapsed = elapsed;
    collect(search, findings);
    search_release(search);
}
