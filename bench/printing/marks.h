/* Prints how programs did on a fixed set of tests, with one row for each program. */
#pragma once

#include "bench/marking/marks.h"

void print_marks_table(const Task *task, const Marks *all, int count);
void print_marks_json(const Task *task, const Marks *marks);

/* The CSV also has a column for each test. */
void print_marks_csv(FILE *out, const Task *task, const Marks *all, int count);
