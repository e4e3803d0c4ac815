/* The one place where a verdict is given. No verdict is stored anywhere: whoever needs one asks
 * `decide` with the evidence. docs/verdicts.md lists the rules. */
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
    REASON_SOLUTIONS_DIFFER,
    REASON_DIFFERS_FROM_ITSELF,
    REASON_NO_OUTPUT,
    REASON_INPUT_IN_DOUBT
} Reason;

typedef struct {
    Verdict verdict;
    Reason reason;
    /* What the verdict would be if the input were known to be legal. A failure is shrunk and
     * explained by this, so that a crash on a doubtful input is still studied as a crash. */
    Verdict if_legal;
} Decision;

Decision decide(Evidence evidence, Policy policy);

/* Whether an output that differs from such an answer can be called wrong. */
bool answer_can_blame(Voucher voucher, Policy policy);

/* A few words, such as "wrong answer" or "the solutions differ". They last until joust ends. */
const char *decision_meaning(Decision decision);

/* The same for a run of which only the end matters, such as a generator's. */
const char *end_meaning(RunEnd end);
