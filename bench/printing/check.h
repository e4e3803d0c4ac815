/* What `joust check` found, for people and for programs (check.c). */
#pragma once

#include "bench/printing/verdict.h"

void print_findings(CheckContext context, const Findings *findings);
void print_findings_json(CheckContext context, const Findings *findings);

/* For a fault of a supporting program. It has the keys of `stress` too. */
void print_fault_json(const Task *task, const Program *culprit, const char *input, const char *path,
                      const char *message);

/* One row for each program (class.c). */
void print_class_table(Findings *const *all, int count);
void print_class_csv(FILE *out, Findings *const *all, int count);
