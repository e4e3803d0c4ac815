#include "bench/printing/test_set.h"

#include "bench/output/terminal.h"
#include "bench/system/messages.h"

#include <string.h>

static void print_test(const TestSet *set, const Test *test) {
    printf("  %s/%-28s %9zu bytes", test->is_sample ? "sample" : "secret", test->name,
           strlen(test->input));
    for (int i = 0, failed = 0; i < set->checked_count; i++) {
        const Mark *mark = &set->marks[i].marks[test - set->tests];
        if (mark_is_failure(mark))
            printf("%s%s (%s)", failed++ ? ", " : "  fails ", set->checked[i]->solver->name,
                   verdict_code(mark_verdict(mark)));
    }
    if (test->answered_by)
        printf("  [answer from %s, past the reference's reach]", test->answered_by->name);
    putchar('\n');
}

static void print_solution(const TestSet *set, int index) {
    const Findings *findings = set->checked[index];
    int first = marks_first_failed(&set->marks[index]);
    printf("%s: ", findings->solver->name);
    if (verdict_of(&findings->outcome) == VERDICT_CE)
        puts("does not compile, so it was not run");
    else if (first >= 0)
        printf("%s, first on %s\n", verdict_code(marks_verdict(&set->marks[index])),
               set->tests[first].name);
    else
        printf("passes every test of this set%s\n",
               findings->solver->role == ROLE_WRONG ? ", although it is marked wrong" : "");
}

/* A brute force is often too slow for the largest tests, and is then filed as a solution that
 * times out. */
static void print_failure_of_reference(const TestSet *set) {
    const Marks *marks = &set->marks[set->checked_count];
    int first = set->marked_count > set->checked_count ? marks_first_failed(marks) : -1;
    if (first >= 0)
        printf("%s, the reference: %s, first on %s\n", marks->solver->name,
               verdict_code(marks_verdict(marks)), set->tests[first].name);
}

void print_test_set(const TestSet *set, const Words *remarks, const char *folder) {
    const char *format = task_format_name(set->task);
    printf("%d test%s in %s%sdata%s%s%s:\n", set->test_count, plural((uint64_t)set->test_count),
           folder, folder[strlen(folder) - 1] == '/' ? "" : "/", format ? ", in the " : "",
           format ? format : "", format ? " format" : "");
    for (int i = 0; i < set->test_count; i++)
        print_test(set, &set->tests[i]);
    for (int i = 0; i < set->left_out.count; i++)
        printf("Left out: %s\n", set->left_out.words[i]);
    fputs(set->checked_count ? "\n" : "", stdout);
    for (int i = 0; i < set->checked_count; i++)
        print_solution(set, i);
    print_failure_of_reference(set);
    for (int i = 0; i < remarks->count; i++)
        note("%s", remarks->words[i]);
}
