/* The mistake: the limit of the first subtask, 100 points, was left in. */
#include "../contest.h"

enum { MOST_POINTS = MISTAKE ? 100 : 100000 };

int main(void) {
    long long count = next(), least[2] = {0}, most[2] = {0};
    for (int i = 0; i < count && i < MOST_POINTS; i++) {
        long long x = next(), y = next(), turned[2] = {x + y, x - y};
        for (int axis = 0; axis < 2; axis++) {
            least[axis] = i == 0 || turned[axis] < least[axis] ? turned[axis] : least[axis];
            most[axis] = i == 0 || turned[axis] > most[axis] ? turned[axis] : most[axis];
        }
    }
    long long first = most[0] - least[0], second = most[1] - least[1];
    printf("%lld\n", first > second ? first : second);
}
