#include "bench/system/scheduler.h"

#include "solvers/common/memory.h"

/* After this part of the time, owed turns go first, so that they are over when the time is. */
#define OWED_FIRST_FROM 0.5

typedef struct {
    Quota quota;
    uint64_t taken, finished;
    double charged, timed; /* against its share; and of that, what finished turns took */
} Account;

struct Scheduler {
    Schedule schedule;
    Lock lock;
    double started, paused_at;
    bool is_paused;
    uint64_t serial, stopped_at;
    double cheapest; /* the least that a turn has taken: what starting the programs costs */
    const TurnWork *work;
    Turn in_hand[MOST_WORKERS];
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

/* An untried source is expected to be at least half as dear as any that was guessed to be cheaper.
 */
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

static Account *neediest(Scheduler *scheduler, bool only_owed) {
    Account *chosen = NULL;
    for (Account *each = scheduler->accounts; each < scheduler->accounts + scheduler->count; each++)
        if (each->taken < MIN(each->quota.turns, only_owed ? each->quota.owed : ENDLESS_TURNS) &&
            (!chosen || share_used(scheduler, each) < share_used(scheduler, chosen)))
            chosen = each;
    return chosen;
}

static Account *choose(Scheduler *scheduler) {
    Schedule schedule = scheduler->schedule;
    double elapsed = scheduler_elapsed(scheduler);
    if (scheduler->is_paused || scheduler->stopped_at != UINT64_MAX)
        return NULL;
    if (schedule.is_counted)
        return neediest(scheduler, false);
    bool owed_first = elapsed >= OWED_FIRST_FROM * schedule.seconds &&
                      elapsed < MAX(schedule.seconds, schedule.owed_seconds);
    Account *owed = owed_first ? neediest(scheduler, true) : NULL;
    return owed || elapsed >= schedule.seconds ? owed : neediest(scheduler, false);
}

bool scheduler_next(Scheduler *scheduler, Turn *turn) {
    lock_take(&scheduler->lock);
    Account *account = choose(scheduler);
    if (account) {
        *turn = (Turn){(int)(account - scheduler->accounts), account->taken++, scheduler->serial++,
                       expected_seconds(scheduler, account)};
        account->charged += turn->expected;
    }
    lock_release(&scheduler->lock);
    return account;
}

void scheduler_charge(Scheduler *scheduler, int source, double seconds) {
    if (scheduler->schedule.is_counted || seconds == 0)
        return;
    lock_take(&scheduler->lock);
    scheduler->accounts[source].charged += seconds;
    scheduler->accounts[source].timed += seconds;
    lock_release(&scheduler->lock);
}

void scheduler_finish(Scheduler *scheduler, Turn turn, double seconds) {
    if (scheduler->schedule.is_counted)
        return;
    lock_take(&scheduler->lock);
    Account *account = &scheduler->accounts[turn.source];
    account->charged += seconds - turn.expected;
    account->timed += seconds;
    account->finished++;
    scheduler->cheapest = scheduler->cheapest > 0 ? MIN(scheduler->cheapest, seconds) : seconds;
    lock_release(&scheduler->lock);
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

double scheduler_elapsed(const Scheduler *scheduler) {
    return scheduler->schedule.clock() - scheduler->started;
}

uint64_t scheduler_taken(const Scheduler *scheduler, int source) {
    return scheduler->accounts[source].taken;
}

static void take_turns(void *context, int worker) {
    Scheduler *scheduler = context;
    for (Turn *turn = &scheduler->in_hand[worker];
         !worker_abandoned() && scheduler_next(scheduler, turn);) {
        double start = scheduler->schedule.clock();
        worker_report_progress();
        scheduler->work->take(scheduler->work->context, *turn, worker);
        scheduler_finish(scheduler, *turn, scheduler->schedule.clock() - start);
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

void scheduler_run(Scheduler *scheduler, const TurnWork *work, int jobs) {
    scheduler->work = work;
    scheduler->is_paused = false;
    scheduler->started += scheduler->schedule.clock() - scheduler->paused_at;
    workers_run(&(Job){take_turns, died, tick, scheduler, work->patience, 0}, jobs);
    scheduler->paused_at = scheduler->schedule.clock();
}
