/* Draws single values, counts and sets of distinct values, in the style of the input's family. */
#include "generators/description/make/boundaries.h"
#include "generators/description/make/maker.h"
#include "solvers/common/hash.h"

#include <math.h>

Random steady_random(const Maker *maker, const Step *step) {
    return random_stream(maker->salt, (uint64_t)step->id);
}

/* A round that has failed several times is drawn plainly: the style may be why it failed, as when
 * all values are to be equal and a condition wants two to differ. */
static ValueStyle style_of(const Maker *maker, const Step *step) {
    if (maker->retries > 2 + (maker->style.values == VALUES_BY_MIXTURE && maker->size <= 64))
        return maker->retries % 2 ? VALUES_UNIFORM : VALUES_MAGNITUDES;
    if (maker->style.values != VALUES_MIXED)
        return maker->style.values;
    Random steady = steady_random(maker, step);
    random_next(&steady);
    return (ValueStyle)random_below(&steady, VALUES_MIXED);
}

static bool is_ordered(ValueStyle style) {
    return style == VALUES_RISING || style == VALUES_FALLING || style == VALUES_NEARLY_RISING;
}

/* Narrows a range to `width` values, as near to zero as they can be. */
static void narrow_to(int64_t *low, int64_t *high, int64_t width) {
    int64_t first = moved(clamped(0, *low, *high), -(Wide)(width / 2), *low, *high);
    int64_t last = moved(first, (Wide)width - 1, *low, *high);
    *low = moved(last, 1 - (Wide)width, *low, *high);
    *high = last;
}

/* Cuts the range into one part for each value, and draws from this value's part, so that the values
 * rise. */
static int64_t draw_in_part(Random *random, Turn turn, int64_t low, int64_t high) {
    Wide span = (Wide)high - low + 1;
    return random_between(random, moved(low, span * turn.index / turn.count, low, high),
                          moved(low, span * (turn.index + 1) / turn.count - 1, low, high));
}

/* Draws a number that is as likely to have few digits as many, on either side of zero. */
static int64_t draw_magnitude(Random *random, int64_t low, int64_t high) {
    int64_t zero = clamped(0, low, high);
    if (zero == high || (zero > low && random_one_in(random, 2)))
        return ~random_magnitude(random, ~zero, ~low);
    return random_magnitude(random, zero, high);
}

/* A pattern of two to five values, repeated. Its ends differ, so that it is not all one value. */
static int64_t draw_periodic(Random steady, Turn turn, int64_t low, int64_t high) {
    int64_t period = random_between(&steady, 2, 5), place = turn.index % period;
    Random own = random_stream(steady.state, (uint64_t)place);
    narrow_to(&low, &high, 3);
    if (place == 0)
        return low;
    return place == period - 1 ? high : random_between(&own, low, high);
}

int64_t draw_value(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    if (maker->value_size && step->kind == STEP_NUMBER) {
        Wide reach = maker->value_size;
        for (int i = 0; i < step->decimals; i++)
            reach *= 10;
        int64_t least = moved(0, -reach, low, high);
        high = moved(0, reach, low, high);
        low = least;
    }
    ValueStyle style = style_of(maker, step);
    return style == VALUES_BY_MIXTURE ? draw_mixed(maker, step, turn, low, high)
                                      : draw_in_style(maker, step, style, turn, low, high);
}

int64_t draw_in_style(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high) {
    Random *random = maker->random, steady = steady_random(maker, step);
    switch (style) {
    case VALUES_TIES:
        narrow_to(&low, &high, 3);
        break;
    case VALUES_TWO:
        if (step->kind != STEP_NUMBER || maker->style.values == VALUES_MIXED)
            narrow_to(&low, &high, 2);
        break;
    case VALUES_ABOUT_SIZE:
        narrow_to(&low, &high, MIN(maker->size, INT32_MAX) * random_between(&steady, 1, 4) + 2);
        break;
    case VALUES_LOWEST:
        return low;
    /* For `l r in 1..n sorted`, l is the low end, so that the pair covers the whole range. */
    case VALUES_HIGHEST:
        return step->opens_sorted ? low : high;
    case VALUES_ENDS:
        return random_one_in(random, 2) ? low : high;
    case VALUES_NEAR_TOP:
        return random_between(random, moved(high, -(((Wide)high - low) / 16 + 1), low, high), high);
    case VALUES_EQUAL:
        return random_between(&steady, low, high);
    case VALUES_NEARLY_RISING:
        if (random_between(random, 0, MIN(turn.count, 100)) == 0)
            break;
        return draw_in_part(random, turn, low, high);
    case VALUES_RISING:
        return draw_in_part(random, turn, low, high);
    case VALUES_FALLING:
        return draw_in_part(random, (Turn){turn.count - 1 - turn.index, turn.count}, low, high);
    case VALUES_MAGNITUDES:
        return draw_magnitude(random, low, high);
    case VALUES_PERIODIC:
        return draw_periodic(steady, turn, low, high);
    case VALUES_THUE_MORSE:
    case VALUES_FIBONACCI:
    case VALUES_RULER:
        return draw_for_word(maker, step, style, turn, low, high);
    case VALUES_WINDING:
        if (is_map(maker->scope.spec, step))
            return draw_winding(maker, step, turn, high);
        break;
    case VALUES_MOSTLY_ONE:
        if (random_between(random, 0, MIN(turn.count, 20)) > 0)
            return clamped(0, low, high);
        break;
    default:
        break;
    }
    return random_between(random, low, high);
}

static int64_t vertices_before(const Maker *maker, const Step *step) {
    for (int id = step->id; id-- > 0;)
        if (maker->scope.spec->steps[id]->counts_vertices)
            return (int64_t)maker->scope.values[id];
    return maker->size;
}

static int64_t draw_count(Maker *maker, const Step *step, int64_t low, int64_t high) {
    int64_t size = maker->size;
    bool first = step->count_rank == 0;
    if (step == maker->scope.spec->case_count)
        return maker->cases;
    if (maker->retries > 2)
        return random_magnitude(maker->random, low, clamped(size, low, high));
    if (maker->style.has_fewest_edges && step->counts_edges)
        return vertices_before(maker, step) - 1;
    /* A grid and a fan need up to two edges for each vertex. */
    if (has_own_weights(maker) && step->counts_vertices)
        return size / 2 + 1;
    switch (maker->style.counts) {
    case COUNTS_SPARSE:
        return step->counts_edges ? vertices_before(maker, step) : size;
    case COUNTS_DENSE:
        if (step->counts_edges)
            return moved(size, size, 0, maker->scope.spec->largest_size);
        return step->counts_vertices ? (int64_t)sqrt(2 * (double)size) + 1 : size;
    case COUNTS_FIRST_LARGE:
        return first || step->counts_edges ? size : 1;
    case COUNTS_FIRST_SMALL:
        return first && maker->scope.spec->counts > 1 ? 1 : size;
    case COUNTS_SHARED:
        return first && maker->scope.spec->counts > 1 ? (int64_t)sqrt((double)size) : size;
    case COUNTS_BY_MIXTURE:
        return draw_mixed_count(maker, step, low, high);
    case COUNTS_ANY:
        if (step->counts_edges)
            size = moved(size, size, 0, INT64_MAX);
        return random_between(maker->random, low, clamped(size, low, high));
    default:
        return size >= maker->scope.spec->largest_size && !step->is_length ? high : size;
    }
}

int64_t length_of_part(const Maker *maker, const Step *part) {
    if (maker->style.parts == PARTS_EQUAL || part->kind != STEP_WORD)
        return (int64_t)sqrt((double)maker->request.size);
    /* Two words must fit, and 2048 letters are enough for their hashes to collide. */
    if (maker->style.parts == PARTS_THUE_MORSE)
        return MIN(maker->request.size / 2, 2048);
    /* There must be far more possible words than a hash of 32 bits has values. */
    int64_t letters = MAX((int64_t)part->high->number + 1, 2), length = 0;
    for (int64_t words = 1; words < (int64_t)1 << 36; words *= letters)
        length++;
    return length;
}

int64_t draw_single(Maker *maker, const Step *step, int64_t low, int64_t high) {
    if (step->is_count) {
        int64_t wanted = draw_count(maker, step, low, high);
        if (!step->numbers)
            return clamped(wanted, low, high);
        while (high > low && step->numbers[high] > wanted)
            high--;
        return high;
    }
    if (step->bounds_count && !step->numbers && maker->style.counts < COUNTS_ANY)
        low = clamped(maker->size, low, high);
    const Step *repeat = step->repeat;
    Turn turn = {0, 1};
    if (repeat)
        turn = (Turn){maker->scope.indexes[repeat->id] - 1, maker->rounds[repeat->id]};
    int64_t value;
    if (step->item_start && draw_across_rounds(maker, step, turn, low, high, &value))
        return value;
    if (draw_weight(maker, step, low, high, &value))
        return value;
    /* If l and r both followed the order of the rounds, every interval l..r would be tiny. */
    if (step->follows_sorted && is_ordered(style_of(maker, step)))
        return random_between(maker->random, low, high);
    return draw_value(maker, step, turn, low, high);
}

static void swap_values(int64_t *values, int64_t a, int64_t b) {
    int64_t kept = values[a];
    values[a] = values[b];
    values[b] = kept;
}

/* Draws `count` different values. In a wide range it draws until enough differ, and in a narrow
 * range it shuffles the range. */
static void sample_distinct(Random *random, int64_t *values, int64_t count, int64_t low,
                            int64_t high) {
    if ((Wide)high - low >= 3 * count) {
        KeySet seen = {0};
        while ((int64_t)seen.count < count) {
            int64_t value = values[seen.count] = random_between(random, low, high);
            key_add(&seen, (uint64_t)value);
        }
        key_set_clear(&seen);
        return;
    }
    int64_t span = high - low + 1, *all = reallocate(NULL, (size_t)span, sizeof *all);
    for (int64_t i = 0; i < span; i++)
        all[i] = low + i;
    for (int64_t i = 0; i < count; i++) {
        swap_values(all, i, random_between(random, i, span - 1));
        values[i] = all[i];
    }
    free(all);
}

/* With NULL for the step, the values are uniform whatever the family is. */
void draw_distinct(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                   int64_t high) {
    ValueStyle style = step ? style_of(maker, step) : VALUES_UNIFORM;
    if (style == VALUES_BY_MIXTURE && maker->request.mixture >= MIXTURE_COLLIDING_KEYS) {
        draw_distinct_hack(maker, step, values, count, low, high);
        return;
    }
    if (style == VALUES_BY_MIXTURE)
        style = mixed_range(maker, step, count, &low, &high);
    else if (style == VALUES_LOWEST)
        high = moved(low, count - 1, low, high);
    else if (style == VALUES_HIGHEST || style == VALUES_NEAR_TOP)
        low = moved(high, 1 - count, low, high);
    else if (style == VALUES_TIES || style == VALUES_ABOUT_SIZE || style == VALUES_EQUAL)
        narrow_to(&low, &high, style == VALUES_ABOUT_SIZE ? 2 * count : count);
    sample_distinct(maker->random, values, count, low, high);
    if (style == VALUES_ENDS && count > 1) {
        sort_values(values, count);
        values[0] = low;
        values[count - 1] = high;
        random_shuffle(maker->random, values, (size_t)count, sizeof *values);
    }
    if (!is_ordered(style))
        return;
    sort_values(values, count);
    for (int64_t i = 0; style == VALUES_FALLING && i < count / 2; i++)
        swap_values(values, i, count - 1 - i);
    for (int64_t i = 0; style == VALUES_NEARLY_RISING && count > 1 && i <= count / 200; i++) {
        int64_t from = random_between(maker->random, 0, count - 1);
        swap_values(values, from, random_between(maker->random, 0, count - 1));
    }
}
