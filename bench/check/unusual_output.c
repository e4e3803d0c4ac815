/* An output on an input that nobody can answer cannot be compared with anything. It can still be
 * unlike every known answer (expectations.h). That is a strong sign in any language, but it is no
 * proof. So before it is reported, joust asks the reference about more small inputs, and then about
 * the shrunk input, in case such an output is right. */
#include "bench/check/steps.h"
#include "bench/system/messages.h"
#include "bench/system/search_times.h"

#include <string.h>

enum { SMALL_INPUTS = 300 };
#define ASKING_SECONDS 2.0
#define SHRINKING_SECONDS 2.0

/* Gives the oracle more answers to learn from. After a short search it has few, and for a file that
 * the user names it has none. */
static void ask_about_small_inputs(const CheckRequest *request, Task *task) {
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

/* Shrinks the input, and returns whether its output is still worth a doubt. A constant may be the
 * largest answer that the problem has. But then a smaller input gives less, whereas an infinity
 * that is too small stays the same. */
static bool shrink_and_doubt(const CheckRequest *request, Findings *findings) {
    Surprise surprise = oracle_surprise(findings->task, &findings->outcome.traits);
    if (surprise == SURPRISE_NONE)
        return false;
    size_t length = strlen(findings->input);
    shrink_unusual_output(request, findings,
                          plan_of(request->kind).goes_by_clock ? SHRINKING_SECONDS
                                                               : COUNTED_SHRINKING_SECONDS);
    return surprise != SURPRISE_CONSTANT || strlen(findings->input) < length;
}

void settle_unusual_output(const CheckRequest *request, Findings *findings) {
    ask_about_small_inputs(request, findings->task);
    char *input = shrink_and_doubt(request, findings) ? copy_text(findings->input) : NULL;
    drop_failure(findings);
    if (input)
        try_patiently(request, findings, input);
    free(input);
}

bool has_usual_output_on(const CheckRequest *request, Findings *findings, const char *input) {
    const OutputTraits *traits = &findings->outcome.traits;
    if (!traits->is_empty && !*traits->negative && !traits->constant)
        return true;
    ask_about_small_inputs(request, findings->task);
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
