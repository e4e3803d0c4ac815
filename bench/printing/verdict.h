/* The parts of a verdict, from which check.c puts one together. */
#pragma once

#include "bench/check/check.h"
#include "bench/output/json.h"

typedef struct {
    const CheckRequest *request;
    const Words *options; /* those that a repeat of the check needs */
} CheckContext;

/* verdict.c: what every verdict has. The format is NULL for a folder, and where nothing shows which
 * one the program speaks. */
const char *spoken_format(const Findings *findings);
void print_headline(const CheckRequest *request, const Findings *findings);
/* For a solver that crashed. It prints nothing where the system grants all the stack. */
void print_stack_advice(FILE *out, const Solver *solver, Limits limits);
/* What the sanitizers found, or NULL. */
const char *warning_of(const Findings *findings);
void print_warning(const Findings *findings);
void print_reference_crash(FILE *out, const Task *task, const char *saved_as);

/* acceptance.c */
void print_acceptance(const CheckRequest *request, const Findings *findings);
void print_acceptance_json(Json *json, const CheckRequest *request, const Findings *findings);

/* disputes.c. The last two print nothing for a verdict that they do not concern. */
void print_unstated_rules(FILE *out, const Task *task);
void print_dispute(FILE *out, const Findings *findings);
void print_checker_skeleton(FILE *out, const Findings *findings);

/* rejection.c. The command is NULL if the failing input is in no file. */
void print_rejection(CheckContext context, const Findings *findings);
void print_advice(FILE *out, const CheckRequest *request, const Findings *findings);
char *repeat_command(CheckContext context, const Findings *findings);
