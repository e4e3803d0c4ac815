/* A failure: the input, what went wrong, the solution that was missed, and how to repeat it. */
#include "bench/check/verdict.h"
#include "bench/output/explanation.h"
#include "bench/output/json.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

enum { OUTPUT_LINES = 20, ERROR_LINES = 8, MEMBERS_EXPLAINED = 3 };

static char *repeat_command(const Call *call, const Checking *checking, const char *path) {
    static const char *const kept[] = {"time-limit", "memory-limit", "cflags", "files"};
    Buffer command;
    FILE *out = buffer_open(&command);
    fprintf(out, "joust check %s --format %s --input ", call->operands[0],
            checking->source.format->name);
    print_shell_word(out, path);
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (option_text(call, kept[i])) {
            fprintf(out, " --%s ", kept[i]);
            print_shell_word(out, option_text(call, kept[i]));
        }
    }
    fputs(checking->program.source ? " " : " --", out);
    if (checking->program.source)
        print_shell_word(out, checking->program.source);
    for (char *const *word = checking->program.typed; word && *word; word++) {
        fputc(' ', out);
        print_shell_word(out, *word);
    }
    return buffer_close(&command);
}

static void print_cause(const Checking *checking) {
    const Outcome *outcome = &checking->outcome;
    if (outcome->verdict == VERDICT_TLE)
        printf(" (%g s)", checking->limits.seconds);
    else if (outcome->verdict == VERDICT_MLE)
        printf(" (%" PRId64 " MB)", checking->limits.memory_bytes >> 20);
    else if (outcome->verdict == VERDICT_OLE)
        printf(" (%d MB)", OUTPUT_LIMIT >> 20);
    else if (outcome->verdict == VERDICT_RE && WIFSIGNALED(outcome->status))
        printf(" (%s)", strsignal(WTERMSIG(outcome->status)));
    else if (outcome->verdict == VERDICT_RE)
        printf(" (exit status %d)", WEXITSTATUS(outcome->status));
}

/* Whether the program's list, which follows its count, has this member. */
static bool was_listed(const char *output, int32_t member) {
    char *rest;
    for (long count = strtol(output, &rest, 10); count > 0 && *rest; count--) {
        const char *before = rest;
        if (strtol(before, &rest, 10) == member)
            return true;
        if (rest == before)
            break;
    }
    return false;
}

static void print_solutions(const Checking *checking, const void *instance, const Answer *answer) {
    const Problem *problem = checking->failing.problem;
    Buffer words;
    FILE *out = buffer_open(&words);
    print_members(out, problem, answer);
    if (!answer->members)
        explain_in_words(out, problem, instance, answer, 0);
    bool can_tell = checking->source.format->lists_members && checking->failing.count == 1;
    for (int64_t i = 0, shown = 0;
         answer->members && i < answer->value && shown < MEMBERS_EXPLAINED; i++) {
        if (can_tell && was_listed(checking->outcome.output, answer->members[i]))
            continue;
        explain_in_words(out, problem, instance, answer, answer->members[i]);
        shown++;
    }
    print_quoted(stdout, buffer_close(&words), 2 * OUTPUT_LINES);
    free(words.bytes);
}

/* For the case in which the outputs first differ. */
static void print_right_solution(const Checking *checking) {
    const Batch *batch = &checking->failing;
    size_t tokens = 0;
    for (size_t i = 0; i < batch->count && tokens <= checking->outcome.tokens_matched; i++) {
        Answer answer = problem_default(batch->problem)->solve(batch->instances[i]);
        tokens += 1 + (checking->source.format->lists_members ? (size_t)answer.value : 0);
        if (tokens > checking->outcome.tokens_matched) {
            if (batch->count > 1)
                printf("Case %zu is the first to differ. ", i + 1);
            printf("How the answer comes to %" PRId64 ":\n", answer.value);
            print_solutions(checking, batch->instances[i], &answer);
        }
        free(answer.members);
    }
}

static void print_details(const Checking *checking, const char *input, const char *expected) {
    const Outcome *outcome = &checking->outcome;
    if (fits_on_screen(input)) {
        puts("Input:");
        print_quoted(stdout, input, INT32_MAX);
        puts("Expected:");
        print_quoted(stdout, expected, OUTPUT_LINES);
        puts(count_tokens(outcome->output) ? "Got:" : "Got nothing.");
        print_quoted(stdout, outcome->output, OUTPUT_LINES);
    } else {
        printf("The input is too large to show: %zu bytes.\n", strlen(input));
    }
    if (outcome->errors[0]) {
        puts("Its standard error:");
        print_quoted(stdout, outcome->errors, ERROR_LINES);
    }
    if (outcome->verdict == VERDICT_WA && fits_on_screen(input) && count_tokens(outcome->output) &&
        checking->failing.problem->explainer)
        print_right_solution(checking);
}

static void print_advice(FILE *out, const Checking *checking) {
    const Outcome *outcome = &checking->outcome;
    if ((outcome->verdict == VERDICT_WA || outcome->verdict == VERDICT_RE) &&
        !count_tokens(outcome->output) && !checking->passed_a_file)
        fprintf(out,
                "The output was empty. If the program uses files other than %s and %s, name them "
                "with --files IN,OUT.\n",
                checking->limits.files[0], checking->limits.files[1]);
    if (!checking->format_is_a_guess)
        return;
    fprintf(out,
            "The program passes no format's sample; %s is the nearest miss. Name its format with",
            checking->source.format->name);
    const Format *formats = checking->failing.problem->formats;
    for (const Format *format = formats; format->name; format++)
        fprintf(out, "%s%s",
                format == formats ? " --format "
                : format[1].name  ? ", "
                                  : " or ",
                format->name);
    fputs(".\n", out);
}

void print_rejection(const Call *call, const Checking *checking) {
    const Format *format = checking->source.format;
    char *input = batch_text(&checking->failing, format),
         *expected = batch_answers(&checking->failing, format);
    const char *given = option_text(call, "input");
    char *path = given ? formatted("%s", given)
                       : save_counterexample(option_text(call, "save"), call->operands[0], input);
    char *repeat = path ? repeat_command(call, checking, path) : NULL;
    progress_clear();
    if (option_text(call, "json")) {
        verdict_begin_json(checking, checking->outcome.verdict, input, expected,
                           checking->outcome.output);
        json_text(stdout, ", ", "errors", checking->outcome.errors);
        json_text(stdout, ", ", "file", path);
        json_text(stdout, ", ", "repeat", repeat);
        puts("}");
        print_advice(stderr, checking);
    } else {
        verdict_print_headline(checking->outcome.verdict);
        print_cause(checking);
        printf(", after %" PRIu64 " case%s in the %s format\n", checking->cases,
               checking->cases == 1 ? "" : "s", format->name);
        print_details(checking, input, expected);
        print_advice(stdout, checking);
        verdict_print_warning(call, checking);
        if (path && !given)
            printf("Saved as %s%s\nRepeat with: %s\n", path,
                   checking->shrunk_fully || checking->format_is_a_guess
                       ? ""
                       : " (shrunk as far as time allowed)",
                   repeat);
    }
    free(input);
    free(expected);
    free(path);
    free(repeat);
}
