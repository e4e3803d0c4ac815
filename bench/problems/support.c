#include "bench/problems/support.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTES = 4096, ERROR_LINES = 8, SMALL_BYTES = 1000, SMALL_SIZE = 100 };

/* testlib's exit statuses, and that of a package's validator. */
enum {
    CHECKER_REJECTS = 1,
    CHECKER_CANNOT_READ = 2,
    CHECKER_GIVES_POINTS = 7,
    VALIDATOR_ACCEPTS = 42
};

/* No sound program needs seconds for a small input, so a hang there is named soon. One that the
 * end of the search cuts short counts as a hang too, if it has had the least of these. */
#define SMALL_SECONDS 5.0
#define LARGE_SECONDS 30.0
#define LEAST_HANG_SECONDS 3.0

void support_build(Task *task, Program *program, const char *job) {
    if (!program_build(program))
        task_fault(task, program, NULL, "%s, %s, does not compile:\n%s", job, program_name(program),
                   program->compile_error);
}

static Limits limits_for(const Task *task, double seconds) {
    Limits limits = task->limits;
    limits.seconds = seconds;
    limits.memory_bytes = (int64_t)MEGABYTES << 20;
    limits.output_bytes = SPEC_MOST_BYTES;
    return limits;
}

static char *describe_failure(const Execution *run, Limits limits) {
    Buffer text;
    FILE *out = buffer_open(&text);
    limits.seconds = run->ending.was_cut ? round_to(run->ending.seconds, 2) : limits.seconds;
    char *cause = describe_ending(run->verdict, run->ending, limits);
    fprintf(out, "%s (%s)\n", verdict_meaning(run->verdict), cause);
    print_quoted_end(out, run->ending.errors, ERROR_LINES);
    free(cause);
    buffer_close(&text)[text.size - 1] = '\0';
    return text.bytes;
}

/* Its exit status, or -1 if it did not get as far as one. */
static int status_of(const Execution *run) {
    bool exited =
        run->verdict == VERDICT_AC || (run->verdict == VERDICT_RE && WIFEXITED(run->ending.status));
    return exited ? WEXITSTATUS(run->ending.status) : -1;
}

static bool was_only_cut_short(const Execution *run, bool is_small) {
    return run->ending.was_cut && !(is_small && run->ending.seconds >= LEAST_HANG_SECONDS);
}

static bool says_any(const char *errors, const char *list) {
    for (ListItem item; list_next(&list, item);)
        if (strstr(errors, item))
            return true;
    return false;
}

/* An uncaught exception exits with 1, as a rejection does. It is one if it was raised on purpose,
 * or if it comes of reading text that may be malformed. */
static bool crashed_by_exception(const char *errors, bool may_be_malformed) {
    if (!says_any(
            errors,
            "Traceback (most recent,Exception in thread,\n    at ,SyntaxError,IndentationError") ||
        says_any(
            errors,
            "AssertionError,\n    raise ,throw new ,IllegalArgumentException,IllegalStateException,"
            "lang.RuntimeException,lang.Exception,lang.Error"))
        return false;
    return !may_be_malformed ||
           !says_any(errors, "ValueError,EOFError,IndexError,KeyError,StopIteration,"
                             "UnicodeDecodeError,NumberFormat,"
                             "InputMismatch,NoSuchElement,IndexOutOfBounds,NullPointer");
}

char *run_generator(Task *task, Program *generator, uint64_t seed, int64_t size, char **call) {
    support_build(task, generator, "the generator");
    Words arguments = {0};
    words_take(&arguments, formatted("%" PRIu64, seed));
    words_take(&arguments, formatted("%" PRId64, size));
    Limits limits = limits_for(task, size <= SMALL_SIZE ? SMALL_SECONDS : LARGE_SECONDS);
    Execution run = run_program(generator, "", &arguments, limits, RUN_QUICK);
    *call = formatted("the generator, %s %s %s,", program_name(generator), arguments.words[0],
                      arguments.words[1]);
    words_clear(&arguments);
    if (was_only_cut_short(&run, size <= SMALL_SIZE)) {
        task->why_no_input = "the generator did not finish in the time";
        free(run.output);
        return NULL;
    }
    if (run.verdict != VERDICT_AC)
        task_fault(task, generator, NULL, "%s failed: %s", *call, describe_failure(&run, limits));
    if (count_tokens(run.output) == 0)
        task_fault(task, generator, NULL, "%s printed nothing", *call);
    return run.output;
}

static char *last_line_of(const char *text) {
    Buffer said;
    print_quoted_end(buffer_open(&said), text, 1);
    char *line = buffer_close(&said), *last;
    line[said.size - (said.size > 0)] = '\0';
    line = (last = strrchr(line, '\n')) ? last + 1 : line;
    line = copy_text(line + strspn(line, " "));
    free(said.bytes);
    return line;
}

char *run_validator(Task *task, Program *validator, const char *input, bool is_described) {
    support_build(task, validator, "the validator");
    bool is_small = strnlen(input, SMALL_BYTES) < SMALL_BYTES;
    Limits limits = limits_for(task, is_small ? SMALL_SECONDS : LARGE_SECONDS);
    Execution run = run_program(validator, input, NULL, limits, RUN_QUICK_STATUS);
    int status = status_of(&run);
    char *objection = NULL;
    if (was_only_cut_short(&run, is_small)) {
        objection = copy_text(task->why_no_input = "the validator did not finish in the time");
    } else if (status != 0 && status != VALIDATOR_ACCEPTS) {
        if (status < 0 || crashed_by_exception(run.ending.errors, !is_described))
            task_fault(task, validator, input, "the validator, %s, failed: %s",
                       program_name(validator), describe_failure(&run, limits));
        char *line = last_line_of(*run.ending.errors ? run.ending.errors : run.output);
        objection =
            formatted("%s rejects it%s%s", program_name(validator), *line ? ": " : "", line);
        task->why_no_input = VALIDATOR_REFUSED;
        free(line);
    }
    free(run.output);
    return objection;
}

static Execution check_files(Task *task, const char *const texts[3], Limits limits,
                             RunPurpose purpose) {
    static const char *const names[] = {"input", "output", "answer"};
    Words paths = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        words_take(&paths, formatted("%s/%ld.%s.txt", scratch_folder(), (long)getpid(), names[i]));
        file_write(paths.words[i], texts[i]);
    }
    Execution run = run_program(task->checker, "", &paths, limits,
                                purpose == RUN_JUDGED ? purpose : RUN_QUICK_STATUS);
    words_clear(&paths);
    return run;
}

static double points_of(const Execution *run) {
    const char *said = strstr(run->ending.errors, "points");
    return status_of(run) == 0 ? INFINITY : said ? strtod(said + strlen("points"), NULL) : 0;
}

/* Full marks are what the answer itself gets. */
static bool has_full_marks(Task *task, const Execution *run, const char *input, const char *answer,
                           Limits limits) {
    double points = points_of(run);
    Execution of_answer =
        check_files(task, (const char *[]){input, answer, answer}, limits, RUN_QUICK);
    free(of_answer.output);
    return points >= points_of(&of_answer);
}

/* It is not cut short at the end of the search, since the output would then be left unjudged. */
Judgement run_checker(Task *task, const char *input, const char *answer, const char *output,
                      RunPurpose purpose) {
    support_build(task, task->checker, "the checker");
    bool is_small = strnlen(input, SMALL_BYTES) + strnlen(output, SMALL_BYTES) < SMALL_BYTES;
    Limits limits = limits_for(task, is_small ? SMALL_SECONDS : LARGE_SECONDS);
    limits.deadline = 0;
    Execution run = check_files(task, (const char *[]){input, output, answer}, limits, purpose);
    int status = status_of(&run);
    Judgement judgement = {0};
    bool rejects = status == CHECKER_REJECTS || status == CHECKER_CANNOT_READ ||
                   status == CHECKER_GIVES_POINTS;
    if (status != 0 && (!rejects || crashed_by_exception(run.ending.errors, true))) {
        char *failure = describe_failure(&run, limits);
        judgement = (Judgement){
            formatted("the checker, %s, failed: %s", program_name(task->checker), failure),
            task->checker};
        free(failure);
    } else if (rejects) {
        const char *said = *run.ending.errors ? run.ending.errors : run.output;
        judgement.objection = copy_text(*said ? said : "the checker rejects it");
    }
    if (status == CHECKER_GIVES_POINTS && has_full_marks(task, &run, input, answer, limits)) {
        free(judgement.objection);
        judgement = (Judgement){0};
    }
    free(run.output);
    return judgement;
}

Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       RunPurpose purpose) {
    support_build(task, reference, "the reference");
    Limits limits = limits_for(task, seconds);
    Execution run = run_program(reference, input, NULL, limits, purpose);
    Expected expected = {run.output,
                         run.ending.cpu_seconds,
                         run.verdict == VERDICT_TLE || run.verdict == VERDICT_MLE,
                         run.ending.was_cut,
                         run.was_judged,
                         NULL};
    if (run.verdict != VERDICT_AC) {
        expected.failure = describe_failure(&run, limits);
        expected.output = NULL;
        free(run.output);
    }
    return expected;
}
