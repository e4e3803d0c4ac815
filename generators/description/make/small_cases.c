/* Lists every small input. Writing an input takes a series of decisions, and an odometer counts
 * through all their combinations. */
#include "generators/description/read/document.h"
#include "solvers/common/hash.h"

#include <string.h>

enum { MOST_INPUTS = 1500, MOST_TRIES = 20000, MOST_DECISIONS = 64, HIGHEST_LEVEL = 40 };

typedef struct {
    /* Counts go up to about the level, and each other number has that many choices, but at least
     * two. */
    int level;
    int digits[MOST_DECISIONS], bases[MOST_DECISIONS], taken;
    bool left_some_out;
} Odometer;

/* How many different values the step may take at this level, if its range is wide enough. */
static Wide choices_at_level(const Step *step, int level, int64_t low, int64_t high) {
    if (step->kind == STEP_CHOICE)
        return MAX(level, 4);
    if (step->kind == STEP_EITHER || step->extras)
        return (Wide)high + 1;
    if (step->is_count)
        return MAX((Wide)level - low + 1, 1 + (level > 2));
    return MAX(level, 2);
}

static int64_t decide(const Step *step, int64_t low, int64_t high, void *context) {
    Odometer *odometer = context;
    Wide width = choices_at_level(step, odometer->level, low, high);
    width = MIN(MIN(width, (Wide)high - low + 1), 1000);
    odometer->left_some_out |= width < (Wide)high - low + 1;
    Wide first = step->is_count ? low : (Wide)clamped(0, low, high) - width / 2;
    first = MAX(low, MIN(first, high - width + 1));
    int place = MIN(odometer->taken, MOST_DECISIONS - 1);
    odometer->taken++;
    odometer->bases[place] = (int)width;
    return (int64_t)(first + odometer->digits[place] % width);
}

/* False once every combination has been seen. */
static bool advance(Odometer *odometer) {
    int place = MIN(odometer->taken, MOST_DECISIONS);
    while (place-- > 0) {
        if (++odometer->digits[place] < odometer->bases[place])
            return true;
        odometer->digits[place] = 0;
    }
    return false;
}

static int by_length(const void *a, const void *b) {
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    size_t first_length = strlen(first), second_length = strlen(second);
    if (first_length == second_length)
        return strcmp(first, second);
    return first_length < second_length ? -1 : 1;
}

SpecSmallCases spec_small_cases(const Spec *spec) {
    SpecSmallCases found = {0};
    KeySet seen = {0};
    int tries = 0;
    bool complete = true;
    for (int level = 1; complete && !found.is_everything && level <= HIGHEST_LEVEL; level++) {
        Odometer odometer = {.level = level};
        size_t before = found.count;
        do {
            odometer.taken = 0;
            SpecFault fault;
            char *input = document_write(spec, NULL, MOST_DECISIONS, decide, &odometer);
            if (input && !has_spaces_at_line_ends(spec, input) &&
                key_add(&seen, hash_text(0, input)) &&
                spec_accepts(spec, input, strlen(input), &fault))
                APPEND(found.inputs, found.count, input);
            else
                free(input);
            complete = ++tries < MOST_TRIES && found.count < MOST_INPUTS &&
                       odometer.taken < MOST_DECISIONS / 2;
        } while (complete && advance(&odometer));
        found.is_everything = complete && !odometer.left_some_out;
        /* Drop the inputs of an unfinished level, unless there are no others. */
        while (!complete && before > 0 && found.count > before)
            free(found.inputs[--found.count]);
        if (found.count > before)
            qsort(found.inputs + before, found.count - before, sizeof(char *), by_length);
    }
    key_set_clear(&seen);
    return found;
}
