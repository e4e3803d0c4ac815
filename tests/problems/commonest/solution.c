/* The mistake: a count is kept in a byte, which shows only past 127. */
#include "../contest.h"

static int counts[1000001];

int main(void) {
    int most = 0;
    for (long long n = next(); n > 0; n--) {
        int *count = &counts[next()];
        *count = MISTAKE ? (*count + 1) % 128 : *count + 1;
        most = *count > most ? *count : most;
    }
    printf("%d\n", most);
}
