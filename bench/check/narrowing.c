/* An integer that is narrowed or wraps round is no undefined behaviour, so the sanitizers let it
 * pass, and past the reference's reach no answer shows it. A hash does the same on purpose. It is
 * told from a mistake by doing so on the smaller inputs too, where the answers were right. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"

#include <string.h>

#define REPORT_MARK "\njoust-narrowing "
enum { MOST_FAMILIES_TRIED = 6 };
#define RUN_SECONDS 1.0
#define MOST_SECONDS 1.0

/* Adds each place in the source that it reports, as "a.cpp:7: what happens". */
static void add_places(const CheckRequest *request, const Findings *findings, const char *input,
                       Words *places) {
    const char *source = findings->solver->program->source;
    Limits limits = request->limits;
    limits.seconds = MIN(limits.seconds, RUN_SECONDS);
    Execution run =
        findings->task->judge.run(findings->task, findings->solver, input, limits, RUN_NARROWING);
    for (const char *at = run.ending.errors; (at = strstr(at, REPORT_MARK));) {
        at += strlen(REPORT_MARK);
        char *place = formatted("%.*s", (int)strcspn(at, "\n"), at);
        if (strncmp(path_name(place), path_name(source), strlen(path_name(source))) == 0 &&
            !words_has(places, place))
            words_add(places, place);
        free(place);
    }
    free(run.output);
}

void look_for_narrowing(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    int64_t checked_size = findings->coverage.answered_size;
    if (!findings->solver->program || findings->flawed_input || checked_size == 0 ||
        checked_size >= task->inputs.largest_size ||
        !program_build_as(findings->solver->program, BUILD_NARROWING))
        return;
    Words places = {0};
    double start = now(), seconds = MIN(MOST_SECONDS, request->limits.seconds);
    uint64_t families = MIN(families_in_use(task), MOST_FAMILIES_TRIED);
    for (uint64_t i = 0; i < 2 * families && !findings->flawed_input && now() - start < seconds;
         i++) {
        progress((now() - start) / seconds, "%s: looking for overflow", findings->solver->name);
        Recipe recipe = largest_recipe(task, request->seed, family_in_use(task, i));
        recipe.size = i < families ? checked_size : recipe.size;
        recipe.deadline = start + seconds;
        char *input = task->inputs.make(task, recipe);
        int harmless = places.count;
        if (input)
            add_places(request, findings, input, &places);
        if (input && i >= families && places.count > harmless) {
            findings->flaw.kind = FLAW_MINOR;
            snprintf(findings->flaw.text, sizeof findings->flaw.text,
                     "%s, only on inputs too large for the reference", places.words[harmless]);
            findings->flawed_input = copy_text(input);
        }
        free(input);
    }
    words_clear(&places);
}
