/* What is known about one run of a program on one input. Many parts of joust gather these facts,
 * and none of them draws a conclusion: decision.h turns the facts into a verdict. */
#pragma once

#include "bench/judging/sanitizers.h"

/* How a run ended, whatever it printed. */
typedef enum {
    END_WELL,
    END_CRASHED,
    END_THREAD_CRASHED, /* by an uncaught exception, which left the exit status at 0 */
    END_OUT_OF_TIME,
    END_OUT_OF_MEMORY,
    END_TOO_MUCH_OUTPUT,
    END_REJECTED_IN_DIALOGUE,
    END_NOT_COMPILED,
    END_KINDS
} RunEnd;

/* Who vouches that the input is legal, which means that a judge may send it. */
typedef enum {
    INPUT_BY_RULES,          /* a validator, a generator, or a description that states every rule */
    INPUT_BY_EXAMPLE,        /* it is one of the problem's examples or tests */
    INPUT_IN_DOUBT,          /* only a draft description, which lists a rule as not understood */
    INPUT_CRASHES_REFERENCE, /* only a description, and the reference crashes on this input */
    INPUT_VOUCHERS
} InputVoucher;

static inline bool may_be_illegal(InputVoucher voucher) {
    return voucher == INPUT_IN_DOUBT || voucher == INPUT_CRASHES_REFERENCE;
}

/* Who gave the answer that the output is compared with. The first two values mean that there is no
 * answer. */
typedef enum {
    ANSWER_NONE,           /* nobody could give an answer in time */
    ANSWER_BY_EXPECTATION, /* nobody could, but the answers to other inputs say what one is like */
    ANSWER_BY_ITSELF,      /* the same program, in another run */
    ANSWER_BY_UNSOUND_REFERENCE,  /* the reference, which has a flaw on this input */
    ANSWER_BY_SKIPPING_REFERENCE, /* the reference, which may have exited before its answer */
    ANSWER_BY_MINORITY,           /* another solution, which has no majority behind it */
    ANSWER_BY_MAJORITY,
    ANSWER_BY_CHECKER, /* a checker or an interactor judges an output by itself */
    ANSWER_BY_REFERENCE,
    ANSWER_BY_FILE,
    ANSWER_VOUCHERS
} Voucher;

/* If every field is 0, the run ended well on a valid input, and its output was not compared. */
typedef struct {
    RunEnd end;
    FlawKind flaw; /* the most serious flaw that was found in the program on this input */
    InputVoucher input;
    Voucher answer;
    bool output_differs;
    bool lacks_checker; /* several outputs may be right, and there is no checker to tell which */
    /* The run was only just over its time limit, and other work may have slowed it by that much. */
    bool is_close_on_busy_machine;
} Evidence;

/* Whether an output that agrees with this voucher's answer is known to be right. A majority is no
 * proof, because its solutions may share a mistake. */
static inline bool is_proof(Voucher voucher) {
    return voucher == ANSWER_BY_CHECKER || voucher == ANSWER_BY_REFERENCE ||
           voucher == ANSWER_BY_FILE;
}

/* Whether somebody gave an answer to this input, whatever it is worth. */
static inline bool is_answered(Voucher voucher) {
    return voucher != ANSWER_NONE && voucher != ANSWER_BY_EXPECTATION;
}

static inline bool is_proof_or_majority(Voucher voucher) {
    return is_proof(voucher) || voucher == ANSWER_BY_MAJORITY;
}

/* Whether a judge, which sees only the exit status, would go on to look at the output. */
static inline bool exited_well(RunEnd end) {
    return end == END_WELL || end == END_THREAD_CRASHED;
}

static inline bool has_run_out(RunEnd end) {
    return end == END_OUT_OF_TIME || end == END_OUT_OF_MEMORY;
}
