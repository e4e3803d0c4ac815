/* The two parts of reading a table that take the time, for each instruction set. */
#pragma once

#include "solvers/common/isa.h"
#include "solvers/duel/duel.h"

/* Takes the row that starts at the reader's position if it is evenly spaced or not spaced at all.
 * Otherwise it takes nothing and returns false, and `row` holds rubbish. */
typedef bool ReadEvenRow(Text *text, int n, uint64_t *row);
ISA_DECLARE(ReadEvenRow, duel_read_even_row);

/* Whether exactly one of every pair wins. */
typedef bool PairsAgree(const Duel *duel);
ISA_DECLARE(PairsAgree, duel_pairs_agree);

/* The general reader, which takes any spacing and words the errors. `fighter` is whose row. */
bool duel_read_any_row(Text *text, int n, int fighter, uint64_t *row);
