/* Shares the time out among the streams of inputs, and among worker processes. */
#include "bench/check/checking.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/interrupt.h"
#include "bench/system/launcher.h"
#include "bench/system/workers.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

/* The sanitizer build takes its turn like a stream, and draws on the others. */
enum { SANITIZER = STREAM_COUNT, TURNS };

static const double shares[TURNS] = {
    [STREAM_SMALL] = 30, [STREAM_EVERY] = 10,   [STREAM_LARGEST] = 25,
    [STREAM_MIXED] = 10, [STREAM_EXTREME] = 15, [SANITIZER] = 15};

typedef struct {
    bool failed;
    Outcome outcome;
} Result;

/* Shared by the workers. A failing input goes back to the main process as a file. */
typedef struct {
    Checking checking;
    double started;
    _Atomic uint64_t next[TURNS], microseconds[TURNS], cases;
    atomic_bool stop;
    bool broken; /* a worker died */
    atomic_flag recording;
    Result results[];
} Shared;

static char *handover_path(const Checking *checking, int worker) {
    return formatted("%s/failure-%d", checking->scratch, worker);
}

static void hand_over(const Checking *checking, const Batch *batch, int worker) {
    char *path = handover_path(checking, worker),
         *text = batch_text(batch, checking->source.format);
    file_write(path, text);
    free(text);
    free(path);
}

static size_t take_over(const Checking *checking, int worker, Batch *batch) {
    size_t size = 0;
    char *path = handover_path(checking, worker), *text = file_read(path, SIZE_MAX, &size);
    *batch = (Batch){.problem = checking->source.generator->problem};
    if (text)
        batch_parse(batch, checking->source.format, text, size);
    free(text);
    free(path);
    return size;
}

static bool has_work(const Shared *shared, int turn, int worker) {
    const Checking *checking = &shared->checking;
    if (turn == SANITIZER)
        return worker == 0 && checking->program.compiler.count > 0 &&
               !checking->sanitizer_missing && !checking->warning[0];
    if (turn == STREAM_EXTREME)
        return checking->source.generator->extremes;
    return turn != STREAM_EVERY ||
           shared->next[turn] < inputs_pass_length(&checking->source, STREAM_EVERY);
}

/* Whichever has had the least of its share. */
static int next_turn(const Shared *shared, int worker) {
    int chosen = STREAM_SMALL;
    for (int turn = 0; turn < TURNS; turn++)
        if (has_work(shared, turn, worker) &&
            (double)shared->microseconds[turn] / shares[turn] <
                (double)shared->microseconds[chosen] / shares[chosen])
            chosen = turn;
    return chosen;
}

static void record_largest(Shared *shared, uint64_t number, const Outcome *outcome) {
    Checking *checking = &shared->checking;
    const Family *family = inputs_largest_family(&checking->source, number);
    if (!family)
        return;
    while (atomic_flag_test_and_set(&shared->recording))
        continue;
    /* A family's first pass is the one with its own settings. */
    Largest *record = &checking->largest[family - checking->source.generator->families];
    if (!record->ran || number < record->number)
        *record = (Largest){true, number, outcome->seconds, outcome->peak_bytes};
    atomic_flag_clear(&shared->recording);
}

static void send_file(Shared *shared, const Desk *desk, Stream stream, uint64_t number,
                      int worker) {
    Checking *checking = &shared->checking;
    Result *result = &shared->results[worker];
    Batch batch = inputs_make(&checking->source, stream, number);
    if (batch.count == 0)
        return;
    desk_judge(desk, (Attempt){&checking->program.command, checking->limits.seconds, false}, &batch,
               checking->source.format, &result->outcome);
    shared->cases += batch.count;
    if (result->outcome.verdict != VERDICT_AC) {
        hand_over(checking, &batch, worker);
        shared->stop = result->failed = true;
    } else if (stream == STREAM_LARGEST) {
        record_largest(shared, number, &result->outcome);
    }
    batch_clear(&batch);
}

static void sanitize_file(Checking *checking, const Desk *desk, const Words *command, Batch batch) {
    enum { MOST_CASES_SANITIZED = 3 }; /* it is slow */
    Batch first = {batch.problem, batch.instances, MIN(batch.count, MOST_CASES_SANITIZED)};
    if (batch.count > 0 && checking_sanitize(checking, desk, command, &first))
        hand_over(checking, &first, MOST_WORKERS);
    batch_clear(&batch);
}

/* The first turn builds it and sends the judge's examples; later ones go round the streams. */
static void sanitizer_turn(Checking *checking, const Desk *desk, Words *command, uint64_t number) {
    const Source *source = &checking->source;
    if (number > 0) {
        static const Stream streams[] = {STREAM_SMALL, STREAM_LARGEST, STREAM_MIXED};
        Stream stream = streams[number % COUNT_OF(streams)];
        sanitize_file(checking, desk, command,
                      inputs_make(source, stream, number / COUNT_OF(streams)));
        return;
    }
    *command = program_sanitized(&checking->program, checking->scratch);
    checking->sanitizer_missing = command->count == 0;
    for (int i = 0; command->count > 0 && !checking->warning[0] && source->judge->examples[i]; i++)
        sanitize_file(checking, desk, command, inputs_example(source, i));
}

/* However short the time, there is a file of small cases, the mixed file of the largest, one
 * family's largest to rank the program on, and a sanitizer run after its build. */
static bool is_owed(const Shared *shared, int turn) {
    static const uint64_t owed[TURNS] = {[STREAM_SMALL] = 1, [STREAM_LARGEST] = 2, [SANITIZER] = 2};
    return shared->next[turn] < owed[turn];
}

static int choose_turn(const Shared *shared, int worker) {
    if (now() - shared->started < shared->checking.seconds)
        return next_turn(shared, worker);
    for (int turn = 0; turn < TURNS; turn++)
        if (is_owed(shared, turn) && has_work(shared, turn, worker))
            return turn;
    return -1;
}

static void work(void *context, int worker) {
    Shared *shared = context;
    Checking *checking = &shared->checking;
    launcher_start();
    char *name = formatted("worker-%d", worker);
    Desk desk = desk_open(checking->scratch, name, &checking->program, &checking->limits);
    Words sanitized = {0};
    for (int turn;
         !shared->stop && !worker_dismissed() && (turn = choose_turn(shared, worker)) >= 0;) {
        double start = now();
        uint64_t number = shared->next[turn]++;
        shared->microseconds[turn]++; /* so that the next worker begins elsewhere */
        if (turn == SANITIZER)
            sanitizer_turn(checking, &desk, &sanitized, number);
        else
            send_file(shared, &desk, (Stream)turn, number, worker);
        if (turn != SANITIZER || number > 0)
            shared->microseconds[turn] += (uint64_t)((now() - start) * 1e6);
    }
    words_clear(&sanitized);
    desk_close(&desk);
    free(name);
}

static void died(void *context, int worker, int status) {
    (void)worker, (void)status;
    Shared *shared = context;
    shared->stop = shared->broken = true;
}

static void tick(void *context) {
    Shared *shared = context;
    progress((now() - shared->started) / shared->checking.seconds, "%" PRIu64 " cases",
             (uint64_t)shared->cases);
}

/* If several workers failed, the smallest input is the best start. */
static void collect_failure(Checking *checking, const Result *results, int jobs) {
    size_t smallest = SIZE_MAX;
    for (int worker = 0; worker < jobs; worker++) {
        if (!results[worker].failed)
            continue;
        Batch batch;
        size_t size = take_over(checking, worker, &batch);
        batch_clear(size < smallest ? &checking->failing : &batch);
        if (size < smallest) {
            smallest = size;
            checking->failing = batch;
            checking->outcome = results[worker].outcome;
        }
    }
}

void checking_run_streams(Checking *checking, int jobs) {
    Shared *shared = allocate_shared(sizeof *shared + (size_t)jobs * sizeof(Result));
    shared->checking = *checking;
    shared->cases = checking->cases;
    shared->started = now();
    workers_run(&(Job){work, died, tick, shared}, jobs);
    interrupt_check();
    if (shared->broken)
        die("the check could not be finished");

    *checking = shared->checking;
    checking->cases = shared->cases;
    checking->elapsed = now() - shared->started;
    for (Stream stream = 0; stream < STREAM_COUNT; stream++)
        checking->files[stream] = shared->next[stream];
    if (checking->warning[0])
        take_over(checking, MOST_WORKERS, &checking->warned);
    collect_failure(checking, shared->results, jobs);
}
