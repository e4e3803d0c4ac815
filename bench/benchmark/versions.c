/* Compares two versions of a user's program, as whole processes. Both first run on each family's
 * largest input, where a broken version is likeliest to fail. Then they are timed in turn on an
 * input that is quick enough. */
#include "bench/benchmark/pairs.h"
#include "bench/judging/marked_copy.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/timing/subjects.h"

/* By default a row has the largest size at which a run takes this little beyond its start-up, so
 * that there can be many runs. */
#define USUAL_WORK_SECONDS 0.1

/* Once the new version has passed a largest input, the old version's time there cannot make the
 * comparison fail. So the old version gets only this many times as long as the new one took, and at
 * least half a second. */
#define PATIENCE_WITH_OLD 10

/* The reference's time limit, when it is asked which of two different answers is wrong. */
#define ANSWER_SECONDS 5.0

typedef struct {
    const PairRequest *request;
    PairComparison all;
    double start_ups[2]; /* each version's seconds on the smallest input */
    /* The old version ran out on a largest input, so it is not tried on those of other families. */
    bool old_is_too_slow;
    /* The new version ran out on a largest input, so no more of those are tried. */
    bool stops_at_largest;
} Planning;

static WholeProcess process_for(const PairRequest *request, int version, const char *input) {
    return whole_process(request->tasks[0], request->programs[version], input, NULL,
                         request->limits);
}

/* ---- What two runs show */

static void describe_failure(PairRow *row, const char *version, const WholeProcess *run) {
    char *detail = describe_ending(run->last.end, run->last.ending, run->limits);
    row->failure =
        lasting(formatted("the %s version fails: %s (%s)", version,
                          decision_meaning(decide(run->evidence, POLICY_TRIAL)), detail));
    free(detail);
}

static const char *who_answers_wrongly(const PairRow *row, const WholeProcess runs[2]) {
    Task *task = row->kind.task;
    const Solver *reference = task->solvers.reference;
    bool is_neutral = reference && reference != runs[OLD].solver && reference != runs[NEW].solver;
    char *answer = is_neutral ? oracle_answer(task, row->input, ANSWER_SECONDS) : NULL;
    bool is_right[2];
    for (int i = 0; i < 2; i++)
        is_right[i] = answer && oracle_agrees(task, row->input, answer, runs[i].last.output);
    char *flaw =
        is_right[OLD] != is_right[NEW] ? oracle_flaw_in_reference(task, row->input, answer) : NULL;
    Evidence evidence = evidence_of_run(task, row->input, END_WELL);
    evidence.answer = flaw ? ANSWER_BY_UNSOUND_REFERENCE : ANSWER_BY_REFERENCE;
    evidence.output_differs = true;
    Decision decision = decide(evidence, POLICY_TRIAL);
    free(answer);
    free(flaw);
    if (decision.reason == REASON_INPUT_IN_DOUBT)
        return "the two versions give different answers, on an input that may be illegal";
    if (decision.reason == REASON_NO_CHECKER)
        return "the two versions give different answers, and there is no checker to judge them";
    if (is_right[OLD] == is_right[NEW] || decision.verdict != VERDICT_WA)
        return "the two versions give different answers";
    return is_right[OLD] ? "the new version answers wrongly" : "the old version answers wrongly";
}

static bool ran_out(const WholeProcess *run) {
    return has_run_out(run->last.end);
}

/* Ends the row unless both runs ended well and agree. */
static void judge_runs(PairRow *row, const WholeProcess runs[2]) {
    bool old_passed = runs[OLD].last.end == END_WELL;
    bool new_passed = runs[NEW].last.end == END_WELL;
    if (ran_out(&runs[OLD]) && ran_out(&runs[NEW])) {
        row->state = ROW_TOO_LARGE;
    } else if (!new_passed) {
        row->state = ran_out(&runs[NEW]) ? ROW_NEW_RUNS_OUT : ROW_ANSWERS_DIFFER;
        describe_failure(row, "new", &runs[NEW]);
    } else if (!old_passed) {
        row->state = ran_out(&runs[OLD]) ? ROW_OLD_RUNS_OUT : ROW_ANSWERS_DIFFER;
        describe_failure(row, "old", &runs[OLD]);
    } else if (row->visits == 0 && !oracle_agrees(row->kind.task, row->input, runs[OLD].last.output,
                                                  runs[NEW].last.output)) {
        row->state = ROW_ANSWERS_DIFFER;
        row->failure = who_answers_wrongly(row, runs);
    }
}

/* ---- Visits */

static void add_samples(PairRow *row, const PairRequest *request, const WholeProcess runs[2]) {
    for (int i = 0; i < 2; i++) {
        VersionFigures *own = &row->versions[i];
        double seconds = runs[i].subject.samples[0].seconds;
        if (seconds == 0)
            refuse_unreached_marks(request->timed[i]->program, input_name(&row->kind));
        APPEND(own->times.samples, own->times.count,
               (Sample){.round = row->visits, .batch = 1, .seconds = seconds});
        own->cpu_seconds += runs[i].cpu_seconds;
        own->wall_seconds += runs[i].last.ending.seconds;
        own->system_seconds += runs[i].system_seconds;
        own->peak_bytes = MAX(own->peak_bytes, runs[i].peak_bytes);
    }
    double ratio = runs[NEW].subject.samples[0].seconds / runs[OLD].subject.samples[0].seconds;
    int visits = row->visits;
    APPEND(row->whole_ratios, visits,
           runs[NEW].last.ending.seconds / runs[OLD].last.ending.seconds);
    APPEND(row->ratios, row->visits, ratio);
}

static void visit(const PairRequest *request, PairRow *row, Random *random) {
    WholeProcess runs[2];
    for (int i = 0; i < 2; i++)
        runs[i] =
            whole_process(row->kind.task, request->timed[i], row->input, NULL, request->limits);
    timer_round((Subject *[]){&runs[OLD].subject, &runs[NEW].subject}, 2, 0, 1, random);
    judge_runs(row, runs);
    if (row->state == ROW_TIMED)
        add_samples(row, request, runs);
    for (int i = 0; i < 2; i++)
        whole_process_release(&runs[i]);
}

/* ---- Choosing the rows */

static PairRow row_for(const PairRequest *request, const InputKind *kind) {
    char *input = make_input(kind, request->inputs.seed);
    return (PairRow){.kind = *kind,
                     .variant = request->programs[NEW]->name,
                     .input = input ? lasting(input) : NULL};
}

/* The seconds of one run, or a negative number if it fails. */
static double run_within(WholeProcess *run, double seconds) {
    run->limits.seconds = MIN(run->limits.seconds, seconds);
    return run->subject.run(&run->subject, 1, 0);
}

static void measure_start_ups(Planning *planning, const InputKind *smallest) {
    PairRow row = row_for(planning->request, smallest);
    for (int i = 0; row.input && i < 2; i++) {
        WholeProcess run = process_for(planning->request, i, row.input);
        planning->start_ups[i] = fmax(run_within(&run, INFINITY), 0);
        whole_process_release(&run);
    }
}

static double longest_quick_run(const Planning *planning, int version) {
    const double noise = 1.3;
    return noise * planning->start_ups[version] + USUAL_WORK_SECONDS;
}

static bool is_quick(const Planning *planning, const char *input) {
    bool is_quick = true;
    for (int i = 0; is_quick && i < 2; i++) {
        WholeProcess run = process_for(planning->request, i, input);
        run_within(&run, longest_quick_run(planning, i));
        is_quick = run.last.end != END_OUT_OF_TIME;
        whole_process_release(&run);
    }
    return is_quick;
}

/* Runs both versions on a family's largest input. Adds the row if it is quick, shows a failure or a
 * plain slowdown, or if memory is compared. Returns whether the family needs no other row. */
static bool try_largest(Planning *planning, PairRow row) {
    WholeProcess runs[2];
    for (int i = 0; i < 2; i++)
        runs[i] = process_for(planning->request, i, row.input);
    double seconds[2] = {[NEW] = run_within(&runs[NEW], INFINITY)};
    bool skips_old = planning->old_is_too_slow && seconds[NEW] >= 0;
    if (!skips_old) {
        double patience = seconds[NEW] < 0 ? INFINITY : MAX(PATIENCE_WITH_OLD * seconds[NEW], 0.5);
        seconds[OLD] = run_within(&runs[OLD], patience);
        judge_runs(&row, runs);
    }
    if (row.state == ROW_OLD_RUNS_OUT && runs[OLD].last.end == END_OUT_OF_TIME)
        row.failure = lasting(formatted("the old version was stopped after %s, and the new one "
                                        "takes %s",
                                        duration_to(runs[OLD].limits.seconds, 2).text,
                                        duration_to(seconds[NEW], 2).text));
    bool is_timed = !skips_old && row.state == ROW_TIMED;
    bool is_quick = is_timed && seconds[OLD] < longest_quick_run(planning, OLD) &&
                    seconds[NEW] < longest_quick_run(planning, NEW);
    bool is_suspect = is_timed && seconds[NEW] > PLAINLY_SLOWER * seconds[OLD];
    bool is_by_memory = is_timed && planning->request->by == BY_MEMORY;
    if (is_quick || is_suspect || is_by_memory || row.state != ROW_TIMED)
        APPEND(planning->all.rows, planning->all.count, row);
    planning->old_is_too_slow |= row.state == ROW_OLD_RUNS_OUT;
    planning->stops_at_largest |= row.state == ROW_NEW_RUNS_OUT || row.state == ROW_TOO_LARGE;
    for (int i = 0; i < 2; i++)
        whole_process_release(&runs[i]);
    return is_quick || is_by_memory;
}

/* Adds the rows of one family, whose inputs are given smallest first. `*size` is the size that was
 * chosen for the previous family. Most families take similar times, so the search for a quick input
 * starts there. */
static void add_family(Planning *planning, const PlannedInput *inputs, int count, int64_t *size) {
    if (planning->stops_at_largest) {
        planning->all.largest_left_out++;
    } else {
        PairRow largest = row_for(planning->request, &inputs[count - 1].kind);
        if (largest.input && try_largest(planning, largest))
            return;
    }
    for (int at = count - 2; at >= 0; at--) {
        if (at > 0 && inputs[at].kind.size > *size)
            continue;
        PairRow row = row_for(planning->request, &inputs[at].kind);
        if (row.input && (at == 0 || is_quick(planning, row.input))) {
            APPEND(planning->all.rows, planning->all.count, row);
            *size = row.kind.size;
            return;
        }
    }
}

PairComparison compare_programs(const PairRequest *request) {
    Planning planning = {.request = request};
    InputList inputs = plan_sizes_to_compare(&request->inputs, request->tasks[0]);
    bool are_named = are_inputs_named(&request->inputs);
    if (!are_named && inputs.count > 0)
        measure_start_ups(&planning, &inputs.each[0].kind);
    int64_t size = INT64_MAX;
    for (int first = 0, end = 1; first < inputs.count; first = end++) {
        while (!are_named && end < inputs.count &&
               inputs.each[end].kind.family == inputs.each[first].kind.family)
            end++;
        progress((double)first / inputs.count, "trying the largest inputs");
        if (end - first > 1) {
            add_family(&planning, inputs.each + first, end - first, &size);
            continue;
        }
        PairRow row = row_for(request, &inputs.each[first].kind);
        if (row.input)
            APPEND(planning.all.rows, planning.all.count, row);
    }
    decide_rows(request, &planning.all, visit, now());
    return planning.all;
}
