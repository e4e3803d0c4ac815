#include "bench/judging/decision.h"

#include "solvers/common/memory.h"

static const struct {
    /* Whether a flaw can give the verdict UB. A judge would never see the flaw. */
    bool rejects_undefined_behaviour;
    /* Whether a majority of the other solutions can make an output wrong. Files that merely lie
     * beside the checked program are not trusted that far. */
    bool majority_can_blame;
    /* Whether only the exit status says if a run crashed, as on a judge. The crash of one thread
     * then goes unnoticed. */
    bool goes_by_exit_status;
    /* Whether a run just over the limit on a busy machine is DISPUTED, and not TLE. */
    bool doubts_close_time_outs;
} policies[POLICIES] = {
    [POLICY_CHECK] = {.rejects_undefined_behaviour = true,
                      .majority_can_blame = false,
                      .doubts_close_time_outs = true},
    [POLICY_STRESS] = {.rejects_undefined_behaviour = true,
                       .majority_can_blame = true,
                       .doubts_close_time_outs = true},
    [POLICY_JUDGE] = {.rejects_undefined_behaviour = false,
                      .majority_can_blame = true,
                      .goes_by_exit_status = true},
    [POLICY_TRIAL] = {.rejects_undefined_behaviour = false, .majority_can_blame = false}};

static const Verdict verdict_of_end[END_KINDS] = {[END_WELL] = VERDICT_AC,
                                                  [END_CRASHED] = VERDICT_RE,
                                                  [END_THREAD_CRASHED] = VERDICT_RE,
                                                  [END_OUT_OF_TIME] = VERDICT_TLE,
                                                  [END_OUT_OF_MEMORY] = VERDICT_MLE,
                                                  [END_TOO_MUCH_OUTPUT] = VERDICT_OLE,
                                                  [END_REJECTED_IN_DIALOGUE] = VERDICT_WA,
                                                  [END_NOT_COMPILED] = VERDICT_CE};

bool answer_can_blame(Voucher voucher, Policy policy) {
    return is_proof(voucher) ||
           (voucher == ANSWER_BY_MAJORITY && policies[policy].majority_can_blame);
}

static bool differs_from_an_answer(Evidence evidence) {
    return evidence.output_differs && evidence.answer != ANSWER_NONE;
}

/* Whether the run's flaw is grave enough for the verdict UB. A hash function may overflow on
 * purpose, so an overflow does not count if the output is seen to be right. Nor does it count if
 * the output differs and a checker is missing, because that output may be right too. */
static bool is_undefined_behaviour(Evidence evidence) {
    if (evidence.flaw != FLAW_OVERFLOW)
        return evidence.flaw == FLAW_UNSET || evidence.flaw == FLAW_MEMORY;
    if (differs_from_an_answer(evidence))
        return !evidence.lacks_checker;
    return !is_proof_or_majority(evidence.answer);
}

static Reason reason_for_dispute(Evidence evidence) {
    if (evidence.lacks_checker)
        return REASON_NO_CHECKER;
    if (evidence.answer == ANSWER_BY_UNSOUND_REFERENCE)
        return REASON_UNSOUND_REFERENCE;
    if (evidence.answer == ANSWER_BY_SKIPPING_REFERENCE)
        return REASON_SKIPPING_REFERENCE;
    if (evidence.answer == ANSWER_BY_ITSELF)
        return REASON_DIFFERS_FROM_ITSELF;
    if (evidence.answer == ANSWER_BY_EXPECTATION)
        return REASON_UNUSUAL_OUTPUT;
    return REASON_SOLUTIONS_DIFFER;
}

static Decision decision_for(Verdict verdict, Reason reason) {
    return (Decision){.verdict = verdict, .reason = reason, .if_legal = verdict};
}

static Decision decide_on_legal_input(Evidence evidence, Policy policy) {
    bool differs = differs_from_an_answer(evidence);
    bool ended_well =
        policies[policy].goes_by_exit_status ? exited_well(evidence.end) : evidence.end == END_WELL;
    if (evidence.end == END_OUT_OF_TIME && evidence.is_close_on_busy_machine &&
        policies[policy].doubts_close_time_outs)
        return decision_for(VERDICT_DISPUTED, REASON_BUSY_MACHINE);
    if (!ended_well)
        return decision_for(verdict_of_end[evidence.end], REASON_BAD_END);
    if (differs && !evidence.lacks_checker && answer_can_blame(evidence.answer, policy))
        return decision_for(VERDICT_WA, REASON_WRONG_OUTPUT);
    if (policies[policy].rejects_undefined_behaviour && is_undefined_behaviour(evidence))
        return decision_for(VERDICT_UB, REASON_UNDEFINED_BEHAVIOUR);
    if (differs)
        return decision_for(VERDICT_DISPUTED, reason_for_dispute(evidence));
    return decision_for(VERDICT_AC, REASON_NOTHING_WRONG);
}

Decision decide(Evidence evidence, Policy policy) {
    Decision decision = decide_on_legal_input(evidence, policy);
    bool blames_a_run = decision.verdict != VERDICT_AC && decision.verdict != VERDICT_CE &&
                        decision.verdict != VERDICT_DISPUTED;
    if (blames_a_run && may_be_illegal(evidence.input)) {
        decision.verdict = VERDICT_DISPUTED;
        decision.reason = REASON_INPUT_IN_DOUBT;
    }
    return decision;
}

static const char *what_it_did(Verdict verdict) {
    static const char *const deeds[] = {
        [VERDICT_WA] = "gives another answer", [VERDICT_TLE] = "runs out of time",
        [VERDICT_MLE] = "runs out of memory",  [VERDICT_RE] = "crashes",
        [VERDICT_OLE] = "prints too much",     [VERDICT_UB] = "has undefined behaviour"};
    return deeds[verdict];
}

const char *decision_meaning(Decision decision) {
    switch (decision.reason) {
    case REASON_NO_CHECKER:
        return "the outputs differ, and there is no checker to judge them";
    case REASON_UNSOUND_REFERENCE:
        return "it differs from the reference, which has a fault on this input";
    case REASON_SKIPPING_REFERENCE:
        return "it differs from the reference, which may have given up";
    case REASON_DIFFERS_FROM_ITSELF:
        return "it gives different answers to the same case";
    case REASON_UNUSUAL_OUTPUT:
        return "its output looks wrong, on an input that the reference cannot answer";
    case REASON_BUSY_MACHINE:
        return "it is a little too slow, but the machine is busy";
    case REASON_INPUT_IN_DOUBT:
        return lasting(
            formatted("it %s on an input that may be illegal", what_it_did(decision.if_legal)));
    default:
        return verdict_meaning(decision.verdict);
    }
}

const char *end_meaning(RunEnd end) {
    return verdict_meaning(verdict_of_end[end]);
}
