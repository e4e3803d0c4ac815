/* Makes GCC's library report a stray index and go on; report_index.h says why. */
#pragma once
#pragma GCC system_header

#include_next <debug/assertions.h>

#include "../report_index.h"

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index)                                                        \
    ((index) < this->size() ? (void)0 : joust_report_index(__builtin_return_address(0)))
