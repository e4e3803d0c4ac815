/* Hill climbing towards a slow input. The slowest so far is timed against a new one, which is
 * either fresh from a family (a "shape") or a mutation of it, and the slower of the two is kept.
 *
 * The search runs in a worker, which is ended when the time is up, however long one solve takes. */
#include "bench/benchmark/hunt.h"

#include "bench/search/remembered.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/system/workers.h"
#include "bench/timing/estimates.h"
#include "bench/timing/subjects.h"

#include <string.h>

enum { MOST_PAIRS = 6 }; /* of timings, before two inputs count as equally slow */

#define LEAST_GAIN 0.005 /* a new input must be slower by this part */
/* For this part of the time only shapes are tried. After that, one try in SHAPE_EVERY is a shape.
 */
#define SHAPES_FIRST 0.4
#define SHAPE_EVERY 8
#define GRACE 0.5 /* seconds that the worker gets to finish a solve after the time is up */

typedef struct {
    const HuntRequest *request;
    HuntFindings found;
    double started;
    char *saved; /* the path of the slowest input so far */
} Shared;

typedef struct {
    union {
        Subject subject;
        InProcess in_process;
        WholeProcess process;
    };
    char *input;
    Batch batch;
} Candidate;

/* Takes the input over. False if there is none, or the solver does not take it. */
static bool candidate_open(Candidate *candidate, const HuntRequest *request, char *input) {
    const Variant *variant = request->solver->variant;
    *candidate = (Candidate){.input = input};
    if (!input)
        return false;
    if (!variant) {
        candidate->process =
            whole_process(request->task, request->solver, input, NULL, request->limits);
        return true;
    }
    candidate->batch.problem = request->task->generator->problem;
    batch_parse(&candidate->batch, request->task->format, input, strlen(input));
    candidate->in_process = in_process(variant, candidate->batch.instances, 1);
    return variant_takes(variant, candidate->batch.instances[0]);
}

static void candidate_close(Candidate *candidate, const HuntRequest *request) {
    if (request->solver->variant) {
        subject_release(&candidate->subject);
        batch_clear(&candidate->batch);
    } else {
        whole_process_release(&candidate->process);
    }
    free(candidate->input);
}

/* Most changes make an input faster. If noise could pass one off as slower, the search would drift
 * towards fast inputs, so the new input has to be the slower one in every pair of timings. */
static bool is_slower(Candidate *next, Candidate *worst, double worst_seconds, Random *random) {
    Subject *both[] = {&next->subject, &worst->subject};
    timer_round(both, 1, 0, 1, random);
    if (next->subject.failed || next->subject.samples[0].seconds < 0.9 * worst_seconds)
        return next->subject.failed;
    subject_release(both[0]);
    subject_release(both[1]);
    for (int pair = 0; pair < MOST_PAIRS; pair++) {
        timer_round(both, 2, pair, MOST_PAIRS, random);
        if (both[0]->failed || both[1]->failed ||
            both[0]->samples[pair].seconds <= both[1]->samples[pair].seconds)
            return both[0]->failed;
        if (change_of(estimate_ratio(both[0], both[1]), LEAST_GAIN) == CHANGE_SLOWER)
            return true;
    }
    return false;
}

static void keep(Shared *shared, const Candidate *worst) {
    char *staged = formatted("%s.new", shared->saved);
    file_write(staged, worst->input);
    signals_hold();
    rename(staged, shared->saved);
    shared->found.verdict = worst->subject.failed ? worst->process.last.verdict : VERDICT_AC;
    shared->found.seconds = worst->subject.failed ? worst->process.last.ending.seconds
                                                  : estimate_time(&worst->subject).value;
    signals_release();
    free(staged);
}

static bool takes_any_input(const HuntRequest *request) {
    return request->solver->program && !request->keeps_family && !request->first.settings &&
           request->first.size == request->task->inputs.largest_size;
}

static void search(void *context, int worker) {
    Shared *shared = context;
    const HuntRequest *request = shared->request;
    HuntFindings *found = &shared->found;
    Task *task = request->task;
    launcher_use_as_worker(worker);
    Random random = random_stream(request->first.seed, 1);
    Candidate worst, next;
    if (!candidate_open(&worst, request, file_read(shared->saved, SIZE_MAX, NULL)))
        die("too large for %s, which takes %s", request->solver->name,
            request->solver->variant->limit);
    timer_round((Subject *[]){&worst.subject}, 1, 0, 1, &random);
    keep(shared, &worst);
    found->first_seconds = found->seconds;

    /* What failed or slowed a program before is tried first, unless the inputs were narrowed down.
     */
    Words known = takes_any_input(request) ? remembered_inputs(task) : (Words){0};
    for (double spent; found->verdict == VERDICT_AC &&
                       (spent = (now() - shared->started) / request->seconds) < 1;) {
        bool shape = spent < SHAPES_FIRST || !task->inputs.mutate || !task->inputs.is_described ||
                     random_one_in(&random, SHAPE_EVERY);
        Recipe recipe = request->first;
        recipe.number = (uint64_t)(found->shapes += shape);
        /* Each family once, and then as often the one that is ahead as any other. */
        if (!request->keeps_family)
            recipe.family = found->shapes > task->inputs.family_count && random_one_in(&random, 2)
                                ? found->family
                                : (int)(found->shapes % task->inputs.family_count);
        found->mutations += !shape;
        char *input = known.count ? known.words[--known.count]
                      : shape     ? task->inputs.make(task, recipe)
                                  : task->inputs.mutate(task, worst.input, &random);
        if (!candidate_open(&next, request, input) ||
            !is_slower(&next, &worst, found->seconds, &random)) {
            candidate_close(&next, request);
            continue;
        }
        candidate_close(&worst, request);
        worst = next;
        found->family = shape ? recipe.family : found->family;
        found->kept++;
        keep(shared, &worst);
    }
    words_clear(&known);
    candidate_close(&worst, request);
}

static void died(void *context, int worker, int status) {
    (void)worker;
    Shared *shared = context;
    if (worker_gave_up(status))
        give_up();
    if (status == WORKER_HUNG)
        shared->found.ran_out_in_a_solve = true;
    else
        die("%s crashed during the search; `joust stress` finds such inputs",
            shared->request->solver->name);
}

static void tick(void *context) {
    const Shared *shared = context;
    progress((now() - shared->started) / shared->request->seconds,
             "kept %ld of %ld shapes and %ld mutations", shared->found.kept, shared->found.shapes,
             shared->found.mutations);
}

HuntFindings hunt(const HuntRequest *request) {
    Task *task = request->task;
    Shared *shared = allocate_shared(sizeof *shared);
    *shared = (Shared){request,
                       {.family = request->first.family},
                       now(),
                       formatted("%s/slowest", scratch_folder())};
    char *first = task->inputs.make(task, request->first);
    if (!first)
        die("the family %s has no such input that the judge would send",
            task->inputs.families[request->first.family].name);
    file_write(shared->saved, first);
    free(first);
    double left = MAX(shared->started + request->seconds - now(), 0);
    workers_run(&(Job){search, died, tick, shared, .seconds = left + GRACE}, 1);
    shared->found.input = file_read(shared->saved, SIZE_MAX, NULL);
    if (takes_any_input(request))
        remember_input(task, NULL, shared->found.input);
    free(shared->saved);
    return shared->found;
}
