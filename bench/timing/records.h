/* Reads the files that callgrind writes with --dump-instr=yes, --dump-line=no and no
 * compression. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>
#include <stdint.h>

enum { MOST_COUNTED_INPUTS = 64, NO_CALL = -1 };

/* How often one instruction was executed on each input. A record with a callee instead holds all
 * the steps inside the calls that the instruction made to that function. `object`, `callee` and
 * `function` are indexes into the lists of names in Records. */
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

/* Reads one file for each input. Returns false if one is missing or cut short. */
bool records_read(Records *records, const Words *paths);

/* Reads the file of a single input. The arrays `steps` and `totals` are then indexed by Event, and
 * not by input. With `only_dumps`, what callgrind counted after its last dump is left out. */
bool records_read_events(Records *records, const char *path, bool only_dumps);

void records_release(Records *records);
