/* The verdict of `joust check`, in words or as JSON. */
#pragma once

#include "bench/check/checking.h"
#include "bench/commands/command.h"

void print_compile_error(const Call *call, const Checking *checking);
void print_acceptance(const Call *call, Checking *checking);
void print_rejection(const Call *call, const Checking *checking);

/* What those share. */
void verdict_begin_json(const Checking *checking, Verdict verdict, const char *input,
                        const char *expected, const char *got);
void verdict_print_headline(Verdict verdict);
void verdict_print_warning(const Call *call, const Checking *checking);
