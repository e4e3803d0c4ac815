/* Prints a failure: the input, what went wrong, the likely cause, and how to repeat it. */
#include "bench/judging/exceptions.h"
#include "bench/output/terminal.h"
#include "bench/printing/verdict.h"
#include "bench/system/files.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum { OUTPUT_LINES = 20, DIALOGUE_LINES = 60, ERROR_LINES = 8 };

char *repeat_command(CheckContext context, const Findings *findings) {
    const Program *program = findings->solver->program;
    if (!findings->saved_as)
        return NULL;
    Buffer command;
    FILE *out = buffer_open(&command);
    fputs("joust check ", out);
    print_shell_word(out, findings->task->path);
    if (findings->format_state == FORMAT_KNOWN && spoken_format(findings))
        fprintf(out, " --format %s", spoken_format(findings));
    fputs(" --input ", out);
    print_shell_word(out, findings->saved_as);
    fputs(context.options->count ? " " : "", out);
    print_command(out, context.options);
    const char *source = task_source_of(findings->task, findings->solver);
    if (source) {
        fputs(source[0] == '-' ? " ./" : " ", out);
        print_shell_word(out, source);
    } else {
        fputs(" -- ", out);
    }
    print_command(out, &program->typed);
    return buffer_close(&command);
}

static const char *heading_for_answer(const Findings *findings) {
    const Outcome *outcome = &findings->outcome;
    if (outcome->evidence.answer == ANSWER_BY_ITSELF)
        return findings->inconsistency == DIFFERS_WHEN_ALONE
                   ? "The same program, run on each case alone, gives this (joust renumbers labels "
                     "such as \"Case #1\"):"
                   : "Another run of the same program gives:";
    if (verdict_of(outcome) != VERDICT_DISPUTED)
        return "Expected:";
    return outcome->evidence.answer == ANSWER_BY_FILE ? "The example's answer:"
                                                      : "The reference gives:";
}

static size_t count_lines(const char *text) {
    size_t lines = 0;
    for (; *text; text++)
        lines += *text == '\n' || !text[1];
    return lines;
}

static void print_details(const Findings *findings) {
    const Outcome *outcome = &findings->outcome;
    bool shown = fits_on_screen(findings->input);
    if (shown || !findings->saved_as) {
        puts(findings->task->grading.interactor ? "The hidden case:" : "Input:");
        print_quoted(stdout, findings->input, INT32_MAX);
    } else {
        size_t lines = count_lines(findings->input);
        printf("The input is too large to show: %zu line%s, %zu bytes.\n", lines, plural(lines),
               strlen(findings->input));
    }
    if (shown && findings->expected) {
        if (outcome->witness)
            printf("%s gives:\n", outcome->witness->name);
        else
            puts(heading_for_answer(findings));
        print_quoted(stdout, has_tokens(findings->expected) ? findings->expected : "(nothing)",
                     OUTPUT_LINES);
    }
    if (findings->task->grading.interactor) {
        puts(*outcome->output ? "The dialogue (< the judge, > the program):" : "Nothing was said.");
        print_quoted(stdout, outcome->output, DIALOGUE_LINES);
    } else if (shown && failure_of(outcome) != VERDICT_UB) {
        puts(count_tokens(outcome->output) ? "Got:" : "Got nothing.");
        print_quoted(stdout, outcome->output, OUTPUT_LINES);
    }
    bool is_plain = shown && count_tokens(outcome->output) < 4 &&
                    strncmp(outcome->difference, "value ", 6) == 0;
    if (*outcome->difference && failure_of(outcome) != VERDICT_RE &&
        failure_of(outcome) != VERDICT_UB &&
        (count_tokens(outcome->output) || outcome->evidence.answer == ANSWER_BY_CHECKER) &&
        !is_plain) {
        puts(verdict_of(outcome) == VERDICT_DISPUTED ? "Where they differ:" : "What is wrong:");
        print_quoted_end(stdout, outcome->difference, ERROR_LINES);
    }
    if (outcome->errors[0]) {
        puts("Its standard error:");
        const char *exception = start_of_java_exception(outcome->errors);
        if (exception)
            print_quoted(stdout, exception, ERROR_LINES);
        else
            print_quoted_end(stdout, outcome->errors, ERROR_LINES);
    }
    if (shown && findings->explanation)
        fputs(findings->explanation, stdout);
}

/* Guesses from the source code whether the program opens files. A program that was given as a
 * command has no source to read, so it is assumed that it may. */
static bool may_open_files(const Program *program) {
    static const char *const signs[] = {"open",   "Open",   "fstream",     "File",
                                        "assign", "Assign", "#include \"", NULL};
    return !program || !program->source || source_has_any(program, signs);
}

static void print_files_advice(FILE *out, const CheckRequest *request, const Findings *findings) {
    const char *const *usual = request->limits.files;
    char *const *found = findings->files_to_name;
    if (found[0] || found[1]) {
        char *names =
            formatted("%s,%s", found[0] ? found[0] : usual[0], found[1] ? found[1] : usual[1]);
        fputs("It uses files of its own. Add: --files ", out);
        print_shell_word(out, names);
        fputc('\n', out);
        free(names);
    } else if (!count_tokens(findings->outcome.output) && !findings->passed_a_file &&
               may_open_files(findings->solver->program) &&
               (failure_of(&findings->outcome) == VERDICT_WA || !findings->outcome.errors[0])) {
        fprintf(out,
                "The output was empty. If the program uses files other than %s and %s, name them "
                "with --files IN,OUT.\n",
                usual[0], usual[1]);
    }
}

static void print_format_advice(FILE *out, const Findings *findings) {
    if (findings->format_state == FORMAT_UNKNOWN)
        fputs("The program printed the same output for every format's sample, so --format will not "
              "help.\n",
              out);
    if (findings->format_state != FORMAT_NEAREST)
        return;
    fprintf(out,
            "The program passes no format's sample; %s is the nearest miss. Name its format with",
            spoken_format(findings));
    const Format *formats = findings->task->formats->all;
    for (const Format *format = formats; format->name; format++) {
        if (format == formats)
            fputs(" --format ", out);
        else
            fputs(format[1].name ? ", " : " or ", out);
        fputs(format->name, out);
    }
    fputs(".\n", out);
}

/* Warns that the failing input may be illegal. An input that joust made obeys the description or
 * the validators, but those may miss a rule of the statement. */
static void print_doubts(FILE *out, const Findings *findings) {
    const Task *task = findings->task;
    bool was_made = findings->input && !task_example(task, findings->input);
    if (task->rules.oddity && was_made)
        fputs("The input validators accept this input. If the statement does not, mend them.\n",
              out);
    if (findings->oddity && !findings->solver->promise.name)
        fprintf(out, "No test has %s.\n", findings->oddity);
}

/* Whether the crash looks like a stack overflow. It does not if the sanitizers found another
 * cause, such as a null pointer. */
static bool may_have_run_out_of_stack(const Findings *findings) {
    const Outcome *outcome = &findings->outcome;
    if (failure_of(outcome) != VERDICT_RE || findings->flaw.kind == FLAW_MEMORY)
        return false;
    int signal = WIFSIGNALED(outcome->ending.status) ? WTERMSIG(outcome->ending.status) : 0;
    return signal == SIGSEGV || signal == SIGBUS || strstr(outcome->errors, "stack");
}

void print_advice(FILE *out, const CheckRequest *request, const Findings *findings) {
    const Outcome *outcome = &findings->outcome;
    if (outcome->evidence.end == END_CRASHED && outcome->output_is_right &&
        WIFEXITED(outcome->ending.status))
        fprintf(out,
                "The output is right, but the exit status is %d, which a judge takes for a crash: "
                "end main with `return 0`.\n",
                WEXITSTATUS(outcome->ending.status));
    if (outcome->evidence.end == END_THREAD_CRASHED && outcome->output_is_right)
        fputs("The output is right and the exit status is 0, so a judge may accept this run. But a "
              "crash elsewhere would then go unseen: catch the exception if it is meant.\n",
              out);
    if (failure_of(outcome) == VERDICT_UB && findings->solver->program->language->overflow_checks)
        fputs(
            "An optimised Rust program wraps round here in silence. Use a wider type, such as i64. "
            "Only if wrapping is meant, as in a hash, write it with wrapping_add and the like.\n",
            out);
    if (outcome->ending.ran_too_long && findings->task->grading.interactor)
        fputs("If it was waiting for the judge, it probably did not flush its output.\n", out);
    if (may_have_run_out_of_stack(findings))
        print_stack_advice(out, findings->solver, request->limits);
    if ((failure_of(outcome) == VERDICT_WA || failure_of(outcome) == VERDICT_RE) &&
        findings->task->grading.allows_own_files)
        print_files_advice(out, request, findings);
    const char *advice =
        outcome->evidence.output_differs && findings->expected
            ? advice_on_difference(findings->task, findings->expected, outcome->output)
            : NULL;
    if (advice)
        fprintf(out, "%s\n", advice);
    print_doubts(out, findings);
    if (!outcome->errors[0] || findings->format_state != FORMAT_UNKNOWN)
        print_format_advice(out, findings);
}

void print_rejection(CheckContext context, const Findings *findings) {
    const CheckRequest *request = context.request;
    const Outcome *outcome = &findings->outcome;
    bool is_disputed = verdict_of(outcome) == VERDICT_DISPUTED;
    bool is_example = task_example(findings->task, findings->input) ||
                      (request->input_paths.count && !request->shrinks_input);
    print_dispute(stdout, findings);
    if (findings->input_name && !findings->task->formats && request->input_paths.count != 1)
        printf("%s %s%s.\n", is_disputed ? "The input comes from" : "It fails on",
               (char *)lasting(printable(findings->input_name)),
               is_example || is_disputed ? "" : ", and on the smaller input below");
    if (findings->runs)
        printf("%s only sometimes: %s on %d of %d runs of this input.\n",
               is_disputed ? "This happens" : "It fails", is_disputed ? "so" : "wrong",
               findings->failed_runs, findings->runs);
    if (outcome->witness && verdict_of(outcome) == VERDICT_WA)
        printf(
            "No trusted reference answers this input, but most of the solutions agree with %s.\n",
            outcome->witness->name);
    if (outcome->was_run_alone && failure_of(outcome) == VERDICT_TLE)
        puts("A first run was just over the limit. This time is from a second one, for which joust "
             "paused its other work. On a machine that is busy, or slower than the judge's, a "
             "right program can come this close.");
    if (findings->is_excerpt)
        puts("The whole file is too large for the reference, so this input is a part of it.");
    print_details(findings);
    print_advice(stdout, request, findings);
    print_warning(findings);
    if (failure_of(outcome) == VERDICT_UB)
        puts(findings->flaw.kind == FLAW_OVERFLOW
                 ? "joust saw this only on inputs that are too large for the reference, so the "
                   "answer there was not checked."
                 : "If its output is right here, that is luck; it may differ on a judge.");
    print_reference_crash(stdout, findings->task, findings->crash_saved_as);
    if (!findings->saved_as || (request->input_paths.count && !request->shrinks_input))
        return;
    static const char *const shrinking_notes[] = {
        [SHRUNK_FULLY] = "",
        [SHRUNK_IN_PART] = " (shrunk as far as time allowed)",
        [NOT_SHRUNK] = " (no smaller one was found in the time)"};
    char *repeat = repeat_command(context, findings);
    printf("Saved as %s%s\nRepeat with: %s\n", findings->saved_as,
           shrinking_notes[findings->shrunk], repeat);
    if (findings->runs)
        puts("It may take many runs of that command to see the failure again.");
    free(repeat);
}
