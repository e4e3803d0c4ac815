/* The part of a task that says which inputs are valid. Each text that is returned is the caller's
 * to free. */
#pragma once

#include "bench/judging/program.h"
#include "bench/problems/inputs.h"

typedef struct {
    Program *program;
    Words arguments;
} Validator;

/* The parts of a statement that `joust new --from` could not turn into a description. That command
 * lists them in comments of the draft, and each gap counts until the user deletes its comment. */
typedef struct {
    const char *path; /* the description's file */
    Words rules;      /* the statement's sentences that the description does not state */
    bool needs_checker, needs_interactor;
} DraftGaps;

typedef struct {
    /* Returns NULL if the judge may send the input. Otherwise returns a message that names the line
     * and the rule that is broken. */
    char *(*objection)(Task *task, const char *input, size_t size);
    /* Returns the input with its spaces and line breaks as the judge would write them. Returns NULL
     * if the input cannot be read at all, and `reason` then says why. */
    char *(*tidy)(Task *task, const char *input, size_t size, char **reason);
    /* Optional: says in words how the input goes beyond all of a package's own tests. Returns NULL
     * if it does not, or if that cannot be told. */
    char *(*oddity)(Task *task, const char *input);

    const char *description_path; /* the path of input.spec; NULL unless the user wrote one */
    DraftGaps draft;
    Validator *validators;
    int validator_count;
} TaskRules;
