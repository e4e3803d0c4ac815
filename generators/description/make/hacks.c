/* The well-known worst cases: what a person would send in a contest's hacking phase. */
#include "generators/description/make/boundaries.h"
#include "generators/description/make/maker.h"

/* ---- Hash tables */

/* The step between keys that all fall into one bucket of C++'s unordered containers, for so many
 * keys from a range so wide. */
static int64_t colliding_step(int64_t keys, Wide span) {
    /* The numbers of buckets that libstdc++ goes through as a table grows. */
    static const int64_t buckets[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                      5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
    size_t at = 0;
    /* The table has the next size once there are more keys than this size, and then for a while. */
    while (at + 1 < COUNT_OF(buckets) && MIN(keys, span / buckets[at + 1]) > buckets[at] * 3 / 2)
        at++;
    return buckets[at];
}

/* Keys for one bucket: multiples of the table's size, or of a power of two for one that masks. */
static int64_t draw_colliding(Maker *maker, Turn turn, int64_t low, int64_t high) {
    int64_t zero = clamped(0, low, high),
            step = colliding_step(turn.count, ((Wide)high - zero + 1));
    if (maker->request.mixture == MIXTURE_EVEN_KEYS)
        for (step = 1; (Wide)2 * step * MIN(turn.count, 1 << 14) <= ((Wide)high - zero + 1);)
            step *= 2;
    int64_t keys = (int64_t)MIN((((Wide)high - zero + 1) - 1) / step,
                                maker->request.mixture == MIXTURE_EVEN_KEYS ? turn.count : step);
    return keys < 2 ? random_between(maker->random, low, high)
                    : zero + step * (1 + turn.index % keys);
}

/* CPython's dict looks for a small key at slot 5 i + 1 after slot i. Keys in those slots make one
 * long way, which every later 1 has to go along. */
static int64_t draw_dict_key(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    int64_t slots = 1, *last = &maker->carried[step->id].last;
    while (slots <= (high - 1) / 2 && slots < 1 << 20)
        slots *= 2;
    bool is_on_way = turn.index < MIN(turn.count / 2, slots / 3);
    *last = turn.index == 0 ? slots + 1 : is_on_way ? (5 * (*last % slots) + 1) % slots : 1;
    return clamped(*last, low, high);
}

/* ---- Words. Each gives the number of the letter, from 0, that stands at a place. */

static int64_t thue_morse_letter(int64_t place) {
    return __builtin_parityll((uint64_t)place);
}

/* Each Fibonacci word is the one before it, followed by the one before that. */
static int64_t fibonacci_letter(int64_t place) {
    int64_t shorter = 1, longer = 2;
    while (longer <= place) {
        longer += shorter;
        shorter = longer - shorter;
    }
    while (longer > 2) {
        place -= place >= shorter ? shorter : 0;
        shorter = longer - shorter;
        longer -= shorter;
    }
    return place;
}

static int64_t ruler_letter(int64_t place) {
    return __builtin_ctzll((uint64_t)place + 1);
}

/* The blocks that collide in the Thue-Morse word have a power of two for their length. So a single
 * number beside that word, which may be the length of a window, is one too. */
int64_t draw_for_word(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high) {
    if (step->kind == STEP_WORD && style == VALUES_THUE_MORSE)
        return MIN(low + thue_morse_letter(turn.index), high);
    if (step->kind == STEP_WORD)
        return MIN(low + (style == VALUES_RULER ? ruler_letter : fibonacci_letter)(turn.index),
                   high);
    int64_t power = 1;
    while (power <= high / 4)
        power *= 2;
    bool is_window = style == VALUES_THUE_MORSE && turn.count == 1 && low <= power && power <= high;
    return is_window ? power : random_between(maker->random, low, high);
}

/* ---- Divisors */

typedef struct {
    int64_t number, divisors;
} Composite;

/* The exponents of such a number never rise from one prime to the next. */
static void find_most_divisors(Composite own, size_t prime, int most_exponent, int64_t limit,
                               Composite *best) {
    static const int64_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
    *best = own.divisors > best->divisors ? own : *best;
    for (int exponent = 1; prime < COUNT_OF(primes) && exponent <= most_exponent &&
                           own.number <= limit / primes[prime];
         exponent++) {
        own.number *= primes[prime];
        find_most_divisors((Composite){own.number, own.divisors * (exponent + 1)}, prime + 1,
                           exponent, limit, best);
    }
}

/* Finding one takes a while, and a range seldom changes. */
static int64_t hardest_up_to(Mixture mixture, int64_t limit) {
    static struct {
        Mixture mixture;
        int64_t limit, number;
    } last;
    if (last.mixture != mixture || last.limit != limit) {
        Composite best = {1, 0};
        if (mixture == MIXTURE_MANY_DIVISORS)
            find_most_divisors((Composite){1, 1}, 0, 10, limit, &best);
        last.number = mixture == MIXTURE_PRIMES ? prime_up_to(limit) : best.number;
        last.mixture = mixture;
        last.limit = limit;
    }
    return last.number;
}

/* ---- Orders. Each gives the rank, from 0, that stands at a place of a permutation. */

/* As after swapping each place i, from 2 on, with the place i / 2. */
static int64_t against_middle(int64_t place, int64_t count) {
    if (place > 0 && 2 * place < count)
        return MIN(2 * place + 1, count - 1);
    while (place > 1 && place % 2 == 0)
        place /= 2;
    return place > 1 ? place - 1 : place;
}

/* Musser's, against the median of the first, the middle and the last. */
static int64_t against_median(int64_t place, int64_t count) {
    int64_t half = count / 4 * 2;
    return place >= 2 * half ? place
           : place >= half   ? 2 * (place - half) + 1
           : place % 2 == 0  ? place
                             : half + place - 1;
}

static int64_t organ_pipe(int64_t place, int64_t count) {
    return 2 * place < count ? 2 * place : 2 * (count - place) - 1;
}

static int64_t rank_at(Mixture mixture, int64_t place, int64_t count) {
    switch (mixture) {
    case MIXTURE_AGAINST_MIDDLE_PIVOT:
        return against_middle(place, count);
    case MIXTURE_AGAINST_MEDIAN_PIVOT:
        return against_median(place, count);
    case MIXTURE_ORGAN_PIPE:
        return organ_pipe(place, count);
    default:
        return place;
    }
}

int64_t draw_hack(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    Mixture mixture = maker->request.mixture;
    if (mixture <= MIXTURE_EVEN_KEYS)
        return draw_colliding(maker, turn, low, high);
    /* A position in a range that moves from round to round has no worst case of these kinds. */
    const Step *bound = expression_latest(step->high);
    if (high < 2 || step->follows_sorted ||
        (bound && step->repeat && bound->id >= step->repeat->id && !step->length))
        return random_between(maker->random, low, high);
    if (mixture == MIXTURE_DICT_KEYS)
        return draw_dict_key(maker, step, turn, low, high);
    if (mixture <= MIXTURE_PRIMES)
        return clamped(hardest_up_to(mixture, high), low, high);
    int64_t rank = rank_at(mixture, turn.index, turn.count);
    return moved(low, rank * MIN((Wide)high - low + 1, turn.count) / turn.count, low, high);
}

/* A kind that repeats its values gives way to colliding keys. */
void draw_distinct_hack(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                        int64_t high) {
    KeySet seen = {0};
    bool differ = maker->request.mixture >= MIXTURE_CONSECUTIVE;
    for (int64_t i = 0; differ && i < count; i++)
        differ = key_add(
            &seen, (uint64_t)(values[i] = draw_hack(maker, step, (Turn){i, count}, low, high)));
    key_set_clear(&seen);
    int64_t apart = colliding_step(count, (Wide)high - low);
    for (int64_t i = 0; !differ && i < count; i++)
        values[i] = low + i * ((Wide)apart * count <= (Wide)high - low ? apart : 1);
}
