#include "bench/system/scheduler.h"

#include "bench/system/search_times.h"
#include "solvers/common/memory.h"

#include <math.h>

/* At most MOST_UNFINISHED turns wait for a second try, and further ones are dropped. At most
 * MOST_EMPTY empty required turns of a strategy are replaced by later turns. */
enum { MOST_UNFINISHED = 32, MOST_EMPTY = 64 };

typedef struct {
    Quota quota;
    /* Counts of turns: those handed out; those that came back and were timed; those that were
     * neither empty nor unfinished; and the required ones that were empty. */
    uint64_t taken, finished, done, empty;
    /* `charged` is all the seconds that count against the strategy's share, including those
     * expected of turns in progress. `timed` is the part for finished turns. */
    double charged, timed;
} Account;

struct Scheduler {
    Schedule schedule;
    Lock lock;
    double started, paused_at;
    bool is_paused, is_winding_down;
    uint64_t serial, stopped_at;
    /* The shortest time that a turn has taken, which estimates the cost of starting the
     * programs. */
    double cheapest;
    /* The seconds of all finished turns, without their overhead. Each counts for at most
     * SLOW_TURN_SECONDS, so that one slow turn cannot use up the head start of the cheap ones. */
    double worked;
    const TurnWork *work;
    Turn in_hand[MOST_WORKERS]; /* the turn that each worker is on */
    Turn unfinished[MOST_UNFINISHED];
    int unfinished_count, long_turns, second_tries;
    int count;
    Account accounts[];
};

Scheduler *scheduler_create(const Quota *quotas, int count, Schedule schedule) {
    Scheduler *scheduler = allocate_shared(sizeof *scheduler + (size_t)count * sizeof(Account));
    lock_open(&scheduler->lock);
    scheduler->schedule = schedule;
    scheduler->started = scheduler->paused_at = schedule.clock();
    scheduler->stopped_at = UINT64_MAX;
    scheduler->count = count;
    for (int i = 0; i < count; i++)
        scheduler->accounts[i].quota = quotas[i];
    return scheduler;
}

static double mean_seconds(const Account *account) {
    return account->finished ? MAX(account->timed, 0) / (double)account->finished : 0;
}

/* The expected time of the strategy's next turn. An untried strategy is expected to take at least
 * half as long as any strategy that was guessed to be cheaper. */
static double expected_seconds(const Scheduler *scheduler, const Account *account) {
    if (account->finished)
        return mean_seconds(account);
    double expected = account->quota.cost + scheduler->cheapest;
    for (const Account *each = scheduler->accounts; each < scheduler->accounts + scheduler->count;
         each++)
        if (each->quota.cost < account->quota.cost)
            expected = MAX(expected, mean_seconds(each) / 2);
    return expected;
}

static double share_used(const Scheduler *scheduler, const Account *account) {
    return (account->charged + expected_seconds(scheduler, account)) / account->quota.share;
}

/* Whether every turn of the strategy so far has run out of patience. Its next turn would probably
 * be stopped and thrown away too, so it gets none until the second try of such a turn begins. */
static bool is_held_back(const Scheduler *scheduler, const Account *account) {
    for (int i = 0; account->done == 0 && i < scheduler->unfinished_count; i++)
        if (&scheduler->accounts[scheduler->unfinished[i].strategy] == account)
            return true;
    return false;
}

static bool must_wait(const Scheduler *scheduler, const Account *account) {
    return account->quota.waits_for_previous && account > scheduler->accounts &&
           account[-1].taken < account[-1].quota.turns;
}

/* The strategy that is furthest behind its share, or NULL if none has a turn left. If
 * `most_required` is not 0, a strategy is considered only if its next turn is among its first
 * `most_required` required turns. */
static Account *neediest(Scheduler *scheduler, uint64_t most_required) {
    Account *chosen = NULL;
    for (Account *each = scheduler->accounts; each < scheduler->accounts + scheduler->count; each++)
        if (each->taken < each->quota.turns && !is_held_back(scheduler, each) &&
            !must_wait(scheduler, each) &&
            (!most_required ||
             each->taken < MIN(each->quota.required, most_required) + each->empty) &&
            (!chosen || share_used(scheduler, each) < share_used(scheduler, chosen)))
            chosen = each;
    return chosen;
}

static bool is_over(const Scheduler *scheduler) {
    return scheduler->is_winding_down ||
           (!scheduler->schedule.is_counted &&
            scheduler_elapsed(scheduler) >= scheduler->schedule.seconds);
}

bool scheduler_is_past_half(const Scheduler *scheduler) {
    return scheduler->schedule.is_counted ||
           2 * scheduler_elapsed(scheduler) >= scheduler->schedule.seconds;
}

/* Whether the cheap turns have had their head start. Time that went on starting the programs does
 * not count. On a busy machine that alone could use up the head start, and the largest inputs then
 * the rest of the search, so that hardly a small input would be tried. */
static bool must_hurry_required_turns(const Scheduler *scheduler) {
    Schedule schedule = scheduler->schedule;
    return !schedule.is_counted &&
           (scheduler->worked / schedule.jobs > REQUIRED_FIRST_FROM * schedule.seconds ||
            scheduler_is_past_half(scheduler));
}

static Account *choose(Scheduler *scheduler) {
    Schedule schedule = scheduler->schedule;
    double elapsed = schedule.is_counted ? 0 : scheduler_elapsed(scheduler);
    if (is_over(scheduler))
        return neediest(scheduler, !schedule.is_counted && elapsed < MAX(schedule.seconds,
                                                                         schedule.required_seconds)
                                       ? ENDLESS_TURNS
                                       : 1);
    Account *required =
        must_hurry_required_turns(scheduler) ? neediest(scheduler, ENDLESS_TURNS) : NULL;
    return required ? required : neediest(scheduler, 0);
}

/* Whether a turn may run with no limit on its patience. That is also allowed if several turns have
 * run out of patience and none has been done, since there are then no quick turns to hold up. */
static bool has_room_for_long_turn(const Scheduler *scheduler) {
    return scheduler_is_past_half(scheduler) || is_over(scheduler) ||
           scheduler->long_turns < scheduler->schedule.jobs - 1 ||
           (scheduler->cheapest == 0 && scheduler->unfinished_count > 2);
}

/* Picks an unfinished turn for a second try. Required turns that have not begun go before the
 * second tries of other turns. Once the time is up, a turn gets a second try only if there has been
 * no second try yet, or if the turn is required and its strategy has not completed any turn. */
static bool take_unfinished(Scheduler *scheduler, Turn *turn) {
    bool has_required = !is_over(scheduler) && neediest(scheduler, ENDLESS_TURNS);
    for (int i = 0; i < scheduler->unfinished_count; i++) {
        *turn = scheduler->unfinished[i];
        if (has_required && !turn->is_required)
            continue;
        if (is_over(scheduler) && scheduler->second_tries > 0 &&
            !(turn->is_required && scheduler->accounts[turn->strategy].done == 0))
            continue;
        scheduler->unfinished[i] = scheduler->unfinished[--scheduler->unfinished_count];
        scheduler->second_tries++;
        return turn->is_second_try = turn->is_long = true;
    }
    return false;
}

static bool take_new(Scheduler *scheduler, Turn *turn) {
    Account *account = choose(scheduler);
    if (!account)
        return false;
    bool is_required = account->taken < account->quota.required + account->empty;
    *turn = (Turn){.strategy = (int)(account - scheduler->accounts),
                   .number = account->taken++,
                   .is_required = is_required,
                   .is_long = is_required && has_room_for_long_turn(scheduler)};
    return true;
}

bool scheduler_next(Scheduler *scheduler, Turn *turn) {
    lock_take(&scheduler->lock);
    bool has_turn = !scheduler->is_paused && scheduler->stopped_at == UINT64_MAX &&
                    ((has_room_for_long_turn(scheduler) && take_unfinished(scheduler, turn)) ||
                     take_new(scheduler, turn) || take_unfinished(scheduler, turn));
    if (has_turn) {
        Account *account = &scheduler->accounts[turn->strategy];
        turn->serial = scheduler->serial++;
        turn->expected = expected_seconds(scheduler, account);
        turn->patience = turn->is_long || scheduler_is_past_half(scheduler)
                             ? INFINITY
                             : SLOW_TURN_SECONDS + 2 * scheduler->cheapest +
                                   PATIENCE_PART * scheduler_elapsed(scheduler);
        account->charged += turn->expected;
        scheduler->long_turns += turn->is_long;
    }
    lock_release(&scheduler->lock);
    return has_turn;
}

static void charge(Scheduler *scheduler, Account *account, Turn turn, double seconds,
                   TurnResult result) {
    bool is_wasteful =
        result == TURN_REPEATED || (account->quota.is_narrow && scheduler->cheapest > 0 &&
                                    seconds > SLOW_TURN_SECONDS + 3 * scheduler->cheapest);
    double charged = is_wasteful ? (1 + WASTEFUL_TURN_PENALTY) * seconds : seconds;
    account->charged += charged - turn.expected;
    account->timed += charged;
    account->finished++;
    scheduler->worked += MIN(seconds, SLOW_TURN_SECONDS);
    if (result == TURN_DONE)
        scheduler->cheapest = scheduler->cheapest > 0 ? MIN(scheduler->cheapest, seconds) : seconds;
}

void scheduler_finish(Scheduler *scheduler, Turn turn, double seconds, TurnEnd end) {
    Account *account = &scheduler->accounts[turn.strategy];
    lock_take(&scheduler->lock);
    scheduler->long_turns -= turn.is_long;
    account->done += end.result < TURN_EMPTY;
    account->empty += end.result == TURN_EMPTY && turn.is_required && account->empty < MOST_EMPTY;
    if (end.result == TURN_UNFINISHED &&
        (turn.is_required || scheduler->unfinished_count < MOST_UNFINISHED / 2) &&
        scheduler->unfinished_count < MOST_UNFINISHED)
        scheduler->unfinished[scheduler->unfinished_count++] = turn;
    if (!scheduler->schedule.is_counted)
        charge(scheduler, account, turn, MAX(seconds - end.overhead, 1e-6), end.result);
    lock_release(&scheduler->lock);
}

bool scheduler_allows(const Scheduler *scheduler, const Allowance *allowance) {
    return allowance->spent <= allowance->head_start + allowance->part * scheduler->schedule.jobs *
                                                           scheduler_elapsed(scheduler);
}

void scheduler_spend(Scheduler *scheduler, Allowance *allowance, double seconds) {
    lock_take(&scheduler->lock);
    allowance->spent += seconds;
    lock_release(&scheduler->lock);
}

void scheduler_wind_down(Scheduler *scheduler) {
    scheduler->is_winding_down = true;
}

bool scheduler_stop(Scheduler *scheduler, Turn turn) {
    lock_take(&scheduler->lock);
    bool is_earliest = turn.serial < scheduler->stopped_at;
    scheduler->stopped_at = MIN(scheduler->stopped_at, turn.serial);
    lock_release(&scheduler->lock);
    return is_earliest;
}

void scheduler_pause(Scheduler *scheduler) {
    scheduler->is_paused = true;
}

double scheduler_give_back(Scheduler *scheduler, double seconds) {
    double share = seconds / scheduler->schedule.jobs;
    lock_take(&scheduler->lock);
    scheduler->started += share;
    lock_release(&scheduler->lock);
    return share;
}

double scheduler_elapsed(const Scheduler *scheduler) {
    return scheduler->schedule.clock() - scheduler->started;
}

uint64_t scheduler_taken(const Scheduler *scheduler, int strategy) {
    return scheduler->accounts[strategy].taken;
}

static void take_turns(void *context, int worker) {
    Scheduler *scheduler = context;
    for (Turn *turn = &scheduler->in_hand[worker];
         !worker_abandoned() && scheduler_next(scheduler, turn);) {
        double start = scheduler->schedule.clock();
        worker_report_progress();
        TurnEnd end = scheduler->work->take(scheduler->work->context, *turn, worker);
        scheduler_finish(scheduler, *turn, scheduler->schedule.clock() - start, end);
    }
}

static void died(void *context, int worker, int status) {
    const Scheduler *scheduler = context;
    scheduler->work->died(scheduler->work->context, scheduler->in_hand[worker], status);
}

static void tick(void *context) {
    const Scheduler *scheduler = context;
    scheduler->work->tick(scheduler->work->context);
}

void scheduler_run(Scheduler *scheduler, const TurnWork *work) {
    scheduler->work = work;
    scheduler->is_paused = false;
    scheduler->started += scheduler->schedule.clock() - scheduler->paused_at;
    workers_run(&(Job){.work = take_turns,
                       .died = died,
                       .tick = tick,
                       .context = scheduler,
                       .patience = work->patience,
                       .seconds = work->seconds},
                scheduler->schedule.jobs);
    scheduler->paused_at = scheduler->schedule.clock();
}
