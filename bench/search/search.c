#include "bench/search/search.h"

#include "bench/problems/hints.h"
#include "bench/search/remembered.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/search_times.h"

#include <inttypes.h>
#include <string.h>

/* When a strategy makes this many repeated inputs in a row, the last one is run again, since the
 * program may fail only sometimes. */
enum { REPEAT_AFTER = 20 };

/* A problem with few valid inputs counts as fully searched only after this many repeats. */
enum { REPEATS_AFTER_ALL = 5000 };

static char *make_known(const Strategy *strategy, Drawing *drawing) {
    (void)strategy;
    return copy_text(drawing->parent);
}

/* The input that the strategy is to edit or to send again, for the caller to free; or NULL. */
static char *parent_for(Search *search, const Strategy *strategy, uint64_t number, Random *random) {
    if (strategy->make == make_known)
        return copy_text(search->known.words[number]);
    if (strategy->traits & STRATEGY_CLIMBS)
        return extreme_answers_pick(search->extremes, strategy->traits & STRATEGY_SMALL_PARENT,
                                    number);
    bool mutates = strategy->traits & STRATEGY_MUTATES && plan_of(search->request->kind).learns;
    return mutates ? corpus_pick(search->corpus, random) : NULL;
}

static bool follows_rehearsals(const Search *search, const Strategy *strategy) {
    return search->rehearsals && strategy->traits & STRATEGY_IS_REHEARSED;
}

/* The next step of the bisection, or else the first input of a new one. */
static char *make_by_bisection(Search *search, const Strategy *strategy, Drawing *drawing) {
    Random random = random_stream(drawing->seed, drawing->number);
    char *input = bisection_next(search->bisection, search->task, drawing->deadline);
    if (!input && (input = strategy->make(strategy, drawing)))
        bisection_begin(search->bisection, search->task, input, &random);
    return input;
}

char *search_draw(Search *search, const Strategy *strategy, uint64_t number, double deadline,
                  Candidate *made) {
    Task *task = search->task;
    if (follows_rehearsals(search, strategy))
        number = rehearsals_kind_for(search->rehearsals, number);
    Drawing drawing = {.task = task,
                       .seed = search->request->seed,
                       .number = number,
                       .hints = &search->hints,
                       .deadline = deadline};
    Random random = random_for(strategy, &drawing);
    char *parent = parent_for(search, strategy, number, &random);
    drawing.parent = parent;
    task->inputs.why_no_input = NULL;
    char *input = strategy->traits & STRATEGY_BISECTS
                      ? make_by_bisection(search, strategy, &drawing)
                      : strategy->make(strategy, &drawing);
    free(parent);
    *made = (Candidate){
        .strategy = strategy, .input = input, .recipe = drawing.recipe, .deadline = deadline};
    if (input)
        made->measure = task->measures.measure(
            task, input, drawing.recipe.size ? drawing.recipe.size : strategy->size);
    return input;
}

/* Counts a turn that made no input. Such a turn is TURN_EMPTY, so that a later turn can make up
 * for it, unless a supporting program failed, as a generator does when it times out. */
static TurnResult tally_nothing(Search *search, StrategyTally *tally) {
    const char *why = search->task->inputs.why_no_input;
    tally->refused += why != NULL;
    tally->sent += !why;
    if (why)
        tally->why_refused = why;
    return !why || strcmp(why, VALIDATOR_REFUSED) == 0 ? TURN_EMPTY : TURN_DONE;
}

static TurnEnd send(Search *search, Candidate *candidate, Entrance entrance) {
    StrategyTally *tally = &search->tallies[candidate->turn.strategy];
    if (!candidate->input)
        return (TurnEnd){.result = tally_nothing(search, tally)};
    bool is_repeat = entrance == SEEN_BEFORE,
         is_largest = candidate->strategy->traits & STRATEGY_LARGEST;
    uint64_t in_a_row = is_repeat ? tally->repeats_in_a_row + 1 : 0;
    tally->repeats_in_a_row = in_a_row;
    bool runs_again = is_repeat && plan_of(search->request->kind).learns &&
                      (is_largest || in_a_row % REPEAT_AFTER == 0);
    search->repeats += is_repeat;
    candidate->is_new = entrance == ADMITTED;
    worker_begin_piece();
    TurnEnd end = candidate->is_new || runs_again ? search->aim.try(search, candidate)
                                                  : (TurnEnd){.result = TURN_SKIPPED};
    worker_end_piece();
    if (end.result == TURN_UNFINISHED && candidate->is_new) {
        search->unfinished++;
        admission_withdraw(search->admission, candidate->input, candidate->measure.cases);
    } else {
        tally->sent++;
        search->unfinished -= candidate->turn.is_second_try;
        if (runs_again && !is_largest)
            end.result = TURN_REPEATED;
        else if (end.result == TURN_UNFINISHED)
            end.result = TURN_SKIPPED;
    }
    return end;
}

static TurnEnd admit_and_send(Search *search, Candidate *candidate) {
    Entrance entrance = admit(search->admission, candidate->turn, candidate->input,
                              candidate->measure.cases, &candidate->cases);
    if (entrance == NO_MORE_NEEDED) {
        scheduler_wind_down(search->scheduler);
    } else if (candidate->strategy->make) {
        return send(search, candidate, entrance);
    } else {
        worker_begin_piece();
        search->aim.prepare(search);
        worker_end_piece();
    }
    return (TurnEnd){.result = TURN_SKIPPED};
}

/* Whether the input may be skipped: it is short, and its strategy can make endlessly many others
 * that will do as well. */
static bool is_optional(const Search *search, const Candidate *candidate) {
    return candidate->input && search->aim.prefers_quick &&
           plan_of(search->request->kind).goes_by_clock &&
           candidate->strategy->quota.turns == ENDLESS_TURNS && !candidate->turn.is_required &&
           !candidate->turn.is_second_try &&
           strnlen(candidate->input, CORPUS_INPUT_BYTES) < CORPUS_INPUT_BYTES;
}

static TurnEnd send_unless_slow(Search *search, Candidate *candidate) {
    bool seems_quick = reach_includes(&search->quick, &candidate->measure, 0);
    if (!seems_quick && !scheduler_allows(search->scheduler, &search->slow_inputs))
        return (TurnEnd){.result = TURN_SKIPPED};
    double start = now(), starting = seconds_starting_servers();
    TurnEnd end = admit_and_send(search, candidate);
    double seconds = now() - start - end.overhead;
    if (!candidate->is_new || seconds_starting_servers() > starting ||
        reach_note_answer(&search->quick, &candidate->measure, seconds))
        return end;
    scheduler_spend(search->scheduler, &search->slow_inputs, seconds);
    if (seems_quick)
        reach_note_time_out(&search->quick, &candidate->measure, seconds);
    return end;
}

static TurnEnd take_turn(void *context, Turn turn, int worker) {
    Search *search = context;
    const Strategy *strategy = &search->strategies.each[turn.strategy];
    double starting = seconds_starting_servers(), deadline = search->deadline;
    launcher_use_as_worker(worker);
    if (turn.is_required && deadline != NO_DEADLINE)
        deadline = MAX(deadline, now() + REQUIRED_INPUT_SECONDS);
    Candidate candidate = {.strategy = strategy};
    char *input =
        strategy->make ? search_draw(search, strategy, turn.number, deadline, &candidate) : NULL;
    candidate.turn = turn;
    TurnEnd end = is_optional(search, &candidate) ? send_unless_slow(search, &candidate)
                                                  : admit_and_send(search, &candidate);
    bool was_run = end.result == TURN_DONE || end.result == TURN_UNFINISHED;
    if (was_run && follows_rehearsals(search, strategy))
        rehearsals_end_turn(search->rehearsals, turn.number, end.result == TURN_DONE);
    end.overhead += seconds_starting_servers() - starting;
    free(input);
    return end;
}

static void died(void *context, Turn turn, int status) {
    (void)turn;
    Search *search = context;
    if (status != WORKER_HUNG)
        give_up_after_worker(status, "the search");
    search->was_cut_off = true;
}

static void tick(void *context) {
    Search *search = context;
    const CheckRequest *request = search->request;
    uint64_t cases = admitted_cases(search->admission);
    progress(!plan_of(request->kind).goes_by_clock
                 ? (double)(cases * request->shard.count) / (double)request->most_cases
                 : scheduler_elapsed(search->scheduler) / request->seconds,
             "%s: searching, %" PRIu64 " cases", search->solver->name, cases);
}

static Scheduler *scheduler_for(const CheckRequest *request, Strategies strategies) {
    Quota *quotas = reallocate(NULL, (size_t)strategies.count, sizeof *quotas);
    for (int i = 0; i < strategies.count; i++)
        quotas[i] = strategies.each[i].quota;
    Schedule schedule = {.seconds = request->seconds,
                         .required_seconds = MIN(REQUIRED_SECONDS, request->limits.seconds / 2),
                         .is_counted = !plan_of(request->kind).goes_by_clock,
                         .clock = now,
                         .jobs = request->jobs};
    Scheduler *scheduler = scheduler_create(quotas, strategies.count, schedule);
    free(quotas);
    return scheduler;
}

static bool is_of_use(const Strategy *strategy, SearchPlan plan) {
    if (!plan.sends_large_inputs)
        return strategy->traits & (STRATEGY_SMALL | STRATEGY_SMALLEST);
    return plan.learns ||
           !(strategy->traits & (STRATEGY_CLIMBS | STRATEGY_REHEARSES | STRATEGY_BISECTS));
}

/* With --cases, the inputs depend only on the problem, and not on the solver or on earlier runs. */
Search *search_create(const CheckRequest *request, Task *task, const Solver *solver,
                      Strategies strategies, uint64_t cases, Aim aim) {
    SearchPlan plan = plan_of(request->kind);
    Words known = plan.uses_earlier_inputs ? remembered_inputs(task) : (Words){0};
    Strategies used = {0};
    APPEND(used.each, used.count,
           (Strategy){.name = "inputs of earlier runs",
                      .make = make_known,
                      .quota = {.share = KNOWN_SHARE,
                                .cost = SMALL_INPUT_SECONDS,
                                .turns = (uint64_t)known.count}});
    for (int i = 0; i < strategies.count; i++)
        if (is_of_use(&strategies.each[i], plan))
            APPEND(used.each, used.count, strategies.each[i]);
    if (aim.prepare)
        APPEND(used.each, used.count,
               (Strategy){.name = "preparing",
                          .quota = {.share = KNOWN_SHARE,
                                    .cost = aim.is_prepared_first ? -1 : PREPARING_SECONDS,
                                    .turns = 1,
                                    .required = 1}});

    const Strategy *rehearsing = strategy_with(used, STRATEGY_REHEARSES);
    Search *search = allocate_shared(sizeof *search + (size_t)used.count * sizeof(StrategyTally));
    *search = (Search){.request = request,
                       .task = task,
                       .solver = solver,
                       .aim = aim,
                       .strategies = used,
                       .known = known,
                       .scheduler = scheduler_for(request, used),
                       .admission = admission_create(request, cases),
                       .corpus = corpus_create(),
                       .extremes = extreme_answers_create(),
                       .bisection = bisection_create(),
                       .rehearsals = rehearsing ? rehearsals_create(rehearsing->quota.turns) : NULL,
                       .slow_inputs = {.part = SLOW_INPUTS_PART}};
    reach_open(&search->quick);
    for (int i = 0; i < task->examples.count; i++) {
        admission_exclude(search->admission, task->examples.each[i].input);
        corpus_add(search->corpus, task->examples.each[i].input);
    }
    for (int i = 0; i < known.count; i++)
        corpus_add(search->corpus, known.words[i]);
    add_hints_from(&search->hints, task->solvers.reference);
    if (plan.uses_earlier_inputs)
        add_hints_from(&search->hints, solver);
    return search;
}

void search_release(Search *search) {
    free(search->strategies.each);
    words_clear(&search->known);
    hints_release(&search->hints);
}

void search_run(Search *search) {
    const CheckRequest *request = search->request;
    double start = now(), left = request->seconds - search->elapsed;
    search->deadline =
        plan_of(request->kind).goes_by_clock ? start + left + request->limits.seconds : NO_DEADLINE;
    scheduler_run(search->scheduler,
                  &(TurnWork){.take = take_turn,
                              .died = died,
                              .tick = tick,
                              .context = search,
                              .patience = 0,
                              .seconds = search->aim.grace > 0 ? left + search->aim.grace : 0});
    search->elapsed += now() - start;
}

void search_give_back(Search *search, double start) {
    double longer = scheduler_give_back(search->scheduler, now() - start);
    if (search->deadline != NO_DEADLINE)
        search->deadline += longer;
}

bool search_is_exhausted(const Search *search) {
    const Strategy *smallest = strategy_with(search->strategies, STRATEGY_SMALLEST);
    return smallest && search->task->inputs.small_files_are_all &&
           plan_of(search->request->kind).goes_by_clock &&
           search->tallies[smallest - search->strategies.each].sent == smallest->wanted &&
           search->repeats > REPEATS_AFTER_ALL;
}
