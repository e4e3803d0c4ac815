#include "bench/problems/folder/judges.h"

#include "bench/problems/folder/endings.h"
#include "bench/problems/oracle.h"
#include "bench/problems/package/package.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"

#include <string.h>
#include <unistd.h>

enum {
    TESTLIB_WRONG = 1,
    TESTLIB_CANNOT_READ = 2,
    TESTLIB_LEFT_OVER = 4,
    TESTLIB_POINTS = 7,
    TESTLIB_CUT_SHORT = 8
};

enum { MESSAGE_BYTES = 4096 };

static char *own_file(const char *name, const char *text) {
    char *path = formatted("%s/%ld.%s", scratch_folder(), (long)getpid(), name);
    if (text)
        file_write(path, text);
    return path;
}

/* The arguments of a package's validator, or else INPUT OUTPUT ANSWER. The answer may be NULL. */
static Words judge_arguments(const Task *task, const Program *judge, const char *input,
                             const char *output, const char *answer) {
    Words arguments = {0};
    words_take(&arguments, own_file("input.txt", input));
    if (!is_package_judge(task, judge))
        words_take(&arguments, own_file("output.txt", output));
    if (answer)
        words_take(&arguments, own_file("answer.txt", answer));
    if (is_package_judge(task, judge)) {
        words_take(&arguments, own_file("feedback/", NULL));
        remove_tree(arguments.words[2]);
        folder_make(arguments.words[2]);
        words_add_all(&arguments, package_judge_flags(task, input));
    }
    return arguments;
}

static char *judge_message(const Task *task, const Program *judge, const Execution *run) {
    char *path = own_file("feedback/judgemessage.txt", NULL);
    char *all = is_package_judge(task, judge) ? file_read(path, SIZE_MAX, NULL) : NULL;
    const char *said = all && *all           ? all + strlen(all) - MIN(strlen(all), MESSAGE_BYTES)
                       : *run->ending.errors ? run->ending.errors
                       : run->output         ? run->output
                                             : "";
    char *message = copy_text(said);
    free(path);
    free(all);
    return message;
}

/* For a judge that has not accepted. */
static Judgement objection_of(const Task *task, Program *judge, const Execution *run,
                              Limits limits) {
    int status = status_of(run);
    bool interacts = judge == task->interactor;
    const char *job = interacts ? "interactor" : "checker";
    bool testlib_rejects = status == TESTLIB_WRONG || status == TESTLIB_CANNOT_READ ||
                           (interacts ? status == TESTLIB_LEFT_OVER || status == TESTLIB_CUT_SHORT
                                      : status == TESTLIB_POINTS);
    bool rejects = is_package_judge(task, judge)
                       ? status == PACKAGE_REJECTS
                       : testlib_rejects && !crashed_by_exception(run->ending.errors, true);
    char *said = judge_message(task, judge, run),
         *failure = rejects ? NULL : describe_failure(run, limits);
    bool adds = is_package_judge(task, judge) && strcmp(said, run->ending.errors) != 0;
    Judgement judgement = {!rejects
                               ? formatted("the %s, %s, failed: %s%s%s", job, program_name(judge),
                                           failure, adds ? "\n" : "", adds ? said : "")
                           : *said ? copy_text(said)
                                   : formatted("the %s rejects it", job),
                           rejects ? NULL : judge};
    free(said);
    free(failure);
    return judgement;
}

static int accepting_status(const Task *task, const Program *judge) {
    return is_package_judge(task, judge) ? PACKAGE_ACCEPTS : 0;
}

/* A judge is not cut short at the end of the search, since an output would then be left unjudged.
 */
static Limits judge_limits(const Task *task, bool is_small) {
    Limits limits = support_limits(task, is_small ? SMALL_SECONDS : LARGE_SECONDS);
    limits.deadline = 0;
    return limits;
}

/* ---- The checker */

static Execution check_files(Task *task, const char *input, const char *output, const char *answer,
                             Limits limits, RunPurpose purpose) {
    Words arguments = judge_arguments(task, task->checker, input, output, answer);
    Execution run =
        run_program(task->checker, is_package_judge(task, task->checker) ? output : "", &arguments,
                    limits, purpose == RUN_JUDGED ? purpose : RUN_QUICK_STATUS);
    words_clear(&arguments);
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
    Execution of_answer = check_files(task, input, answer, answer, limits, RUN_QUICK);
    free(of_answer.output);
    return points >= points_of(&of_answer);
}

Judgement run_checker(Task *task, const char *input, const char *answer, const char *output,
                      RunPurpose purpose) {
    support_build(task, task->checker, "the checker");
    Limits limits = judge_limits(task, strnlen(input, SMALL_BYTES) + strnlen(output, SMALL_BYTES) <
                                           SMALL_BYTES);
    Execution run = check_files(task, input, output, answer, limits, purpose);
    Judgement judgement = status_of(&run) == accepting_status(task, task->checker)
                              ? (Judgement){0}
                              : objection_of(task, task->checker, &run, limits);
    if (status_of(&run) == TESTLIB_POINTS && !judgement.culprit &&
        has_full_marks(task, &run, input, answer, limits)) {
        free(judgement.objection);
        judgement = (Judgement){0};
    }
    free(run.output);
    return judgement;
}

/* ---- The interactor */

/* Takes the text over, and keeps it until the next dialogue. */
static void object(Execution *run, char *objection) {
    static char *kept;
    free(kept);
    run->objection = kept = objection;
    run->verdict = objection ? VERDICT_WA : run->verdict;
}

static const char *known_answer(const Task *task, const char *input) {
    const Example *test = task_example(task, input);
    return test && test->answer                       ? test->answer
           : is_package_judge(task, task->interactor) ? task->package->common_answer
                                                      : NULL;
}

/* `written` gets the interactor's own output file. */
static Execution converse(Task *task, Program *program, const char *input, Limits limits,
                          RunPurpose purpose, char **written) {
    Program *judge = task->interactor;
    support_build(task, judge, "the interactor");
    Words arguments = judge_arguments(task, judge, input, "", known_answer(task, input));
    Interactor interactor = {judge, &arguments,
                             judge_limits(task, strnlen(input, SMALL_BYTES) < SMALL_BYTES),
                             .accepting_status = accepting_status(task, judge)};
    interactor.limits.seconds += limits.seconds; /* it has to answer all that the program asks */
    Execution run = run_in_dialogue(program, &interactor, limits, purpose);
    Judgement judgement = run.verdict == VERDICT_WA
                              ? objection_of(task, judge, &interactor.run, interactor.limits)
                              : (Judgement){0};
    if (judgement.culprit)
        task_fault(task, judge, input, "%s", judgement.objection);
    object(&run, judgement.objection);
    *written = file_read(arguments.words[1], SIZE_MAX, NULL);
    *written = *written ? *written : copy_text("");
    words_clear(&arguments);
    return run;
}

Execution run_reference_in_dialogue(Task *task, Program *reference, const char *input,
                                    Limits limits) {
    char *written;
    Execution run = converse(task, reference, input, limits, RUN_JUDGED, &written);
    free(run.output);
    run.output = written;
    return run;
}

Execution run_with_interactor(Task *task, Program *program, const char *input, Limits limits,
                              RunPurpose purpose) {
    char *written;
    Execution run = converse(task, program, input, limits, purpose, &written);
    if (task->checker && run.verdict == VERDICT_AC && purpose < RUN_TRACED) {
        const char *known = known_answer(task, input);
        char *given = known || !task->reference ? NULL : oracle_answer(task, input, limits.seconds);
        Judgement judgement = run_checker(task, input,
                                          known   ? known
                                          : given ? given
                                                  : written,
                                          written, RUN_JUDGED);
        if (judgement.culprit)
            task_fault(task, judgement.culprit, input, "%s", judgement.objection);
        object(&run, judgement.objection);
        run.ending.errors = ""; /* the later runs have taken their place */
        free(given);
    }
    free(written);
    return run;
}
