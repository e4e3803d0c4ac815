/* The verdicts and their names. decision.h says when each is given. */
#pragma once

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_RE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_DISPUTED, /* something went wrong, and nothing proves that the program is at fault */
    VERDICT_UB
} Verdict;

static inline const char *verdict_code(Verdict verdict) {
    return (const char *const[]){
        "AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "DISPUTED", "UB"}[verdict];
}

static inline const char *verdict_meaning(Verdict verdict) {
    return (const char *const[]){"accepted",
                                 "wrong answer",
                                 "time limit exceeded",
                                 "memory limit exceeded",
                                 "run-time error",
                                 "output limit exceeded",
                                 "compile error",
                                 "the solutions differ",
                                 "undefined behaviour"}[verdict];
}
