/* The mistake: the array has room for 10^5 values. */
#include "../contest.h"

int main(void) {
    long long *values = calloc(MISTAKE ? 100000 : 200000, sizeof *values);
    long long n = next(), total = 0, above = 0;
    for (long long i = 0; i < n; i++)
        total += values[i] = next();
    for (long long i = 0; i < n; i++)
        above += values[i] * n > total;
    printf("%lld\n", above);
    free(values);
}
