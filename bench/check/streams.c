/* Shares the time out among the streams of inputs, by what each has taken, and among workers. */
#include "bench/check/steps.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "bench/system/workers.h"

#include <inttypes.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>

/* The sanitizer build takes its turn like a stream, and draws on the others. */
enum { SANITIZER = STREAM_COUNT, TURNS };

/* Small inputs come first, since what they find needs the least shrinking. A turn opens after so
 * many seconds of a usual run, and has a larger share until it has been through the families. */
static const struct {
    double opens, share, first_share;
} schedule[TURNS] = {[STREAM_EVERY] = {0, 15, 15},     [STREAM_SMALL] = {0.3, 60, 60},
                     [STREAM_GROWING] = {0.8, 12, 30}, [STREAM_EXTREME] = {0.5, 25, 25},
                     [STREAM_LARGEST] = {1.5, 8, 200}, [SANITIZER] = {2, 6, 40},
                     [STREAM_MANY] = {1, 6, 6},        [STREAM_FAMILIES] = {1.2, 4, 150}};

#define USUAL_SECONDS 10.0
#define GROWTH 1.25

/* Seconds of the reference. Past the first, a size is no longer small. Past the second, sizes stop
 * growing, unless they are nearly at the largest. At the third it is given up on. */
#define SLOW_ANSWER 0.03
#define COSTLY_ANSWER 0.4
#define PATIENCE 1.0

enum { SANITIZED_CASES = 3, FEW_CASES = 5 };

typedef struct {
    bool failed;
    int64_t size;
    Outcome outcome;
} Result;

/* Shared by the workers. Inputs go back to the main process as files. */
typedef struct {
    const CheckRequest *request;
    const Findings *findings;
    bool sanitizes;
    uint64_t ladder; /* how many growing sizes lead up to the largest */
    double started;
    _Atomic uint64_t next[TURNS], microseconds[TURNS], cases;
    _Atomic int64_t slow_from, unanswered_from; /* sizes, for the reference */
    _Atomic int64_t too_many_cases;             /* for the reference, however small they are */
    atomic_bool stop, warned;
    atomic_flag recording;
    Coverage coverage;
    char warning[512];
    Result results[];
} Shared;

static char *handover_path(int worker) {
    return formatted("%s/handover-%d", scratch_folder(), worker);
}

static void hand_over(const char *input, int worker) {
    char *path = handover_path(worker);
    file_write(path, input);
    free(path);
}

static char *take_over(int worker) {
    char *path = handover_path(worker), *input = file_read(path, SIZE_MAX, NULL);
    free(path);
    return input;
}

/* ---- Whose turn it is */

/* The size at which the reference begins to be slow, if that is known yet. */
static int64_t easy_reach(const Shared *shared) {
    return MIN(shared->slow_from, shared->unanswered_from - 1);
}

static uint64_t first_pass(const Shared *shared, int turn) {
    uint64_t families = (uint64_t)shared->findings->task->family_count;
    if (turn == STREAM_GROWING)
        return shared->unanswered_from == INT64_MAX ? shared->ladder : 0;
    if (turn == STREAM_FAMILIES)
        return families;
    return turn == STREAM_LARGEST ? families + 1 : turn == SANITIZER ? 3 * families : 0;
}

static bool has_work(const Shared *shared, int turn) {
    const Task *task = shared->findings->task;
    if (turn == STREAM_EVERY)
        return shared->next[turn] < shared->coverage.small_files;
    if (task->family_count == 0 || (shared->request->only_small && turn != STREAM_SMALL))
        return false;
    if (turn == SANITIZER)
        return shared->sanitizes && !shared->warned;
    if (turn == STREAM_MANY) /* a built-in problem's other files are full already */
        return task->folder && MIN(task->most_cases, shared->too_many_cases - 1) > FEW_CASES;
    if (turn == STREAM_FAMILIES)
        return task->folder && task->is_described && easy_reach(shared) < task->largest_size;
    /* Only a description says how large an input may be. */
    return turn == STREAM_EXTREME ? task->extreme_count > 0
                                  : turn != STREAM_LARGEST || task->is_described;
}

static double weighted_time(const Shared *shared, int turn) {
    bool first = shared->next[turn] < first_pass(shared, turn);
    /* Many cases to a file make a built-in problem's small inputs cheap already. */
    double share = first ? schedule[turn].first_share : schedule[turn].share;
    if (turn == STREAM_LARGEST && !first && shared->findings->task->generator)
        share *= 5;
    return (double)shared->microseconds[turn] / share;
}

/* However short the time, there is a file of small cases, the mixed file of the largest, two
 * families at the largest size to tell the slower of, and a run of the sanitizer build. */
static bool is_owed(const Shared *shared, int turn) {
    static const uint64_t owed[TURNS] = {[STREAM_SMALL] = 1, [STREAM_LARGEST] = 3, [SANITIZER] = 2};
    return shared->next[turn] < owed[turn];
}

/* Whichever is open and has had the least of its share, or -1 at the end. */
static int choose_turn(const Shared *shared) {
    double seconds = shared->request->seconds, elapsed = now() - shared->started;
    double as_if = elapsed * USUAL_SECONDS / MIN(seconds, USUAL_SECONDS);
    uint64_t most = shared->request->most_cases;
    bool goes_on = most ? shared->cases < most : elapsed < seconds;
    int chosen = -1;
    for (int turn = 0; turn < TURNS; turn++) {
        bool open = goes_on ? chosen < 0 || as_if >= schedule[turn].opens : is_owed(shared, turn);
        if (open && has_work(shared, turn) &&
            (chosen < 0 || weighted_time(shared, turn) < weighted_time(shared, chosen)))
            chosen = turn;
    }
    return chosen;
}

/* ---- Sizes */

static int64_t ladder_size(const Task *task, uint64_t step) {
    double size = (double)task->small_size * pow(GROWTH, (double)step + 1) + 1;
    /* With no counts, size bounds values, and may run to 19 digits. */
    if (task->largest_size > INT32_MAX)
        size *= pow(GROWTH, 2 * (double)step);
    return size < (double)task->largest_size ? (int64_t)size : task->largest_size;
}

static int64_t size_for(const Shared *shared, Stream stream, uint64_t number) {
    const Task *task = shared->findings->task;
    int64_t reach = MIN(task->largest_size, shared->unanswered_from - 1);
    if (stream == STREAM_LARGEST || stream == STREAM_EXTREME)
        return task->largest_size;
    if (stream == STREAM_FAMILIES)
        return MAX(task->least_size, easy_reach(shared));
    if (stream != STREAM_GROWING)
        return MAX(task->least_size, MIN(MIN(task->small_size, reach), shared->slow_from - 1));
    if (number < shared->ladder && ladder_size(task, number) <= reach)
        return ladder_size(task, number);
    Random random = random_stream(shared->request->seed, ~number);
    reach = random_one_in(&random, 8) ? reach : MIN(reach, shared->slow_from);
    return task->generator ? reach : MAX(task->least_size, random_magnitude(&random, 1, reach));
}

/* They grow as far as the reference follows, and then vary. */
static int cases_for(const Shared *shared, uint64_t number) {
    int64_t reach = MIN(shared->findings->task->most_cases, shared->too_many_cases - 1);
    double grown = (double)FEW_CASES * pow(GROWTH, 2 * (double)number + 2);
    Random random = random_stream(shared->request->seed, ~number);
    return (int)(grown < (double)reach ? (int64_t)grown
                                       : random_magnitude(&random, MIN(FEW_CASES, reach), reach));
}

/* So small that their number alone decides whether the reference can answer. */
static int64_t size_of_many(const Shared *shared, uint64_t number, int cases) {
    int64_t small = size_for(shared, STREAM_SMALL, number);
    int64_t quick = MIN(shared->coverage.answered_size, shared->slow_from / cases);
    return number % 2 ? small : MAX(small, quick);
}

static void lower(_Atomic int64_t *bound, int64_t size) {
    for (int64_t before = *bound;
         size < before && !atomic_compare_exchange_weak(bound, &before, size);)
        continue;
}

static void learn_reach(Shared *shared, Stream stream, int64_t size, const Expected *expected,
                        const char *input) {
    const Task *task = shared->findings->task;
    if (expected->failure && !expected->ran_out &&
        (stream == STREAM_EVERY || size <= task->least_size + 1)) {
        note("the reference, %s, fails on one of the smallest inputs: %s\nThe input:",
             solver_summary(task->reference), expected->failure);
        print_quoted(stderr, input, 20);
        give_up();
    }
    if (stream == STREAM_EVERY)
        return;
    if (expected->failure && (expected->ran_out || size > task->small_size))
        lower(&shared->unanswered_from, size);
    if (expected->seconds > SLOW_ANSWER)
        lower(&shared->slow_from, size);
    if (expected->seconds > COSTLY_ANSWER && size < task->largest_size / 8)
        lower(&shared->unanswered_from, size + 1);
}

/* ---- The work */

static void record(Shared *shared, Stream stream, uint64_t number, int64_t size, const char *input,
                   const Outcome *outcome) {
    Task *task = shared->findings->task;
    Coverage *coverage = &shared->coverage;
    int family = stream == STREAM_LARGEST ? largest_family(task, number) : -1;
    bool checked = outcome->was_answered && !outcome->by_peer;
    int64_t values = checked && !task->is_described ? (int64_t)count_tokens(input) : 0;
    int64_t cases = task->methods.count_cases(task, input);
    size = !checked ? 0 : stream == STREAM_EVERY ? task->least_size : size;
    if (size > coverage->answered_size && task->methods.size_of)
        size = task->methods.size_of(task, input, size);
    while (atomic_flag_test_and_set(&shared->recording))
        continue;
    shared->cases += (uint64_t)cases;
    coverage->unanswered += !checked;
    coverage->answered_cases = MAX(coverage->answered_cases, checked ? cases : 0);
    coverage->answered_size = MAX(coverage->answered_size, size);
    coverage->answered_values = MAX(coverage->answered_values, values);
    /* A family's first pass is the one with its own settings. */
    if (family >= 0 && family < MOST_FAMILIES && number <= (uint64_t)task->family_count)
        coverage->largest_seconds[family] = outcome->ending.seconds;
    atomic_flag_clear(&shared->recording);
}

static void send_file(Shared *shared, Stream stream, uint64_t number, int worker) {
    const CheckRequest *request = shared->request;
    Task *task = shared->findings->task;
    Result *result = &shared->results[worker];
    int cases = stream == STREAM_MANY ? cases_for(shared, number) : INT_MAX;
    int64_t size = stream == STREAM_MANY ? size_of_many(shared, number, cases)
                                         : size_for(shared, stream, number);
    char *input = stream_input(task, request->seed, stream, number, size, cases);
    if (!input)
        return;
    double patience = stream == STREAM_LARGEST ? MAX(PATIENCE, request->seconds / 5)
                                               : MAX(PATIENCE, request->seconds / 20);
    bool in_reach =
        stream == STREAM_EVERY || size < shared->unanswered_from || size <= task->least_size;
    if (stream == STREAM_LARGEST && shared->slow_from < size / 64 &&
        shared->coverage.answered_size < size / 8)
        in_reach = false;
    Attempt attempt = {request->limits.seconds, in_reach ? patience : 0,
                       .start = stream == STREAM_LARGEST ? RUN_JUDGED : RUN_QUICK};
    Expected expected = attempt_input(request, shared->findings, input, attempt, &result->outcome);
    if (stream != STREAM_MANY)
        learn_reach(shared, stream, size, &expected, input);
    else if (expected.failure || expected.seconds > COSTLY_ANSWER)
        lower(&shared->too_many_cases, cases);
    free(expected.failure);
    if (result->outcome.verdict == VERDICT_AC) {
        record(shared, stream, number, size, input, &result->outcome);
    } else {
        shared->cases += (uint64_t)task->methods.count_cases(task, input);
        hand_over(input, worker);
        result->size = size;
        shared->stop = result->failed = true;
    }
    free(input);
}

static void sanitize_file(Shared *shared, const char *input) {
    char *finding = sanitize_input(shared->request, shared->findings, input);
    while (atomic_flag_test_and_set(&shared->recording))
        continue;
    shared->coverage.sanitized_files++;
    atomic_flag_clear(&shared->recording);
    if (finding && !atomic_exchange(&shared->warned, true)) {
        snprintf(shared->warning, sizeof shared->warning, "%s", finding);
        hand_over(input, MOST_WORKERS);
    }
    free(finding);
}

/* The first turn sends the examples; later ones go round the streams. */
static void sanitizer_turn(Shared *shared, uint64_t number) {
    enum { MOST_EXAMPLES = 10 };
    static const Stream streams[] = {STREAM_SMALL, STREAM_LARGEST, STREAM_GROWING};
    Task *task = shared->findings->task;
    for (int i = 0; number == 0 && i < MIN(task->example_count, MOST_EXAMPLES) && !shared->warned;
         i++)
        sanitize_file(shared, task->examples[i].input);
    Stream stream = streams[number % COUNT_OF(streams)];
    stream = stream == STREAM_LARGEST && !task->is_described ? STREAM_GROWING : stream;
    number /= COUNT_OF(streams);
    int64_t size = size_for(shared, stream, shared->ladder + number);
    char *input = stream_input(task, shared->request->seed, stream, number, size, SANITIZED_CASES);
    if (input)
        sanitize_file(shared, input);
    free(input);
}

static void work(void *context, int worker) {
    Shared *shared = context;
    launcher_use_as_worker(worker);
    for (int turn; !shared->stop && !worker_abandoned() && (turn = choose_turn(shared)) >= 0;) {
        double start = now();
        uint64_t number = shared->next[turn]++;
        shared->microseconds[turn]++; /* so that the next worker begins elsewhere */
        if (turn == SANITIZER)
            sanitizer_turn(shared, number);
        else if (turn != STREAM_EVERY || number < shared->coverage.small_files)
            send_file(shared, (Stream)turn, number, worker);
        shared->microseconds[turn] += (uint64_t)((now() - start) * 1e6);
    }
}

static void died(void *context, int worker, int status) {
    (void)context, (void)worker;
    if (!worker_gave_up(status))
        note("the check could not be finished: one of joust's own processes crashed");
    give_up();
}

static void tick(void *context) {
    Shared *shared = context;
    progress((now() - shared->started) / shared->request->seconds, "%s: %" PRIu64 " cases",
             shared->findings->solver->name, (uint64_t)shared->cases);
}

/* If several workers failed, the smallest input is the best start. */
static void collect_failure(Findings *findings, const Result *results, int jobs) {
    for (int worker = 0; worker < jobs; worker++) {
        char *input = results[worker].failed ? take_over(worker) : NULL;
        if (input && (!findings->input || strlen(input) < strlen(findings->input))) {
            free(findings->input);
            findings->input = input;
            findings->size = results[worker].size;
            findings->outcome = results[worker].outcome;
        } else {
            free(input);
        }
    }
}

void run_streams(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Program *program = findings->solver->program;
    Shared *shared = allocate_shared(sizeof *shared + (size_t)request->jobs * sizeof(Result));
    shared->request = request;
    shared->findings = findings;
    shared->cases = findings->cases;
    shared->slow_from = shared->unanswered_from = shared->too_many_cases = INT64_MAX;
    shared->coverage = findings->coverage;
    shared->coverage.small_files = task->methods.small_files(task);
    while (ladder_size(task, shared->ladder++) < task->largest_size)
        continue;
    if (program && program->source && program->language->is_c_family && !request->only_small) {
        progress(0, "%s: building it with the sanitizers", findings->solver->name);
        shared->sanitizes = program_build_as(program, BUILD_TRACED);
        findings->lacks_sanitizers = !shared->sanitizes;
    }
    shared->started = now();
    workers_run(&(Job){work, died, tick, shared, 0, 0}, request->jobs);

    findings->cases = shared->cases;
    findings->coverage = shared->coverage;
    findings->coverage.elapsed = now() - shared->started;
    for (Stream stream = 0; stream < STREAM_COUNT; stream++)
        findings->coverage.files[stream] = shared->next[stream];
    findings->coverage.files[STREAM_EVERY] =
        MIN(shared->next[STREAM_EVERY], shared->coverage.small_files);
    if (shared->warned) {
        findings->warning = copy_text(shared->warning);
        findings->warned_input = take_over(MOST_WORKERS);
    }
    collect_failure(findings, shared->results, request->jobs);
}
