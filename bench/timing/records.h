/* What callgrind wrote, with --dump-instr=yes --dump-line=no and no compression. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>
#include <stdint.h>

enum { MOST_COUNTED_INPUTS = 64, NO_CALL = -1 };

/* The steps of one instruction itself; or all those inside the calls that it made to one function.
 * Functions have numbers from 0 up. */
typedef struct {
    int64_t object, address;
    int64_t callee; /* NO_CALL for the instruction's own steps */
    int64_t function;
    int64_t steps[MOST_COUNTED_INPUTS];
} Record;

typedef struct {
    Record *each;
    size_t count;
    int input_count;
    Words functions;                     /* their names */
    Words objects;                       /* the paths of the program and its shared libraries */
    int64_t totals[MOST_COUNTED_INPUTS]; /* all the steps on each input */
} Records;

/* There is one file for each input. False if one is missing or cut short. */
bool records_read(Records *records, const Words *paths);

/* One input's file, with a count for each Event in place of each input. With `only_dumps`, what
 * callgrind counted after its last dump is left out. */
bool records_read_events(Records *records, const char *path, bool only_dumps);

void records_release(Records *records);
