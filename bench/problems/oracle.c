#include "bench/problems/oracle.h"

#include "bench/problems/reach.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CASES_ALONE = 200, SECOND_ASKINGS = 3 };

#define WORTH_KEEPING 0.02 /* seconds that an answer took */
#define CONFIRMING_SECONDS 2.0

struct Oracle {
    Reach reach, witness_reach[MOST_WITNESSES];
    Solver *witnesses[MOST_WITNESSES];
    int witness_count;
    Limits witness_limits;
    atomic_bool has_kept;

    Lock lock;
    uint64_t crashes;
    size_t crash_bytes;
    char crash_report[2048];
};

Oracle *oracle_create(void) {
    return allocate_shared(sizeof(Oracle));
}

/* ---- The reference */

/* Slow and judged answers are kept in files, for the next time that the input is asked about. */
static char *kept_path(const Task *task, const char *input, bool was_judged) {
    return formatted("%s/answer-%016" PRIx64, scratch_folder(),
                     hash_text(hash_text(was_judged, task->reference->name), input));
}

static char *kept_answer(const Task *task, const char *input, bool was_judged) {
    char *path =
        task->reference && task->oracle->has_kept ? kept_path(task, input, was_judged) : NULL;
    char *answer = path ? file_read(path, SIZE_MAX, NULL) : NULL;
    free(path);
    return answer;
}

static void keep_answer(const Task *task, const char *input, const Expected *expected) {
    char *path = kept_path(task, input, expected->was_judged);
    char *staged = formatted("%s-%ld", path, (long)getpid());
    file_write(staged, expected->output);
    rename(staged, path);
    task->oracle->has_kept = true;
    free(staged);
    free(path);
}

static char *crash_path(void) {
    return formatted("%s/reference-crash", scratch_folder());
}

static void note_crash(Oracle *oracle, const char *input, const char *report) {
    lock_take(&oracle->lock);
    if (oracle->crashes++ == 0 || strlen(input) < oracle->crash_bytes) {
        char *path = crash_path();
        file_write(path, input);
        free(path);
        oracle->crash_bytes = strlen(input);
        snprintf(oracle->crash_report, sizeof oracle->crash_report, "%s", report);
    }
    lock_release(&oracle->lock);
}

static Ruling ask_reference(Task *task, Question question) {
    Oracle *oracle = task->oracle;
    Ruling ruling = {.output = kept_answer(task, question.input, true)};
    ruling.was_judged = ruling.output;
    if (!ruling.output && question.purpose != RUN_JUDGED)
        ruling.output = kept_answer(task, question.input, false);
    if (ruling.output || !task->reference ||
        (question.measure && !reach_includes(&oracle->reach, question.measure, question.seconds)))
        return ruling;
    Expected expected = task->methods.answer(
        task, question.input, question.seconds + 2 * oracle->reach.least_seconds, question.purpose);
    if (question.measure && expected.output)
        reach_note_answer(&oracle->reach, question.measure, expected.seconds);
    if (question.measure && expected.ran_out && !expected.was_cut)
        reach_note_time_out(&oracle->reach, question.measure, question.seconds);
    if (expected.output && (expected.seconds > WORTH_KEEPING || question.purpose == RUN_JUDGED))
        keep_answer(task, question.input, &expected);
    bool crashed = !expected.output && !expected.ran_out;
    if (crashed)
        note_crash(oracle, question.input, expected.failure);
    return (Ruling){ANSWER_NONE,         expected.output, NULL,
                    expected.was_judged, crashed,         expected.failure};
}

/* ---- The witnesses */

bool oracle_agrees(Task *task, const char *input, const char *answer, const char *output) {
    Judgement judgement = task->methods.judge(task, input, answer, output, RUN_QUICK);
    free(judgement.objection);
    return !judgement.objection;
}

int oracle_majority(Task *task, const char *input, const char *const *outputs, int count) {
    int voters = 0;
    for (int i = 0; i < count; i++)
        voters += outputs[i] != NULL;
    for (int i = 0; i < count; i++) {
        int support = 0;
        for (int other = 0; outputs[i] && other < count; other++)
            support += other == i ||
                       (outputs[other] && oracle_agrees(task, input, outputs[i], outputs[other]));
        if (2 * support > voters)
            return i;
    }
    return -1;
}

static char *ask_witness(Task *task, int index, Question question) {
    Oracle *oracle = task->oracle;
    Reach *reach = &oracle->witness_reach[index];
    Limits limits = oracle->witness_limits;
    limits.seconds = MIN(limits.seconds, MAX(question.seconds, CONFIRMING_SECONDS));
    limits.deadline = task->limits.deadline;
    if ((question.asker && oracle->witnesses[index]->program == question.asker->program) ||
        (question.measure && !reach_includes(reach, question.measure, limits.seconds)))
        return NULL;
    Execution run =
        task_run(task, oracle->witnesses[index], question.input, limits, question.purpose);
    if (question.measure && run.verdict == VERDICT_AC)
        reach_note_answer(reach, question.measure, run.ending.cpu_seconds);
    if (question.measure && run.verdict == VERDICT_TLE && !run.ending.was_cut)
        reach_note_time_out(reach, question.measure, limits.seconds);
    if (run.verdict == VERDICT_AC)
        return run.output;
    free(run.output);
    return NULL;
}

static void ask_witnesses(Task *task, Question question, Ruling *ruling) {
    const Oracle *oracle = task->oracle;
    char *outputs[MOST_WITNESSES + 1];
    int count = oracle->witness_count, heard = -1;
    for (int i = 0; i < count; i++)
        heard = (outputs[i] = ask_witness(task, i, question)) ? i : heard;
    outputs[count] = (char *)question.own_output;
    int chosen =
        heard < 0 ? -1
                  : oracle_majority(task, question.input, (const char *const *)outputs, count + 1);
    ruling->voucher = heard < 0 ? ANSWER_NONE : chosen < 0 ? ANSWER_DISPUTED : ANSWER_BY_MAJORITY;
    for (int i = 0; chosen < 0 && question.own_output && i < count; i++)
        heard = outputs[i] && !oracle_agrees(task, question.input, outputs[i], question.own_output)
                    ? i
                    : heard;
    if (heard >= 0) {
        ruling->output = copy_text(outputs[chosen < 0 ? heard : chosen]);
        ruling->witness = oracle->witnesses[chosen < 0 || chosen == count ? heard : chosen];
        ruling->was_judged = question.purpose == RUN_JUDGED;
    }
    for (int i = 0; i < count; i++)
        free(outputs[i]);
}

/* ---- Both */

Ruling oracle_ask(Task *task, Question question) {
    if (task->interactor && (question.own_output || !task->reference))
        return (Ruling){ANSWER_BY_CHECKER, copy_text(""), .was_judged = true};
    Ruling ruling = ask_reference(task, question);
    if (ruling.output)
        ruling.voucher = ANSWER_BY_REFERENCE;
    else
        ask_witnesses(task, question, &ruling);
    if (ruling.voucher == ANSWER_NONE && !task->reference && task->checker && question.own_output)
        ruling = (Ruling){ANSWER_BY_CHECKER, copy_text(question.own_output), .was_judged = true};
    return ruling;
}

void ruling_release(Ruling *ruling) {
    free(ruling->output);
    free(ruling->failure);
    *ruling = (Ruling){0};
}

char *oracle_answer(Task *task, const char *input, double seconds) {
    Ruling ruling = oracle_ask(task, (Question){input, seconds, .purpose = RUN_JUDGED});
    char *answer = ruling.voucher > ANSWER_DISPUTED ? copy_text(ruling.output) : NULL;
    ruling_release(&ruling);
    return answer;
}

char *oracle_judge(Task *task, const char *input, const char *answer, const char *output,
                   RunPurpose purpose) {
    Judgement judgement = task->methods.judge(task, input, answer, output, purpose);
    if (judgement.culprit)
        task_fault(task, judgement.culprit, input, "%s", judgement.objection);
    if (!judgement.objection || !task->checker || task->answers_are_hints ||
        (!task->reference && strcmp(answer, output) == 0))
        return judgement.objection;
    Judgement of_answer = task->methods.judge(task, input, answer, answer, purpose);
    if (of_answer.objection && task->reference)
        task_fault(task, task->checker, input,
                   "the checker, %s, rejects the reference's own answer: %s",
                   program_name(task->checker), of_answer.objection);
    free(of_answer.objection);
    return judgement.objection;
}

char *output_case_by_case(Task *task, const char *input, OutputOf *output_on, void *context) {
    Words cases = task->methods.split ? task->methods.split(task, input) : (Words){0},
          answers = {0};
    for (int i = 0; cases.count > 1 && cases.count <= MOST_CASES_ALONE && i == answers.count &&
                    i < cases.count;
         i++) {
        char *output = output_on(cases.words[i], context);
        if (output && *output && output[strlen(output) - 1] == '\n')
            output[strlen(output) - 1] = '\0';
        if (output)
            words_take(&answers, with_case_number(output, i + 1));
        free(output);
    }
    char *joined =
        answers.count > 1 && answers.count == cases.count ? words_joined(&answers, "\n") : NULL;
    words_clear(&cases);
    words_clear(&answers);
    return joined;
}

static char *reference_output(const char *input, void *task) {
    Ruling ruling =
        ask_reference(task, (Question){input, CONFIRMING_SECONDS, .purpose = RUN_QUICK});
    free(ruling.failure);
    return ruling.output;
}

void oracle_confirm(Task *task, const char *input, const char *answer, const char *output) {
    task->methods.confirm(task, input, answer);
    Program *reference = task->reference->program;
    if (!reference || !output)
        return;
    bool varies = oracle_agrees(task, input, answer, output), is_quick = true;
    for (int i = 0; !varies && is_quick && i < SECOND_ASKINGS; i++) {
        Expected again = task->methods.answer(task, input, CONFIRMING_SECONDS, RUN_JUDGED);
        varies = again.output && oracle_agrees(task, input, again.output, output);
        is_quick = again.output && again.seconds < 2 * WORTH_KEEPING;
        free(again.output);
        free(again.failure);
    }
    if (varies)
        task_fault(
            task, reference, input,
            "the reference, %s, gives different answers from run to run, so no program is blamed",
            program_name(reference));
    char *alone = output_case_by_case(task, input, reference_output, task);
    if (alone && oracle_agrees(task, input, alone, output))
        task_fault(
            task, reference, input,
            "the reference, %s, answers a case differently when it is alone in the file, and the "
            "program agrees with that; "
            "does the reference keep something from one case to the next? No program is blamed",
            program_name(reference));
    free(alone);
}

void oracle_set_witnesses(Task *task, Solver *const *witnesses, int count, Limits limits) {
    Oracle *oracle = task->oracle;
    oracle->witness_count = MIN(count, MOST_WITNESSES);
    oracle->witness_limits = limits;
    for (int i = 0; i < oracle->witness_count; i++) {
        if (oracle->witnesses[i] != witnesses[i])
            oracle->witness_reach[i] = (Reach){0};
        oracle->witnesses[i] = witnesses[i];
    }
}

char *oracle_witness_output(Task *task, const Solver *witness, const char *input) {
    return task_run(task, (Solver *)witness, input, task->oracle->witness_limits, RUN_JUDGED)
        .output;
}

uint64_t oracle_crashes(const Task *task) {
    return task->oracle->crashes;
}

char *oracle_crash_input(const Task *task) {
    char *path = crash_path(),
         *input = oracle_crashes(task) ? file_read(path, SIZE_MAX, NULL) : NULL;
    free(path);
    return input;
}

const char *oracle_crash_report(const Task *task) {
    return task->oracle->crash_report;
}
