/* cachegrind counts a whole process. So the step runner is counted twice, once solving the inputs
 * and once only reading them, and the difference is the solving. */
#include "bench/timing/work.h"

#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"
#include "bench/timing/steps.h"

#include <math.h>
#include <string.h>

/* Each cache has its bytes, its ways and the bytes of a line. */
#define CACHEGRIND                                                                                 \
    VALGRIND " --tool=cachegrind --cache-sim=yes --branch-sim=yes --I1=32768,8,64 "                \
             "--D1=32768,8,64 --LL=8388608,16,64"

enum { MOST_SECONDS = 300 };

/* The file names its events on one line, and has their totals in that order on another. */
static bool read_totals(const char *path, Work *work) {
    char *text = file_read(path, SIZE_MAX, NULL);
    char *events = text ? strstr(text, "\nevents:") : NULL;
    char *totals = text ? strstr(text, "\nsummary:") : NULL;
    bool is_whole = events && totals;
    *work = (Work){0};
    if (is_whole) {
        events += strlen("\nevents:");
        totals += strlen("\nsummary:");
        events[strcspn(events, "\n")] = '\0';
        for (char *rest, *name = strtok_r(events, " ", &rest); name;
             name = strtok_r(NULL, " ", &rest)) {
            double total = strtod(totals, &totals);
            work->instructions += list_has("Ir", name) ? total : 0;
            work->cache_misses += list_has("D1mr,D1mw", name) ? total : 0;
            work->mispredictions += list_has("Bcm,Bim", name) ? total : 0;
        }
    }
    free(text);
    return is_whole;
}

static bool simulate(const Words *runner, const char *folder, bool only_reads, Work *work) {
    char *path = formatted("%s/totals", folder);
    Words command = {0};
    words_split(&command, CACHEGRIND);
    words_take(&command, formatted("--cachegrind-out-file=%s", path));
    words_add_all(&command, runner);
    if (only_reads)
        words_add(&command, ONLY_READ);
    bool is_counted =
        ended_well(launch(&(Launch){&command, .seconds = MOST_SECONDS})) && read_totals(path, work);
    words_clear(&command);
    free(path);
    return is_counted;
}

bool count_work(const Task *task, const Variant *variant, const Words *inputs, Work *work) {
    char *folder = formatted("%s/work", process_folder());
    folder_make(folder);
    Words runner = step_runner_command(task, variant);
    hand_over_inputs(inputs, folder, &runner);
    Work all, reading;
    bool is_counted =
        simulate(&runner, folder, false, &all) && simulate(&runner, folder, true, &reading);
    if (is_counted)
        *work = (Work){
            .instructions = fmax(all.instructions - reading.instructions, 0) / inputs->count,
            .cache_misses = fmax(all.cache_misses - reading.cache_misses, 0) / inputs->count,
            .mispredictions = fmax(all.mispredictions - reading.mispredictions, 0) / inputs->count};
    words_clear(&runner);
    remove_tree(folder);
    free(folder);
    return is_counted;
}
