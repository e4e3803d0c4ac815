/* The mistake: only two decimals are printed. */
#include "../contest.h"

int main(void) {
    long long n = next();
    double total = 0;
    for (double value; scanf("%lf", &value) == 1;)
        total += value;
    printf("%.*f\n", MISTAKE ? 2 : 9, total / (double)n);
}
