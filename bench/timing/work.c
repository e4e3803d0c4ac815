/* A variant is counted by cachegrind, which is quick but sees only a whole process. So the step
 * runner is counted twice, once solving the inputs and once only reading them, and the difference
 * is the solving. A program is counted by callgrind, which also tells the lines. */
#include "bench/timing/work.h"

#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"
#include "bench/timing/slow_instructions.h"
#include "bench/timing/steps.h"

#include <math.h>
#include <string.h>

/* Each cache is given as its size in bytes, its associativity and the bytes in one line. */
#define SIMULATION                                                                                 \
    " --cache-sim=yes --branch-sim=yes --I1=32768,8,64 --D1=32768,8,64 --LL=1048576,16,64"
#define CACHEGRIND VALGRIND " --tool=cachegrind" SIMULATION

enum { MOST_SECONDS = 300, MOST_PROGRAM_SECONDS = 90 };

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
            if (event_of_column(name) < EVENT_COUNT)
                work->counts[event_of_column(name)] += total;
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
    bool is_counted = ended_well(launch(&(Launch){.command = &command, .seconds = MOST_SECONDS})) &&
                      read_totals(path, work);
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
    for (Event event = 0; is_counted && event < EVENT_COUNT; event++)
        work->counts[event] = fmax(all.counts[event] - reading.counts[event], 0) / inputs->count;
    words_clear(&runner);
    remove_tree(folder);
    free(folder);
    return is_counted;
}

bool simulate_program(Task *task, const Solver *solver, const char *input, bool only_instructions,
                      const char *path) {
    Words command = {0}, own = program_command(solver->program, BUILD_PLAIN, false, 0);
    /* If the command begins with `env NAME=VALUE`, those words go before valgrind. Otherwise
     * valgrind would count env, and not the program that env starts. */
    int settings = strcmp(own.words[0], "env") == 0 ? 2 : 0;
    words_add_all(&command, &(Words){own.words, settings});
    words_split(&command, CALLGRIND " --collect-systime=yes --combine-dumps=yes");
    words_split(&command, solver->program->marked_beside ? BETWEEN_MARKS : NULL);
    words_split(&command, only_instructions ? NULL : SIMULATION " --cacheuse=yes");
    words_take(&command, formatted("--callgrind-out-file=%s", path));
    words_add_all(&command, &(Words){own.words + settings, own.count - settings});
    char *output = run_in_place_of(task, solver, &command, input, MOST_PROGRAM_SECONDS);
    words_clear(&command);
    words_clear(&own);
    free(output);
    return output;
}

bool read_simulation(const Program *program, const char *path, Work *work, CountedLines *lines) {
    Records records;
    bool is_whole = records_read_events(&records, path, program->marked_beside) &&
                    records.totals[EVENT_INSTRUCTIONS] > 0;
    for (Event event = 0; is_whole && event < EVENT_COUNT; event++)
        work->counts[event] = (double)records.totals[event];
    if (is_whole && program->language->compile) {
        *lines = find_lines(&records, own_code_of(program));
        work->slow_instructions = count_slow_instructions(&records, own_code_of(program).binary);
    }
    records_release(&records);
    return is_whole;
}
