/* Reads what Linux's /proc says about running processes. On other systems this information is not
 * available. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#ifdef __linux__
#define CAN_WATCH_PROCESSES true
#else
#define CAN_WATCH_PROCESSES false
#endif

/* What the processes of one process group use together. */
typedef struct {
    int64_t resident_bytes;
    double cpu_seconds;
    bool wants_to_run; /* one of the processes is running, or is waiting for a core */
} GroupUse;

GroupUse group_use(pid_t group);

typedef enum {
    ACTIVITY_WAITING, /* blocked until something happens, such as input arriving */
    ACTIVITY_NAPPING, /* sleeping for a set time; also the answer on a system without /proc */
    ACTIVITY_RUNNING  /* running, ready to run, starting or ending */
} Activity;

/* The activity of the busiest thread in the process group. */
Activity group_activity(pid_t group);

/* Kills the descendants that left their process group and, as orphans, became children of this
 * process. */
void end_orphans(void);
