/* Cross-checking a built-in problem's variants, in process. Nothing here prints results. */
#pragma once

#include "bench/problems/task.h"
#include "bench/stress/campaign.h"
#include "bench/stress/crosscheck.h"

typedef struct {
    Task *task; /* in its default format */
    Selection selection;
    Campaign campaign;
    uint64_t first, end; /* the numbers of the cases */
    double seconds;
    double hang_seconds; /* a case that takes longer is a failure */
    int jobs;
} StressRequest;

typedef struct {
    bool agreed;
    uint64_t cases, out_of_reach;
    double elapsed;
    char *coverage;

    /* After a failure. */
    uint64_t failed_case;
    char *input;   /* in the problem's default format */
    char *answers; /* what each variant did with it */
    bool is_shrunk_fully;
    char *objection; /* why the judge would not send it, or NULL */
} StressFindings;

StressFindings stress_variants(const StressRequest *request);

/* Shrinks and describes a failing case (disagreement.c). `status` is how its worker died, or 0. */
void study_disagreement(const StressRequest *request, int status, StressFindings *found);
