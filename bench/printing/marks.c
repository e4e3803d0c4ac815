#include "bench/printing/marks.h"

#include "bench/output/json.h"
#include "bench/output/terminal.h"

#include <string.h>

static const char *marks_score(const Marks *marks) {
    return lasting(formatted("%d/%d", marks_passed(marks), marks->count));
}

/* Returns the name of the first test that the program failed. Returns "" if it failed none, or
 * did not compile. */
static const char *marks_failed_test(const Task *task, const Marks *marks) {
    int first = marks_first_failed(marks);
    return first < 0 || marks_verdict(marks) == VERDICT_CE
               ? ""
               : lasting(printable(task->examples.each[first].label));
}

void print_marks_table(const Task *task, const Marks *all, int count) {
    int width = (int)strlen("program");
    for (int i = 0; i < count; i++)
        width = MAX(width, (int)strlen(all[i].solver->name));
    printf("%-*s  %7s  %-7s  %8s  %s\n", width, "program", "tests", "verdict", "slowest",
           "first failed");
    for (const Marks *marks = all; marks < all + count; marks++) {
        Verdict verdict = marks_verdict(marks);
        const char *code = verdict_code(verdict), *failed = marks_failed_test(task, marks);
        printf("%-*s  %7s  ", width, marks->solver->name, marks_score(marks));
        print_outcome(verdict == VERDICT_AC, code);
        printf("%*s  %8s%s%s\n", MAX(7 - (int)strlen(code), 0), "",
               verdict == VERDICT_CE ? "-" : duration_to(marks_slowest(marks), 2).text,
               *failed ? "  " : "", failed);
    }
}

void print_marks_json(const Task *task, const Marks *marks) {
    Json *json = &(Json){.out = stdout};
    const char *failed = marks_failed_test(task, marks);
    json_object(json, NULL);
    json_text(json, "verdict", verdict_code(marks_verdict(marks)));
    json_text(json, "program", marks->solver->name);
    json_integer(json, "passed", marks_passed(marks));
    json_integer(json, "cases", marks->count);
    json_text(json, "first_failed", *failed ? failed : NULL);
    json_number(json, "seconds", marks_slowest(marks));
    json_object(json, "tests");
    for (int i = 0; i < marks->count; i++)
        json_text(json, task->examples.each[i].label, verdict_code(mark_verdict(&marks->marks[i])));
    json_close(json);
    json_close(json);
}

void print_marks_csv(FILE *out, const Task *task, const Marks *all, int count) {
    fputs("program,verdict,passed,tests,first_failed", out);
    for (int i = 0; i < task->examples.count; i++) {
        fputc(',', out);
        print_csv_field(out, task->examples.each[i].label);
    }
    for (const Marks *marks = all; marks < all + count; marks++) {
        fputc('\n', out);
        print_csv_field(out, marks->solver->name);
        fprintf(out, ",%s,%d,%d,", verdict_code(marks_verdict(marks)), marks_passed(marks),
                marks->count);
        print_csv_field(out, marks_failed_test(task, marks));
        for (int i = 0; i < marks->count; i++)
            fprintf(out, ",%s", verdict_code(mark_verdict(&marks->marks[i])));
    }
    fputc('\n', out);
}
