/* An address just past the end of an array is the usual end of a range, as in sort(&a[0], &a[n]).
 * A check of the index cannot tell that from a read or a write, so the C or C++ source is
 * consulted. Where it takes such an address, only AddressSanitizer's word counts, since that sees
 * real accesses.
 */
#pragma once

#include <stdbool.h>

/* Whether the text has an `&a[i]` anywhere, other than in a comment or as an argument of scanf. It
 * may also go through a reference, as in `&matrix(0, n)`, or `int &last = a[n]` and then `&last`.
 */
bool takes_address_of_element(const char *text);

/* Whether a header beside the source at this path has one. */
bool own_header_takes_address(const char *source);

/* Whether a statement on this line has one, or uses a macro that has. */
bool line_may_take_address(const char *text, long line);

/* Whether the expression with subscripts at this place only forms an address. It does after an &,
 * and with fewer subscripts than the array has dimensions, as in fill(t[0], t[n], 0). */
bool only_forms_address(const char *text, long line, long column, int dimensions);
