/* The well-known worst cases: what a person would send in a contest's hacking phase. */
#include "generators/description/make/boundaries.h"
#include "generators/description/make/maker.h"

#include <string.h>

/* ---- Hash tables */

/* The spacing at which keys all fall into one bucket of C++'s unordered containers, given the
 * number of keys and the width of their range. */
static int64_t colliding_step(int64_t keys, Wide span) {
    /* The numbers of buckets that libstdc++ goes through as a table grows. */
    static const int64_t buckets[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                      5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
    size_t at = 0;
    /* The table grows once it has more keys than buckets. Aim at the next size only if enough keys
     * remain to be inserted after that growth. */
    while (at + 1 < COUNT_OF(buckets) && MIN(keys, span / buckets[at + 1]) > buckets[at] * 3 / 2)
        at++;
    return buckets[at];
}

/* Draws keys that share one bucket: multiples of the table's size, or multiples of a power of two
 * for a table that uses the low bits of a key. */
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

/* After slot i, Python's dict looks for a small key in slot 5i + 1. The first keys fill such slots
 * to form long probe sequences. The remaining keys are all 1, and each has to walk a whole
 * sequence. There are two sequences, because from slot 1 CPython goes on to slot 6, and PyPy to
 * slot 7. */
static int64_t draw_dict_key(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high) {
    enum { PYPY_SECOND_SLOT = 7 };
    int64_t slots = 1, *last = &maker->carried[step->id].last;
    while (slots <= (high - 1) / 2 && slots < 1 << 20)
        slots *= 2;
    int64_t filling = MIN(turn.count / 2, slots / 3);
    if (turn.index == 0)
        *last = slots + 1;
    else if (turn.index >= filling)
        *last = 1;
    else
        *last = turn.index == filling / 2 ? PYPY_SECOND_SLOT : (5 * (*last % slots) + 1) % slots;
    return clamped(*last, low, high);
}

/* ---- Words. Each function gives the letter at a position, with letters numbered from 0. */

static int64_t thue_morse_letter(int64_t place) {
    return __builtin_parityll((uint64_t)place);
}

/* Every second word of an input has its two letters exchanged, in as many whole blocks of 1,024 as
 * it holds. Two words of one length then differ, and have the same polynomial hash modulo 2^64. */
static int64_t colliding_letter(Maker *maker, Turn turn) {
    enum { BLOCK = 1024 };
    bool is_exchanged = maker->long_words % 2 == 1 && turn.index < turn.count / BLOCK * BLOCK;
    maker->long_words += turn.count >= BLOCK && turn.index == turn.count - 1;
    return thue_morse_letter(turn.index) ^ is_exchanged;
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

/* The blocks of the Thue-Morse word whose hashes collide have a power of two as their length. A
 * single number in the same input may be the length of a window, so it is made a power of two as
 * well. */
int64_t draw_for_word(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high) {
    if (step->kind == STEP_WORD && style == VALUES_THUE_MORSE)
        return clamped(low + colliding_letter(maker, turn), low, high);
    if (step->kind == STEP_WORD)
        return MIN(low + (style == VALUES_RULER ? ruler_letter : fibonacci_letter)(turn.index),
                   high);
    int64_t power = 1;
    while (power <= high / 4)
        power *= 2;
    bool is_window = style == VALUES_THUE_MORSE && turn.count == 1 && low <= power && power <= high;
    return is_window ? power : random_between(maker->random, low, high);
}

/* ---- Maps */

static int64_t place_of_letter(const Step *step, char letter, int64_t high, int64_t otherwise) {
    const char *found = memchr(step->alphabet, letter, (size_t)high + 1);
    return found ? found - step->alphabet : otherwise;
}

/* Every second row is a wall with one gap, at the right end and the left end in turn. The last row
 * is open, so that the corridor joins all four corners. */
int64_t draw_winding(Maker *maker, const Step *step, Turn turn, int64_t high) {
    int64_t columns = turn.count, row, rows;
    if (step->rows) {
        if (!scope_number(&maker->scope, step->length, &columns) || columns < 1)
            return 0;
        row = turn.index / columns;
        rows = turn.count / columns;
    } else {
        row = maker->scope.indexes[step->repeat->id] - 1;
        rows = maker->rounds[step->repeat->id];
    }
    int64_t gap = row % 4 == 1 ? columns - 1 : 0, open = place_of_letter(step, '.', high, 0);
    bool is_wall = row % 2 == 1 && row < rows - 1 && turn.index % columns != gap;
    return is_wall ? place_of_letter(step, '#', high, open == 0) : open;
}

/* ---- Divisors */

typedef struct {
    int64_t number, divisors;
} Composite;

/* Searches for the number up to `limit` with the most divisors. The exponents of such a number
 * never rise from one prime to the next. */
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

/* The largest prime, or the number with the most divisors, up to the limit. The last result is
 * cached, because the search is slow and the limit seldom changes. */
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

/* ---- Permutations. Each function gives the rank at a position, with ranks numbered from 0. */

/* A worst case for a quicksort whose pivot is the middle element: the order that results from
 * swapping each position i, from 2 on, with the position i / 2. */
static int64_t against_middle(int64_t place, int64_t count) {
    if (place > 0 && 2 * place < count)
        return MIN(2 * place + 1, count - 1);
    while (place > 1 && place % 2 == 0)
        place /= 2;
    return place > 1 ? place - 1 : place;
}

/* Musser's worst case for a quicksort whose pivot is the median of the first, middle and last
 * elements. */
static int64_t against_median(int64_t place, int64_t count) {
    int64_t half = count / 4 * 2;
    if (place >= 2 * half)
        return place;
    if (place >= half)
        return 2 * (place - half) + 1;
    return place % 2 == 0 ? place : half + place - 1;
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

/* If the mixture would repeat a value, evenly spaced keys are used instead. They collide in a hash
 * table if the range is wide enough. */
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
