/* The ring duel as a contestant would write it, in the nyoj format: scanf and the textbook table.
 * Each macro changes one thing, most of them for the worse. */
#include <stdio.h>
#include <string.h>

#ifndef MOST
#define MOST 500
#endif

static int beats[MOST][MOST];
static char meet[MOST][MOST];

static int count_winners(int n) {
#ifndef NOT_CLEARED
    memset(meet, 0, sizeof meet);
#endif
    for (int i = 0; i < n; i++)
        meet[i][(i + 1) % n] = 1;
    for (int apart = 2; apart <= n; apart++) {
        for (int i = 0; i < n; i++) {
            int j = (i + apart) % n;
            for (int step = 1; step < apart && !meet[i][j]; step++) {
                int k = (i + step) % n;
                meet[i][j] = (char)(meet[i][k] && meet[k][j] && (beats[i][k] || beats[j][k]));
            }
        }
    }
    int winners = 0;
    for (int i = 0; i < n; i++)
        winners += meet[i][i];
    return winners;
}

int main(void) {
    int cases, n;
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (scanf("%d", &beats[i][j]) != 1)
                    return 1;
        printf("%d\n", count_winners(n));
    }
    return 0;
}
