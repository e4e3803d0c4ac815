#include "bench/benchmark/hyperfine.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <string.h>

enum { RUN_SECONDS = 300, NEWEST_SCHEMA = 2 };

/* Field `index` of a line of hyperfine's CSV, or "" if there is none. None of the fields that
 * joust's commands give is quoted. */
static const char *field_at(const char *line, int index) {
    const char *rest = lasting(formatted("%.*s", (int)strcspn(line, "\r\n"), line));
    const char *field = list_next(&rest);
    while (field && index-- > 0)
        field = list_next(&rest);
    return field ? field : "";
}

/* The index of the column, or -1 if the header has no such column. */
static int find_column(const char *header, const char *name) {
    for (int index = 0; *field_at(header, index); index++)
        if (strcmp(field_at(header, index), name) == 0)
            return index;
    return -1;
}

/* 0 for a unit that is not known. */
static double seconds_per_unit(const char *unit) {
    if (IS_ONE_OF(unit, "s", "second", "seconds"))
        return 1;
    if (IS_ONE_OF(unit, "ms", "millisecond", "milliseconds"))
        return 1e-3;
    return IS_ONE_OF(unit, "us", "µs", "microsecond", "microseconds") ? 1e-6 : 0;
}

/* Versions of hyperfine differ in their columns, so the columns are found by name. */
static bool read_medians(const char *csv, int count, double *medians) {
    int median = MAX(find_column(csv, "median"), find_column(csv, "time_wall_clock_median"));
    int unit = find_column(csv, "time_wall_clock_unit");
    for (int row = 0; row < count; row++) {
        if (median < 0 || !(csv = strchr(csv, '\n')))
            return false;
        const char *value = field_at(++csv, median);
        const char *unit_name = unit >= 0 ? field_at(csv, unit) : "s";
        if (!((medians[row] = strtod(value, NULL) * seconds_per_unit(unit_name)) > 0))
            return false;
    }
    return true;
}

static char *read_exports(const HyperfineCall *call, double *medians) {
    char *csv_path = formatted("%s/summary.csv", call->folder), *failure = NULL;
    char *csv = file_read(csv_path, SIZE_MAX, NULL),
         *json = file_read(call->export, SIZE_MAX, NULL);
    const char *schema = json ? strstr(json, "\"schema_version\"") : NULL;
    long version = schema ? strtol(schema + strcspn(schema, "0123456789"), NULL, 10) : 1;
    if (version < 1 || version > NEWEST_SCHEMA)
        failure = formatted("hyperfine writes schema %ld, and this joust knows up to %d", version,
                            NEWEST_SCHEMA);
    else if (!json || !csv || !read_medians(csv, call->names.count, medians))
        failure = copy_text("hyperfine's exports are in a form that this joust does not know");
    remove(csv_path);
    free(csv_path);
    free(csv);
    free(json);
    return failure;
}

char *hyperfine_run(const HyperfineCall *call, double *medians) {
    Words command = {0};
    char *options = formatted("hyperfine -N --style=none --export-csv=summary.csv --warmup %d "
                              "--min-runs=%d --max-runs %d --export-json",
                              call->warms_up, call->runs, call->runs);
    words_split(&command, options);
    words_add(&command, call->export);
    for (int i = 0; i < call->names.count; i++) {
        words_add(&command, "--command-name");
        words_add(&command, call->names.words[i]);
        words_add(&command, call->commands.words[i]);
    }
    Exit ending =
        launch(&(Launch){.command = &command, .folder = call->folder, .seconds = RUN_SECONDS});
    words_clear(&command);
    free(options);
    if (ending.start_error)
        return formatted("hyperfine %s",
                         ending.start_error == ENOENT ? "is missing" : "cannot be started");
    if (ended_well(ending))
        return read_exports(call, medians);
    const char *said = ending.errors + strspn(ending.errors, " \r\n");
    if (strstr(said, "'-N'"))
        return copy_text("hyperfine is too old: it has no -N, which came in 1.13");
    char *first_line = formatted("%.*s", (int)MIN(strcspn(said, "\n"), 200), said);
    char *failure = formatted("hyperfine failed: %s", (char *)lasting(printable(first_line)));
    free(first_line);
    return failure;
}

char *hyperfine_obstacle(void) {
    char *export = formatted("%s/trial.json", scratch_folder());
    HyperfineCall trial = {.folder = scratch_folder(), .export = export, .runs = 2};
    words_add(&trial.names, "wc -l");
    words_add(&trial.commands, "wc -l /dev/null");
    char *failure = hyperfine_run(&trial, &(double){0}), *obstacle = NULL;
    if (failure) {
        char *advice = strstr(failure, "missing") ? setup_advice("hyperfine") : NULL;
        const char *help = "";
        if (advice)
            help = advice;
        else if (strstr(failure, "too old"))
            help = "environment.yml has a newer one, from conda-forge.\n";
        obstacle = formatted("joust: %s, so whole processes are not timed.\n%s", failure, help);
        free(advice);
    }
    words_clear(&trial.names);
    words_clear(&trial.commands);
    free(export);
    free(failure);
    return obstacle;
}
