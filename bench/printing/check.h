/* Prints what `joust check` found, as text, JSON or CSV. */
#pragma once

#include "bench/printing/verdict.h"

void print_findings(CheckContext context, const Findings *findings);
void print_findings_json(CheckContext context, const Findings *findings);

/* Prints the JSON for a fault in a supporting program, such as a checker. The object has the
 * keys of both `check --json` and `stress --json`. */
void print_fault_json(const Task *task, const Program *culprit, const char *input, const char *path,
                      const char *message);

/* These print a table with one row for each program that was checked (class.c). */
void print_class_table(Findings *const *all, int count);
void print_class_csv(FILE *out, Findings *const *all, int count);
