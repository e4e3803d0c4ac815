#include "bench/search/passed_inputs.h"

#include <inttypes.h>
#include <string.h>

static void keep_larger(Measure *kept, const Measure *other) {
    if (is_larger_input(other, kept))
        *kept = *other;
}

void passed_inputs_add(PassedInputs *passed, const Task *task, const Candidate *candidate,
                       const Outcome *outcome) {
    const Measure *measure = &candidate->measure;
    int family = candidate->recipe.family;
    if (candidate->strategy->traits & STRATEGY_LARGEST && family >= 0 && family < MOST_FAMILIES)
        passed->largest[family] = timing_of(outcome);
    if (!candidate->is_new)
        return;
    passed->inputs++;
    passed->unanswered += !is_proof(outcome->evidence.answer);
    passed->by_majority += outcome->evidence.answer == ANSWER_BY_MAJORITY;
    if (!is_proof(outcome->evidence.answer) && outcome->evidence.answer != ANSWER_BY_MAJORITY)
        passed->unchecked_cases += (uint64_t)measure->cases;
    passed->excused_whole_number |= outcome->excused_whole_number;
    if (!is_proof(outcome->evidence.answer)) {
        keep_larger(&passed->largest_unanswered, measure);
        if (passed->unanswered == 1 || is_larger_input(&passed->smallest_unanswered, measure))
            passed->smallest_unanswered = *measure;
        return;
    }
    passed->has_compared = true;
    keep_larger(&passed->largest_answered, measure);
    passed->answered_large += measure->size > task->inputs.largest_size / 2;
    passed->answered_values = MAX(passed->answered_values, measure->values);
    passed->answered_cases = MAX(passed->answered_cases, measure->cases);
    if (passed->inputs - passed->unanswered == 1)
        memcpy(passed->first_answer, outcome->answer, sizeof outcome->answer);
    passed->answers_differ |= strcmp(passed->first_answer, outcome->answer) != 0;
}

/* Names a few families that were not run at the largest size, so that the user can ask for
 * them with --family. The last in the list are taken, since those are particular to the problem's
 * shape. The text is empty if there are none. */
static char *families_left_out(const Findings *findings) {
    enum { MOST_NAMED = 3 };
    const Task *task = findings->task;
    Words names = {0};
    for (uint64_t i = families_in_use(task); i-- > 0 && names.count < MOST_NAMED;) {
        int family = family_in_use(task, i);
        if (family < MOST_FAMILIES && !findings->passed.largest[family].name)
            words_add(&names, task->inputs.families[family].name);
    }
    char *list = words_joined(&names, ",");
    char *text = *list ? formatted(" (--family %s sends some of them)", list) : copy_text("");
    free(list);
    words_clear(&names);
    return text;
}

/* Adds a gap if the strategy sent fewer inputs than it should. If a validator or a generator was
 * the cause, the gap says so. */
static void note_gap(const Strategy *strategy, const StrategyTally *tally, Findings *findings) {
    bool is_blocked =
        tally->refused > 0 && (tally->sent == 0 || strategy->traits & STRATEGY_LARGEST);
    uint64_t tried = tally->sent + (is_blocked ? 0 : tally->refused);
    if (tried >= strategy->wanted || (strategy->traits & STRATEGY_SMALLEST && is_blocked))
        return;
    char *some = tried ? formatted("%" PRIu64 " of the %" PRIu64 " ", strategy->wanted - tried,
                                   strategy->wanted)
                       : copy_text("");
    char *remark = NULL;
    if (is_blocked)
        remark = formatted(" (%s)", tally->why_refused);
    else if (strategy->traits & STRATEGY_LARGEST &&
             findings->task->inputs.origin == FROM_DESCRIPTION)
        remark = families_left_out(findings);
    words_take(&findings->gaps, formatted("%s%s%s", some, strategy->name, remark ? remark : ""));
    free(some);
    free(remark);
    bool was_refused = is_blocked && strcmp(tally->why_refused, VALIDATOR_REFUSED) == 0;
    findings->lacked_inputs |= was_refused;
    findings->lacked_time |= !was_refused;
    findings->missed_largest |= strategy->traits & STRATEGY_LARGEST;
}

/* Why no input was sent by any strategy with one of these traits. NULL if an input was sent, or
 * if no reason was recorded. */
static const char *why_none_was_sent(const Search *search, uint64_t traits) {
    const char *why = NULL;
    for (int i = 0; i < search->strategies.count; i++) {
        if (!(search->strategies.each[i].traits & traits))
            continue;
        if (search->tallies[i].sent)
            return NULL;
        why = search->tallies[i].why_refused ? search->tallies[i].why_refused : why;
    }
    return why;
}

void note_gaps(const Search *search, Findings *findings) {
    for (int i = 0; i < search->strategies.count; i++)
        note_gap(&search->strategies.each[i], &search->tallies[i], findings);
    if (search->unfinished > 0) {
        words_add(&findings->gaps, "some slow inputs, whose runs were stopped early");
        findings->lacked_time = true;
    }
    const char *no_small = why_none_was_sent(search, STRATEGY_SMALLEST | STRATEGY_SMALL);
    const char *no_largest = why_none_was_sent(search, STRATEGY_LARGEST | STRATEGY_AT_LARGEST);
    if (no_small || no_largest)
        findings->unmet =
            formatted("none of the %s inputs could be run: %s", no_small ? "smallest" : "largest",
                      no_small ? no_small : no_largest);
}
