#include "bench/export/head_start.h"

#include "bench/search/attempt.h"
#include "bench/system/workers.h"

#include <string.h>

typedef struct {
    const CheckRequest *request;
    const HeadStart *head_start;
} Running;

/* Only a clear time-out is kept. A run that ends just past the limit would have to be made again
 * with nothing beside it, which is left to the marking. So the run is stopped where that margin
 * ends, and the request's own limit is put out of its way. */
static void run_reference(void *context) {
    const Running *running = context;
    CheckRequest request = *running->request;
    double seconds = request.limits.seconds + overrun_for(request.limits.seconds);
    request.limits.seconds = 2 * seconds;
    Outcome outcome;
    launcher_use_new_helper();
    attempt_input(&request,
                  &(Findings){.solver = request.task->solvers.reference, .task = request.task},
                  running->head_start->input, (Attempt){.seconds = seconds}, &outcome);
    if (verdict_of(&outcome) == VERDICT_TLE)
        *running->head_start->mark = mark_of(&outcome);
}

HeadStart head_start_begin(const CheckRequest *request, char *input) {
    HeadStart head_start = {.input = input, .mark = allocate_shared(sizeof(Mark))};
    if (input)
        head_start.process = background_start(run_reference, &(Running){request, &head_start});
    return head_start;
}

void head_start_finish(HeadStart *head_start, const Example *tests, Marks *of_reference) {
    if (!head_start->input)
        return;
    int test = 0;
    while (test < of_reference->count && strcmp(tests[test].input, head_start->input) != 0)
        test++;
    if (test < of_reference->count) {
        background_wait(head_start->process, "the export");
        of_reference->marks[test] = *head_start->mark;
    } else {
        background_stop(head_start->process);
    }
    free(head_start->input);
}
