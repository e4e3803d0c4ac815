/* The mistake: a tie for the first place is passed over. */
#include "../contest.h"

int main(void) {
    long long first = 0, second = 0;
    for (long long n = next(); n > 0; n--) {
        long long value = next();
        second = value > first                                    ? first
                 : value > second && !(MISTAKE && value == first) ? value
                                                                  : second;
        first = value > first ? value : first;
    }
    printf("%lld\n", second);
}
