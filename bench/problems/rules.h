/* The part of a task that says which inputs are valid. Each text that is returned is the caller's
 * to free. */
#pragma once

#include "bench/judging/program.h"
#include "bench/problems/inputs.h"

typedef struct {
    Program *program;
    Words arguments;
} Validator;

/* What `joust new --from` could not read in a statement. It lists these in comments of the
 * description, and each holds until the user deletes its comment. */
typedef struct {
    const char *path; /* of the description */
    Words rules;      /* the statement's sentences that the description does not state */
    bool needs_checker, needs_interactor;
} DraftGaps;

typedef struct {
    /* NULL if the judge may send the input; otherwise the line, and the rule that it breaks. */
    char *(*objection)(Task *task, const char *input, size_t size);
    /* The input with its spaces and line breaks as the judge would write them. NULL if it cannot be
     * read at all, and `reason` then says why. */
    char *(*tidy)(Task *task, const char *input, size_t size, char **reason);
    /* Optional: says in words how the input is unlike every one of a package's tests; or NULL. */
    char *(*oddity)(Task *task, const char *input);

    const char *description_path; /* of input.spec; NULL unless the user wrote one */
    DraftGaps draft;
    Validator *validators;
    int validator_count;
} TaskRules;
