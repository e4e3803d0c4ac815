/* The mistake: of two roads between the same towns, the later one is kept. */
#include "../contest.h"

static long long length[301][301];

int main(void) {
    long long n = next();
    for (long long m = next(); m > 0; m--) {
        long long u = next(), v = next(), w = next();
        length[u][v] = MISTAKE || !length[u][v] || w < length[u][v] ? w : length[u][v];
    }
    for (int via = 1; via <= n; via++)
        for (int u = 1; u <= n; u++)
            for (int v = 1; length[u][via] && v <= n; v++)
                if (length[via][v] &&
                    (!length[u][v] || length[u][via] + length[via][v] < length[u][v]))
                    length[u][v] = length[u][via] + length[via][v];
    printf("%lld\n", length[1][n]);
}
