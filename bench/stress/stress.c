#include "bench/stress/stress.h"

#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/scheduler.h"

#include <inttypes.h>
#include <math.h>

#define NO_FAILURE UINT64_MAX

/* Shared by the workers. The campaign is the scheduler's one strategy. */
typedef struct {
    const StressRequest *request;
    Scheduler *scheduler;
    _Atomic uint64_t out_of_reach;
    Lock lock;
    uint64_t failure;
    int death; /* how the worker on the failing case died, or 0 */
} Shared;

static void record_failure(Shared *shared, Turn turn, int death) {
    lock_take(&shared->lock);
    if (scheduler_stop(shared->scheduler, turn)) {
        shared->failure = shared->request->first + turn.number;
        shared->death = death;
    }
    lock_release(&shared->lock);
}

static TurnEnd take(void *context, Turn turn, int worker) {
    (void)worker;
    Shared *shared = context;
    const StressRequest *request = shared->request;
    uint64_t index = request->first + turn.number;
    if (!shard_includes(request->campaign.shard, index))
        return (TurnEnd){0};
    void *instance = campaign_case(&request->campaign, index);
    CheckResult result =
        crosscheck(&request->selection, instance, campaign_key(&request->campaign, index), NULL);
    shared->out_of_reach += result == CHECK_OUT_OF_REACH;
    if (result == CHECK_FAILED)
        record_failure(shared, turn, 0);
    request->campaign.generator->problem->destroy(instance);
    return (TurnEnd){0};
}

static void died(void *context, Turn turn, int status) {
    if (worker_gave_up(status)) /* out of memory */
        give_up();
    record_failure(context, turn, status);
}

static void tick(void *context) {
    Shared *shared = context;
    const StressRequest *request = shared->request;
    uint64_t done = scheduler_taken(shared->scheduler, 0);
    double by_cases = (double)done / (double)(request->end - request->first);
    progress(MAX(by_cases, scheduler_elapsed(shared->scheduler) / request->seconds),
             "%s: %" PRIu64 " cases", request->campaign.generator->problem->name, done);
}

StressFindings stress_variants(const StressRequest *request) {
    /* However short the time, this shard gets a case. */
    Quota quota = {.share = 1,
                   .cost = 0,
                   .turns = request->end - request->first,
                   .required = 2 * request->campaign.shard.count - 1};
    Shared *shared = allocate_shared(sizeof *shared);
    lock_open(&shared->lock);
    shared->request = request;
    shared->scheduler = scheduler_create(&quota, 1,
                                         (Schedule){.seconds = request->seconds,
                                                    .required_seconds = INFINITY,
                                                    .is_counted = false,
                                                    .clock = now,
                                                    .jobs = request->jobs});
    shared->failure = NO_FAILURE;
    scheduler_run(shared->scheduler, &(TurnWork){.take = take,
                                                 .died = died,
                                                 .tick = tick,
                                                 .context = shared,
                                                 .patience = request->hang_seconds,
                                                 .seconds = 0});
    progress_clear();

    StressFindings found = {.agreed = shared->failure == NO_FAILURE,
                            .out_of_reach = shared->out_of_reach,
                            .elapsed = scheduler_elapsed(shared->scheduler),
                            .failed_case = shared->failure};
    uint64_t end = found.agreed ? request->first + scheduler_taken(shared->scheduler, 0)
                                : found.failed_case + 1;
    found.cases = campaign_count(&request->campaign, request->first, end);
    if (found.agreed)
        found.coverage = campaign_coverage(&request->campaign, request->first, end);
    else
        study_disagreement(request, shared->death, &found);
    return found;
}
