#include "bench/problems/climb.h"

#include <string.h>

/* An input that is only as high as the summit may be this many bytes longer. */
enum { MOST_IDLE_GROWTH = 2 };

void summit_open(Summit *summit) {
    lock_open(&summit->lock);
    *summit->input = '\0';
}

void summit_offer(Summit *summit, const char *input, double height) {
    size_t length = strnlen(input, MOST_SUMMIT_BYTES);
    if (length == MOST_SUMMIT_BYTES)
        return;
    lock_take(&summit->lock);
    if (!*summit->input || height > summit->height ||
        (height == summit->height && length <= strlen(summit->input) + MOST_IDLE_GROWTH)) {
        summit->height = height;
        memcpy(summit->input, input, length + 1);
    }
    lock_release(&summit->lock);
}

char *summit_input(Summit *summit) {
    lock_take(&summit->lock);
    char *copy = *summit->input ? copy_text(summit->input) : NULL;
    lock_release(&summit->lock);
    return copy;
}

char *climb_step(Task *task, const char *input, Random *random, double deadline) {
    if (task->edits.nudge)
        return task->edits.nudge(task, input, random, deadline);
    return task->edits.mutate ? task->edits.mutate(task, input, NULL, random, deadline) : NULL;
}
