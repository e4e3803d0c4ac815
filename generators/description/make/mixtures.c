/* Mixtures: inputs in which each name is drawn in its own manner. A family treats all names alike,
 * but a mistake often needs one number small, another at its limit, and a third equal to the first.
 *
 * A name keeps its manner throughout one input, because the manner comes from a random stream that
 * gives the same draws each time (steady_random and own_or_common). */
#include "generators/description/make/boundaries.h"
#include "generators/description/make/maker.h"

/* How many different values a name may take. A few values cause ties, and some tens of values make
 * greedy choices matter. */
static const int64_t widths[] = {2, 2, 3, 3, 4, 5, 5, 6, 8, 10, 10, 12, 16, 20, 30, 50, 100, 100};

/* A range of up to this many values is usually used whole, since any part of it is as likely to
 * matter as the part near zero. */
enum { NARROW_RANGE = 128 };

typedef enum {
    NEAR_ZERO,
    WHOLE_RANGE,
    ANY_MAGNITUDE,
    AT_THE_TOP,
    AT_THE_BOTTOM,
    UPPER_PART,
    BOTH_ENDS,
    ROUND_A_BOUNDARY,
    EACH_A_BOUNDARY,
    MULTIPLES
} Manner;

static const Manner manners[] = {
    NEAR_ZERO,       NEAR_ZERO,       NEAR_ZERO,        WHOLE_RANGE,      WHOLE_RANGE,
    ANY_MAGNITUDE,   ANY_MAGNITUDE,   AT_THE_TOP,       AT_THE_TOP,       AT_THE_BOTTOM,
    UPPER_PART,      BOTH_ENDS,       ROUND_A_BOUNDARY, ROUND_A_BOUNDARY, EACH_A_BOUNDARY,
    EACH_A_BOUNDARY, EACH_A_BOUNDARY, MULTIPLES};

static const ValueStyle orders[] = {VALUES_RISING, VALUES_FALLING,    VALUES_NEARLY_RISING,
                                    VALUES_EQUAL,  VALUES_MOSTLY_ONE, VALUES_PERIODIC};

#define PICK(random, table) ((table)[random_below((random), COUNT_OF(table))])

/* The random stream that picks a name's manner. Half of the time it is one that the whole input
 * shares, so that names can also be alike. */
static Random own_or_common(const Maker *maker, const Step *step) {
    Random own = random_stream(~maker->salt, (uint64_t)step->id);
    return random_one_in(&own, 2) ? own : random_stream(~maker->salt, UINT64_MAX);
}

static Wide span_of(int64_t low, int64_t high) {
    return (Wide)high - low + 1;
}

/* Whether the value's range ends at a count, as that of a vertex or of a place in an array does. */
static bool is_position(const Step *step) {
    const Expression *end = step->high->op == OP_SUBTRACT ? step->high->left : step->high;
    return end->op == OP_NAME && end->step->is_count;
}

/* Positions are usually spread over their whole range too. If they were all near zero, a large
 * input would use only its first few vertices or places. */
static Manner manner_of(const Maker *maker, const Step *step, Random *steady, Wide span) {
    bool takes_whole = !random_one_in(steady, 3) && (span <= NARROW_RANGE || is_position(step));
    Manner manner = maker->request.mixture == MIXTURE_SMALL ? NEAR_ZERO : PICK(steady, manners);
    return manner == NEAR_ZERO && takes_whole ? WHOLE_RANGE : manner;
}

static void centre_on(int64_t centre, int64_t width, int64_t *low, int64_t *high) {
    int64_t first = moved(centre, -(Wide)(width / 2), *low, *high);
    *high = moved(first, (Wide)width - 1, *low, *high);
    *low = moved(*high, 1 - (Wide)width, *low, *high);
}

/* Picks the name's manner, and narrows the range to suit it. `room` is how many different values
 * are needed. */
static Manner choose_window(Maker *maker, const Step *step, int64_t room, int64_t *low,
                            int64_t *high) {
    Random steady = own_or_common(maker, step);
    int64_t width = PICK(&steady, widths);
    width = room > 1 ? room + width - 2 : width;
    width <<= 2 * MIN(maker->retries, 3);
    Manner manner = manner_of(maker, step, &steady, span_of(*low, *high));
    /* If an input is only a few large numbers, landmarks are the likeliest to show a mistake. */
    if (maker->request.mixture == MIXTURE_BOUNDARIES && !maker->scope.spec->counts &&
        span_of(*low, *high) > NARROW_RANGE && random_one_in(&steady, 2))
        manner = EACH_A_BOUNDARY;
    if (manner == NEAR_ZERO)
        centre_on(clamped(0, *low, *high), width, low, high);
    else if (manner == AT_THE_TOP)
        centre_on(*high, width, low, high);
    else if (manner == AT_THE_BOTTOM)
        centre_on(*low, width, low, high);
    else if (manner == ROUND_A_BOUNDARY)
        centre_on(boundary_number(&steady, *low, *high, maker->request.hints), width, low, high);
    else if (manner == UPPER_PART)
        centre_on(*high, (int64_t)(span_of(*low, *high) >> random_between(&steady, 2, 6)) + room,
                  low, high);
    return manner;
}

ValueStyle mixed_range(Maker *maker, const Step *step, int64_t room, int64_t *low, int64_t *high) {
    Random steady = steady_random(maker, step);
    choose_window(maker, step, room, low, high);
    return random_one_in(&steady, 4) ? orders[random_below(&steady, 3)] : VALUES_UNIFORM;
}

/* The letter at `place` in a list of letters that the whole input shares, so that its words can
 * match each other. */
static int64_t letter_at(const Maker *maker, const Step *step, int64_t place, int64_t low,
                         int64_t high) {
    Random common = random_stream(maker->salt, UINT64_MAX);
    const SpecHints *hints = maker->request.hints;
    int64_t span = high - low + 1, first = random_between(&common, 0, INT32_MAX);
    int way = random_below(&common, 6);
    if (way >= 4 && hints && hints->word_count && step->alphabet) {
        const char *word =
            hints
                ->words[way == 4 ? first % hints->word_count : (first + place) % hints->word_count];
        const char *found = strchr(step->alphabet, word[(size_t)place % strlen(word)]);
        if (found && found - step->alphabet >= low && found - step->alphabet <= high)
            return found - step->alphabet;
    }
    if (way == 3 && span > 4)
        return low +
               (int64_t)(random_stream((uint64_t)first, (uint64_t)place).state % (uint64_t)span);
    /* Use consecutive letters, starting at the first, at the last or anywhere, and wrap around. */
    if (way == 0)
        first = 0;
    else if (way == 1)
        first = span - 1;
    return low + (place + first) % span;
}

static int64_t draw_letter(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    static const int64_t letter_counts[] = {1, 2, 2, 2, 2, 3, 3, 3, 4, 5, 8, 128, 128, 128};
    Random steady = own_or_common(maker, step), *random = maker->random;
    int64_t letters = PICK(&steady, letter_counts) << maker->retries,
            *last = &maker->carried[step->id].last;
    letters = MIN(high - low < 4 && letters > 1 ? letters + 1 : letters, high - low + 1);
    int64_t usual = random_between(&steady, 0, letters - 1), odds = random_between(&steady, 2, 10);
    int habit = random_below(&steady, 5);
    if (turn.count == 1)
        return random_one_in(random, 2)
                   ? random_between(random, low, high)
                   : letter_at(maker, step, random_between(random, 0, letters - 1), low, high);
    if (habit == 0 && turn.index > 0 && random_between(random, 1, odds) > 1)
        return clamped(*last, low, high);
    bool is_usual = habit <= 2 && habit > 0 && random_between(random, 1, odds) > 1;
    return *last = letter_at(maker, step, is_usual ? usual : random_between(random, 0, letters - 1),
                             low, high);
}

static int64_t draw_multiple(Maker *maker, const Step *step, int64_t low, int64_t high) {
    Random steady = own_or_common(maker, step);
    int64_t width = PICK(&steady, widths);
    int64_t unit = boundary_number(&steady, 1, MAX(high / width, 1), maker->request.hints);
    Wide multiple = (Wide)unit * random_between(maker->random, low < 0 ? -width : low > 0, width);
    return moved(0, multiple, low, high);
}

static int64_t draw_number(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    Random steady = steady_random(maker, step), *random = maker->random;
    bool has_order = random_one_in(&steady, 4) && turn.count > 2 && !step->follows_sorted;
    ValueStyle order = has_order ? PICK(&steady, orders) : VALUES_UNIFORM;
    switch (choose_window(maker, step, 1, &low, &high)) {
    case ANY_MAGNITUDE:
        return draw_in_style(maker, step, VALUES_MAGNITUDES, turn, low, high);
    case BOTH_ENDS:
        return moved(draw_in_style(maker, step, VALUES_ENDS, turn, low, high), near_miss(random),
                     low, high);
    case EACH_A_BOUNDARY:
        return boundary_number(random, low, high, maker->request.hints);
    case MULTIPLES:
        return draw_multiple(maker, step, low, high);
    default:
        return draw_in_style(maker, step, order, turn, low, high);
    }
}

/* Some inputs get a few values that ignore their name's manner: an end of the range, the value
 * nearest zero, or one close to an earlier value. Returns false if this value is not such an
 * exception. */
static bool draw_exception(Maker *maker, Turn turn, int64_t low, int64_t high, int64_t *value) {
    Random common = random_stream(maker->salt, UINT64_MAX - 1), *random = maker->random;
    int64_t every = random_one_in(&common, 2) ? 3 : MAX(turn.count, 6);
    if (random_one_in(&common, 2) || random_between(random, 1, every) > 1)
        return false;
    bool is_small = maker->request.mixture == MIXTURE_SMALL && span_of(low, high) > NARROW_RANGE;
    if (maker->drawn > 0 && (is_small || random_one_in(random, 2))) {
        *value = maker->recent[random_between(random, 0, MIN(maker->drawn, RECENT_VALUES) - 1)];
        *value = moved(*value, near_miss(random), INT64_MIN, INT64_MAX);
    } else if (is_small) {
        *value = clamped(0, low, high);
    } else {
        *value = random_one_in(random, 2) ? low : high;
    }
    return *value >= low && *value <= high;
}

static int64_t draw_at_own_end(Maker *maker, const Step *step, Turn turn, int64_t low,
                               int64_t high) {
    Random steady = steady_random(maker, step), *random = maker->random;
    /* In some inputs each value chooses its own end of the range, and lies within 2 of it. Such
     * values expose rounding errors. */
    Random common = random_stream(maker->salt, UINT64_MAX - 2);
    if (random_one_in(&common, 4)) {
        int inwards = random_below(random, 3);
        /* In half of those all are near the top, where ratios differ in their last digits only. */
        bool is_near_top = random_one_in(&common, 2) || random_one_in(random, 2);
        return is_near_top ? moved(high, -inwards, low, high) : moved(low, inwards, low, high);
    }
    bool is_high = random_one_in(&steady, 2), has_exceptions = random_one_in(&steady, 2);
    int64_t width = random_one_in(&steady, 2) ? 0 : PICK(&steady, widths);
    if (has_exceptions && turn.count > 1 && random_between(random, 1, turn.count) <= 2) {
        if (random_one_in(random, 2))
            return random_between(random, low, high);
        return is_high ? low : high;
    }
    int64_t inwards = span_of(low, high) > NARROW_RANGE ? random_between(random, 0, width) : 0;
    return is_high ? high - inwards : low + inwards;
}

int64_t draw_mixed(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    int64_t value;
    if (maker->request.mixture == MIXTURE_OWN_ENDS && !step->follows_sorted &&
        step->kind != STEP_WORD)
        return draw_at_own_end(maker, step, turn, low, high);
    if (step->kind != STEP_NUMBER)
        return draw_letter(maker, step, turn, low, high);
    if (maker->request.mixture >= MIXTURE_COLLIDING_KEYS)
        return draw_hack(maker, step, turn, low, high);
    if (!draw_exception(maker, turn, low, high, &value))
        value = draw_number(maker, step, turn, low, high);
    return maker->recent[maker->drawn++ % RECENT_VALUES] = value;
}

int64_t draw_mixed_count(Maker *maker, const Step *step, int64_t low, int64_t high) {
    Random *random = maker->random;
    int64_t most = clamped(step->counts_edges ? 2 * maker->size : maker->size, low, high);
    int way = random_below(random, 10);
    /* At larger sizes, often make one count tiny while another is large. */
    if (maker->size > 30 && maker->scope.spec->counts > 1 && random_one_in(random, 3))
        most = moved(low, random_below(random, 3), low, high);
    int64_t count;
    if (way == 0)
        count = low;
    else if (way <= 2)
        count = most;
    else if (way <= 4 && maker->drawn && step->count_rank > 0)
        count = maker->last_count + near_miss(random);
    else if (way == 5)
        count = random_magnitude(random, low, most);
    else
        count = random_between(random, low, most);
    /* If the range starts at or above the size, the count would always be `low`, so sometimes go
     * higher. */
    count = most == low && way > 6 ? moved(low, random_magnitude(random, 0, maker->size), low, high)
                                   : count;
    return maker->last_count = maker->recent[maker->drawn++ % RECENT_VALUES] =
               clamped(count, low, high);
}
