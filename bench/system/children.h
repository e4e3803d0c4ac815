/* Keeps track of the processes that joust has forked. Whenever joust exits, even on Ctrl-C in the
 * middle of other work, it first ends these children. Ctrl-Z pauses the children along with
 * joust. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* The kind decides how a child is ended. When joust exits, it ends the kinds in this order. */
typedef enum {
    CHILD_WORKER,  /* does part of joust's work, and is ended by SIGTERM */
    CHILD_PROGRAM, /* leads a process group of its own, and the whole group is killed */
    CHILD_HELPER,  /* ignores Ctrl-C, and exits by itself when its channel closes */
    CHILD_CLEANER  /* like a helper, but is ended last, to remove the scratch folders */
} ChildKind;

enum { MOST_WORKERS = 256 };

/* Forks, and returns what fork() returns. If `channel` is not NULL, the parent and the child each
 * get their own end of a connected socket in it. A worker cannot have a channel. */
pid_t child_fork(ChildKind kind, int *channel);

/* Makes every later child close this descriptor as it starts. A lock on the descriptor is then
 * released when joust itself exits, and not when the last of its children does. Only one descriptor
 * can be registered. */
void keep_from_children(int descriptor);

/* Ends the child, and returns its status as waitpid gives it. */
int child_end(pid_t child);

/* Stops tracking a child that the caller has already waited for. */
void child_forget(pid_t child);

void children_end_all(void);

/* Between these two calls, Ctrl-Z and the signals that would end joust are delayed. Pairs of calls
 * may be nested. */
void signals_hold(void);
void signals_release(void);
