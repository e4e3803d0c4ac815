/* An optional part of a task: the formats in which different judges write its inputs and answers.
 * A task is always in one of them. To work in another, ask for a copy of the task. */
#pragma once

#include "solvers/problem.h"

typedef struct Task Task;

typedef struct {
    const Format *all;     /* the first is the default, and the list ends with an empty one */
    const Format *current; /* the one that this task is in */

    /* A copy of the task, in this format. */
    Task *(*in_format)(const Task *task, const Format *format);
    /* A copy of the task, in the format that this input seems to have. If no format is recognised,
     * the copy is in the default format. */
    Task *(*in_format_of)(const Task *task, const char *input, size_t size);
    /* A copy that allows any input that joust can read, and not only those that the judge sends. */
    Task *(*without_limits)(const Task *task);
} TaskFormats;
