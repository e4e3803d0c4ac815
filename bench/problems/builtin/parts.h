/* What the files of this folder share. */
#pragma once

#include "bench/problems/task.h"
#include "generators/generator.h"

typedef struct {
    const Generator *generator;
    const Judge *judge; /* what the contest's judge may send */
} BuiltIn;

static inline const Generator *generator_of_task(const Task *task) {
    return ((const BuiltIn *)task->kind_data)->generator;
}

static inline const Judge *judge_of(const Task *task) {
    return ((const BuiltIn *)task->kind_data)->judge;
}

/* ---- instances.c */

/* A shape with this size and with the settings in a list such as "name=N,name=N". Settings that the
 * problem does not have are ignored. */
Shape shape_with_settings(const Generator *generator, int64_t size, const char *settings);

/* Makes the part of the task that in_process.h describes. It lasts until joust ends. */
const TaskInProcess *in_process_part_of(const Generator *generator);

void write_built_in_input(Task *task, const InputOrder *order, FILE *out);

/* ---- strategies.c */

void add_built_in_strategies(Task *task, Strategy **strategies, int *count);
