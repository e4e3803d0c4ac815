#include "bench/search/extreme_answers.h"

#include "bench/judging/outputs.h"
#include "bench/system/workers.h"
#include "solvers/common/memory.h"

#include <math.h>
#include <string.h>

enum { MOST_INPUT_BYTES = 8 << 10 };

/* One pick in this many takes the input with the least answer. The others take the greatest,
 * since a program's infinity is far more often too small than too large. */
enum { PICKS_FOR_ONE_OF_THE_LEAST = 4 };

typedef struct {
    double score;                 /* the higher, the more extreme */
    char input[MOST_INPUT_BYTES]; /* empty until there is one */
} Record;

struct ExtremeAnswers {
    Lock lock;
    Record greatest, least;
};

ExtremeAnswers *extreme_answers_create(void) {
    ExtremeAnswers *extremes = allocate_shared(sizeof *extremes);
    lock_open(&extremes->lock);
    return extremes;
}

/* An equal score replaces the record too, so that the search can move on where small changes
 * leave the answer the same. */
static void offer(Record *record, const char *input, double score) {
    if (*record->input && score < record->score)
        return;
    record->score = score;
    memcpy(record->input, input, strlen(input) + 1);
}

void extreme_answers_note(ExtremeAnswers *extremes, const char *input, const char *answer) {
    if (strnlen(input, MOST_INPUT_BYTES) == MOST_INPUT_BYTES)
        return;
    double greatest = -INFINITY, least = INFINITY;
    for (const char *at = answer; *at; at += MAX(token_length(at), 1)) {
        char *end;
        double number = strtod(at, &end);
        if (token_length(at) > 0 && end == at + token_length(at) && isfinite(number)) {
            greatest = MAX(greatest, number);
            least = MIN(least, number);
        }
    }
    if (greatest < least)
        return;
    lock_take(&extremes->lock);
    offer(&extremes->greatest, input, greatest);
    offer(&extremes->least, input, -least);
    lock_release(&extremes->lock);
}

char *extreme_answers_pick(ExtremeAnswers *extremes, Random *random) {
    bool takes_least = random_one_in(random, PICKS_FOR_ONE_OF_THE_LEAST);
    lock_take(&extremes->lock);
    const char *input = takes_least ? extremes->least.input : extremes->greatest.input;
    char *copy = *input ? copy_text(input) : NULL;
    lock_release(&extremes->lock);
    return copy;
}
