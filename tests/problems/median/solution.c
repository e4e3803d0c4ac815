/* The mistake: values equal to the pivot all go to one side, which is quadratic. */
#include "../contest.h"

static long long values[200000];

static void swap(long long a, long long b) {
    long long kept = values[a];
    values[a] = values[b];
    values[b] = kept;
}

static void sort(long long first, long long end) {
    while (end - first > 1) {
        swap(first + random() % (end - first), end - 1);
        long long split = first;
        for (long long i = first; i < end - 1; i++)
            if (values[i] < values[end - 1] || (values[i] == values[end - 1] && (MISTAKE || i % 2)))
                swap(i, split++);
        swap(split, end - 1);
        sort(split + 1, end);
        end = split;
    }
}

int main(void) {
    long long n = next();
    for (long long i = 0; i < n; i++)
        values[i] = next();
    sort(0, n);
    printf("%lld\n", values[(n - 1) / 2]);
}
