/* The mistake: a sum is cut to 32 bits. */
#include "../contest.h"

static long long tree[200001], n;

static long long sum_to(long long end) {
    return end ? tree[end] + sum_to(end & (end - 1)) : 0;
}

static void set(long long place, long long value) {
    for (value -= sum_to(place) - sum_to(place - 1); place <= n; place += place & -place)
        tree[place] += value;
}

int main(void) {
    n = next();
    long long queries = next();
    for (long long i = 1; i <= n; i++)
        set(i, next());
    while (queries--) {
        long long kind = next(), a = next(), b = next();
        long long sum = kind == 2 ? sum_to(b) - sum_to(a - 1) : 0;
        if (kind == 1)
            set(a, b);
        else
            printf("%lld\n", MISTAKE ? (int)sum : sum);
    }
}
