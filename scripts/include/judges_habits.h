/* What contest programs take for granted because the judges' libraries declare it, and what a newer
 * or another library may lack. It is included first when a C++ program does not compile without. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE /* GCC's library has kept these */
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS

#include <stdint.h> /* most headers brought it along until GCC 13 */

#include "gcc_functions.h"

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 15
#include <cassert> /* bits/stdc++.h no longer includes it */
#endif

/* C++14 dropped it, but the C library still has it. */
extern "C" char *gets(char *);
