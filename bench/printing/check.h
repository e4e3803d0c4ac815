/* What `joust check` found, for people and for programs. */
#pragma once

#include "bench/check/check.h"
#include "bench/output/json.h"

typedef struct {
    const CheckRequest *request;
    const Words *options; /* those that a repeat of the check needs */
} CheckContext;

void print_findings(CheckContext context, const Findings *findings);
void print_findings_json(CheckContext context, const Findings *findings);

/* One row for each program (class.c). */
void print_class_table(Findings *const *all, int count);
void print_class_csv(FILE *out, Findings *const *all, int count);

/* The parts of the first two: verdict.c, acceptance.c and rejection.c. */
void print_headline(const CheckRequest *request, const Findings *findings);
void print_warning(const Findings *findings);
void print_acceptance(const CheckRequest *request, const Findings *findings);
void print_acceptance_json(Json *json, const CheckRequest *request, const Findings *findings);
void print_rejection(CheckContext context, const Findings *findings);
void print_advice(FILE *out, const CheckRequest *request, const Findings *findings);

/* NULL if the failing input is in no file. */
char *repeat_command(CheckContext context, const Findings *findings);

/* NULL for a folder, and where nothing shows which format the program speaks. */
const char *spoken_format(const Findings *findings);
