/* A division, a square root or an atomic operation counts as one instruction, and takes as long as
 * tens of others. These are called slow instructions here. */
#pragma once

#include "bench/timing/records.h"

/* How many slow instructions the program executed in its busiest code. The records must come from
 * records_read_events. Returns 0 if objdump is missing. */
double count_slow_instructions(const Records *records, const char *binary);
