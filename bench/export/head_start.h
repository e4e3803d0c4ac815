/* A slow reference is filed under time_limit_exceeded only once it has been seen to pass the limit.
 * That wait can take longer than all the rest of an export. So the reference gets a head start: it
 * runs on one largest input in the background, while the tests are being chosen. The solutions get
 * their verdicts only after that run has ended, so it cannot slow them. */
#pragma once

#include "bench/marking/marks.h"

typedef struct {
    char *input; /* NULL if no run was begun */
    pid_t process;
    Mark *mark; /* in shared memory */
} HeadStart;

/* Begins the run, and takes ownership of the input. */
HeadStart head_start_begin(const CheckRequest *request, char *input);

/* If the input has become one of the tests, this waits for the run, and records a time-out in the
 * reference's marks. Otherwise it stops the run. */
void head_start_finish(HeadStart *head_start, const Example *tests, Marks *of_reference);
