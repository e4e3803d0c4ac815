/* For the sanitizer build of a C++ program that takes the address of an element, as in
 * sort(&a[0], &a[n]). GCC's library would end it there, although nothing is read or written. With
 * this header in front of the library's own, it only reports the index and goes on. A real access
 * is then left to AddressSanitizer. bench/judging/sanitizers.c reads the report. */
#pragma once
#pragma GCC system_header

#include_next <debug/assertions.h>

extern "C" void __sanitizer_report_error_summary(const char *line);
extern "C" void __sanitizer_print_stack_trace(void);

inline void joust_report_index() {
    static bool is_reported;
    if (is_reported)
        return;
    is_reported = true;
    __sanitizer_report_error_summary("joust: runtime error: an index is past the end");
    __sanitizer_print_stack_trace();
}

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) ((index) < this->size() ? (void)0 : joust_report_index())
