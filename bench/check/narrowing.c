/* Storing a value in too narrow an integer, or letting an unsigned one wrap round, is not
 * undefined behaviour, so the usual sanitizers do not report it. Past the reference's reach, no
 * wrong answer shows it either. A hash function does the same on purpose, but it does so on
 * smaller inputs too, where the answers were right. So only a place that narrows on the largest
 * inputs alone gets a warning. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"

#include <math.h>
#include <string.h>

#define REPORT_MARK "\njoust-narrowing "
enum { MOST_FAMILIES_TRIED = 6 };
#define RUN_SECONDS 1.0
#define MOST_SECONDS 1.0

/* For a report from library code, such as std::accumulate, returns the line of the source whose
 * call led there, or 0. The first line of `addresses` lists the addresses of the calls. */
static long calling_line(const Program *program, const char *addresses) {
    Words command = {0};
    char *own = formatted("%.*s", (int)strcspn(addresses, "\n"), addresses);
    words_split(&command, "addr2line --inlines -e");
    words_take(&command, formatted("%s/program", program->folders[BUILD_NARROWING]));
    words_split(&command, own);
    char *lines = has_tokens(own) ? output_of(&command) : NULL;
    long line = lines ? line_in_source(lines, program->source) : 0;
    words_clear(&command);
    free(lines);
    free(own);
    return line;
}

/* Describes a report by its line in the source. NULL if no line of the source led to it. */
static char *place_of_report(const Program *program, const char *report) {
    char *place = formatted("%.*s", (int)strcspn(report, "\n"), report);
    const char *what = strstr(place, ": a value"), *rest = report + strlen(place);
    if (line_in_source(place, program->source))
        return place;
    long line = what && *rest ? calling_line(program, rest + 1) : 0;
    char *in_source = line ? formatted("%s:%ld%s, in library code that this line calls",
                                       program->source, line, what)
                           : NULL;
    free(place);
    return in_source;
}

/* Runs the narrowing build, and adds each new place that it reports, as "a.cpp:7: what happens". */
static void add_places(const CheckRequest *request, const Findings *findings, const char *input,
                       Words *places) {
    Limits limits = request->limits;
    limits.seconds = MIN(limits.seconds, RUN_SECONDS);
    Execution run =
        findings->task->grading.run(findings->task, findings->solver, input, limits, RUN_NARROWING);
    /* The reports are copied, since running addr2line overwrites the last run's standard error. */
    char *reports = copy_text(run.ending.errors);
    for (const char *at = reports; (at = strstr(at, REPORT_MARK));) {
        at += strlen(REPORT_MARK);
        char *place = place_of_report(findings->solver->program, at);
        if (place && !words_has(places, place))
            words_add(places, place);
        free(place);
    }
    free(reports);
    free(run.output);
}

void look_for_narrowing(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    int64_t checked_size = findings->passed.largest_answered.size;
    if (!findings->solver->program || findings->flawed_input || checked_size == 0 ||
        checked_size >= findings->passed.largest_unanswered.size ||
        !program_build_as(findings->solver->program, BUILD_NARROWING))
        return;
    Words places = {0};
    double start = now(), seconds = plan_of(request->kind).goes_by_clock
                                        ? MIN(MOST_SECONDS, request->limits.seconds)
                                        : INFINITY;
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
            findings->narrows_unchecked = true;
            snprintf(findings->flaw.text, sizeof findings->flaw.text,
                     "%s, only on inputs too large for the reference%s", places.words[harmless],
                     strstr(places.words[harmless], "in library code")
                         ? ". If it is std::accumulate, start the sum at 0LL, and not at 0"
                         : "");
            findings->flawed_input = copy_text(input);
        }
        free(input);
    }
    words_clear(&places);
}
