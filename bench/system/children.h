/* The processes that joust has forked. However it ends, Ctrl-C included, it ends them first, from
 * wherever it happens to be. Ctrl-Z pauses them with it. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef enum {
    CHILD_WORKER,  /* told to end by SIGTERM */
    CHILD_PROGRAM, /* has a process group of its own, which is killed */
    CHILD_HELPER,  /* ends by itself when its channel closes, and outlasts Ctrl-C to do so */
    CHILD_CLEANER  /* the same, after all the others */
} ChildKind;

enum { MOST_WORKERS = 256 };

/* As fork(). The last three kinds can have a channel: a socket whose own end each side gets. */
pid_t child_fork(ChildKind kind, int *channel);

/* Every later child closes this descriptor as it starts. A lock on it then ends with joust itself,
 * and not with the last of its children. There can be one such descriptor. */
void keep_from_children(int descriptor);

/* Ends one, and returns its status as from waitpid. */
int child_end(pid_t child);

/* For one that the caller has waited for itself. */
void child_forget(pid_t child);

void children_end_all(void);

/* Signals that would end joust wait between these two. */
void signals_hold(void);
void signals_release(void);
