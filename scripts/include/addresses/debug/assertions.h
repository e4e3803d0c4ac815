/* For the sanitizer build of a C++ program that takes the address of an element, as in
 * sort(&a[0], &a[n]). GCC's library would end it there, although nothing is read or written. With
 * this header in front of the library's own, it only reports the index and goes on. A real access
 * is then left to AddressSanitizer. bench/judging/sanitizers.c reads the report. */
#pragma once
#pragma GCC system_header

#include_next <debug/assertions.h>

extern "C" void __sanitizer_report_error_summary(const char *line);
extern "C" void __sanitizer_print_stack_trace(void);

/* AddressSanitizer sees every access past a vector, but not past every other container. */
inline void joust_report_index(const char *function) {
    static bool is_reported[2];
    bool is_of_vector = __builtin_strstr(function, "vector<");
    if (is_reported[is_of_vector])
        return;
    is_reported[is_of_vector] = true;
    __sanitizer_report_error_summary(
        is_of_vector ? "joust: runtime error: an index is past the end of a vector"
                     : "joust: runtime error: an index is past the end of a container, which is "
                       "harmless only if nothing is read or written there");
    __sanitizer_print_stack_trace();
}

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index)                                                        \
    ((index) < this->size() ? (void)0 : joust_report_index(__PRETTY_FUNCTION__))
