/* The slowest input so far is timed against each new input, and the slower of the two is kept.
 * New inputs come from the families, the well-known worst cases, edits of the slowest input, and
 * a climb. The climb needs a program whose steps can be counted: it edits a small input for as
 * long as that raises the count, and then enlarges the input. */
#include "bench/search/hunt.h"

#include "bench/problems/climb.h"
#include "bench/search/remembered.h"
#include "bench/search/search.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/timing/estimates.h"
#include "bench/timing/steps.h"
#include "bench/timing/subjects.h"

#include <string.h>

/* After this many pairs of timings with no clear winner, two inputs count as equally slow. */
enum { MOST_PAIRS = 6 };
#define LEAST_GAIN 0.005 /* a new input must be slower by this fraction */
#define GRACE 0.5        /* seconds that the worker gets to finish a solve after the time is up */
/* At the end, the slowest input is timed side by side with the first one. That stops after this
 * many pairs of timings, or after about this many seconds. */
enum { FINAL_PAIRS = 15 };
#define FINAL_SECONDS 0.5
/* The name of the strategy that the first input counts under. */
#define FIRST_ORIGIN "the families"

/* Shares of the time. The worst cases are few, and go first. */
enum {
    WORST_CASE_SHARE = 200,
    SHAPE_SHARE = 25,
    EDIT_SHARE = 25,
    CLIMB_SHARE = 30,
    ENLARGED_SHARE = 20
};
/* The climb's inputs have at most this size. About one in FRESH_START_EVERY is made anew. */
enum { CLIMB_SIZE = 24, FRESH_START_EVERY = 5 };

/* An input, set up so that the solver can be timed on it. */
typedef struct {
    union {
        Subject subject;
        InProcess in_process;
        WholeProcess process;
    };
    char *input;
    Batch batch;
    /* Its least time beside another input, or 0 if it has not been timed beside one. Noise only
     * adds time, so one disturbed run cannot make this too high for good. */
    double least_seconds;
} Contender;

/* The contender becomes the owner of the input. Returns false if the input is NULL, or is beyond
 * what the variant can solve. */
static bool contender_open(Contender *contender, const HuntRequest *request, char *input) {
    const Variant *variant = request->solver->variant;
    *contender = (Contender){.input = input};
    if (!input)
        return false;
    if (!variant) {
        contender->process =
            whole_process(request->task, request->solver, input, NULL, request->limits);
        contender->process.is_timed_by_cpu = true;
        return true;
    }
    contender->batch.problem = request->task->in_process->problem;
    batch_parse(&contender->batch, task_format(request->task), input, strlen(input));
    contender->in_process = in_process(variant, contender->batch.instances, 1);
    return variant_takes(variant, contender->batch.instances[0]);
}

static void contender_close(Contender *contender, const HuntRequest *request) {
    if (request->solver->variant) {
        subject_release(&contender->subject);
        batch_clear(&contender->batch);
    } else {
        whole_process_release(&contender->process);
    }
    free(contender->input);
}

/* Times both inputs once more, side by side. Returns false if either run fails. */
static bool time_pair(Contender *one, Contender *other, int pair, Random *random) {
    timer_round((Subject *[]){&one->subject, &other->subject}, 2, pair, pair + 1, random);
    if (one->subject.failed || other->subject.failed)
        return false;
    Contender *both[] = {one, other};
    for (int i = 0; i < 2; i++) {
        double seconds = both[i]->subject.samples[pair].seconds;
        if (both[i]->least_seconds == 0 || seconds < both[i]->least_seconds)
            both[i]->least_seconds = seconds;
    }
    return true;
}

/* Most changes make an input faster. If noise could pass one off as slower, the search would drift
 * towards fast inputs, so the new input has to be the slower one in every pair of timings. */
static bool is_slower(Contender *next, Contender *worst, Random *random) {
    Subject *both[] = {&next->subject, &worst->subject};
    timer_round(both, 1, 0, 1, random);
    if (next->subject.failed || next->subject.samples[0].seconds < 0.9 * worst->least_seconds)
        return next->subject.failed;
    subject_release(both[0]);
    subject_release(both[1]);
    for (int pair = 0; pair < MOST_PAIRS; pair++) {
        if (!time_pair(next, worst, pair, random) ||
            both[0]->samples[pair].seconds <= both[1]->samples[pair].seconds)
            return both[0]->failed;
        if (change_of(estimate_ratio(both[0], both[1]), LEAST_GAIN) == CHANGE_SLOWER)
            return true;
    }
    return false;
}

/* The hunt's state. It can be static because a hunt has only one worker, and the strategies need
 * to read it too. */
static struct {
    const HuntRequest *request;
    HuntFindings *found; /* in shared memory */
    Contender slowest;
    Summit summit; /* the small input with the most steps */
    int family;    /* the family that has given the slowest input */
} own;

static const char *slowest_path(void) {
    return lasting(formatted("%s/slowest", scratch_folder()));
}

/* ---- Strategies */

/* Tries each family once. After that, half of the inputs come from the family that is slowest so
 * far, and the rest from each family in turn. */
static char *make_shape(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    uint64_t families = (uint64_t)drawing->task->inputs.family_count;
    Recipe recipe = own.request->first;
    recipe.number = drawing->number;
    if (!own.request->keeps_family && drawing->number)
        recipe.family = drawing->number > families && random_one_in(&random, 2)
                            ? own.family
                            : (int)(drawing->number % families);
    drawing->recipe = recipe;
    recipe.deadline = drawing->deadline;
    return drawing->task->inputs.make(drawing->task, recipe);
}

/* One of the well-known worst cases, at the size and with the settings that the user gave. */
static char *make_hack(const Strategy *strategy, Drawing *drawing) {
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY,
                                   .size = strategy->size,
                                   .settings = own.request->first.settings,
                                   .mixture = (Mixture)(MIXTURE_NEAR_TOP + drawing->number),
                                   .may_be_impossible = true});
}

/* Makes a few random changes to the slowest input. A result that is larger than the hunt's size is
 * dropped, since it may be slower only because it is larger. */
static char *make_edit(const Strategy *strategy, Drawing *drawing) {
    Task *task = drawing->task;
    Random random = random_for(strategy, drawing);
    char *input =
        task->edits.mutate(task, own.slowest.input, drawing->hints, &random, drawing->deadline);
    if (!input || task->measures.measure(task, input, strategy->size).size <= strategy->size)
        return input;
    free(input);
    return NULL;
}

static char *make_climb(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    const char *parent =
        *own.summit.input && !random_one_in(&random, 4) ? own.summit.input : drawing->parent;
    if (parent && !random_one_in(&random, FRESH_START_EVERY))
        return drawing->task->edits.mutate(drawing->task, parent, drawing->hints, &random,
                                           drawing->deadline);
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY,
                                   .size = strategy->size,
                                   .mixture = (Mixture)random_below(&random, MIXTURE_KINDS)});
}

static char *make_enlarged(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    return *own.summit.input
               ? drawing->task->edits.enlarge(drawing->task, own.summit.input, strategy->size,
                                              &random, drawing->deadline)
               : NULL;
}

/* Whether the solver is a program and the user has not narrowed the hunt by family, settings or
 * size. */
static bool takes_any_input(const HuntRequest *request) {
    return request->solver->program && !request->keeps_family && !request->first.settings &&
           request->first.size == request->task->inputs.largest_size;
}

static Strategies strategies_for(const HuntRequest *request) {
    Task *task = request->task;
    int64_t size = request->first.size;
    Strategies all = takes_any_input(request) ? strategies_of(task) : (Strategies){0}, used = {0};
    bool is_described = task->inputs.origin == FROM_DESCRIPTION && !task->in_process;
    /* An edit of a described input may change any number, even one that the user has set. */
    bool edits = task->edits.mutate && task->inputs.origin == FROM_DESCRIPTION &&
                 !(is_described && request->first.settings);
    bool needs_own_hacks = is_described && !request->keeps_family && !takes_any_input(request);
    bool climbs = edits && task->edits.enlarge && takes_any_input(request) &&
                  size > 4 * CLIMB_SIZE && program_counts_code(request->solver->program) &&
                  program_build_as(request->solver->program, BUILD_TRACED);
    for (int i = 0; i < all.count; i++) {
        all.each[i].quota = (Quota){.share = WORST_CASE_SHARE, .turns = all.each[i].quota.turns};
        if (all.each[i].traits & STRATEGY_LARGEST)
            APPEND(used.each, used.count, all.each[i]);
    }
    const Strategy hunting[] = {
        {.name = "the usual hacks",
         .make = make_hack,
         .size = size,
         .quota = {.share = WORST_CASE_SHARE,
                   .turns = needs_own_hacks ? MIXTURE_KINDS - MIXTURE_NEAR_TOP : 0}},
        {.name = FIRST_ORIGIN,
         .make = make_shape,
         .size = size,
         .quota = {.share = SHAPE_SHARE, .turns = ENDLESS_TURNS}},
        {.name = "random changes to an earlier slow input",
         .make = make_edit,
         .size = size,
         .quota = {.share = EDIT_SHARE, .cost = 0.01, .turns = edits ? ENDLESS_TURNS : 0}},
        {.name = "the climb",
         .make = make_climb,
         .size = CLIMB_SIZE,
         .traits = STRATEGY_MUTATES,
         .quota = {.share = CLIMB_SHARE, .turns = climbs ? ENDLESS_TURNS : 0},
         .wanted = 0},
        {.name = "a small input that was edited to be slow, and then enlarged",
         .make = make_enlarged,
         .size = size,
         .quota = {.share = ENLARGED_SHARE, .cost = 0.2, .turns = climbs ? ENDLESS_TURNS : 0}}};
    for (size_t i = 0; i < COUNT_OF(hunting); i++)
        APPEND(used.each, used.count, hunting[i]);
    return used;
}

/* ---- The aim */

static void keep_slowest(Search *search, const char *origin, Recipe recipe) {
    const Contender *slowest = &own.slowest;
    HuntFindings *found = own.found;
    char *staged = formatted("%s.new", slowest_path());
    file_write(staged, slowest->input);
    signals_hold();
    rename(staged, slowest_path());
    found->origin = origin;
    found->recipe = recipe;
    found->evidence = slowest->subject.failed ? slowest->process.evidence : (Evidence){0};
    found->seconds = slowest->subject.failed ? slowest->process.last.ending.cpu_seconds
                                             : estimate_time(&slowest->subject).value;
    signals_release();
    if (slowest->subject.failed)
        scheduler_stop(search->scheduler, (Turn){0});
    free(staged);
}

/* As in the fuzzer PerfFuzz, an input that raises the count of any one block of code is kept to
 * be edited. */
static void climb(Search *search, const Candidate *candidate) {
    if (candidate->measure.size > CLIMB_SIZE || candidate->measure.cases > 1)
        return;
    Limits limits = own.request->limits;
    limits.seconds = MIN(limits.seconds, 1);
    free(search->task->grading
             .run(search->task, own.request->solver, candidate->input, limits, RUN_TRACED)
             .output);
    corpus_note_trace(search->corpus, candidate->input, trace_counts());
    summit_offer(&own.summit, candidate->input, (double)trace_steps());
}

static TurnEnd try_for_slowness(Search *search, const Candidate *candidate) {
    const HuntRequest *request = own.request;
    Random random = random_stream(request->first.seed, candidate->turn.serial);
    Contender next;
    if (candidate->strategy->make == make_climb) {
        climb(search, candidate);
        return (TurnEnd){0};
    }
    own.found->tried++;
    if (contender_open(&next, request, copy_text(candidate->input)) &&
        is_slower(&next, &own.slowest, &random)) {
        contender_close(&own.slowest, request);
        own.slowest = next;
        own.family =
            candidate->strategy->make == make_shape ? candidate->recipe.family : own.family;
        keep_slowest(search, candidate->strategy->name, candidate->recipe);
    } else {
        contender_close(&next, request);
        /* The slowest input is run again beside each rival, and may fail only then. */
        if (own.slowest.subject.failed)
            keep_slowest(search, own.found->origin, own.found->recipe);
    }
    return (TurnEnd){0};
}

/* Times the input that the hunt starts from, before any other turn. */
static void time_the_first(Search *search) {
    const HuntRequest *request = own.request;
    if (!contender_open(&own.slowest, request, file_read(slowest_path(), SIZE_MAX, NULL)))
        die("too large for %s, which takes %s", request->solver->name,
            request->solver->variant->limit);
    timer_round((Subject *[]){&own.slowest.subject}, 1, 0, 1, &(Random){request->first.seed});
    keep_slowest(search, own.found->origin, request->first);
    own.found->first_seconds = own.found->seconds;
}

/* Measures how much slower the found input is than the first. The search's own timings cannot
 * tell: they were taken at different moments, and it kept the input for having high ones. */
static void time_beside_first(const HuntRequest *request, HuntFindings *found, const char *first) {
    Contender slowest, start;
    contender_open(&slowest, request, copy_text(found->input));
    contender_open(&start, request, copy_text(first));
    Random random = {request->first.seed};
    double deadline = now() + FINAL_SECONDS;
    int pairs = 0;
    while (time_pair(&slowest, &start, pairs, &random) && ++pairs < FINAL_PAIRS && now() < deadline)
        continue;
    const Contender *failed = slowest.subject.failed ? &slowest
                              : start.subject.failed ? &start
                                                     : NULL;
    if (failed) {
        free(found->input);
        found->input = copy_text(failed->input);
        found->origin = failed == &start ? FIRST_ORIGIN : found->origin;
        found->recipe = failed == &start ? request->first : found->recipe;
        found->seconds = failed->process.last.ending.cpu_seconds;
        found->evidence = failed->process.evidence;
    } else {
        found->seconds = estimate_time(&slowest.subject).value;
        found->ratio = estimate_ratio(&slowest.subject, &start.subject).value;
    }
    contender_close(&slowest, request);
    contender_close(&start, request);
}

/* ---- Where the steps go */

/* Counting steps slows a program some fifty times. So this returns the slowest input only if it
 * runs quickly enough, and otherwise a smaller input of the same kind, or NULL. */
static char *input_to_count(const HuntRequest *request, const HuntFindings *found) {
    const double quick = 0.05;
    Task *task = request->task;
    Recipe recipe = found->recipe;
    Limits limits = request->limits;
    limits.seconds = quick + found->first_seconds;
    char *input = copy_text(found->input);
    Random random = {request->first.seed};
    for (int64_t size = request->first.size; input;) {
        Execution run = task->grading.run(task, request->solver, input, limits, RUN_JUDGED);
        free(run.output);
        if (run.end == END_WELL)
            return input;
        free(input);
        recipe.size = size /= 3;
        if (size < task->inputs.least_size)
            return NULL;
        if (found->recipe.size)
            input = task->inputs.make(task, recipe);
        else if (task->edits.excerpt)
            input = task->edits.excerpt(task, found->input, size, &random);
        else
            return NULL;
    }
    return NULL;
}

static char *place_of_steps(const HuntRequest *request, const HuntFindings *found) {
    const double seconds = 8;
    RunEnd end = found->evidence.end;
    bool is_slow = end == END_OUT_OF_TIME || (end == END_WELL && found->seconds > 0);
    char *input = is_slow && request->solver->program && request->task->grading.compare &&
                          !counting_obstacle(request->solver)
                      ? input_to_count(request, found)
                      : NULL;
    Profile profile = {0};
    Words outputs = {0};
    char *place = NULL;
    if (input && !count_steps(request->task, request->solver, &(Words){&input, 1}, seconds,
                              &profile, &outputs)) {
        const CountedLine *top = profile.lines.each;
        double total = 0;
        for (int i = 0; i < profile.lines.count; i++) {
            total += profile.lines.each[i].cost[0];
            top = profile.lines.each[i].cost[0] > top->cost[0] ? &profile.lines.each[i] : top;
        }
        total = profile.lines_are_timed ? total : (double)profile.steps[0];
        if (profile.lines.count && total > 0)
            place = formatted(
                "%.0f%% of the %s at %s%s", 100 * top->cost[0] / total,
                profile.lines_are_timed ? "time after start-up is" : "steps are", top->place,
                strcmp(input, found->input) ? ", on a smaller input of that kind" : "");
    }
    profile_release(&profile);
    words_clear(&outputs);
    free(input);
    return place;
}

HuntFindings hunt(const HuntRequest *request) {
    Task *task = request->task;
    char *first = task->inputs.make(task, request->first);
    if (!first)
        die("the family %s has no such input that the judge would send",
            task->inputs.families[request->first.family].name);
    file_write(slowest_path(), first);
    own.request = request;
    summit_open(&own.summit);
    own.family = request->first.family;
    own.found = allocate_shared(sizeof *own.found);
    own.found->origin = FIRST_ORIGIN;

    CheckRequest searching = {.task = task,
                              .limits = request->limits,
                              .seconds = request->seconds,
                              .shard = {0, 1},
                              .seed = request->first.seed,
                              .jobs = 1,
                              .kind = takes_any_input(request) ? SEARCH_TIMED : SEARCH_NARROWED};
    Strategies strategies = strategies_for(request);
    /* A program's run is ended by its own time limit. The hunt waits for that, since a time-out
     * is what it is looking for. */
    double grace = GRACE + (request->solver->program ? 2 * request->limits.seconds + 1 : 0);
    Search *search = search_create(&searching, task, request->solver, strategies, 0,
                                   (Aim){.try = try_for_slowness,
                                         .prepare = time_the_first,
                                         .is_prepared_first = true,
                                         .grace = grace});
    search_run(search);
    HuntFindings found = *own.found;
    found.recipe.hints = NULL;
    found.ran_out_in_a_solve = search->was_cut_off;
    found.input = file_read(slowest_path(), SIZE_MAX, NULL);
    if (found.evidence.end == END_WELL && strcmp(found.input, first) != 0)
        time_beside_first(request, &found, first);
    free(first);
    found.place = place_of_steps(request, &found);
    if (takes_any_input(request))
        remember_input(task, NULL, found.input);
    search_release(search);
    free(strategies.each);
    return found;
}
