/* The two ways in which a folder judges a program. One compares the output with the answer, token
 * by token or with checkers. In the other, an interactor holds a dialogue with the program. In this
 * file, a `judge` is a checker or an interactor. If it crashes or hangs, the solution is never
 * blamed. */
#include "bench/judging/exceptions.h"
#include "bench/problems/folder/endings.h"
#include "bench/problems/folder/parts.h"
#include "bench/problems/oracle.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <string.h>

/* The exit statuses of a checker or an interactor that uses testlib. */
enum {
    TESTLIB_WRONG = 1,
    TESTLIB_CANNOT_READ = 2,
    TESTLIB_LEFT_OVER = 4,
    TESTLIB_POINTS = 7,
    TESTLIB_CUT_SHORT = 8
};

enum { MESSAGE_BYTES = 4096 };

/* The path of a file in this process's scratch folder. Unless `text` is NULL, it is written to the
 * file. */
static char *own_file(const char *name, const char *text) {
    char *path = formatted("%s/%s", process_folder(), name);
    if (text)
        file_write(path, text);
    return path;
}

/* Writes the files that a judge reads, and returns its arguments. A package's judge gets INPUT
 * ANSWER FEEDBACK_FOLDER and its flags. Any other judge gets INPUT OUTPUT ANSWER, without the last
 * if `answer` is NULL. */
static Words judge_arguments(const Task *task, const Program *judge, const char *input,
                             const char *output, const char *answer) {
    const Example *test = follows_package(judge) ? task_example(task, input) : NULL;
    Words arguments = {0};
    words_take(&arguments, own_file("input.txt", input));
    if (!follows_package(judge))
        words_take(&arguments, own_file("output.txt", output));
    if (answer)
        words_take(&arguments, own_file("answer.txt", answer));
    if (follows_package(judge)) {
        words_take(&arguments, own_file("feedback/", NULL));
        remove_tree(arguments.words[2]);
        folder_make(arguments.words[2]);
        words_add_all(&arguments,
                      test && test->judge_flags ? test->judge_flags : &task->grading.flags);
    }
    return arguments;
}

/* What the judge said: the end of a package's judgemessage.txt, or else its standard error, or else
 * its output. */
static char *judge_message(const Program *judge, const Execution *run) {
    char *path = own_file("feedback/judgemessage.txt", NULL);
    char *all = follows_package(judge) ? file_read(path, SIZE_MAX, NULL) : NULL;
    const char *said = "";
    if (all && *all)
        said = all + strlen(all) - MIN(strlen(all), MESSAGE_BYTES);
    else if (*run->ending.errors)
        said = run->ending.errors;
    else if (run->output)
        said = run->output;
    char *message = copy_text(said);
    free(path);
    free(all);
    return message;
}

/* testlib's _pc(n) gives part marks and exits with status n, which may be any number. So only its
 * message identifies it. */
static bool gives_part_marks(const Execution *run) {
    return status_of(run) >= 0 && strstr(run->ending.errors, "partially correct");
}

/* Works out whether a judge that did not accept the output has rejected it, or has itself failed.
 * If the text that the judge read may be malformed, an exception of the kind that such text raises
 * counts as a rejection. */
static Judgement objection_of(const Task *task, Program *judge, const Execution *run, Limits limits,
                              bool may_be_malformed) {
    int status = status_of(run);
    bool interacts = judge == task->grading.interactor;
    const char *job = interacts ? "interactor" : "checker";
    bool testlib_rejects = status == TESTLIB_WRONG || status == TESTLIB_CANNOT_READ ||
                           status == TESTLIB_LEFT_OVER || status == TESTLIB_CUT_SHORT ||
                           (!interacts && status == TESTLIB_POINTS) || gives_part_marks(run);
    bool rejects =
        follows_package(judge)
            ? status == PACKAGE_REJECTS
            : testlib_rejects && !crashed_by_exception(run->ending.errors, may_be_malformed);
    char *said = judge_message(judge, run),
         *failure = rejects ? NULL : describe_failure(run, limits);
    bool adds = follows_package(judge) && strcmp(said, run->ending.errors) != 0;
    Judgement judgement = {.culprit = rejects ? NULL : judge};
    if (!rejects)
        judgement.objection = formatted("the %s, %s, failed: %s%s%s", job, program_name(judge),
                                        failure, adds ? "\n" : "", adds ? said : "");
    else if (*said)
        judgement.objection = copy_text(said);
    else
        judgement.objection = formatted("the %s rejects it", job);
    free(said);
    free(failure);
    return judgement;
}

static int accepting_status(const Program *judge) {
    return follows_package(judge) ? PACKAGE_ACCEPTS : 0;
}

/* A judge has no deadline. If the end of the search stopped it, an output would be left
 * unjudged. */
static Limits judge_limits(const Task *task, bool is_small) {
    return support_limits(task, is_small ? SMALL_SECONDS : LARGE_SECONDS, NO_DEADLINE);
}

/* ---- The checker */

static Execution check_files(Task *task, Program *checker, const char *input, const char *output,
                             const char *answer, Limits limits, RunPurpose purpose) {
    Words arguments = judge_arguments(task, checker, input, output, answer);
    Execution run = run_program(checker, follows_package(checker) ? output : "", &arguments, limits,
                                purpose == RUN_JUDGED ? purpose : RUN_QUICK_STATUS);
    words_clear(&arguments);
    return run;
}

/* The points that a testlib checker gave. A plain acceptance is worth more than any number of
 * points. */
static double points_of(const Execution *run) {
    const char *said = strstr(run->ending.errors, "points");
    if (status_of(run) == 0)
        return INFINITY;
    return said ? strtod(said + strlen("points"), NULL) : 0;
}

/* An output has full marks if the checker gives it at least as many points as it gives the answer
 * itself. */
static bool has_full_marks(Task *task, Program *checker, const Execution *run, const char *input,
                           const char *answer, Limits limits) {
    double points = points_of(run);
    Execution of_answer = check_files(task, checker, input, answer, answer, limits, RUN_QUICK);
    free(of_answer.output);
    return points >= points_of(&of_answer);
}

static const char *convention_of(const Program *checker) {
    return follows_package(checker)
               ? "It must exit with 42 to accept an output, and with 43 to reject it"
               : "It is called as `checker INPUT OUTPUT ANSWER`, and must exit with 0 to accept "
                 "the "
                 "output and with 1 to reject it; what it prints decides nothing";
}

/* Whether the checker's first word is one such as "wrong". A checker that prints such a word and
 * exits with 0 was written for a contest system that reads its words and not its exit status. */
static bool prints_rejection(const Execution *run) {
    const char *said = *run->output ? run->output : run->ending.errors;
    char word[16] = "";
    sscanf(said, " %15[A-Za-z]", word);
    for (char *at = word; *at; at++)
        *at |= 'a' - 'A';
    return IS_ONE_OF(word, "wa", "wrong", "incorrect", "rejected", "fail", "failed", "false");
}

static Judgement run_checker(Task *task, Program *checker, const char *input, const char *answer,
                             const char *output, RunPurpose purpose) {
    task_build(task, checker, "the checker");
    Limits limits = judge_limits(task, strnlen(input, SMALL_BYTES) + strnlen(output, SMALL_BYTES) <
                                           SMALL_BYTES);
    Execution run = check_files(task, checker, input, output, answer, limits, purpose);
    Judgement judgement =
        status_of(&run) == accepting_status(checker) &&
                (follows_package(checker) || !gives_part_marks(&run))
            ? (Judgement){0}
            : objection_of(task, checker, &run, limits, !have_same_shape(answer, output));
    if (!judgement.objection && !follows_package(checker) && prints_rejection(&run))
        judgement =
            (Judgement){formatted("the checker, %s, prints a rejection and exits with 0. %s",
                                  program_name(checker), convention_of(checker)),
                        checker};
    if (status_of(&run) == TESTLIB_POINTS && !judgement.culprit && !gives_part_marks(&run) &&
        has_full_marks(task, checker, &run, input, answer, limits)) {
        free(judgement.objection);
        judgement = (Judgement){0};
    }
    free(run.output);
    return judgement;
}

static Judgement compare(Task *task, const char *input, const char *answer, const char *output,
                         RunPurpose purpose) {
    const TaskGrading *grading = &task->grading;
    if (grading->checker_count == 0) {
        const Example *test = grading->has_own_flags ? task_example(task, input) : NULL;
        Leniency leniency = test && test->judge_flags ? test->leniency : grading->leniency;
        return (Judgement){describe_difference(answer, output, leniency), NULL};
    }
    Judgement judgement = {0};
    for (int i = 0; !judgement.objection && i < grading->checker_count; i++)
        judgement = run_checker(task, grading->checkers[i], input, answer, output, purpose);
    return judgement;
}

/* A copy of the answer, with `token` in place of each of its tokens. */
static char *replaced(const char *answer, const char *token) {
    Buffer text;
    FILE *out = buffer_open(&text);
    for (const char *at = answer; *at; at += MAX(token_length(at), 1))
        token_length(at) ? fputs(token, out) : fputc(*at, out);
    return buffer_close(&text);
}

typedef struct {
    bool accepts, crashes;
    uint64_t words; /* a hash of what the checker printed */
} Reaction;

/* Runs the checker on this output for the test, and frees the output. */
static Reaction reaction_to(Task *task, Program *checker, const Example *test, char *output) {
    Execution run =
        check_files(task, checker, test->input, output, test->answer ? test->answer : output,
                    judge_limits(task, true), RUN_QUICK);
    Reaction reaction = {status_of(&run) == accepting_status(checker) && !gives_part_marks(&run),
                         crashed_by_exception(run.ending.errors, false), hash_text(0, run.output)};
    free(run.output);
    free(output);
    return reaction;
}

/* Whether the checker accepts outputs that cannot be right. It is first given two outputs of
 * arbitrary numbers. Those might be right by chance, so accepting them is not enough. The checker
 * must also accept nonsense words and an empty output. Or it must crash on one of those, and print
 * something different for the arbitrary numbers than for the answer, which shows that it noticed
 * they were wrong. */
static bool passes_anything(Task *task, Program *checker, const Example *test) {
    static const char *const tokens[] = {"987654321", "-123456788", "?!", ""};
    const char *answer = test->answer ? test->answer : "1\n";
    Reaction first = {0};
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        Reaction own = reaction_to(task, checker, test, replaced(answer, tokens[i]));
        first = i == 0 ? own : first;
        if (!own.accepts)
            return i >= 2 && own.crashes &&
                   first.words != reaction_to(task, checker, test, copy_text(answer)).words;
    }
    return true;
}

void require_strict_checkers(Task *task, const Example *tests, int count) {
    enum { MOST_TRIED = 3 };
    /* If there are several checkers, each may look at only a part of the output, and rightly accept
     * the rest. */
    if (task->grading.checker_count != 1 || task->grading.interactor)
        return;
    Program *checker = task->grading.checkers[0];
    int tried = 0, passed = 0;
    for (int test = 0; test < count && tried == passed && tried < MOST_TRIED; test++) {
        if (strnlen(tests[test].input, SMALL_BYTES) == SMALL_BYTES ||
            (tests[test].answer && !count_tokens(tests[test].answer)))
            continue;
        tried++;
        passed += passes_anything(task, checker, &tests[test]);
    }
    if (tried > 0 && tried == passed)
        task_fault(task, checker, NULL, "the checker, %s, accepts outputs that cannot be right. %s",
                   program_name(checker), convention_of(checker));
}

static Execution run_alone(Task *task, Solver *solver, const char *input, Limits limits,
                           RunPurpose purpose) {
    (void)task;
    return run_program(solver->program, input, NULL, limits, purpose);
}

/* ---- The interactor */

/* Marks the run as rejected, unless `objection` is NULL. This function owns the text from then on,
 * and frees it at the next call. */
static void object(Execution *run, char *objection) {
    static char *kept;
    free(kept);
    run->objection = kept = objection;
    run->end = objection ? END_REJECTED_IN_DIALOGUE : run->end;
}

static const char *known_answer(const Task *task, const char *input) {
    const Example *test = task_example(task, input);
    if (test && test->answer)
        return test->answer;
    return follows_package(task->grading.interactor) ? task->grading.common_answer : NULL;
}

/* Runs the program in a dialogue with the interactor. `written` gets the text of the interactor's
 * output file, for the caller to free. */
static Execution converse(Task *task, Program *program, const char *input, Limits limits,
                          RunPurpose purpose, char **written) {
    Program *judge = task->grading.interactor;
    task_build(task, judge, "the interactor");
    Words arguments = judge_arguments(task, judge, input, "", known_answer(task, input));
    Interactor interactor = {.program = judge,
                             .arguments = &arguments,
                             .limits =
                                 judge_limits(task, strnlen(input, SMALL_BYTES) < SMALL_BYTES),
                             .accepting_status = accepting_status(judge)};
    /* The interactor runs for as long as the program does, so it gets the program's time as
     * well. */
    interactor.limits.seconds += limits.seconds;
    Execution run = run_in_dialogue(program, &interactor, limits, purpose);
    Judgement judgement = run.end == END_REJECTED_IN_DIALOGUE
                              ? objection_of(task, judge, &interactor.run, interactor.limits, true)
                              : (Judgement){0};
    if (judgement.culprit)
        task_fault(task, judge, input, "%s", judgement.objection);
    object(&run, judgement.objection);
    *written = file_read(arguments.words[1], SIZE_MAX, NULL);
    *written = *written ? *written : copy_text("");
    words_clear(&arguments);
    return run;
}

/* The run's output is replaced by the interactor's output file, which a checker needs as the
 * answer. */
static Execution run_reference_in_dialogue(Task *task, Program *reference, const char *input,
                                           Limits limits) {
    char *written;
    Execution run = converse(task, reference, input, limits, RUN_JUDGED, &written);
    free(run.output);
    run.output = written;
    return run;
}

/* Runs the dialogue. If there are checkers, they then judge the interactor's output file. */
static Execution run_with_interactor(Task *task, Solver *solver, const char *input, Limits limits,
                                     RunPurpose purpose) {
    char *written;
    Execution run = converse(task, solver->program, input, limits, purpose, &written);
    if (task->grading.checker_count && exited_well(run.end) && build_for(purpose) == BUILD_PLAIN) {
        const char *known = known_answer(task, input);
        char *given =
            known || !task->solvers.reference ? NULL : oracle_answer(task, input, limits.seconds);
        const char *expected = written;
        if (known)
            expected = known;
        else if (given)
            expected = given;
        Judgement judgement = compare(task, input, expected, written, RUN_JUDGED);
        if (judgement.culprit)
            task_fault(task, judgement.culprit, input, "%s", judgement.objection);
        object(&run, judgement.objection);
        /* The later runs have overwritten the text of this run's standard error. */
        run.ending.errors = "";
        free(given);
    }
    free(written);
    return run;
}

/* ---- With or without an interactor */

Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       double deadline, RunPurpose purpose) {
    task_build(task, reference, "the reference");
    Limits limits = support_limits(task, seconds, deadline);
    Execution run = task->grading.interactor
                        ? run_reference_in_dialogue(task, reference, input, limits)
                        : run_program(reference, input, NULL, limits, purpose);
    Expected expected = {.output = run.output,
                         .seconds = run.ending.cpu_seconds,
                         .ran_out = has_run_out(run.end),
                         .was_cut = run.ending.was_cut,
                         .was_judged = run.was_judged};
    if (run.end != END_WELL) {
        expected.failure =
            run.objection ? copy_text(run.objection) : describe_failure(&run, limits);
        expected.output = NULL;
        free(run.output);
    }
    return expected;
}

static char *solve(Task *task, const Solver *solver, const char *input, double seconds) {
    if (task->grading.interactor)
        die("%s is interactive, so there is no answer to print; `joust check %s --input FILE "
            "SOURCE` runs a dialogue",
            task->name, task->path);
    task_build(task, solver->program, "the solution");
    Expected own = run_reference(task, solver->program, input, seconds, NO_DEADLINE, RUN_JUDGED);
    if (!own.output)
        die("%s gives no answer: %s%s", program_name(solver->program), own.failure,
            own.ran_out && task->solvers.count > 1 ? "; --variant names another solution" : "");
    return own.output;
}

static Expected answer(Task *task, const char *input, double seconds, double deadline,
                       RunPurpose purpose) {
    return run_reference(task, task->solvers.reference->program, input, seconds, deadline, purpose);
}

static void confirm(Task *task, const char *input, const char *expected) {
    enum { SECONDS = 2 };
    Program *second = task->solvers.second_reference;
    if (!second ||
        (folder_of(task)->package && !(program_find_tool(second) && program_build(second))))
        return;
    Expected other = run_reference(task, second, input, SECONDS, NO_DEADLINE, RUN_JUDGED);
    if (other.output && !oracle_agrees(task, input, expected, other.output))
        task_fault(task, second, input, "%s and %s disagree, so no program is blamed",
                   program_name(task->solvers.reference->program), program_name(second));
    free(other.output);
    free(other.failure);
}

void folder_choose_judge(Task *task) {
    TaskGrading *grading = &task->grading;
    grading->run = grading->interactor ? run_with_interactor : run_alone;
    grading->compare = grading->interactor ? NULL : compare;
    grading->prepare = folder_try_judge;
    grading->answer = answer;
    grading->confirm = confirm;
    grading->solve = solve;
    grading->allows_own_files = !grading->interactor;
}
