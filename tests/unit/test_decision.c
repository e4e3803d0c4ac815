/* The verdict for every combination of evidence and policy, against the table in docs/verdicts.md.
 * No process is started. */
#include "bench/judging/decision.h"
#include "tests/unit/testing.h"

#define ONE(value) (1U << (value))
#define YES ONE(true)
#define NO ONE(false)
#define PROOF (ONE(ANSWER_BY_FILE) | ONE(ANSWER_BY_REFERENCE) | ONE(ANSWER_BY_CHECKER))
#define SOMEBODY (~ONE(ANSWER_NONE))
#define NO_BACKING (~(PROOF | ONE(ANSWER_BY_MAJORITY)))
#define SEARCHES (ONE(POLICY_CHECK) | ONE(POLICY_STRESS))

/* Each of the first seven is a set of values, and an empty set stands for any. The first rule that
 * fits gives the verdict on a legal input. */
typedef struct {
    unsigned end, flaw, answer, differs, lacks_checker, is_close, policy;
    Verdict verdict;
    Reason reason;
} Rule;

#define GIVES(code, why) .verdict = VERDICT_##code, .reason = REASON_##why

static const Rule rules[] = {
    {.end = ONE(END_NOT_COMPILED), GIVES(CE, BAD_END)},
    {.end = ONE(END_CRASHED), GIVES(RE, BAD_END)},
    {.end = ONE(END_THREAD_CRASHED), .policy = ~ONE(POLICY_JUDGE), GIVES(RE, BAD_END)},
    {.end = ONE(END_OUT_OF_TIME),
     .is_close = YES,
     .policy = SEARCHES,
     GIVES(DISPUTED, BUSY_MACHINE)},
    {.end = ONE(END_OUT_OF_TIME), GIVES(TLE, BAD_END)},
    {.end = ONE(END_OUT_OF_MEMORY), GIVES(MLE, BAD_END)},
    {.end = ONE(END_TOO_MUCH_OUTPUT), GIVES(OLE, BAD_END)},
    {.end = ONE(END_REJECTED_IN_DIALOGUE), GIVES(WA, BAD_END)},
    {.answer = PROOF, .differs = YES, .lacks_checker = NO, GIVES(WA, WRONG_OUTPUT)},
    {.answer = ONE(ANSWER_BY_MAJORITY),
     .differs = YES,
     .lacks_checker = NO,
     .policy = ONE(POLICY_STRESS) | ONE(POLICY_JUDGE),
     GIVES(WA, WRONG_OUTPUT)},
    {.flaw = ONE(FLAW_MEMORY) | ONE(FLAW_UNSET),
     .policy = SEARCHES,
     GIVES(UB, UNDEFINED_BEHAVIOUR)},
    {.answer = SOMEBODY, .differs = YES, .lacks_checker = YES, GIVES(DISPUTED, NO_CHECKER)},
    {.flaw = ONE(FLAW_OVERFLOW),
     .answer = NO_BACKING,
     .policy = SEARCHES,
     GIVES(UB, UNDEFINED_BEHAVIOUR)},
    {.flaw = ONE(FLAW_OVERFLOW),
     .differs = YES,
     .policy = SEARCHES,
     GIVES(UB, UNDEFINED_BEHAVIOUR)},
    {.answer = ONE(ANSWER_BY_UNSOUND_REFERENCE),
     .differs = YES,
     GIVES(DISPUTED, UNSOUND_REFERENCE)},
    {.answer = ONE(ANSWER_BY_SKIPPING_REFERENCE),
     .differs = YES,
     GIVES(DISPUTED, SKIPPING_REFERENCE)},
    {.answer = ONE(ANSWER_BY_ITSELF), .differs = YES, GIVES(DISPUTED, DIFFERS_FROM_ITSELF)},
    {.answer = ONE(ANSWER_BY_EXPECTATION), .differs = YES, GIVES(DISPUTED, UNUSUAL_OUTPUT)},
    {.answer = SOMEBODY, .differs = YES, GIVES(DISPUTED, SOLUTIONS_DIFFER)},
    {GIVES(AC, NOTHING_WRONG)}};

enum { FLAW_KINDS = FLAW_MEMORY + 1 };
enum {
    COMBINATIONS = END_KINDS * FLAW_KINDS * INPUT_VOUCHERS * ANSWER_VOUCHERS * 2 * 2 * 2 * POLICIES
};

static int next_digit(int *number, int base) {
    int digit = *number % base;
    *number /= base;
    return digit;
}

static Evidence combination(int number, Policy *policy) {
    Evidence evidence;
    evidence.end = (RunEnd)next_digit(&number, END_KINDS);
    evidence.flaw = (FlawKind)next_digit(&number, FLAW_KINDS);
    evidence.input = (InputVoucher)next_digit(&number, INPUT_VOUCHERS);
    evidence.answer = (Voucher)next_digit(&number, ANSWER_VOUCHERS);
    evidence.output_differs = next_digit(&number, 2);
    evidence.lacks_checker = next_digit(&number, 2);
    evidence.is_close_on_busy_machine = next_digit(&number, 2);
    *policy = (Policy)number;
    return evidence;
}

static bool allows(unsigned set, unsigned value) {
    return set == 0 || set & ONE(value);
}

static const Rule *rule_for(Evidence evidence, Policy policy) {
    const Rule *rule = rules;
    while (!(
        allows(rule->end, evidence.end) && allows(rule->flaw, evidence.flaw) &&
        allows(rule->answer, evidence.answer) && allows(rule->differs, evidence.output_differs) &&
        allows(rule->lacks_checker, evidence.lacks_checker) &&
        allows(rule->is_close, evidence.is_close_on_busy_machine) && allows(rule->policy, policy)))
        rule++;
    return rule;
}

TEST(every_combination_gets_the_verdict_of_the_first_rule_that_fits) {
    int uses[COUNT_OF(rules)] = {0};
    for (int number = 0; number < COMBINATIONS; number++) {
        Policy policy;
        Evidence evidence = combination(number, &policy);
        const Rule *rule = rule_for(evidence, policy);
        bool is_doubted =
            (evidence.input == INPUT_IN_DOUBT || evidence.input == INPUT_CRASHES_REFERENCE) &&
            !(ONE(rule->verdict) & (ONE(VERDICT_AC) | ONE(VERDICT_CE) | ONE(VERDICT_DISPUTED)));
        Decision decision = decide(evidence, policy);
        assert_int_equal(decision.if_legal, rule->verdict);
        assert_int_equal(decision.verdict, is_doubted ? VERDICT_DISPUTED : rule->verdict);
        assert_int_equal(decision.reason, is_doubted ? REASON_INPUT_IN_DOUBT : rule->reason);
        assert_null(strstr(decision_meaning(decision), "(null)"));
        uses[rule - rules]++;
    }
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        assert_true(uses[i] > 0);
}

TEST(only_proof_blames_and_no_failure_is_accepted) {
    for (int number = 0; number < COMBINATIONS; number++) {
        Policy policy;
        Evidence evidence = combination(number, &policy);
        Verdict verdict = decide(evidence, policy).verdict;
        if (verdict == VERDICT_AC)
            assert_true((evidence.end == END_WELL ||
                         (evidence.end == END_THREAD_CRASHED && policy == POLICY_JUDGE)) &&
                        (!evidence.output_differs || evidence.answer == ANSWER_NONE));
        else if (verdict != VERDICT_CE && verdict != VERDICT_DISPUTED)
            assert_true(evidence.input == INPUT_BY_RULES || evidence.input == INPUT_BY_EXAMPLE);
        if (verdict == VERDICT_WA && evidence.end == END_WELL && policy == POLICY_CHECK)
            assert_true(ONE(evidence.answer) & PROOF && !evidence.lacks_checker);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_gets_the_verdict_of_the_first_rule_that_fits),
        cmocka_unit_test(only_proof_blames_and_no_failure_is_accepted),
    };
    return cmocka_run_group_tests_name("decision", tests, NULL, NULL);
}
