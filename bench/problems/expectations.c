#include "bench/problems/expectations.h"

#include "bench/judging/outputs.h"

#include <stdio.h>
#include <string.h>

enum { ENOUGH_ANSWERS = 20 };

OutputTraits traits_of_output(const char *input, const char *output, const SpecHints *constants) {
    OutputTraits traits = {.is_empty = !has_tokens(output), .input_has_minus = strchr(input, '-')};
    const char *negative = first_negative_number(output);
    if (negative)
        snprintf(traits.negative, sizeof traits.negative, "%.*s", token_length(negative), negative);
    int64_t greatest = greatest_whole_number(output);
    /* A binary search that fails often gives 1 more than its bound. 1 less than a constant is left
     * out, since a mask such as 2^60 - 1 is often a right answer. */
    for (int i = 0; i < constants->number_count; i++)
        if (greatest == constants->numbers[i] || greatest - 1 == constants->numbers[i])
            traits.constant = greatest;
    return traits;
}

static void note_answer(SeenAnswers *seen, bool has_negative) {
    seen->has_negative |= has_negative;
    seen->count++;
}

void expectations_note(Expectations *expectations, const char *input, const char *answer) {
    bool has_negative = first_negative_number(answer);
    note_answer(&expectations->all, has_negative);
    if (!strchr(input, '-'))
        note_answer(&expectations->without_minus, has_negative);
    expectations->has_empty |= !has_tokens(answer);
    int64_t greatest = greatest_whole_number(answer), known = expectations->greatest;
    while (greatest > known &&
           !atomic_compare_exchange_weak(&expectations->greatest, &known, greatest))
        continue;
}

static bool are_never_negative(const SeenAnswers *seen) {
    return seen->count >= ENOUGH_ANSWERS && !seen->has_negative;
}

Surprise surprise_in(const Expectations *expectations, const OutputTraits *traits) {
    if (expectations->all.count < ENOUGH_ANSWERS)
        return SURPRISE_NONE;
    if (traits->is_empty && !expectations->has_empty)
        return SURPRISE_EMPTY;
    if (*traits->negative &&
        (are_never_negative(&expectations->all) ||
         (!traits->input_has_minus && are_never_negative(&expectations->without_minus))))
        return SURPRISE_NEGATIVE;
    return traits->constant > expectations->greatest ? SURPRISE_CONSTANT : SURPRISE_NONE;
}
