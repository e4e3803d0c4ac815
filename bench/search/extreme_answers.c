#include "bench/search/extreme_answers.h"

#include "bench/judging/outputs.h"
#include "bench/system/workers.h"
#include "solvers/common/memory.h"

#include <string.h>

/* A small input holds one case, of at most SMALL_SIZE. */
enum { MOST_INPUT_BYTES = 8 << 10, SMALL_SIZE = 8 };

/* Of each eight turns in a row, the first six take the input with the greatest answer, and the rest
 * take the least. A program's infinity is far more often too small than too large. */
enum { TURNS_IN_A_ROUND = 8, TURNS_OF_THE_GREATEST = 6 };

typedef struct {
    Summit greatest, least;
} Records;

struct ExtremeAnswers {
    Records of_small, of_all;
};

static void records_open(Records *records) {
    summit_open(&records->greatest);
    summit_open(&records->least);
}

ExtremeAnswers *extreme_answers_create(void) {
    ExtremeAnswers *extremes = allocate_shared(sizeof *extremes);
    records_open(&extremes->of_small);
    records_open(&extremes->of_all);
    return extremes;
}

static void offer(Records *records, const char *input, double greatest, double least) {
    summit_offer(&records->greatest, input, greatest);
    summit_offer(&records->least, input, -least);
}

void extreme_answers_note(ExtremeAnswers *extremes, const char *input, const Measure *measure,
                          const char *answer) {
    if (strnlen(input, MOST_INPUT_BYTES) == MOST_INPUT_BYTES)
        return;
    double least, greatest;
    if (!find_extreme_numbers(answer, &least, &greatest))
        return;
    offer(&extremes->of_all, input, greatest, least);
    if (measure->cases == 1 && measure->size <= SMALL_SIZE)
        offer(&extremes->of_small, input, greatest, least);
}

char *extreme_answers_pick(ExtremeAnswers *extremes, bool only_small, uint64_t turn) {
    Records *records = only_small ? &extremes->of_small : &extremes->of_all;
    bool takes_greatest = turn % TURNS_IN_A_ROUND < TURNS_OF_THE_GREATEST;
    return summit_input(takes_greatest ? &records->greatest : &records->least);
}
