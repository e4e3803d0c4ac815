/* An AC: what it covers, what it does not, and how the program ranks. */
#include "bench/output/terminal.h"
#include "bench/printing/check.h"

#include <inttypes.h>

/* One line for each thing that there was no time for. */
static char *describe_gaps(const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    const Coverage *coverage = &findings->coverage;
    Buffer text;
    FILE *out = buffer_open(&text);
    if (request->input_path || task->family_count == 0)
        return buffer_close(&text);
    if (coverage->files[STREAM_EVERY] < coverage->small_files)
        fprintf(out, "every small case: it got %" PRIu64 "%% of the way through them\n",
                100 * coverage->files[STREAM_EVERY] / coverage->small_files);
    int missed = 0;
    for (int family = 0; task->is_described && family < MIN(task->family_count, MOST_FAMILIES);
         family++)
        if (coverage->largest_seconds[family] == 0 &&
            (uint64_t)family + 1 >= coverage->files[STREAM_LARGEST])
            fprintf(out, "%s%s",
                    missed++ ? ", " : "a whole file of the largest size for the families ",
                    task->families[family].name);
    fputs(missed ? "\n" : "", out);
    if (coverage->files[STREAM_GROWING] == 0)
        fputs(task->generator ? "cases of mixed sizes\n" : "growing sizes\n", out);
    if (task->folder && task->is_described && coverage->answered_size < task->largest_size &&
        coverage->files[STREAM_FAMILIES] < (uint64_t)task->family_count)
        fputs("each family at a size that the reference can follow\n", out);
    if (task->extreme_count && coverage->files[STREAM_EXTREME] == 0)
        fputs("the search for extreme cases\n", out);
    return buffer_close(&text);
}

/* How far a folder's answers could be checked. A built-in problem has an answer for everything. */
static void print_reach(const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    const Coverage *coverage = &findings->coverage;
    const char *rest = request->peer ? "the limits, the sanitizers and agreement among the variants"
                                     : "the limits and the sanitizers";
    if (request->input_path)
        fputs(coverage->unanswered
                  ? "Its output was not checked: there is no answer to hold it to.\n"
                  : "",
              stdout);
    else if (task->family_count == 0)
        puts("Only the examples were run: the folder has no input.spec and no generator.");
    else if (!task->is_described)
        printf("Answers were checked up to size %" PRId64 ", on inputs of up to %" PRId64
               " values. "
               "Only an input.spec would say what the largest input is.\n",
               coverage->answered_size, coverage->answered_values);
    else if (coverage->unanswered == 0)
        printf("Every answer was checked, up to size %" PRId64 ".\n", coverage->answered_size);
    else if (coverage->answered_size < task->largest_size)
        printf("Answers were checked up to size %" PRId64 ". Larger inputs, up to %" PRId64
               ", tested only %s.\n",
               coverage->answered_size, task->largest_size, rest);
    else
        printf("Answers were checked up to size %" PRId64
               ", the largest, but for some inputs on which the reference gave none.\n",
               task->largest_size);
    if (!request->input_path && coverage->unanswered && task->most_cases > 1 &&
        coverage->answered_cases < task->most_cases)
        printf("No checked file had more than %" PRId64 " of the %d cases that one may hold.\n",
               coverage->answered_cases, task->most_cases);
}

static void print_limits(const CheckRequest *request) {
    Limits limits = request->limits;
    int64_t stack = stack_granted(limits.memory_bytes);
    printf("Limits on each run: %g s, %g MB of memory", limits.seconds,
           megabytes(limits.memory_bytes));
    if (stack == limits.memory_bytes)
        fputs(" and of stack", stdout);
    else
        printf(", %g MB of stack (all that this system grants)", megabytes(stack));
    printf(", %g MB of output.\n", megabytes(limits.output_bytes));
}

static void print_ranking(const Findings *findings) {
    const Task *task = findings->task;
    int tried = families_at_largest(findings);
    printf("At the %slargest (size %" PRId64 ", %" PRId64 " case%s) it ",
           task->generator ? "judge's " : "", task->largest_size, findings->timed_cases,
           plural((uint64_t)findings->timed_cases));
    printf(tried > 1 ? "is slowest on the family %s" : "was run only on the family %s",
           task->families[findings->timed_family].name);
    if (tried > 1 && tried < task->family_count)
        printf(", of the %d tried", tried);
    puts(":");
    for (const Timing *each = findings->rivals; each < findings->rivals + findings->rival_count;
         each++)
        printf("    %-14s %9s %8.1f MB\n", each->name,
               isfinite(each->seconds) ? duration_to(each->seconds, 2).text : "stopped",
               megabytes(each->peak_bytes));
}

void print_acceptance(const CheckRequest *request, const Findings *findings) {
    char *gaps = describe_gaps(request, findings);
    print_limits(request);
    if (findings->task->folder)
        print_reach(request, findings);
    if (request->input_path)
        printf("It took %s and %.1f MB.\n", duration_to(findings->outcome.ending.seconds, 2).text,
               megabytes(findings->outcome.ending.peak_bytes));
    if (*gaps) {
        printf("%g s did not allow (--seconds gives more):\n", request->seconds);
        print_quoted(stdout, gaps, INT32_MAX);
    }
    if (!request->input_path && coverage_is_thin(findings))
        puts("This is thin evidence: a fault could well have been missed.");
    if (findings->lacks_sanitizers)
        puts("The compiler could not make a sanitizer build, so none was run.");
    else if (findings->coverage.sanitized_files && !findings->warning)
        printf("The sanitizer build found nothing in %" PRIu64 " files.\n",
               findings->coverage.sanitized_files);
    print_warning(findings);
    if (findings->rival_count > 0 && findings->timed_cases > 0)
        print_ranking(findings);
    free(gaps);
}

void print_acceptance_json(Json *json, const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    char *gaps = describe_gaps(request, findings);
    bool has_slowest = findings->timed_family >= 0 && families_at_largest(findings) > 1;
    json_number(json, "seconds", findings->coverage.elapsed);
    json_number(json, "time_limit", request->limits.seconds);
    json_number(json, "memory_limit", megabytes(request->limits.memory_bytes));
    json_number(json, "stack_limit", megabytes(stack_granted(request->limits.memory_bytes)));
    json_text(json, "left_out", gaps);
    json_bool(json, "thin", request->input_path || coverage_is_thin(findings));
    json_integer(json, "answered_size", findings->coverage.answered_size);
    json_text(json, "slowest_family",
              has_slowest ? task->families[findings->timed_family].name : NULL);
    json_array(json, "ranking");
    const Timing *timings = findings->rivals ? findings->rivals : &findings->timing;
    for (int i = 0; i < MAX(findings->rival_count, 1) && timings[i].name; i++) {
        json_object(json, NULL);
        json_text(json, "name", timings[i].name);
        json_integer(json, "peak_bytes", timings[i].peak_bytes);
        json_number(json, "seconds", timings[i].seconds);
        json_close(json);
    }
    json_close(json);
    free(gaps);
}
