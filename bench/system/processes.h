/* What Linux's /proc says of running processes. On other systems, nothing is known of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#ifdef __linux__
#define CAN_WATCH_PROCESSES true
#else
#define CAN_WATCH_PROCESSES false
#endif

typedef struct {
    int64_t resident_bytes;
    double cpu_seconds;
    bool wants_to_run;
} GroupUse;

GroupUse group_use(pid_t group);

typedef enum {
    ACTIVITY_WAITING, /* as for input */
    ACTIVITY_NAPPING, /* for a set time; also what is said where nothing can be known */
    ACTIVITY_RUNNING  /* or ready to, or starting or ending */
} Activity;

/* That of the group's busiest thread. */
Activity group_activity(pid_t group);

/* Ends the descendants that left their process group, and came to this one as orphans. */
void end_orphans(void);
