/* An output on an input that nobody can answer cannot be compared with anything. It can still be
 * unlike every known answer (expectations.h). That is a strong sign in any language, but it is no
 * proof. So before it is reported, joust asks the reference about more small inputs, and then about
 * the shrunk input, in case such an output is right. */
#include "bench/check/steps.h"
#include "bench/system/messages.h"
#include "bench/system/search_times.h"

enum { SMALL_INPUTS = 300 };
#define ASKING_SECONDS 2.0
#define SHRINKING_SECONDS 2.0

/* Gives the oracle more answers to learn from: the examples', and the reference's to small inputs.
 * After a short search it has few, and for a file that the user names it has none. */
static void learn_more_answers(const CheckRequest *request, Task *task) {
    for (int i = 0; request->input_paths.count && i < task->examples.count; i++) {
        const Example *example = &task->examples.each[i];
        Ruling ruling =
            oracle_ask(task, (Question){.input = example->input, .given = example->answer});
        ruling_release(&ruling);
    }
    double deadline = deadline_in(request, ASKING_SECONDS);
    bool can_ask = task->solvers.reference && task->inputs.family_count > 0;
    for (uint64_t number = 0; can_ask && number < SMALL_INPUTS && now() < deadline; number++) {
        Mixture mixture = (Mixture)(number % (MIXTURE_BOUNDARIES + 1));
        char *input = task->inputs.make(task, (Recipe){.family = ANY_FAMILY,
                                                       .size = task->inputs.small_size,
                                                       .seed = request->seed,
                                                       .number = number,
                                                       .mixture = mixture,
                                                       .may_be_impossible = true});
        if (!input)
            continue;
        Measure measure = task->measures.measure(task, input, task->inputs.small_size);
        Ruling ruling = oracle_ask(task, (Question){.input = input,
                                                    .seconds = LEAST_ANSWER_SECONDS,
                                                    .purpose = RUN_QUICK,
                                                    .measure = &measure});
        ruling_release(&ruling);
        free(input);
    }
}

void settle_unusual_output(const CheckRequest *request, Findings *findings) {
    learn_more_answers(request, findings->task);
    char *input = NULL;
    if (oracle_surprise(findings->task, &findings->outcome.traits) != SURPRISE_NONE) {
        shrink_unusual_output(request, findings,
                              plan_of(request->kind).goes_by_clock ? SHRINKING_SECONDS
                                                                   : COUNTED_SHRINKING_SECONDS);
        input = copy_text(findings->input);
    }
    drop_failure(findings);
    if (input)
        try_patiently(request, findings, input);
    free(input);
}

bool has_usual_output_on(const CheckRequest *request, Findings *findings, const char *input) {
    const OutputTraits *traits = &findings->outcome.traits;
    if (!traits->is_empty && !*traits->negative && !traits->constant)
        return true;
    learn_more_answers(request, findings->task);
    hold_to_expectations(findings->task, &findings->outcome);
    if (!was_accepted(findings))
        findings->input = copy_text(input);
    return was_accepted(findings);
}

void explain_unusual_output(const CheckRequest *request, Findings *findings) {
    char *input = findings->input;
    look_for_flaw_on(request, findings, input);
    if (findings->input == input)
        look_for_narrowing_on(request, findings, input);
    else
        free(input);
}
