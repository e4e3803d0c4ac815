/* The mistake: the brackets are only counted. */
#include "../contest.h"

int main(void) {
    int open = 0, sound = 1;
    next();
    for (int byte; (byte = getchar()) != EOF;) {
        open += (byte == '(') - (byte == ')');
        sound &= MISTAKE || open >= 0;
    }
    puts(sound && open == 0 ? "Yes" : "No");
}
