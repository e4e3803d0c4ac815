/* Shrinks and describes a case that failed in `stress`. Every trial runs in a process of its
 * own, since the failure may be a crash. */
#include "bench/stress/stress.h"

#include "bench/problems/task.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/workers.h"

#include <string.h>

enum { REPORT_BYTES = 16 << 10 };
#define SHRINKING_SECONDS 60.0
#define QUICK_HANG_SECONDS 1.0
enum { SEARCHED_CASES = 3000 };
#define SEARCH_SECONDS 2.0

typedef struct {
    const Selection *selection;
    Task *task; /* in the default format */
    const char *input;
    uint64_t key;
    double patience, deadline;
    bool describe;
    CheckResult result;
    int status;
    /* The number of the current input, in the search for one that the judge would send. */
    uint64_t searched;
    char report[REPORT_BYTES];
} Retrial;

/* Any sanitizer report has been printed already, and every trial would print it again. */
static void silence_errors(void) {
    if (!freopen("/dev/null", "w", stderr))
        _Exit(EXIT_BAD_CALL);
}

static CheckResult check_text(Retrial *retrial, const char *input, FILE *report) {
    Batch batch = {.problem = retrial->task->in_process->problem};
    if (!batch_parse(&batch, task_format(retrial->task), input, strlen(input)))
        return CHECK_FAILED;
    CheckResult result = crosscheck(retrial->selection, batch.instances[0], retrial->key, report);
    batch_clear(&batch);
    return result;
}

static void check_once(void *context, int worker) {
    (void)worker;
    Retrial *retrial = context;
    silence_errors();
    FILE *report = retrial->describe ? fmemopen(retrial->report, REPORT_BYTES - 1, "w") : NULL;
    retrial->result = check_text(retrial, retrial->input, report);
}

static void note_death(void *context, int worker, int status) {
    (void)worker;
    Retrial *retrial = context;
    retrial->result = CHECK_FAILED;
    retrial->status = status;
}

static bool fails_in_worker(Retrial *retrial, void (*work)(void *, int)) {
    retrial->status = 0;
    retrial->result = CHECK_PASSED;
    workers_run(
        &(Job){.work = work, .died = note_death, .context = retrial, .patience = retrial->patience},
        1);
    return retrial->result == CHECK_FAILED;
}

static Trial try_text(const char *input, void *context) {
    Retrial *retrial = context;
    if (now() > retrial->deadline)
        return TRIAL_OUT_OF_TIME;
    retrial->input = input;
    return input && fails_in_worker(retrial, check_once) ? TRIAL_FAILS : TRIAL_PASSES;
}

static char *judged_input(const Retrial *retrial) {
    Task *task = retrial->task;
    return task->inputs.make(task, (Recipe){.family = ANY_FAMILY,
                                            .size = task->inputs.small_size,
                                            .seed = retrial->key,
                                            .number = retrial->searched});
}

static void search_judged_inputs(void *context, int worker) {
    (void)worker;
    Retrial *retrial = context;
    silence_errors();
    for (double start = now(); retrial->searched < SEARCHED_CASES && now() - start < SEARCH_SECONDS;
         retrial->searched++) {
        char *input = judged_input(retrial);
        worker_report_progress();
        if (input && (retrial->result = check_text(retrial, input, NULL)) == CHECK_FAILED)
            return;
        free(input);
    }
}

static char *describe(Retrial *retrial, const char *input) {
    retrial->describe = true;
    retrial->input = input;
    if (!fails_in_worker(retrial, check_once))
        return formatted("%s  it passed this time: the failure does not repeat reliably\n",
                         retrial->report);
    if (retrial->status == 0)
        return copy_text(retrial->report);
    return formatted("%s  the next variant or check %s\n", retrial->report,
                     retrial->status == WORKER_HUNG ? "does not finish" : "crashes");
}

/* If the judge would not send the failing input, looks for a failing input that it would send,
 * since such an input matters more. */
static void prefer_judged(Retrial *retrial, StressFindings *found) {
    Task *task = retrial->task;
    if (!(found->objection = task->rules.objection(task, found->input, strlen(found->input))) ||
        !fails_in_worker(retrial, search_judged_inputs))
        return;
    char *judged = judged_input(retrial);
    bool is_shrunk_fully = task->edits.shrink(task, &judged, try_text, retrial);
    free(found->input);
    free(found->objection);
    found->input = judged;
    found->objection = NULL;
    found->is_shrunk_fully = is_shrunk_fully;
}

void study_disagreement(const StressRequest *request, int status, StressFindings *found) {
    const Generator *generator = request->campaign.generator;
    Retrial *retrial = allocate_shared(sizeof *retrial);
    retrial->selection = &request->selection;
    retrial->task = request->task;
    retrial->key = campaign_key(&request->campaign, found->failed_case);
    retrial->patience = status == WORKER_HUNG ? MIN(QUICK_HANG_SECONDS, request->hang_seconds)
                                              : request->hang_seconds;
    retrial->deadline = now() + MIN(SHRINKING_SECONDS, 10 * request->hang_seconds);

    Batch batch = {.problem = generator->problem};
    batch_add(&batch, campaign_case(&request->campaign, found->failed_case));
    found->input = batch_text(&batch, task_format(retrial->task));
    batch_clear(&batch);
    Task *open = task_without_limits(retrial->task);
    found->is_shrunk_fully = open->edits.shrink(open, &found->input, try_text, retrial);
    prefer_judged(retrial, found);
    found->answers = describe(retrial, found->input);
    if (status == WORKER_HUNG) {
        char *answers = found->answers;
        found->answers = formatted("%s  the case took over %g s (--time-limit); while it was "
                                   "shrunk, each try had %g s\n",
                                   answers, request->hang_seconds, retrial->patience);
        free(answers);
    }
}
