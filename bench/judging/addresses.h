/* Finds the places where a C or C++ source takes the address of an array's element.
 *
 * An address just past the end of an array is the usual end of a range, as in sort(&a[0], &a[n]). A
 * run-time check of the index cannot tell that from a read or a write out of bounds, so joust looks
 * at the source. Where the source takes such an address, only a report from AddressSanitizer counts
 * as an access, because AddressSanitizer sees the real reads and writes. */
#pragma once

#include <stdbool.h>

/* Whether the text has an `&a[i]` anywhere, other than in a comment or as an argument of scanf. The
 * address may also be taken through a reference, as in `&matrix(0, n)`, or `int &last = a[n]` and
 * then `&last`. */
bool takes_address_of_element(const char *text);

/* Whether a header beside the source at this path takes the address of an element. */
bool own_header_takes_address(const char *source);

/* Whether a statement on this line takes the address of an element, either directly or through a
 * macro. Also true if the text has no such line. */
bool line_may_take_address(const char *text, long line);

/* Whether the subscripted expression at this line and column only computes an address. That is so
 * after an &, and when the expression has fewer subscripts than the array has dimensions, as in
 * fill(t[0], t[n], 0). */
bool only_forms_address(const char *text, long line, long column, int dimensions);
