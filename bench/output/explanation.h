/* An answer with its solution, in words or as JSON. `member` is which of its members to show. */
#pragma once

#include "bench/output/json.h"
#include "solvers/cases.h"

/* The member that --winner names, or the first. Exits if it is not one of the answer's. */
int32_t choose_member(const Problem *problem, const Answer *answer, int64_t wanted,
                      long case_number);

/* "winners: 1 3 6", if answers have members. */
void print_members(FILE *out, const Problem *problem, const Answer *answer);

void explain_in_words(FILE *out, const Problem *problem, const void *instance, const Answer *answer,
                      int32_t member);

/* For the case in which a program's output first differs, after so many right values. */
char *explain_missed_solution(const Batch *batch, const Format *format, const char *got,
                              size_t matched);

/* These write an object's members without its braces; the second follows the first. */
void answer_as_json(Json *json, const Problem *problem, const Answer *answer);
void explain_as_json(Json *json, const Problem *problem, const void *instance, const Answer *answer,
                     int32_t member);
