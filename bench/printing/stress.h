/* Prints what `joust stress` found in a built-in problem or a folder. */
#pragma once

#include "bench/printing/check.h"
#include "bench/stress/stress.h"

/* `saved_as` is the counterexample's file, or NULL. */
void print_stress(const StressRequest *request, const StressFindings *found, const char *saved_as,
                  bool as_json);

/* Prints the results for a folder, whose solutions have been checked one by one. */
void print_folder_stress(CheckContext context, Findings *const *all, int count, bool as_json);
