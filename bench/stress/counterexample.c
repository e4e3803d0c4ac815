#include "bench/stress/counterexample.h"

#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/workers.h"
#include "generators/shrink.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHRINKING_SECONDS = 60, QUICK_HANG_SECONDS = 1, REPORT_BYTES = 16 << 10 };

typedef struct {
    const Selection *selection;
    const void *instance;
    uint64_t key;
    unsigned patience;
    double deadline;
    bool describe;
    CheckResult result;
    int status;
    char report[REPORT_BYTES];
} Retrial;

static void check_once(void *context, int worker) {
    (void)worker;
    Retrial *retrial = context;
    /* A sanitizer has had its say already, and would repeat it for every trial. */
    if (!freopen("/dev/null", "w", stderr))
        _Exit(EXIT_BAD_CALL);
    alarm(retrial->patience);
    FILE *report = retrial->describe ? fmemopen(retrial->report, REPORT_BYTES - 1, "w") : NULL;
    retrial->result = crosscheck(retrial->selection, retrial->instance, retrial->key, report);
}

static void note_death(void *context, int worker, int status) {
    (void)worker;
    Retrial *retrial = context;
    retrial->result = CHECK_FAILED;
    retrial->status = status;
}

static bool fails(Retrial *retrial, const void *instance) {
    retrial->instance = instance;
    retrial->status = 0;
    workers_run(&(Job){.work = check_once, .died = note_death, .context = retrial}, 1);
    return retrial->result == CHECK_FAILED;
}

static Trial try_batch(const Batch *batch, void *context) {
    Retrial *retrial = context;
    if (now() > retrial->deadline)
        return TRIAL_OUT_OF_TIME;
    return fails(retrial, batch->instances[0]) ? TRIAL_FAILS : TRIAL_PASSES;
}

static bool is_hang(int status) {
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
}

static char *describe(Retrial *retrial, const void *instance) {
    retrial->describe = true;
    if (!fails(retrial, instance))
        return formatted("%s  it passed this time: the failure does not repeat reliably\n",
                         retrial->report);
    if (retrial->status == 0)
        return formatted("%s", retrial->report);
    return formatted("%s  the next variant or check %s\n", retrial->report,
                     is_hang(retrial->status) ? "does not finish" : "crashes");
}

Counterexample counterexample_make(const Selection *selection, void *instance, uint64_t key,
                                   int status) {
    Retrial *retrial = allocate_shared(sizeof *retrial);
    retrial->selection = selection;
    retrial->key = key;
    retrial->patience = is_hang(status) ? QUICK_HANG_SECONDS : HANG_SECONDS;
    retrial->deadline = now() + SHRINKING_SECONDS;

    Batch batch = {.problem = selection->generator->problem};
    batch_add(&batch, instance);
    Counterexample found = {.shrunk_fully =
                                shrink_batch(selection->generator, &batch, try_batch, retrial)};
    found.answers = describe(retrial, batch.instances[0]);
    found.input = batch_text(&batch, batch.problem->formats);
    batch_clear(&batch);
    return found;
}
