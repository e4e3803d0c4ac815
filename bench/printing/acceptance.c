/* Prints the lines that follow an AC: up to which size the answers were checked, how fast the
 * program is, and what was not tested. */
#include "bench/output/terminal.h"
#include "bench/printing/verdict.h"

#include <inttypes.h>
#include <string.h>

/* A run has waited notably if it took this many times its CPU time, plus these seconds. */
#define NOTABLE_WAIT_FACTOR 1.25
#define NOTABLE_WAIT_SECONDS 0.02

/* Formats a count. It is written in full up to nine digits, and from there on in a form such as
 * 2.5e9, as in a description. */
static Figure count_of(int64_t count) {
    Figure shown;
    int zeros = (int)log10((double)MAX(count, 1));
    if (count < 1000000000)
        snprintf(shown.text, sizeof shown.text, "%" PRId64, count);
    else
        snprintf(shown.text, sizeof shown.text, "%.2ge%d",
                 floor((double)count / pow(10, zeros - 1)) / 10, zeros);
    return shown;
}

/* Says how large an input is, in words that can follow "up to". With several counts one size would
 * say too much, since an input may have one count large and the others small, or one long word
 * among short ones. */
static const char *extent_of(const Task *task, const Measure *measure) {
    const Counts *counts = &measure->counts;
    if (!counts->each[1].symbol)
        return lasting(
            formatted(task->inputs.size_bounds_values ? "an input value of %s" : "size %s",
                      count_of(measure->size).text));
    Words parts = {0};
    for (int i = 0; i < MOST_COUNTS && counts->each[i].symbol; i++)
        words_take(&parts,
                   formatted(counts->each[i].setting ? "%s reaches %s" : "len(%s) reaches %s",
                             counts->each[i].symbol, count_of(counts->each[i].value).text));
    char *extent = formatted("an input in which %s (%" PRId64 " values in all)",
                             (char *)lasting(words_joined(&parts, " and ")), measure->values);
    words_clear(&parts);
    return lasting(extent);
}

/* What an input can still show when its answer is not known, as a list such as "a, b, or c". */
static const char *faults_that_need_no_answer(const Findings *findings) {
    const Program *program = findings->solver->program;
    const struct {
        bool was_looked_for;
        const char *fault;
    } faults[] = {
        {true, "a crash"},
        {program && program->folders[BUILD_TRACED], "undefined behaviour"},
        {oracle_surprise(findings->task, &(OutputTraits){.is_empty = true}), "an empty output"},
        {oracle_surprise(findings->task, &(OutputTraits){.negative = "-2"}),
         "an unexpected negative number"},
        {findings->task->rules.description_path &&
             oracle_surprise(findings->task, &(OutputTraits){.constant = INT64_MAX}),
         "an output that is one of the program's own large constants"},
        {findings->passed.by_majority > 0, "a difference from the other solutions"},
        {findings->was_run_twice, "an output that changes from run to run"},
        {findings->ran_cases_alone, "an answer that changes when its case is run alone"},
        {true, "or too much time or memory"}};
    Words named = {0};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        if (faults[i].was_looked_for)
            words_add(&named, faults[i].fault);
    char *list = lasting(words_joined(&named, ", "));
    words_clear(&named);
    return list;
}

static const char *checked_by(const Task *task) {
    if (task->grading.interactor)
        return " by the interactor";
    return task->solvers.reference ? "" : " by the checker";
}

/* For a search in which some inputs had no answer. A brute force may answer a few large inputs, on
 * which it can stop early, so the largest checked input alone would say too much. */
static void print_partial_reach(const Findings *findings) {
    const Task *task = findings->task;
    const PassedInputs *passed = &findings->passed;
    const char *checked = extent_of(task, &passed->largest_answered);
    const char *largest = extent_of(task, &passed->largest_unanswered);
    bool has_clear_limit =
        is_larger_input(&passed->largest_unanswered, &passed->largest_answered) &&
        strcmp(checked, largest) != 0 &&
        passed->largest_answered.values <= 2 * passed->smallest_unanswered.values;
    if (has_clear_limit)
        printf("Answers were checked up to %s. Larger inputs, up to %s, were run too, but their "
               "right answers are not known.",
               checked, largest);
    else
        printf(
            "Some answers were checked up to %s, but the reference %s %" PRIu64 " input%s%s %s %s.",
            checked, oracle_crashes(task) ? "gave none for" : "needed too much time or memory for",
            passed->unanswered, plural(passed->unanswered),
            passed->unanswered > 1 ? ", of which the smallest" : ", which",
            passed->smallest_unanswered.counts.each[1].symbol ? "was" : "had",
            extent_of(task, &passed->smallest_unanswered));
    if (!has_clear_limit && !oracle_crashes(task) && !task->inputs.size_bounds_values &&
        passed->smallest_unanswered.size <= task->inputs.small_size)
        fputs(" So some values are too much for it, even in a short input.", stdout);
    printf(" On an input with no known answer, joust can detect only %s.",
           faults_that_need_no_answer(findings));
}

/* Nearly all cases are small, so their number alone would suggest far more large ones than were
 * checked. */
static void print_number_of_large_inputs(const Task *task, const PassedInputs *passed) {
    if (task->inputs.origin != FROM_DESCRIPTION || task->inputs.size_bounds_values ||
        passed->answered_large == 0)
        return;
    printf(" %" PRIu64 " of the checked inputs had a %s above %s.", passed->answered_large,
           passed->largest_answered.counts.each[1].symbol ? "count" : "size",
           count_of(task->inputs.largest_size / 2).text);
}

static void print_reach(const Findings *findings) {
    const Task *task = findings->task;
    const PassedInputs *passed = &findings->passed;
    const char *checked = extent_of(task, &passed->largest_answered);
    if (task->inputs.origin == FROM_TESTS && task->inputs.why_no_new)
        printf("It passed the package's %d tests. No new inputs were made: %s.",
               task->examples.count, task->inputs.why_no_new);
    else if (task->inputs.origin == FROM_TESTS)
        printf("It passed the package's %d tests, and %" PRIu64
               " edits of them that its validators accept.",
               task->examples.count, passed->inputs - passed->unanswered);
    else if (!task_can_judge(task))
        printf("Answers were not compared%s, so the inputs could show only %s.",
               task->examples.count ? ", except on the examples" : "",
               faults_that_need_no_answer(findings));
    else if (task->inputs.origin == FROM_SCRIPT)
        printf("Answers were checked on inputs of up to %" PRId64 " values.%s",
               passed->answered_values,
               passed->unanswered ? " The reference gave none for some." : "");
    else if (task->inputs.origin != FROM_DESCRIPTION)
        printf("Answers were checked on inputs of up to %" PRId64
               " values. For those, the generator was given at most %s. Only an input.spec would "
               "say what the largest input is.",
               passed->answered_values, checked);
    else if (passed->unanswered == 0)
        printf("Each of those cases had its answer checked%s, up to %s.", checked_by(task),
               checked);
    else
        print_partial_reach(findings);
    if (passed->unanswered == 0)
        print_number_of_large_inputs(task, passed);
    if (task->solvers.reference && passed->unanswered && task->inputs.most_cases > 1 &&
        passed->answered_cases < task->inputs.most_cases)
        printf(" No checked file had more than %" PRId64 " of the %d cases that one may hold.",
               passed->answered_cases, task->inputs.most_cases);
    if (passed->inputs - passed->unanswered > 1 && !passed->answers_differ &&
        count_tokens(passed->first_answer) == 1) {
        char *answer = lasting(
            formatted("%.*s", MIN(token_length(passed->first_answer), 40), passed->first_answer));
        printf(" Every answer was the same: %s.", (char *)lasting(printable(answer)));
    }
    putchar('\n');
}

static int families_at_largest(const Findings *findings) {
    int count = 0;
    for (int family = 0; family < MOST_FAMILIES; family++)
        count += findings->passed.largest[family].name != NULL;
    return count;
}

static void print_limits(const Findings *findings, Limits limits) {
    int64_t stack = program_stack(findings->solver->program, limits.memory_bytes);
    printf("%g s, %g MB", limits.seconds, megabytes(limits.memory_bytes));
    if (stack < limits.memory_bytes)
        printf(" of memory, %.0f MB of stack", megabytes(stack));
}

/* Prints a run's time and memory. The time is by the clock, and the limit is on CPU time, so that
 * is given too where the two are far apart. */
static void print_timing(Timing timing) {
    fputs(duration_to(timing.seconds, 2).text, stdout);
    if (timing.cpu_seconds > 0 &&
        timing.seconds > NOTABLE_WAIT_FACTOR * timing.cpu_seconds + NOTABLE_WAIT_SECONDS)
        printf(" by the clock (only %s of it was CPU time, which is what the limit counts)",
               duration_to(timing.cpu_seconds, 2).text);
    printf(" and %.1f MB", megabytes(timing.peak_bytes));
}

static void print_speed(const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    bool was_timed = request->input_paths.count || findings->rival_count > 0;
    if (request->input_paths.count)
        printf("It took %s", request->input_paths.count > 1 ? "at most " : "");
    else if (was_timed && task->inputs.origin == FROM_SCRIPT)
        printf("Your program is slowest on %s of the script: ",
               task->inputs.families[findings->timed_family].name);
    else if (was_timed)
        printf("On the largest inputs, your program %s on the family %s: ",
               families_at_largest(findings) > 1 ? "is slowest" : "ran only",
               task->inputs.families[findings->timed_family].name);
    if (was_timed)
        print_timing(request->input_paths.count ? timing_of(&findings->outcome) : findings->timing);
    fputs(was_timed ? "; the limits are " : "The limits are ", stdout);
    print_limits(findings, request->limits);
    const char *lead = ". For comparison, joust's own variants take: ";
    for (const Timing *each = findings->rivals;
         each && each < findings->rivals + findings->rival_count; each++) {
        if (each->name != findings->timing.name && each->name && isfinite(each->seconds)) {
            printf("%s%s %s", lead, each->name, duration_to(each->seconds, 2).text);
            lead = ", ";
        }
    }
    puts(".");
}

/* Returns the one piece of advice that would most strengthen the AC, or NULL if there is
 * none. */
static const char *remedy_for(const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    const PassedInputs *passed = &findings->passed;
    if (oracle_crashes(task) && task_doubts_its_inputs(task))
        return "State the rules that the description lists as not understood, and check again.";
    if (oracle_crashes(task) && strstr(oracle_crash_report(task), "Assertion"))
        return "Mend the reference, and check again. If its assertion only keeps large inputs out, "
               "remove it: joust itself stops a reference that takes too long.";
    if (oracle_crashes(task))
        return "Mend the reference, and check again.";
    if (task->inputs.origin == FROM_TESTS && (task->inputs.why_no_new || !findings->lacked_time))
        return "An input.spec would let joust make inputs of its own.";
    if (!task_can_judge(task))
        return "To have answers compared, add a solution that you trust, however slow, as brute.py "
               "or brute.cpp.";
    if (findings->lacked_inputs)
        return "Write a generator for the inputs that the validator wants.";
    if (task->inputs.origin == FROM_SCRIPT && has_few_cases(findings) &&
        !task->rules.validator_count)
        return "With a validator or an input.spec, the script's lines would be run with other "
               "seeds too.";
    if (task->inputs.origin != FROM_DESCRIPTION && passed->repeats > 4 * passed->inputs &&
        has_few_cases(findings))
        return "The generator repeats itself: make it use its seed, the first argument.";
    if (findings->lacked_time || (has_few_cases(findings) && passed->repeats <= 4 * passed->inputs))
        return request->kind == SEARCH_COUNTED ? "A larger --cases would reach more."
                                               : "The time ran out; a larger --seconds tests more.";
    return NULL;
}

static bool mentions_random_numbers(const Program *program) {
    static const char *const signs[] = {"rand(", "rand::", "mt19937", "random", "Random", NULL};
    return source_has_any(program, signs);
}

static void print_gaps(const CheckRequest *request, const Findings *findings) {
    const char *remedy = remedy_for(request, findings);
    Words sentences = {0};
    char *gaps = words_joined(&findings->gaps, "; ");
    if (*gaps)
        words_take(&sentences, formatted("These inputs were not run: %s.", gaps));
    if (findings->unreached)
        words_take(&sentences,
                   formatted("No traced input ran line%s %s. Tracing shows which lines run, and "
                             "only some inputs are traced.",
                             strpbrk(findings->unreached, ",-") ? "s" : "", findings->unreached));
    if (findings->has_unmatched_cases && !findings->ran_cases_alone)
        words_add(&sentences,
                  "Whether it keeps something from one case to the next was not tested: when each "
                  "case is run alone, the output has labels or lines that joust cannot match up.");
    if (mentions_random_numbers(findings->solver->program))
        words_add(&sentences, "Its source mentions random numbers. Nearly every input was run only "
                              "once, so a failure that takes bad luck may have been missed.");
    if (findings->lacks_sanitizers)
        words_add(&sentences, "Undefined behaviour was not looked for: this compiler could not "
                              "make a sanitizer build that runs.");
    const char *why_thin = why_evidence_is_thin(findings);
    if (why_thin)
        words_take(&sentences, formatted("This is thin evidence, since %s.", why_thin));
    if (remedy)
        words_add(&sentences, remedy);
    if (sentences.count)
        puts(lasting(words_joined(&sentences, " ")));
    words_clear(&sentences);
    free(gaps);
}

void print_acceptance(const CheckRequest *request, const Findings *findings) {
    bool has_searched = !request->input_paths.count && findings->task->inputs.family_count > 0;
    if (has_searched)
        print_reach(findings);
    else if (!request->input_paths.count)
        puts("Only the examples were run: the folder has no input.spec and no generator. This is "
             "thin evidence.");
    else if (findings->passed.unanswered)
        printf("Its output was not checked%s: there is no answer to hold it to.\n",
               request->input_paths.count > 1 ? " on every input" : "");
    if (has_searched)
        print_guess_about_cases(stdout, findings->task, false);
    print_speed(request, findings);
    if (findings->passed.excused_whole_number)
        puts("Warning: a whole number in its output differs from the answer, and passes only by "
             "--tolerance.");
    print_warning(findings);
    print_reference_crash(stdout, findings->task, findings->crash_saved_as);
    if (has_searched)
        print_gaps(request, findings);
}

void print_acceptance_json(Json *json, const CheckRequest *request, const Findings *findings) {
    const Task *task = findings->task;
    char *gaps = words_joined(&findings->gaps, "\n");
    bool has_slowest = findings->timed_family >= 0 && families_at_largest(findings) > 1;
    json_number(json, "seconds", findings->passed.elapsed);
    json_number(json, "time_limit", request->limits.seconds);
    json_number(json, "memory_limit", megabytes(request->limits.memory_bytes));
    json_number(json, "stack_limit",
                megabytes(program_stack(findings->solver->program, request->limits.memory_bytes)));
    json_text(json, "left_out", lasting(formatted("%s%s", gaps, *gaps ? "\n" : "")));
    json_text(json, "unreached_lines", findings->unreached);
    json_bool(json, "whole_number_within_tolerance", findings->passed.excused_whole_number);
    json_bool(json, "thin", request->input_paths.count || why_evidence_is_thin(findings));
    json_bool(json, "compared", findings->passed.has_compared);
    json_integer(json, "answered_size", findings->passed.largest_answered.size);
    json_integer(json, "unanswered_inputs", (int64_t)findings->passed.unanswered);
    json_text(json, "slowest_family",
              has_slowest ? task->inputs.families[findings->timed_family].name : NULL);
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
