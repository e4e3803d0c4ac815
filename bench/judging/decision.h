/* Turns the evidence about a run into a verdict. This is the only place that does so, and no
 * verdict is stored: code that needs one calls `decide`. docs/verdicts.md lists the rules. */
#pragma once

#include "bench/judging/evidence.h"
#include "bench/judging/verdict.h"

/* What the verdict is for. decision.c lists what differs between the policies. */
typedef enum {
    POLICY_CHECK,  /* `check`: a search for one program's mistakes */
    POLICY_STRESS, /* `stress`: the same, for all the solutions of a folder together */
    POLICY_JUDGE, /* marking as a judge would: `--tests-only`, a package's `stress`, and `export` */
    POLICY_TRIAL, /* a quick trial, before a program is timed or may vote on answers */
    POLICIES
} Policy;

typedef enum {
    REASON_NOTHING_WRONG,
    REASON_BAD_END,
    REASON_WRONG_OUTPUT,
    REASON_UNDEFINED_BEHAVIOUR,
    /* The others are the reasons for DISPUTED. */
    REASON_NO_CHECKER,
    REASON_UNSOUND_REFERENCE,
    REASON_SKIPPING_REFERENCE,
    REASON_SOLUTIONS_DIFFER,
    REASON_DIFFERS_FROM_ITSELF,
    REASON_UNUSUAL_OUTPUT,
    REASON_BUSY_MACHINE,
    REASON_INPUT_IN_DOUBT
} Reason;

typedef struct {
    Verdict verdict;
    Reason reason;
    /* What the verdict would be if the input were known to be legal. Shrinking and explanations use
     * this verdict, so that a crash on a doubtful input is still studied as a crash. */
    Verdict if_legal;
} Decision;

Decision decide(Evidence evidence, Policy policy);

/* Whether an output can be called wrong because it differs from an answer with this voucher. */
bool answer_can_blame(Voucher voucher, Policy policy);

/* The decision in a few words, such as "wrong answer" or "the solutions differ". The text lasts
 * until joust ends. */
const char *decision_meaning(Decision decision);

/* Like decision_meaning, for a run where only the way it ended matters, such as a generator's. */
const char *end_meaning(RunEnd end);
