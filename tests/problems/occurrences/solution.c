/* The mistake: occurrences that overlap are missed. */
#include "../contest.h"

int main(void) {
    static char text[5001], word[5001];
    int count = 0;
    scanf("%5000s %5000s", text, word);
    for (const char *at = text; (at = strstr(at, word)); at += MISTAKE ? strlen(word) : 1)
        count++;
    printf("%d\n", count);
}
