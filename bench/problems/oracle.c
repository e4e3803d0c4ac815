#include "bench/problems/oracle.h"

#include "bench/problems/early_exit.h"
#include "bench/problems/reach.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "bench/system/search_times.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* MOST_CASES_ALONE is the most cases that output_case_by_case will run one by one. SECOND_ASKINGS
 * is how often a quick reference is asked again before a program is blamed. */
enum { MOST_CASES_ALONE = 200, SECOND_ASKINGS = 3 };

struct Oracle {
    Reach reach, witness_reach[MOST_WITNESSES];
    Solver *witnesses[MOST_WITNESSES];
    int witness_count;
    Limits witness_limits;
    Solver *const *peers;
    int peer_count;
    Limits peer_limits;
    atomic_bool has_kept, reference_has_flaws;
    ReferenceSamples samples;
    Expectations expectations;

    Lock lock;
    uint64_t crashes, last_crash_hash;
    size_t crash_bytes;
    char crash_report[2048];
};

Oracle *oracle_create(void) {
    Oracle *oracle = allocate_shared(sizeof *oracle);
    lock_open(&oracle->lock);
    reach_open(&oracle->reach);
    return oracle;
}

/* ---- The reference */

/* The file in which the reference's answer to this input is kept. An answer is kept if it was slow
 * to find or came from an ordinary run, in case the input is asked about again. */
static char *kept_path(const Task *task, const char *input, bool was_judged) {
    return formatted("%s/answer-%016" PRIx64, scratch_folder(),
                     hash_text(hash_text(was_judged, task->solvers.reference->name), input));
}

static char *kept_answer(const Task *task, const char *input, bool was_judged) {
    char *path = task->solvers.reference && task->oracle->has_kept
                     ? kept_path(task, input, was_judged)
                     : NULL;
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
    bool is_first = oracle->crashes == 0;
    uint64_t hash = hash_text(0, input);
    oracle->crashes += is_first || hash != oracle->last_crash_hash;
    oracle->last_crash_hash = hash;
    if (is_first || strlen(input) < oracle->crash_bytes) {
        char *path = crash_path();
        file_write(path, input);
        free(path);
        oracle->crash_bytes = strlen(input);
        snprintf(oracle->crash_report, sizeof oracle->crash_report, "%s", report);
    }
    lock_release(&oracle->lock);
}

/* The ruling's output is NULL if the reference gives no answer. */
static Ruling ask_reference(Task *task, Question question) {
    Oracle *oracle = task->oracle;
    Ruling ruling = {.voucher = ANSWER_BY_REFERENCE,
                     .output = kept_answer(task, question.input, true)};
    ruling.was_judged = ruling.output;
    if (!ruling.output && question.purpose != RUN_JUDGED)
        ruling.output = kept_answer(task, question.input, false);
    if (ruling.output || !task->solvers.reference ||
        (question.measure && !reach_includes(&oracle->reach, question.measure, question.seconds)))
        return ruling;
    Expected expected = task->grading.answer(task, question.input,
                                             question.seconds + 2 * oracle->reach.least_seconds,
                                             question.deadline, question.purpose);
    if (question.measure && expected.output)
        reach_note_answer(&oracle->reach, question.measure, expected.seconds);
    if (question.measure && expected.ran_out && !expected.was_cut)
        reach_note_time_out(&oracle->reach, question.measure, question.seconds);
    if (expected.output &&
        (expected.seconds > WORTH_KEEPING_SECONDS || question.purpose == RUN_JUDGED))
        keep_answer(task, question.input, &expected);
    bool crashed = !expected.output && !expected.ran_out;
    if (crashed)
        note_crash(oracle, question.input, expected.failure);
    return (Ruling){.voucher = ANSWER_BY_REFERENCE,
                    .output = expected.output,
                    .was_judged = expected.was_judged,
                    .reference_crashed = crashed,
                    .failure = expected.failure};
}

/* ---- The witnesses */

char *oracle_objection(Task *task, const char *input, const char *answer, const char *output) {
    return task->grading.compare
               ? task->grading.compare(task, input, answer, output, RUN_QUICK).objection
               : NULL;
}

bool oracle_agrees(Task *task, const char *input, const char *answer, const char *output) {
    char *objection = oracle_objection(task, input, answer, output);
    free(objection);
    return !objection;
}

/* Runs the solver under the sanitizers, and returns the most serious flaw that may have changed its
 * answer. `answer` is the solver's output in an ordinary run. If `answer` is NULL, the flaw's line
 * is not looked up, which saves time. */
static Flaw flaw_of_solver(Task *task, const Solver *solver, const char *input,
                           const char *answer) {
    Program *program = solver->program;
    Flaw gravest = {0};
    if (!program || !program_has_sanitizers(program) || !program_build_as(program, BUILD_TRACED))
        return gravest;
    Limits limits = task->limits;
    limits.seconds = CONFIRMING_SECONDS;
    Execution run = task->grading.run(task, (Solver *)solver, input, limits,
                                      answer ? RUN_EXPLAINED : RUN_TRACED);
    for (Flaw each; next_flaw(&run.ending.errors, program->source, &each);)
        gravest = each.kind > MAX(gravest.kind, FLAW_ADDRESS) ? each : gravest;
    /* The sanitizers do not report reads of memory that was never set. But this build fills such
     * memory with a pattern, so a changed answer points to such a read. */
    if (gravest.kind == FLAW_NONE && answer && run.end == END_WELL &&
        !oracle_agrees(task, input, answer, run.output)) {
        gravest.kind = FLAW_UNSET;
        snprintf(gravest.text, sizeof gravest.text,
                 "%s: it gives another answer when it is built with the sanitizers, as a program "
                 "does that reads memory which it never set",
                 program->source);
    }
    free(run.output);
    return gravest;
}

char *oracle_flaw_in_reference(Task *task, const char *input, const char *answer) {
    Flaw flaw = flaw_of_solver(task, task->solvers.reference, input, answer);
    task->oracle->reference_has_flaws |= flaw.kind != FLAW_NONE;
    return flaw.kind == FLAW_NONE ? NULL : copy_text(flaw.text);
}

bool oracle_largest_sample_is_empty(const Task *task) {
    const SampleOutput *largest = &task->oracle->samples.largest;
    return largest->has_ended_well && largest->tokens == 0;
}

bool oracle_reference_has_flaws(const Task *task) {
    return task->oracle->reference_has_flaws;
}

static int count_agreeing(Task *task, const char *input, const Ballot *one, const Ballot *ballots,
                          int count) {
    int agreeing = 0;
    for (const Ballot *other = ballots; other < ballots + count; other++)
        agreeing += other == one || oracle_agrees(task, input, one->output, other->output);
    return agreeing;
}

/* Counts the votes. A solver loses its vote if the sanitizers find a flaw in it. They are slow, so
 * when all votes agree they are run only if `is_final` is set.
 *
 * `own` is the ballot of the solver under test, or NULL. It counts towards a majority, but it is
 * never chosen as the answer, and it is ignored if nobody else votes. */
static Ruling vote(Task *task, const char *input, const Ballot *ballots, int count,
                   const Ballot *own, bool is_final) {
    Ballot *votes = reallocate(NULL, (size_t)count + 1, sizeof *votes);
    int cast = 0, valid = 0;
    for (int i = 0; i < count; i++)
        if (ballots[i].output && !ballots[i].solver->has_failed)
            votes[cast++] = ballots[i];
    if (cast && own && own->output)
        votes[cast++] = *own;
    bool is_clear = !is_final && count_agreeing(task, input, votes, votes, cast) == cast;
    for (int i = 0; i < cast; i++)
        if (is_clear || flaw_of_solver(task, votes[i].solver, input, NULL).kind == FLAW_NONE)
            votes[valid++] = votes[i];
    Ruling ruling = {.voucher = ANSWER_NONE, .was_judged = is_final};
    const Ballot *chosen = NULL;
    for (int i = 0; i < valid && ruling.voucher != ANSWER_BY_MAJORITY; i++) {
        if (own && votes[i].solver == own->solver)
            continue;
        bool has_majority = 2 * count_agreeing(task, input, &votes[i], votes, valid) > valid;
        ruling.voucher = has_majority ? ANSWER_BY_MAJORITY : ANSWER_BY_MINORITY;
        if (has_majority || !chosen ||
            (own && own->output && !oracle_agrees(task, input, votes[i].output, own->output)))
            chosen = &votes[i];
    }
    ruling.output = chosen ? copy_text(chosen->output) : NULL;
    ruling.witness = chosen ? chosen->solver : NULL;
    free(votes);
    return ruling;
}

Ruling oracle_vote(Task *task, const char *input, const Ballot *ballots, int count) {
    return vote(task, input, ballots, count, NULL, false);
}

static char *ask_witness(Task *task, int index, Question question) {
    Oracle *oracle = task->oracle;
    Reach *reach = &oracle->witness_reach[index];
    Limits limits = oracle->witness_limits;
    limits.seconds = MIN(limits.seconds, MAX(question.seconds, CONFIRMING_SECONDS));
    limits.deadline = question.deadline;
    if (oracle->witnesses[index]->has_failed ||
        (question.asker && oracle->witnesses[index]->program == question.asker->program) ||
        (question.measure && !reach_includes(reach, question.measure, limits.seconds)))
        return NULL;
    Execution run =
        task->grading.run(task, oracle->witnesses[index], question.input, limits, question.purpose);
    if (question.measure && run.end == END_WELL)
        reach_note_answer(reach, question.measure, run.ending.cpu_seconds);
    if (question.measure && run.end == END_OUT_OF_TIME && !run.ending.was_cut)
        reach_note_time_out(reach, question.measure, limits.seconds);
    if (run.end == END_WELL)
        return run.output;
    free(run.output);
    return NULL;
}

static Ruling ask_witnesses(Task *task, Question question) {
    const Oracle *oracle = task->oracle;
    Ballot ballots[MOST_WITNESSES], own = {question.asker, question.own_output};
    for (int i = 0; i < oracle->witness_count; i++)
        ballots[i] = (Ballot){oracle->witnesses[i], ask_witness(task, i, question)};
    Ruling ruling = vote(task, question.input, ballots, oracle->witness_count, &own,
                         question.purpose == RUN_JUDGED);
    for (int i = 0; i < oracle->witness_count; i++)
        free((char *)ballots[i].output);
    return ruling;
}

/* ---- The peers */

void oracle_set_peers(Task *task, Solver *const *peers, int count, Limits limits) {
    task->oracle->peers = peers;
    task->oracle->peer_count = count;
    task->oracle->peer_limits = limits;
}

static bool is_peer(const Oracle *oracle, const Solver *solver) {
    for (int i = 0; i < oracle->peer_count; i++)
        if (oracle->peers[i] == solver)
            return true;
    return false;
}

Appeal oracle_appeal(Task *task, const char *input, const char *answer, Voucher voucher,
                     const Solver *appellant) {
    const Oracle *oracle = task->oracle;
    Appeal appeal = {.voucher = voucher};
    if (!is_peer(oracle, appellant))
        return appeal;
    Ballot *ballots = NULL;
    int count = 0;
    const char *own = NULL;
    if (!is_peer(oracle, task->solvers.reference))
        APPEND(ballots, count, (Ballot){task->solvers.reference, copy_text(answer)});
    for (Solver *const *peer = oracle->peers; peer < oracle->peers + oracle->peer_count; peer++) {
        Execution run = task->grading.run(task, *peer, input, oracle->peer_limits, RUN_JUDGED);
        if (run.end != END_WELL) {
            free(run.output);
            continue;
        }
        APPEND(ballots, count, (Ballot){*peer, run.output});
        own = *peer == appellant ? run.output : own;
    }
    /* If the checker rejects the appellant's output even when that output is given as the answer,
     * the output is wrong and no vote is held. */
    if (own && oracle_agrees(task, input, own, own)) {
        Ruling ruling = oracle_vote(task, input, ballots, count);
        bool has_majority = ruling.voucher == ANSWER_BY_MAJORITY;
        appeal.reference_is_outvoted =
            has_majority && oracle_agrees(task, input, ruling.output, own);
        if (!has_majority || appeal.reference_is_outvoted)
            appeal.voucher = ANSWER_BY_MINORITY;
        else if (!is_proof(voucher))
            appeal.voucher = ANSWER_BY_MAJORITY;
        ruling_release(&ruling);
    }
    while (count > 0)
        free((char *)ballots[--count].output);
    free(ballots);
    return appeal;
}

/* ---- Asking the reference and then the witnesses */

static Ruling ruling_of(Voucher voucher, const char *output) {
    return (Ruling){
        .voucher = voucher, .output = copy_text(output ? output : ""), .was_judged = true};
}

/* Records an answer for oracle_surprise, and returns the ruling unchanged. */
static Ruling noted(Oracle *oracle, const char *input, Ruling ruling) {
    expectations_note(&oracle->expectations, input, ruling.output);
    return ruling;
}

Surprise oracle_surprise(const Task *task, const OutputTraits *traits) {
    Surprise surprise = surprise_in(&task->oracle->expectations, traits);
    bool has_many_right_answers = task->grading.checker_count > 0 || task_lacks_checker(task);
    return has_many_right_answers && surprise != SURPRISE_EMPTY ? SURPRISE_NONE : surprise;
}

/* Whether the checker should judge the output `own` with that same output as the answer. It does so
 * if the problem has no reference and no witness answered. It also does so if it rejects `own` even
 * as its own answer, since the output is then wrong whatever the witnesses say. */
static bool checker_decides_alone(Task *task, const char *input, const char *own,
                                  const Ruling *heard) {
    if (heard->voucher == ANSWER_NONE)
        return !task->solvers.reference;
    return !task->grading.answers_are_hints && !oracle_agrees(task, input, heard->output, own) &&
           !oracle_agrees(task, input, own, own);
}

Ruling oracle_ask(Task *task, Question question) {
    const Solver *reference = task->solvers.reference;
    if (!task->grading.compare && (question.asker || !reference))
        return ruling_of(ANSWER_BY_CHECKER, NULL);
    if (question.given)
        return noted(task->oracle, question.input, ruling_of(ANSWER_BY_FILE, question.given));
    if (question.seconds == 0)
        return (Ruling){.voucher = ANSWER_NONE, .was_judged = true};
    Ruling ruling = ask_reference(task, question);
    if (ruling.output && question.own_output &&
        may_have_given_up(task, &task->oracle->samples, question.input, ruling.output,
                          question.asker, question.own_output)) {
        ruling.voucher = ANSWER_BY_SKIPPING_REFERENCE;
        return ruling;
    }
    if (ruling.output)
        return noted(task->oracle, question.input, ruling);
    Ruling heard = ask_witnesses(task, question);
    const char *own = task->grading.checker_count ? question.own_output : NULL;
    if (own && checker_decides_alone(task, question.input, own, &heard)) {
        ruling_release(&heard);
        heard = ruling_of(ANSWER_BY_CHECKER, own);
    }
    heard.reference_crashed = ruling.reference_crashed;
    heard.failure = ruling.failure;
    return heard;
}

/* An answer that is written to a test's file is trusted from then on. So if the reference has a
 * flaw on this input, this exits unless a majority of the witnesses give the same answer. */
static void require_sound_answer(Task *task, Question question, const char *answer) {
    char *flaw = oracle_flaw_in_reference(task, question.input, answer);
    if (!flaw)
        return;
    Ruling heard = ask_witnesses(task, question);
    if (heard.voucher != ANSWER_BY_MAJORITY ||
        !oracle_agrees(task, question.input, heard.output, answer))
        task_fault(task, task->solvers.reference->program, question.input,
                   "the reference's answer to a test cannot be trusted, and no other solution "
                   "confirms it. Mend this: %s",
                   flaw);
    ruling_release(&heard);
    free(flaw);
}

/* An interactive problem needs the reference's answer only if a checker reads that answer after the
 * dialogue. */
Ruling oracle_ask_for_test(Task *task, Question question) {
    if (!task->grading.compare && !(task->grading.checker_count && task->solvers.reference))
        return ruling_of(ANSWER_BY_CHECKER, task->grading.common_answer);
    Ruling ruling = oracle_ask(task, question);
    if (ruling.voucher == ANSWER_BY_REFERENCE && task->grading.compare)
        require_sound_answer(task, question, ruling.output);
    return ruling;
}

void ruling_release(Ruling *ruling) {
    free(ruling->output);
    free(ruling->failure);
    *ruling = (Ruling){0};
}

char *oracle_answer(Task *task, const char *input, double seconds) {
    Ruling ruling =
        oracle_ask(task, (Question){.input = input, .seconds = seconds, .purpose = RUN_JUDGED});
    char *answer = is_proof_or_majority(ruling.voucher) ? copy_text(ruling.output) : NULL;
    ruling_release(&ruling);
    return answer;
}

char *oracle_judge(Task *task, const char *input, const char *answer, const char *output,
                   RunPurpose purpose) {
    if (!task->grading.compare)
        return NULL;
    Judgement judgement = task->grading.compare(task, input, answer, output, purpose);
    if (judgement.culprit)
        task_fault(task, judgement.culprit, input, "%s", judgement.objection);
    if (!judgement.objection || !task->grading.checker_count || task->grading.answers_are_hints ||
        (!task->solvers.reference && strcmp(answer, output) == 0))
        return judgement.objection;
    Judgement of_answer = task->grading.compare(task, input, answer, answer, purpose);
    if (of_answer.objection && task->solvers.reference)
        task_fault(task, task->grading.checkers[0], input,
                   "the checker, %s, rejects the reference's own answer: %s",
                   program_name(task->grading.checkers[0]), of_answer.objection);
    free(of_answer.objection);
    return judgement.objection;
}

char *output_case_by_case(Task *task, const char *input, const char *whole_output,
                          OutputOf *output_on, void *context) {
    bool can_split = task->edits.split && are_surely_cases(task->inputs.case_guess);
    Words cases = can_split ? task->edits.split(task, input) : (Words){0}, answers = {0};
    const char *rest = past_tokens(whole_output, 0);
    for (int i = 0; cases.count > 1 && cases.count <= MOST_CASES_ALONE && i < cases.count; i++) {
        char *output = output_on(cases.words[i], context);
        if (!output)
            break;
        if (*output && output[strlen(output) - 1] == '\n')
            output[strlen(output) - 1] = '\0';
        words_take(&answers, with_case_number(output, i + 1, rest));
        rest = past_tokens(rest, count_tokens(output));
        free(output);
    }
    char *joined =
        answers.count > 1 && answers.count == cases.count ? words_joined(&answers, "\n") : NULL;
    words_clear(&cases);
    words_clear(&answers);
    return joined;
}

static char *reference_output(const char *input, void *task) {
    Ruling ruling = ask_reference(
        task, (Question){.input = input, .seconds = CONFIRMING_SECONDS, .purpose = RUN_QUICK});
    free(ruling.failure);
    return ruling.output;
}

/* Even a slow reference is asked again this often before a program is blamed. */
enum { FEWEST_ASKINGS = 2 };

void oracle_confirm(Task *task, const char *input, const char *answer, const char *output) {
    task->grading.confirm(task, input, answer);
    Program *reference = task->solvers.reference->program;
    if (!reference || !output)
        return;
    bool varies = oracle_agrees(task, input, answer, output), is_quick = true;
    for (int i = 0; !varies && i < (is_quick ? SECOND_ASKINGS : FEWEST_ASKINGS); i++) {
        Expected again =
            task->grading.answer(task, input, CONFIRMING_SECONDS, NO_DEADLINE, RUN_JUDGED);
        varies = again.output && oracle_agrees(task, input, again.output, output);
        is_quick = again.output && again.seconds < 2 * WORTH_KEEPING_SECONDS;
        free(again.output);
        free(again.failure);
    }
    if (varies)
        task_fault(
            task, reference, input,
            "the reference, %s, gives different answers from run to run, so no program is blamed",
            program_name(reference));
    char *alone = output_case_by_case(task, input, output, reference_output, task);
    if (alone && oracle_agrees(task, input, alone, output))
        task_fault(
            task, reference, input,
            "the reference, %s, answers a case differently when it is alone in the file, and the "
            "program agrees with that; "
            "does the reference keep something from one case to the next, or skip large files? "
            "No program is blamed",
            program_name(reference));
    free(alone);
}

void oracle_set_witnesses(Task *task, Solver *const *witnesses, int count, Limits limits) {
    Oracle *oracle = task->oracle;
    oracle->witness_count = MIN(count, MOST_WITNESSES);
    oracle->witness_limits = limits;
    for (int i = 0; i < oracle->witness_count; i++) {
        if (oracle->witnesses[i] != witnesses[i])
            reach_open(&oracle->witness_reach[i]);
        oracle->witnesses[i] = witnesses[i];
    }
}

char *oracle_witness_output(Task *task, const Solver *witness, const char *input) {
    return task->grading
        .run(task, (Solver *)witness, input, task->oracle->witness_limits, RUN_JUDGED)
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
