/* Functions of GCC's C++ library that contest programs call, for LLVM's libc++, which a Mac has. */
#pragma once

#include <cstddef>

#ifdef _LIBCPP_VERSION
/* libc++ has a __gcd of its own, for unsigned numbers only. These headers use it, so they come
 * before the name is taken over. */
#include <algorithm>
#include <numeric>
#define __gcd joust_gcd

namespace std {
template <class Number> constexpr Number joust_gcd(Number a, Number b) {
    return b == 0 ? a : joust_gcd<Number>(b, a % b);
}

/* The position of the highest bit that is set. */
template <class Number> constexpr Number __lg(Number n) {
    return 63 - __builtin_clzll(n);
}
} // namespace std
#endif
