/* Checks a built-in problem's variants against each other, by calling them inside joust. Nothing
 * here prints results. */
#pragma once

#include "bench/problems/task.h"
#include "bench/stress/campaign.h"
#include "bench/stress/crosscheck.h"

typedef struct {
    Task *task; /* in its default format */
    Selection selection;
    Campaign campaign;
    uint64_t first, end; /* the cases from number `first` up to, but not including, `end` */
    double seconds;
    double hang_seconds; /* a case that takes longer is a failure */
    int jobs;
} StressRequest;

typedef struct {
    bool agreed;
    uint64_t cases, out_of_reach;
    double elapsed;
    char *coverage;

    /* These fields are set after a failure. */
    uint64_t failed_case;
    char *input;   /* in the problem's default format */
    char *answers; /* what each variant did with the input */
    bool is_shrunk_fully;
    char *objection; /* why the judge would not send the input, or NULL */
} StressFindings;

StressFindings stress_variants(const StressRequest *request);

/* Shrinks and describes a failing case (disagreement.c). `status` tells how the worker that ran
 * the case died, and is 0 if it did not die. */
void study_disagreement(const StressRequest *request, int status, StressFindings *found);
