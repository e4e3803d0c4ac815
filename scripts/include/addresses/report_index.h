/* For the sanitizer build of a C++ program that takes the address of an element, as in
 * sort(&a[0], &a[n]). The C++ library would end the program there, although nothing is read or
 * written. The other headers of this folder stand in front of the library's own, and make it call
 * this function instead, which reports the index and goes on. bench/judging/sanitizers.c reads the
 * report, and tells an address from an access by the line that it comes from. */
#pragma once
#pragma GCC system_header

extern "C" void __sanitizer_report_error_summary(const char *line);
extern "C" void __sanitizer_print_stack_trace(void);

/* `call` is the place in the program's code that gave the index. Each is reported only once. */
inline void joust_report_index(void *call) {
    static void *reported[8];
    for (unsigned i = 0; i < sizeof reported / sizeof *reported && reported[i] != call; i++) {
        if (reported[i])
            continue;
        reported[i] = call;
        /* Code moves from run to run, but the distance between two places in it does not. */
        long place = (char *)call - (char *)&joust_report_index;
        char line[96];
        __builtin_snprintf(line, sizeof line,
                           "%ld:0: runtime error: an index is past the end of a container", place);
        __sanitizer_report_error_summary(line);
        __sanitizer_print_stack_trace();
        return;
    }
}
