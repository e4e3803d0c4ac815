#include "generators/description/make/boundaries.h"

/* A function that draws one kind of landmark. The result is never far above `limit`. */
typedef Wide Kind(Random *random, int64_t limit);

/* Mistakes of precision show only near the top, so half of the draws aim there. */
static int64_t draw_target(Random *random, int64_t limit) {
    return random_one_in(random, 2) ? random_between(random, limit / 8, limit)
                                    : random_magnitude(random, 1, limit);
}

static Wide power_up_to(int64_t base, int64_t target) {
    Wide power = 1;
    while (power * base <= target)
        power *= base;
    return power;
}

static Wide power_of_two(Random *random, int64_t limit) {
    return power_up_to(2, draw_target(random, limit));
}

static Wide round_number(Random *random, int64_t limit) {
    Wide power = power_up_to(10, draw_target(random, limit));
    return random_one_in(random, 2) ? power : power * random_between(random, 1, 9);
}

static Wide power_of_any(Random *random, int64_t limit) {
    int64_t base = random_magnitude(random, 2, 1000);
    return power_up_to(base, draw_target(random, limit));
}

static int64_t root_of(int64_t value, int degree) {
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << (64 / degree); bit > 0; bit /= 2) {
        Wide power = 1;
        for (int i = 0; i < degree; i++)
            power *= root + bit;
        root += power <= value ? bit : 0;
    }
    return root;
}

static Wide square_or_cube(Random *random, int64_t limit) {
    int degree = random_one_in(random, 3) ? 3 : 2;
    Wide root = root_of(draw_target(random, limit), degree);
    return degree == 2 ? root * root : root * root * root;
}

static Wide triangular(Random *random, int64_t limit) {
    Wide root = root_of(draw_target(random, limit), 2);
    return root * (root + 1) / (random_one_in(random, 3) ? 1 : 2);
}

/* Fermat's test to a few bases: a rare false prime does no harm here. */
static bool seems_prime(int64_t number) {
    for (int64_t base = 2; base <= 7 && base < number; base += 1 + (base > 2)) {
        Wide result = 1, square = base;
        for (int64_t exponent = number - 1; exponent > 0;
             exponent /= 2, square = square * square % number)
            result = exponent % 2 ? result * square % number : result;
        if (result != 1)
            return false;
    }
    return true;
}

int64_t prime_up_to(int64_t number) {
    while (number > 2 && (number % 2 == 0 || !seems_prime(number)))
        number--;
    return MAX(number, 2);
}

static Wide prime(Random *random, int64_t limit) {
    return prime_up_to(draw_target(random, limit));
}

/* A product of primes of the form p*q, p*p*q or p*p. The primes are often near the square or cube
 * root, where trial division stops. */
static Wide product_of_primes(Random *random, int64_t limit) {
    int64_t target = draw_target(random, limit);
    int shape = random_below(random, 3);
    int64_t root = root_of(target, shape == 1 ? 3 : 2);
    Wide first = prime_up_to(random_one_in(random, 2) ? root : random_magnitude(random, 2, root));
    first *= shape == 0 ? 1 : first;
    return shape == 2 ? first : first * prime_up_to((int64_t)(target / first));
}

/* A factorial, the product of the first primes, or any product of small factors. */
static Wide many_factors(Random *random, int64_t limit) {
    int64_t target = draw_target(random, limit);
    int shape = random_below(random, 3);
    Wide product = 1;
    for (int64_t next = 2;; next++) {
        int64_t factor = 1;
        if (shape == 2)
            factor = random_magnitude(random, 2, 30);
        else if (shape == 0 || seems_prime(next))
            factor = next;
        if (product * factor > target)
            return product;
        product *= factor;
    }
}

static Wide repeated_digit(Random *random, int64_t limit) {
    Wide ones = (10 * power_up_to(10, draw_target(random, limit)) - 1) / 9;
    return ones * random_between(random, 1, 9);
}

static Wide part_of_the_limit(Random *random, int64_t limit) {
    return limit / random_magnitude(random, 1, 10);
}

static Wide multiple_of(Random *random, int64_t number, int64_t limit) {
    int64_t most = number > 0 ? limit / number : 1;
    return random_one_in(random, 2) ? number : (Wide)number * random_magnitude(random, 1, most);
}

static Wide usual_limit(Random *random, int64_t limit) {
    static const int64_t limits[] = {INT64_C(1) << 31, INT64_C(1) << 32, INT64_C(1) << 53,
                                     998244353, 1000000007};
    return multiple_of(random, limits[random_below(random, COUNT_OF(limits))], limit);
}

int64_t near_miss(Random *random) {
    static const int64_t misses[] = {0, 0, 0, 0, 0, 0, 1, 1, -1, -1, -1, 2, -2};
    return misses[random_below(random, COUNT_OF(misses))];
}

int64_t boundary_number(Random *random, int64_t low, int64_t high, const SpecHints *hints) {
    enum { TRIES = 12, HINT_EVERY = 4 };
    static Kind *const kinds[] = {
        power_of_two,   power_of_two,   round_number,      round_number, power_of_any,
        square_or_cube, square_or_cube, triangular,        prime,        product_of_primes,
        many_factors,   repeated_digit, part_of_the_limit, usual_limit};
    int64_t limit = MAX(MAX(high, -(low + 1)), 1);
    for (int try = 0; try < TRIES; try++) {
        Wide number;
        if (hints && hints->number_count && random_one_in(random, HINT_EVERY)) {
            int64_t hint = hints->numbers[random_below(random, hints->number_count)];
            number = multiple_of(random, hint, limit);
        } else {
            Kind *kind = kinds[random_below(random, COUNT_OF(kinds))];
            number = kind(random, limit);
        }
        number += near_miss(random);
        number = low < 0 && random_one_in(random, 2) ? -number : number;
        if (number >= low && number <= high)
            return (int64_t)number;
    }
    return random_one_in(random, 2) ? low : high;
}

/* Appends the powers of `factor`, and returns the new count. If `factor` is 0, appends the
 * factorials instead, or with `only_primes` the products of the first primes. */
static int add_products(int64_t *numbers, int count, int64_t factor, bool only_primes) {
    Wide product = 1;
    for (int64_t next = 2; (product *= factor ? factor : next) <= INT64_MAX - 1; next++) {
        numbers[count++] = (int64_t)product;
        while (only_primes && !seems_prime(next + 1))
            next++;
    }
    return count;
}

/* Appends 2^2, 3^3, 4^4 and so on, and returns the new count. */
static int add_self_powers(int64_t *numbers, int count) {
    enum { LARGEST_BASE = 15 }; /* 16^16 does not fit into 64 bits */
    for (int64_t base = 2; base <= LARGEST_BASE; base++) {
        numbers[count] = 1;
        for (int i = 0; i < base; i++)
            numbers[count] *= base;
        count++;
    }
    return count;
}

int64_t spec_landmark(const SpecHints *hints, uint64_t index) {
    static const int64_t misses[SPEC_TURNS_PER_LANDMARK] = {0, -1, 1};
    int64_t numbers[SPEC_LANDMARKS] = {INT64_C(1) << 31, INT64_C(1) << 32, INT64_C(1) << 53,
                                       998244353, 1000000007};
    int count = add_products(numbers, 5, 10, false);
    count = add_products(numbers, count, 0, false);
    count = add_products(numbers, count, 2, false);
    count = add_products(numbers, count, 0, true);
    count = add_self_powers(numbers, count);
    count = add_products(numbers, count, 3, false);
    uint64_t hinted = hints ? (uint64_t)hints->number_count : 0;
    uint64_t place = index / COUNT_OF(misses) % (hinted + (uint64_t)count);
    return (place < hinted ? hints->numbers[place] : numbers[place - hinted]) +
           misses[index % COUNT_OF(misses)];
}
