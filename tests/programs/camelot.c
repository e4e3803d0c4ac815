/* Camelot in the usaco format, through files as on that judge. It is right as it stands; WINDOW
 * limits the king's walk to a pick-up, and KNIGHTS is the room for knights. */
#include <stdio.h>
#include <stdlib.h>

#ifndef WINDOW
#define WINDOW 30
#endif
#ifndef KNIGHTS
#define KNIGHTS 780
#endif
#ifndef INPUT
#define INPUT "camelot.in"
#define OUTPUT "camelot.out"
#endif

enum { SQUARES = 30 * 26, FAR = 100000 };

static int rows, columns, king, count, knights[KNIGHTS], distance[SQUARES][SQUARES];

static void search(int from) {
    static const int down[] = {1, 2, 2, 1, -1, -2, -2, -1}, right[] = {2, 1, -1, -2, -2, -1, 1, 2};
    int queue[SQUARES] = {from}, end = 1, *moves = distance[from];
    for (int square = 0; square < rows * columns; square++)
        moves[square] = square == from ? 0 : FAR;
    for (int next = 0; next < end; next++) {
        for (int way = 0; way < 8; way++) {
            int row = queue[next] / columns + down[way],
                column = queue[next] % columns + right[way];
            int to = row * columns + column;
            if (row >= 0 && row < rows && column >= 0 && column < columns && moves[to] == FAR) {
                moves[to] = moves[queue[next]] + 1;
                queue[end++] = to;
            }
        }
    }
}

static int walk(int square) {
    int across = abs(square / columns - king / columns);
    int along = abs(square % columns - king % columns);
    return across > along ? across : along;
}

static int gather_at(int goal, int best) {
    int total = 0;
    for (int k = 0; k < count; k++)
        total += distance[goal][knights[k]];
    if (total + walk(goal) < best)
        best = total + walk(goal);
    for (int pickup = 0; pickup < rows * columns; pickup++) {
        int steps = walk(pickup);
        for (int k = 0; k < count && steps <= WINDOW && total + steps < best; k++) {
            int detour =
                distance[pickup][knights[k]] + distance[goal][pickup] - distance[goal][knights[k]];
            if (total + steps + detour < best)
                best = total + steps + detour;
        }
    }
    return best;
}

int main(void) {
    char letter;
    int row, best = FAR;
    if (!freopen(INPUT, "r", stdin) || !freopen(OUTPUT, "w", stdout) ||
        scanf("%d %d %c %d", &rows, &columns, &letter, &row) != 4)
        return 1;
    king = (row - 1) * columns + letter - 'A';
    while (scanf(" %c %d", &letter, &row) == 2)
        knights[count++] = (row - 1) * columns + letter - 'A';
    for (int square = 0; square < rows * columns; square++)
        search(square);
    for (int square = 0; square < rows * columns; square++)
        best = gather_at(square, best);
    printf("%d\n", best);
    return 0;
}
