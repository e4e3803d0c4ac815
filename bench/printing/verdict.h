/* Prints the separate parts of a verdict. check.c puts them together. */
#pragma once

#include "bench/check/check.h"
#include "bench/output/json.h"

typedef struct {
    const CheckRequest *request;
    const Words *options; /* the options that the user must type again to repeat the check */
} CheckContext;

/* ---- The parts that every verdict has (verdict.c) */

/* Returns the name of the format that the program uses. Returns NULL for a folder, and if nothing
 * shows which format it is. */
const char *spoken_format(const Findings *findings);
void print_headline(const CheckRequest *request, const Findings *findings);
/* Says that a crash may be due to a small stack. Prints nothing if the system lets the stack
 * grow to the memory limit. */
void print_stack_advice(FILE *out, const Solver *solver, Limits limits);
/* Returns what the sanitizers found, or NULL if they found nothing. */
const char *warning_of(const Findings *findings);
void print_warning(const Findings *findings);
/* Says which name of the description joust took for the number of cases, why, and how to undo
 * that. Where that is plain to see, as with the name t, it is said only if `even_if_sure`. */
void print_guess_about_cases(FILE *out, const Task *task, bool even_if_sure);
void print_reference_crash(FILE *out, const Task *task, const char *saved_as);

/* ---- The verdict AC (acceptance.c) */

void print_acceptance(const CheckRequest *request, const Findings *findings);
void print_acceptance_json(Json *json, const CheckRequest *request, const Findings *findings);

/* ---- The verdict DISPUTED (disputes.c) */

/* Lists the statement's rules that a draft marks as not understood. */
void print_unstated_rules(FILE *out, const Task *task);
/* Prints nothing unless the verdict is DISPUTED. */
void print_dispute(FILE *out, const Findings *findings);
/* Prints the outline of a checker, but only if the dispute is due to a missing checker. */
void print_checker_skeleton(FILE *out, const Findings *findings);

/* ---- Failures (rejection.c) */

void print_rejection(CheckContext context, const Findings *findings);
void print_advice(FILE *out, const CheckRequest *request, const Findings *findings);
/* Returns the command that repeats the failure, for the caller to free. Returns NULL if the
 * failing input is not in a file. */
char *repeat_command(CheckContext context, const Findings *findings);
