#include "bench/stress/stress.h"

#include "bench/stress/disagreement.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/workers.h"

#include <inttypes.h>
#include <stdatomic.h>

#define NO_FAILURE UINT64_MAX

/* Shared by the workers. They take cases in order and finish what they take, so the lowest failure
 * is found however many of them there are. */
typedef struct {
    const StressRequest *request;
    double started;
    _Atomic uint64_t next, failure, out_of_reach;
    atomic_bool checked_one;
    uint64_t in_hand[MOST_WORKERS];
    int death; /* how the worker with the lowest failure died, if it did */
} Shared;

static bool record_failure(Shared *shared, uint64_t index) {
    for (uint64_t lowest = shared->failure; index < lowest;)
        if (atomic_compare_exchange_weak(&shared->failure, &lowest, index))
            return true;
    return false;
}

/* However short the time, one case is checked. */
static void work(void *context, int worker) {
    Shared *shared = context;
    const StressRequest *request = shared->request;
    while ((!shared->checked_one || now() - shared->started < request->seconds) &&
           !worker_abandoned()) {
        uint64_t index = shared->in_hand[worker] = shared->next++;
        if (index >= request->end || index > shared->failure)
            return;
        worker_report_progress();
        if (!campaign_includes(&request->campaign, index))
            continue;
        void *instance = campaign_case(&request->campaign, index);
        CheckResult result = crosscheck(&request->selection, instance,
                                        campaign_key(&request->campaign, index), NULL);
        shared->out_of_reach += result == CHECK_OUT_OF_REACH;
        shared->checked_one = true;
        if (result == CHECK_FAILED && record_failure(shared, index))
            shared->death = 0;
        request->campaign.generator->problem->destroy(instance);
    }
}

static void died(void *context, int worker, int status) {
    Shared *shared = context;
    if (worker_gave_up(status)) /* out of memory */
        give_up();
    if (record_failure(shared, shared->in_hand[worker]))
        shared->death = status;
}

static void tick(void *context) {
    Shared *shared = context;
    const StressRequest *request = shared->request;
    uint64_t done = shared->next - request->first;
    double by_cases = (double)done / (double)(request->end - request->first);
    progress(MAX(by_cases, (now() - shared->started) / request->seconds), "%s: %" PRIu64 " cases",
             request->campaign.generator->problem->name, done);
}

StressFindings stress_variants(const StressRequest *request) {
    Shared *shared = allocate_shared(sizeof *shared);
    shared->request = request;
    shared->next = request->first;
    shared->failure = NO_FAILURE;
    shared->started = now();
    workers_run(&(Job){work, died, tick, shared, request->hang_seconds, 0}, request->jobs);
    progress_clear();

    StressFindings found = {.agreed = shared->failure == NO_FAILURE,
                            .out_of_reach = shared->out_of_reach,
                            .elapsed = now() - shared->started,
                            .failed_case = shared->failure};
    uint64_t end = found.agreed ? MIN((uint64_t)shared->next, request->end) : found.failed_case + 1;
    found.cases = campaign_count(&request->campaign, request->first, end);
    if (found.agreed)
        found.coverage = campaign_coverage(&request->campaign, request->first, end);
    else
        study_disagreement(request, shared->death, &found);
    return found;
}
