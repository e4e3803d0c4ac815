/* A scratch folder in which a program is given one input after another, and judged. */
#pragma once

#include "bench/check/program.h"
#include "solvers/cases.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_RE,
    VERDICT_OLE,
    VERDICT_CE
} Verdict;

extern const char *const verdict_codes[], *const verdict_meanings[];

enum { OUTPUT_LIMIT = 16 << 20, KEPT_BYTES = 16 << 10 };

typedef struct {
    double seconds;
    int64_t memory_bytes;
    char *files[2]; /* the names of the input and output files */
} Limits;

/* It holds no pointers, so that it can be passed between processes. */
typedef struct {
    Verdict verdict;
    int status; /* as from waitpid */
    double seconds;
    int64_t peak_bytes;
    size_t tokens_matched;   /* before the first difference */
    char output[KEPT_BYTES]; /* the start of each */
    char errors[KEPT_BYTES];
} Outcome;

typedef struct {
    const Limits *limits;
    char *folder, *input, *output_file, *output, *errors;
} Desk;

Desk desk_open(const char *scratch, const char *name, const Program *program, const Limits *limits);
void desk_close(Desk *desk);

/* One run. The sanitizer build is given no memory limit. */
typedef struct {
    const Words *command;
    double seconds;
    bool sanitized;
} Attempt;

void desk_judge(const Desk *desk, Attempt attempt, const Batch *batch, const Format *format,
                Outcome *outcome);

size_t count_tokens(const char *text);
