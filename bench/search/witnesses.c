#include "bench/search/witnesses.h"

#include "bench/output/terminal.h"
#include "bench/search/attempt.h"
#include "bench/system/search_times.h"

/* Whether a solution builds, and passes the short examples and a brief search. */
static bool is_fit(const CheckRequest *request, Solver *other, Searcher *search) {
    const TaskExamples *examples = &request->task->examples;
    CheckRequest brief = {.task = request->task,
                          .policy = POLICY_TRIAL,
                          .format_is_given = true,
                          .limits = request->limits,
                          .seconds = VETTING_SECONDS,
                          .shard = {0, 1},
                          .seed = request->seed,
                          .jobs = request->jobs,
                          .kind = SEARCH_BRIEF};
    brief.limits.seconds = MIN(brief.limits.seconds, VETTING_LIMIT_SECONDS);
    Findings findings = {.solver = other, .task = request->task};
    if (other->has_failed || !program_find_tool(other->program) || !program_build(other->program))
        return false;
    for (int i = 0; was_accepted(&findings) && i < examples->count; i++) {
        const Example *example = &examples->each[i];
        if (example->answer && fits_on_screen(example->input))
            attempt_input(&brief, &findings, example->input,
                          (Attempt){.seconds = brief.limits.seconds, .answer = example->answer},
                          &findings.outcome);
    }
    if (was_accepted(&findings))
        search(&brief, &findings);
    free(findings.input);
    free(findings.unmet);
    words_clear(&findings.gaps);
    words_clear(&findings.rare_inputs);
    return was_accepted(&findings);
}

void call_witnesses(const CheckRequest *request, const Solver *asker, Searcher *search) {
    Solver *fit[MOST_WITNESSES];
    int count = 0;
    for (int i = 0; i < request->other_count && count < MOST_WITNESSES; i++)
        if (request->others[i]->program != asker->program &&
            is_fit(request, request->others[i], search))
            fit[count++] = request->others[i];
    oracle_set_witnesses(request->task, fit, count, request->limits);
}
