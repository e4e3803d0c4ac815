/* The mistake: the empty stretch counts. */
#include "../contest.h"

int main(void) {
    long long best = MISTAKE ? 0 : -1000000000, ending_here = 0;
    for (long long n = next(); n > 0; n--) {
        ending_here = (ending_here > 0 ? ending_here : 0) + next();
        best = ending_here > best ? ending_here : best;
    }
    printf("%lld\n", best);
}
