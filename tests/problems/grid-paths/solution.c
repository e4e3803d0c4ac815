/* The mistake: rows and columns are swapped at the end. */
#include "../contest.h"

static int paths[1002][1002];

int main(void) {
    long long rows = next(), columns = next();
    char line[1002];
    paths[0][1] = 1;
    for (int y = 1; y <= rows && scanf("%1001s", line) == 1; y++)
        for (int x = 1; x <= columns; x++)
            paths[y][x] = line[x - 1] == '#' ? 0 : (paths[y - 1][x] + paths[y][x - 1]) % 1000000007;
    printf("%d\n", MISTAKE ? paths[columns][rows] : paths[rows][columns]);
}
