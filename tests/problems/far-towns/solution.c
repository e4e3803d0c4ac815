/* The mistake: "infinity" is only as long as ten roads. */
#include "../contest.h"

#define FAR (MISTAKE ? 10000000000 : 1000000000000000000)

static long long length[201][201];

static void shorten(long long *known, long long other) {
    *known = other < *known ? other : *known;
}

int main(void) {
    long long n = next(), m = next(), q = next();
    for (int u = 1; u <= n; u++)
        for (int v = 1; v <= n; v++)
            length[u][v] = u == v ? 0 : FAR;
    while (m-- > 0) {
        long long u = next(), v = next(), w = next();
        shorten(&length[u][v], w);
        shorten(&length[v][u], w);
    }
    for (int via = 1; via <= n; via++)
        for (int u = 1; u <= n; u++)
            for (int v = 1; v <= n; v++)
                shorten(&length[u][v], length[u][via] + length[via][v]);
    while (q-- > 0) {
        long long a = next(), b = next();
        printf("%lld\n", length[a][b] < FAR ? length[a][b] : -1);
    }
}
