/* A division, a square root or an atomic operation counts as one instruction, and takes as long as
 * tens of others. These are called slow instructions here. */
#pragma once

#include "bench/timing/records.h"

/* How many of those the program ran in its busiest code, by a file that records_read_events has
 * read. It is 0 where objdump is missing. */
double count_slow_instructions(const Records *records, const char *binary);
