/* An address just past the end of an array is the usual end of a range, as in sort(&a[0], &a[n]).
 * A check of the index cannot tell that from a read or a write, so the source is consulted. Where
 * it takes such an address, only AddressSanitizer's word counts, since that sees real accesses. */
#pragma once

#include <stdbool.h>

/* Whether this C or C++ text has an `&a[i]` that is not an argument of scanf. */
bool takes_address_of_element(const char *text);

/* Whether it gives two rows of a table as the ends of a range, as in fill(t[0], t[n], 0). */
bool takes_range_of_rows(const char *text);
