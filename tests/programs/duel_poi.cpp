// The ring duel in the poi format, with the table kept in words. With -DSHIFT_32 a bit is made by
// shifting an int, and with -DGETS it compiles only as old C++.
#include <cstdio>
#include <vector>

typedef unsigned long long Word;
Word meet[200][4];
char beats[100][104];

#ifdef SHIFT_32
Word bit(int j) {
    return 1u << (j % 64);
}
#else
Word bit(int j) {
    return 1ull << (j % 64);
}
#endif

bool can_meet(int i, int j) {
    return meet[i][j / 64] & bit(j);
}

int main() {
    int n;
    if (scanf("%d ", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++) {
#ifdef GETS
        gets(beats[i]);
#else
        if (scanf("%103s", beats[i]) != 1)
            return 1;
#endif
    }
    for (int i = 2 * n - 2; i >= 0; i--) {
        meet[i][(i + 1) / 64] |= bit(i + 1);
        for (int j = i + 2; j <= i + n && j < 2 * n; j++)
            for (int k = i + 1; k < j; k++)
                if (can_meet(i, k) && can_meet(k, j) &&
                    (beats[i % n][k % n] == '1' || beats[j % n][k % n] == '1'))
                    meet[i][j / 64] |= bit(j);
    }
    std::vector<int> winners;
    for (int i = 0; i < n; i++)
        if (can_meet(i, i + n))
            winners.push_back(i + 1);
    printf("%zu\n", winners.size());
    for (int winner : winners)
        printf("%d\n", winner);
}
