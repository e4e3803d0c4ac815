#include "generators/shrink.h"

typedef struct {
    const Generator *generator;
    Batch *batch;
    TryBatch *try_batch;
    void *context;
    bool improved, out_of_time;
} Shrinker;

static bool still_fails(Shrinker *shrinker, const Batch *candidate) {
    Trial trial = shrinker->try_batch(candidate, shrinker->context);
    shrinker->out_of_time |= trial == TRIAL_OUT_OF_TIME;
    shrinker->improved |= trial == TRIAL_FAILS;
    return trial == TRIAL_FAILS;
}

static void drop_cases(Shrinker *shrinker) {
    Batch *batch = shrinker->batch;
    for (size_t step = 0;
         batch->count > 1 && step < run_count(batch->count) && !shrinker->out_of_time;) {
        Run run = run_at(batch->count, step);
        Batch rest = {.problem = batch->problem};
        for (size_t i = 0; i < batch->count; i++)
            if (i < run.first || i >= run.first + run.count)
                batch_add(&rest, batch->instances[i]);
        if (!still_fails(shrinker, &rest)) {
            free(rest.instances);
            step++;
            continue;
        }
        for (size_t i = 0; i < run.count; i++)
            batch->problem->destroy(batch->instances[run.first + i]);
        free(batch->instances);
        batch->instances = rest.instances;
        batch->count = rest.count;
    }
}

/* Tries each shrinking step on one case. A step that keeps the failure is tried again before the
 * next step is. */
static void simplify_case(Shrinker *shrinker, void **instance) {
    const Edits *edits = shrinker->generator->edits;
    for (size_t step = 0; step < edits->shrink_steps(*instance) && !shrinker->out_of_time;) {
        void *before = *instance, *simpler = edits->shrink(before, step);
        *instance = simpler;
        if (simpler && still_fails(shrinker, shrinker->batch)) {
            shrinker->batch->problem->destroy(before);
            continue;
        }
        if (simpler)
            shrinker->batch->problem->destroy(simpler);
        *instance = before;
        step++;
    }
}

bool shrink_batch(const Generator *generator, Batch *batch, TryBatch *try_batch, void *context) {
    Shrinker shrinker = {.generator = generator,
                         .batch = batch,
                         .try_batch = try_batch,
                         .context = context,
                         .improved = true};
    while (shrinker.improved && !shrinker.out_of_time) {
        shrinker.improved = false;
        drop_cases(&shrinker);
        for (size_t i = 0; i < batch->count; i++)
            simplify_case(&shrinker, &batch->instances[i]);
    }
    return !shrinker.out_of_time;
}
