/* Prints the table for a check of many programs, such as those of a class, with a row for
 * each. */
#include "bench/output/terminal.h"
#include "bench/printing/check.h"

#include <inttypes.h>
#include <string.h>

static bool has_time(const Findings *findings) {
    return was_accepted(findings) && findings->timing.seconds > 0;
}

static const char *format_of(const Findings *findings, const char *none) {
    return findings->format_state == FORMAT_KNOWN && spoken_format(findings) && findings->cases
               ? spoken_format(findings)
               : none;
}

static const char *remark_on(const Findings *findings) {
    if (!was_accepted(findings))
        return findings->runs ? "fails only sometimes" : "";
    if (warning_of(findings))
        return "sanitizer warning";
    return why_evidence_is_thin(findings) ? "thin evidence" : "";
}

static const char *file_of(const Findings *findings) {
    if (findings->saved_as)
        return findings->saved_as;
    return findings->warning_saved_as ? findings->warning_saved_as : "";
}

void print_class_table(Findings *const *all, int count) {
    int width = (int)strlen("program");
    bool mixed = false;
    const Findings *timed = NULL;
    for (int i = 0; i < count; i++) {
        width = MAX(width, (int)strlen(all[i]->solver->name));
        mixed |= timed && has_time(all[i]) && task_format(timed->task) != task_format(all[i]->task);
        timed = has_time(all[i]) ? all[i] : timed;
    }
    if (timed)
        printf(
            "A time is the program's worst on the largest inputs, which are the same for all%s.\n",
            mixed ? " in one format" : "");
    printf("%-*s  %-8s  %-10s %8s %9s %9s  %s\n", width, "program", "verdict", "format", "cases",
           "time", "memory", "counterexample");
    for (int i = 0; i < count; i++) {
        const Findings *each = all[i];
        const char *code = verdict_code(verdict_of(&each->outcome)), *remark = remark_on(each);
        printf("%-*s  ", width, each->solver->name);
        print_outcome(was_accepted(each), code);
        printf("%*s  %-10s %8" PRIu64, 8 - (int)strlen(code), "", format_of(each, "-"),
               each->cases);
        if (has_time(each))
            printf(" %9s %6.1f MB", duration_to(each->timing.seconds, 2).text,
                   megabytes(each->timing.peak_bytes));
        else
            printf(" %9s %9s", "-", "-");
        if (each->saved_as)
            printf("  %s", each->saved_as);
        if (!each->saved_as && each->warning_saved_as)
            printf("  none (sanitizer warning on %s)", each->warning_saved_as);
        else if (*remark)
            printf("  (%s)", remark);
        putchar('\n');
    }
}

void print_class_csv(FILE *out, Findings *const *all, int count) {
    fputs("program,verdict,format,cases,seconds,memory_mb,counterexample,remark,source\n", out);
    for (int i = 0; i < count; i++) {
        const Findings *each = all[i];
        const char *source = each->solver->program->source;
        print_csv_field(out, each->solver->name);
        fprintf(out, ",%s,%s,%" PRIu64 ",", verdict_code(verdict_of(&each->outcome)),
                format_of(each, ""), each->cases);
        if (has_time(each))
            fprintf(out, "%.4f,%.1f", each->timing.seconds, megabytes(each->timing.peak_bytes));
        fputs(has_time(each) ? "," : ",,", out);
        print_csv_field(out, file_of(each));
        fprintf(out, ",%s,", remark_on(each));
        print_csv_field(out, source ? source : "");
        fputc('\n', out);
    }
}
