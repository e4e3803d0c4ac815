#include "bench/check/ranking.h"

#include "bench/check/steps.h"
#include "bench/system/messages.h"
#include "bench/timing/estimates.h"
#include "bench/timing/subjects.h"

enum { MOST_INPUTS = 3, ANSWER_SECONDS = 2 };
#define ROUNDS 5
#define VARIANT_SECONDS 3.0

/* A solver is not timed again on an input once it has spent this many seconds on it. */
#define WORTH_REPEATING 0.3

/* This goes by CPU time where that is known, since on a busy machine the clock mostly shows which
 * run had to wait. */
static int slowest_family(const Findings *findings) {
    int slowest = -1;
    double longest = 0;
    for (int family = 0; was_accepted(findings) && family < MOST_FAMILIES; family++) {
        const Timing *timing = &findings->passed.largest[family];
        double seconds = timing->cpu_seconds > 0 ? timing->cpu_seconds : timing->seconds;
        slowest = seconds > longest ? family : slowest;
        longest = MAX(longest, seconds);
    }
    return slowest;
}

/* One solver in a ranking. run_entry wraps the process's own `run`, so that a failed run's
 * standard error is saved before another run overwrites it. */
typedef struct {
    WholeProcess process;
    double (*run)(Subject *subject, int batch, int round);
    double spent;
    Policy policy;
    Findings *findings; /* NULL for a variant */
} Entry;

static double run_entry(Subject *subject, int batch, int round) {
    Entry *entry = (Entry *)subject;
    double seconds = entry->run(subject, batch, round);
    if (seconds < 0 && entry->findings) {
        outcome_of_run(&entry->findings->outcome, &entry->process.last, entry->process.evidence,
                       entry->policy);
        if (entry->process.reference_flaw)
            snprintf(entry->findings->outcome.reference_flaw,
                     sizeof entry->findings->outcome.reference_flaw, "%s",
                     entry->process.reference_flaw);
        entry->findings->input = copy_text(entry->process.input);
    }
    entry->spent += seconds;
    return seconds;
}

static Entry entry_for(const CheckRequest *request, Task *task, Solver *solver,
                       Findings *findings) {
    Limits limits = request->limits;
    limits.seconds = findings ? limits.seconds : VARIANT_SECONDS;
    Entry entry = {.process = whole_process(task, solver, NULL, NULL, limits),
                   .policy = request->policy,
                   .findings = findings};
    entry.run = entry.process.subject.run;
    entry.process.subject.run = run_entry;
    return entry;
}

static void time_entries(const CheckRequest *request, Entry *entries, int count) {
    Subject **active = reallocate(NULL, (size_t)count, sizeof(Subject *));
    Random random = {request->seed};
    for (int round = 0; round < ROUNDS; round++) {
        int taking_part = 0;
        for (int i = 0; i < count; i++)
            if (entries[i].spent < WORTH_REPEATING)
                active[taking_part++] = &entries[i].process.subject;
        progress((double)round / ROUNDS, "timing");
        timer_round(active, taking_part, round, ROUNDS, &random);
    }
    progress_clear();
    free(active);
}

static void time_on_family(const CheckRequest *request, Entry *entries, Timing *timings, int count,
                           int family) {
    Task *task = entries[0].process.task;
    char *input = task->inputs.make(task, largest_recipe(task, request->seed, family));
    if (!input)
        return;
    Measure measure = task->measures.measure(task, input, task->inputs.largest_size);
    Ruling expected = oracle_ask(task, (Question){.input = input,
                                                  .seconds = ANSWER_SECONDS,
                                                  .purpose = RUN_JUDGED,
                                                  .measure = &measure,
                                                  .asker = entries[0].process.solver});
    for (int i = 0; i < count; i++) {
        entries[i].process.input = input;
        entries[i].process.voucher = expected.voucher;
        entries[i].process.expected = is_proof(expected.voucher) ? expected.output : NULL;
        entries[i].process.accepted = 0;
        entries[i].spent = 0;
    }
    time_entries(request, entries, count);
    for (int i = 0; i < count; i++) {
        WholeProcess *process = &entries[i].process;
        double seconds =
            process->subject.failed ? INFINITY : estimate_time(&process->subject).value;
        timings[i] = (Timing){.name = process->solver->name,
                              .seconds = MAX(timings[i].seconds, seconds),
                              .peak_bytes = process->peak_bytes};
        whole_process_release(process);
    }
    free(input);
    ruling_release(&expected);
}

static int by_time(const void *a, const void *b) {
    double first = ((const Timing *)a)->seconds, second = ((const Timing *)b)->seconds;
    return (first > second) - (first < second);
}

void rank_beside_variants(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    if ((findings->timed_family = slowest_family(findings)) < 0)
        return;
    Entry *entries = NULL;
    int count = 0;
    APPEND(entries, count, entry_for(request, task, findings->solver, findings));
    for (int i = 0; i < task->solvers.count; i++)
        if (task->solvers.each[i]->variant && task->solvers.each[i]->variant->kind == VARIANT_EXACT)
            APPEND(entries, count, entry_for(request, task, task->solvers.each[i], NULL));
    findings->rivals = allocate_zeroed((size_t)count, sizeof(Timing));
    findings->rival_count = count;
    /* The search has timed the program once, which is enough if it is slow or has no rival. */
    Timing once = findings->passed.largest[findings->timed_family];
    int skipped = count == 1 || once.seconds > WORTH_REPEATING;
    findings->rivals[0] = skipped ? once : (Timing){0};
    if (count > skipped)
        time_on_family(request, entries + skipped, findings->rivals + skipped, count - skipped,
                       findings->timed_family);
    findings->rivals[0].name = once.name;
    findings->timing = findings->rivals[0];
    qsort(findings->rivals, (size_t)count, sizeof(Timing), by_time);
    free(entries);
    if (findings->input)
        conclude_failure(request, findings);
}

/* Times the accepted programs that have not been timed yet and use the same format as the first. */
static void rank_group(const CheckRequest *request, Findings *const *all, int count) {
    Entry *entries = NULL;
    int members = 0, families[MOST_INPUTS], family_count = 0;
    for (int i = 0; i < count; i++) {
        int family = slowest_family(all[i]);
        if (family < 0 || all[i]->timed_family >= 0 ||
            task_format(all[i]->task) != task_format(all[0]->task))
            continue;
        all[i]->timed_family = family;
        APPEND(entries, members, entry_for(request, all[i]->task, all[i]->solver, all[i]));
        int known = 0;
        while (known < family_count && families[known] != family)
            known++;
        if (known == family_count && family_count < MOST_INPUTS)
            families[family_count++] = family;
    }
    Timing *timings = allocate_zeroed((size_t)members, sizeof *timings);
    for (int i = 0; i < family_count; i++)
        time_on_family(request, entries, timings, members, families[i]);
    for (int i = 0; i < members; i++) {
        entries[i].findings->timing = timings[i];
        if (entries[i].findings->input)
            conclude_failure(request, entries[i].findings);
    }
    free(timings);
    free(entries);
}

void rank_programs(const CheckRequest *request, Findings *const *all, int count) {
    for (int first = 0; first < count; first++)
        rank_group(request, all + first, count - first);
}
