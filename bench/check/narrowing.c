/* Storing a value in too narrow an integer, or letting an unsigned one wrap round, is not
 * undefined behaviour, so the usual sanitizers do not report it. Past the reference's reach, no
 * wrong answer shows it either. A hash function does the same on purpose, but it does so on
 * smaller inputs too, where the answers were right. So only a place that narrows on the largest
 * inputs alone gets a warning. The reference is then given a long time for the smallest input that
 * is found to narrow there, since its answer may prove the program wrong. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/search_times.h"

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

/* A place that narrows only past the reference's reach, and an input on which it does. */
typedef struct {
    char *place, *input;
    int64_t size;
} Suspect;

static Recipe recipe_for(const CheckRequest *request, Task *task, uint64_t family, int64_t size,
                         double deadline) {
    Recipe recipe = largest_recipe(task, request->seed, family_in_use(task, family));
    recipe.size = size;
    recipe.deadline = deadline;
    return recipe;
}

static double deadline_for_a_stage(const CheckRequest *request) {
    return deadline_in(request, MIN(MOST_SECONDS, request->limits.seconds));
}

/* A size at which the answers were checked. A recipe gives all counts the same size, so where the
 * checked input's counts differ, this is their geometric mean. */
static int64_t checked_size(const Findings *findings) {
    const Measure *checked = &findings->passed.largest_answered;
    int counts = 0;
    while (counts < MOST_COUNTS && checked->counts.each[counts].symbol)
        counts++;
    return counts < 2 ? checked->size
                      : MIN(checked->size, (int64_t)pow(checked->product_of_counts, 1.0 / counts));
}

static uint64_t families_tried(const Task *task) {
    return MIN(families_in_use(task), MOST_FAMILIES_TRIED);
}

/* The places that narrow on some family's input of this size, where that is taken to be harmless.
 */
static Words places_at_size(const CheckRequest *request, const Findings *findings, int64_t size,
                            double deadline) {
    Task *task = findings->task;
    Words places = {0};
    progress(0, "%s: looking for overflow", findings->solver->name);
    for (uint64_t family = 0; family < families_tried(task) && now() < deadline; family++) {
        char *input = task->inputs.make(task, recipe_for(request, task, family, size, deadline));
        if (input)
            add_places(request, findings, input, &places);
        free(input);
    }
    return places;
}

/* The suspect's place is NULL if the input narrows only at the known places. */
static Suspect suspect_on(const CheckRequest *request, const Findings *findings, const char *input,
                          Words *known) {
    int harmless = known->count;
    add_places(request, findings, input, known);
    if (known->count == harmless)
        return (Suspect){0};
    return (Suspect){.place = copy_text(known->words[harmless]),
                     .input = copy_text(input),
                     .size = findings->task->inputs.largest_size};
}

static Suspect find_suspect(const CheckRequest *request, const Findings *findings) {
    Task *task = findings->task;
    double deadline = deadline_for_a_stage(request);
    Words known = places_at_size(request, findings, checked_size(findings), deadline);
    Suspect suspect = {0};
    for (uint64_t family = 0; family < families_tried(task) && !suspect.place && now() < deadline;
         family++) {
        char *input = task->inputs.make(
            task, recipe_for(request, task, family, task->inputs.largest_size, deadline));
        if (input)
            suspect = suspect_on(request, findings, input, &known);
        free(input);
    }
    words_clear(&known);
    return suspect;
}

typedef struct {
    const CheckRequest *request;
    const Findings *findings;
    const char *place;
    double deadline;
} PlaceTest;

/* An input "fails" here if it narrows at the place. */
static Trial try_for_place(const char *input, void *context) {
    const PlaceTest *test = context;
    if (now() > test->deadline)
        return TRIAL_OUT_OF_TIME;
    Words places = {0};
    add_places(test->request, test->findings, input, &places);
    bool narrows = words_has(&places, test->place);
    words_clear(&places);
    return narrows ? TRIAL_FAILS : TRIAL_PASSES;
}

/* Finds about the least size at which some family narrows at the suspect's place. */
static void make_suspect_smaller(const CheckRequest *request, const Findings *findings,
                                 Suspect *suspect) {
    Task *task = findings->task;
    PlaceTest test = {request, findings, suspect->place, deadline_for_a_stage(request)};
    for (uint64_t family = 0; family < families_tried(task) && now() < test.deadline; family++) {
        /* A family is worth a search only if it narrows just below the best size so far. */
        int64_t size = suspect->size - suspect->size / SIZE_PRECISION - 1;
        Recipe recipe = recipe_for(request, task, family, size, NO_DEADLINE);
        char *input = size > checked_size(findings) ? task->inputs.make(task, recipe) : NULL;
        if (!input || try_for_place(input, &test) != TRIAL_FAILS) {
            free(input);
            continue;
        }
        suspect->size =
            remake_smaller(task, recipe, checked_size(findings), &input, try_for_place, &test);
        free(suspect->input);
        suspect->input = input;
    }
}

static void warn_of(Findings *findings, Suspect suspect, bool was_right) {
    findings->flaw.kind = FLAW_MINOR;
    findings->narrows_unchecked = !was_right && was_accepted(findings);
    const char *extent =
        findings->narrows_unchecked ? ", on an input that is too large for the reference" : "";
    snprintf(findings->flaw.text, sizeof findings->flaw.text, "%s%s%s", suspect.place,
             was_right ? ", although the answer was right" : extent,
             strstr(suspect.place, "in library code")
                 ? ". If it is std::accumulate, start the sum at 0LL, and not at 0"
                 : "");
    findings->flawed_input = copy_text(suspect.input);
}

void look_for_narrowing(const CheckRequest *request, Findings *findings) {
    const PassedInputs *passed = &findings->passed;
    if (!findings->solver->program || findings->flawed_input ||
        passed->largest_answered.size == 0 ||
        !is_larger_input(&passed->largest_unanswered, &passed->largest_answered) ||
        !program_build_as(findings->solver->program, BUILD_NARROWING))
        return;
    Suspect suspect = find_suspect(request, findings);
    if (!suspect.place)
        return;
    make_suspect_smaller(request, findings, &suspect);
    findings->shrunk = SHRUNK_IN_PART;
    try_patiently(request, findings, suspect.input);
    const Outcome *outcome = &findings->outcome;
    warn_of(findings, suspect, outcome->output_is_right && is_proof(outcome->evidence.answer));
    free(suspect.place);
    free(suspect.input);
}

void look_for_narrowing_on(const CheckRequest *request, Findings *findings, const char *input) {
    Task *task = findings->task;
    if (!findings->solver->program || findings->flawed_input || !task->solvers.reference ||
        task->inputs.origin != FROM_DESCRIPTION ||
        !plan_of(request->kind).checks_more_than_answers ||
        !program_build_as(findings->solver->program, BUILD_NARROWING))
        return;
    Words known = places_at_size(request, findings, task->inputs.small_size, INFINITY);
    Suspect suspect = suspect_on(request, findings, input, &known);
    if (suspect.place)
        warn_of(findings, suspect, false);
    words_clear(&known);
    free(suspect.place);
    free(suspect.input);
}
