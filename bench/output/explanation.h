/* Prints an answer to a built-in problem with the solution that achieves it, in words or as JSON.
 * Some answers have members, such as the players who can win. `member` then says whose solution to
 * show. */
#pragma once

#include "bench/output/json.h"
#include "solvers/cases.h"

/* The member that --winner names in `wanted`, or the first member if `wanted` is 0. Exits if the
 * answer has no such member. */
int32_t choose_member(const Problem *problem, const Answer *answer, int64_t wanted,
                      long case_number);

/* Prints a line such as "Possible winners: 1 3 6", if the answer has members. */
void print_members(FILE *out, const Problem *problem, const Answer *answer);

void explain_in_words(FILE *out, const Problem *problem, const void *instance, const Answer *answer,
                      int32_t member);

/* Explains the right answer to the first case that a program got wrong. `got` is the program's
 * output, and its first `matched` tokens are right. */
char *explain_missed_solution(const Batch *batch, const Format *format, const char *got,
                              size_t matched);

/* These write fields into a JSON object that the caller has opened. Call explain_as_json only after
 * answer_as_json. */
void answer_as_json(Json *json, const Problem *problem, const Answer *answer);
void explain_as_json(Json *json, const Problem *problem, const void *instance, const Answer *answer,
                     int32_t member);
