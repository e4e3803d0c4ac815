/* Lists every table of results for up to six fighters. Each bit of a case's index decides the
 * fight of one pair. */
#include "generators/duel/parts.h"

static char *name(int group) {
    return formatted("n = %d", group + 1);
}

static uint64_t count(int group) {
    return UINT64_C(1) << (group * (group + 1) / 2);
}

static void *make(int group, uint64_t index) {
    Duel *duel = duel_create(group + 1);
    for (int b = 1; b < duel->n; b++)
        for (int a = 0; a < b; a++, index /= 2)
            duel_decide(duel, a, b, index % 2);
    return duel;
}

const SmallCases duel_small_cases = {.groups = 6, .name = name, .count = count, .make = make};
