/* The mistake: the table is not cleared between cases. */
#include "../contest.h"

static long long parent[100001];

static long long root(long long vertex) {
    return parent[vertex] ? parent[vertex] = root(parent[vertex]) : vertex;
}

int main(void) {
    for (long long cases = next(); cases > 0; cases--) {
        long long count = next(), edges = next();
        for (long long vertex = 1; !MISTAKE && vertex <= count; vertex++)
            parent[vertex] = 0;
        while (edges--) {
            long long u = root(next()), v = root(next());
            parent[u] = u == v ? 0 : v;
            count -= u != v;
        }
        printf("%lld\n", count);
    }
}
