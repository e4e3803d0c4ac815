/* Before any timing: makes the inputs, checks every entrant's answers on all that it will be timed
 * on, and decides who is too slow to go on. */
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/interrupt.h"
#include "bench/timing/run.h"

#include <string.h>

/* In units of effort: what an entrant's inputs may cost together, and a second opinion on one. */
#define ROTATION_EFFORT 1e8
#define SECOND_OPINION_EFFORT 4e9

enum { FEWEST_INPUTS = 3 };

/* The seconds that one solve may take. Sizes that the user asked for get more. */
static double budget(const BenchRun *run) {
    return (run->choice.quick ? 0.6 : 1.5) * (run->choice.sizes ? 8 : 1);
}

/* A branch predictor learns a few inputs by heart, the more easily the smaller they are. */
static void make_inputs(const BenchRun *run, Point *point) {
    int64_t size = point->kind.shape.size;
    point->input_count = size <= 64 ? MOST_INPUTS : size <= 512 ? MOST_INPUTS / 4 : FEWEST_INPUTS;
    for (int i = 0; i < point->input_count; i++)
        point->inputs[i] =
            family_make_case(point->kind.family, point->kind.shape, run->choice.seed, (uint64_t)i);
}

static const Entrant *same_entrant_at(const Point *point, const Entrant *entrant) {
    for (int i = point ? point->entrant_count : 0; i-- > 0;)
        if (point->entrants[i].variant == entrant->variant &&
            point->entrants[i].step == entrant->step)
            return &point->entrants[i];
    return NULL;
}

/* `smaller` is the point before this one in its series, or NULL. */
static void predict_stop(const BenchRun *run, const Point *point, const Point *smaller,
                         Entrant *entrant) {
    const Variant *variant = entrant->variant;
    const Entrant *before = same_entrant_at(smaller, entrant);
    double effort = variant->effort(point->inputs[0]);
    if (before && before->stopped) {
        entrant->stopped = formatted("%s", before->stopped);
        entrant->stopped_earlier = true;
    } else if (effort == BEYOND_LIMIT) {
        entrant->stopped = formatted("beyond its limit of %s", variant->limit);
    } else if (before) {
        double expected = before->once * effort / variant->effort(smaller->inputs[0]);
        if (expected > budget(run))
            entrant->stopped = formatted("over the budget of %s a case: about %s expected",
                                         duration(budget(run)).text, duration(expected).text);
    }
}

typedef struct {
    Answer answers[MOST_INPUTS];
    const char *names[MOST_INPUTS]; /* of who gave each; NULL while nobody has */
    bool confirmed;                 /* by a second variant */
} Known;

/* Takes the answer over. Returns the name of a variant that gave another, or NULL. */
static const char *compare(Known *known, int input, const char *name, Answer answer) {
    if (!known->names[input]) {
        known->answers[input] = answer;
        known->names[input] = name;
        return NULL;
    }
    known->confirmed |= strcmp(known->names[input], name) != 0;
    bool same = answers_equal(&known->answers[input], &answer);
    free(answer.members);
    return same ? NULL : known->names[input];
}

static bool verify_entrant(const BenchRun *run, const Point *point, Entrant *entrant,
                           Known *known) {
    double affordable = ROTATION_EFFORT / entrant->variant->effort(point->inputs[0]), spent = 0;
    entrant->inputs = (int)MAX(FEWEST_INPUTS, MIN(affordable, point->input_count));
    isa_select(entrant->isa);
    for (int i = 0; i < entrant->inputs && !entrant->stopped; i++) {
        double start = now();
        Answer answer = entrant_solve(entrant, point->inputs[i]);
        spent += now() - start;
        interrupt_check();
        const char *other = compare(known, i, entrant->variant->name, answer);
        if (other) {
            report_disagreement(run, &point->kind, i + 1, entrant->variant->name, other);
            return false;
        }
        entrant->once = spent / (i + 1);
        if (entrant->once > budget(run))
            entrant->stopped = formatted("over the budget of %s a case: %s measured",
                                         duration(budget(run)).text, duration(entrant->once).text);
    }
    return true;
}

/* Where the default variant is alone: the fastest other exact one that can take the first input, or
 * else the same input in disguise. */
static bool get_second_opinion(const BenchRun *run, const Point *point, Known *known) {
    const Generator *generator = point->kind.generator;
    const Variant *fastest = problem_default(generator->problem), *second = NULL;
    for (const Variant *const *each = generator->problem->variants; *each != fastest; each++)
        if ((*each)->kind == VARIANT_EXACT &&
            (*each)->effort(point->inputs[0]) <= SECOND_OPINION_EFFORT)
            second = *each;
    void *disguised =
        second ? NULL
               : generator->edits->disguise(point->inputs[0], &(Random){run->choice.seed},
                                            &known->answers[0]);
    const char *name = second ? second->name : "itself on the input in disguise";
    const char *other = compare(
        known, 0, name, second ? second->solve(point->inputs[0]) : fastest->solve(disguised));
    if (disguised)
        generator->problem->destroy(disguised);
    if (other)
        report_disagreement(run, &point->kind, 1, other, name);
    return !other;
}

static bool verify_point(const BenchRun *run, Point *point, const Point *smaller) {
    Known solves = {0}, steps = {0};
    const Variant *fastest = problem_default(point->kind.generator->problem);
    for (int i = 0; i < point->input_count; i++)
        compare(&solves, i, fastest->name, fastest->solve(point->inputs[i]));
    Isa chosen = isa_active();
    bool agree = true;
    for (Entrant *entrant = point->entrants;
         agree && entrant < point->entrants + point->entrant_count; entrant++) {
        predict_stop(run, point, smaller, entrant);
        agree = verify_entrant(run, point, entrant, entrant->step ? &steps : &solves);
    }
    isa_select(chosen);
    agree = agree && (solves.confirmed || get_second_opinion(run, point, &solves));
    for (int i = 0; i < point->input_count; i++)
        free(solves.answers[i].members);
    return agree;
}

bool run_verify_points(BenchRun *run) {
    for (size_t i = 0; i < run->point_count; i++) {
        Point *point = &run->points[i];
        progress((double)i / (double)run->point_count, "checking %s, %s, size %ld",
                 point->kind.generator->problem->name, point->kind.family->name,
                 (long)point->kind.shape.size);
        bool same_series = i > 0 && point[-1].kind.family == point->kind.family &&
                           strcmp(point[-1].kind.settings, point->kind.settings) == 0;
        make_inputs(run, point);
        if (!verify_point(run, point, same_series ? point - 1 : NULL))
            return false;
    }
    return true;
}
