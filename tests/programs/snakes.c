/* Snakes and ladders in the anarc format. It is right as it stands; DEPTH caps the search, and each
 * other macro is one mistake. */
#include <stdio.h>

#ifndef DEPTH
#define DEPTH 1000
#endif

enum { SQUARES = 400 };

static int least_rolls(int last, const int *leads_to) {
    int rolls[SQUARES + 1] = {0}, queue[SQUARES] = {1}, end = 1;
    rolls[1] = 1;
    for (int next = 0; next < end && rolls[queue[next]] <= DEPTH; next++) {
        for (int square = queue[next] + 1; square <= queue[next] + 6; square++) {
#ifdef READS_PAST_THE_END
            volatile int kept = leads_to[square];
            (void)kept;
#endif
            if (square <= last && !rolls[leads_to[square]]) {
                rolls[leads_to[square]] = rolls[queue[next]] + 1;
                queue[end++] = leads_to[square];
            }
        }
    }
    return rolls[last] - 1;
}

int main(void) {
    static int leads_to[SQUARES + 1];
    int cases, side, snakes, ladders;
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%d %d %d", &side, &snakes, &ladders) == 3) {
        for (int square = 1; square <= side * side; square++)
#ifdef NOT_CLEARED
            if (!leads_to[square])
#endif
                leads_to[square] = square;
        for (int i = 0, from, to; i < snakes + ladders && scanf("%d %d", &from, &to) == 2; i++)
            leads_to[from] = to;
        printf("%d\n", least_rolls(side * side, leads_to));
    }
    return 0;
}
