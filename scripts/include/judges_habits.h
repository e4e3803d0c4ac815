/* What contest programs take for granted because the judges' libraries declare it, and what a newer
 * or another library may lack. It is included first when a C++ program does not compile without. */
#include <stdint.h> /* most headers brought it along until GCC 13 */

#include "gcc_functions.h"

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 15
#include <cassert> /* bits/stdc++.h no longer includes it */
#endif

/* C++14 dropped it, but the C library still has it. */
extern "C" char *gets(char *);
