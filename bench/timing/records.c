#include "bench/timing/records.h"

#include "bench/system/files.h"
#include "bench/timing/events.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <stddef.h>
#include <string.h>

enum { MOST_COLUMNS = 32, UNWANTED = -1 };

typedef struct {
    Records *records;
    KeySet functions, known_records;
    bool is_by_event, only_dumps;
    int slots[MOST_COLUMNS]; /* for each column of counts, its place in a record or UNWANTED */
    int column_count;
} Reading;

static int64_t object_number(Records *records, const char *path) {
    int number = 0;
    while (number < records->objects.count && strcmp(records->objects.words[number], path) != 0)
        number++;
    if (number == records->objects.count)
        words_add(&records->objects, path);
    return number;
}

static int64_t function_number(Reading *reading, const char *name) {
    size_t number = key_number(&reading->functions, hash_text(0, name));
    if (number == (size_t)reading->records->functions.count)
        words_add(&reading->records->functions, name);
    return (int64_t)number;
}

/* Adds a line of counts to the record with the same instruction and callee as `named`, whose own
 * counts are all 0. callgrind may leave out zeros at the end of the line. */
static void add_counts(Reading *reading, const Record *named, char *counts) {
    Records *records = reading->records;
    size_t at = key_number(&reading->known_records, hash_bytes(0, named, offsetof(Record, steps)));
    if (at == records->count)
        APPEND(records->each, records->count, *named);
    for (int column = 0; column < reading->column_count && *counts; column++) {
        int64_t count = strtoll(counts, &counts, 10);
        int slot = reading->slots[column];
        if (slot == UNWANTED)
            continue;
        records->each[at].steps[slot] += count;
        records->totals[slot] += named->callee == NO_CALL ? count : 0;
    }
}

static void read_columns(Reading *reading, const char *names, int input) {
    Words columns = {0};
    words_split(&columns, names);
    reading->column_count = MIN(columns.count, MOST_COLUMNS);
    for (int i = 0; i < reading->column_count; i++) {
        Event event = event_of_column(columns.words[i]);
        if (reading->is_by_event)
            reading->slots[i] = event < EVENT_COUNT ? (int)event : UNWANTED;
        else
            reading->slots[i] = event == EVENT_INSTRUCTIONS ? input : UNWANTED;
    }
    words_clear(&columns);
}

static const char *after(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

static bool read_file_of(Reading *reading, const char *path, int input) {
    char *text = file_read(path, SIZE_MAX, NULL), *rest, *end;
    Record next = {.callee = NO_CALL};
    bool is_whole = false;
    for (char *line = text ? strtok_r(text, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (after(line, "0x")) {
            next.address = strtoll(line, &end, 16);
            add_counts(reading, &next, end);
            next.callee = NO_CALL;
        } else if (after(line, "events:")) {
            read_columns(reading, after(line, "events:"), input);
        } else if (reading->only_dumps && after(line, "desc: Trigger: Program termination")) {
            is_whole = true;
            break;
        } else if (after(line, "ob=")) {
            next.object = object_number(reading->records, after(line, "ob="));
        } else if (after(line, "fn=")) {
            next.function = function_number(reading, after(line, "fn="));
        } else if (after(line, "cfn=")) {
            next.callee = function_number(reading, after(line, "cfn="));
        }
        is_whole = after(line, "totals:");
    }
    free(text);
    return is_whole;
}

static bool read_files(Reading *reading, const Words *paths) {
    const Records *records = reading->records;
    bool is_whole = true;
    for (int i = 0; is_whole && i < paths->count; i++)
        is_whole = read_file_of(reading, paths->words[i], i);
    key_set_clear(&reading->functions);
    key_set_clear(&reading->known_records);
    return is_whole && records->count > 0 && records->functions.count && records->objects.count;
}

bool records_read(Records *records, const Words *paths) {
    *records = (Records){.input_count = paths->count};
    return read_files(&(Reading){.records = records}, paths);
}

bool records_read_events(Records *records, const char *path, bool only_dumps) {
    *records = (Records){.input_count = EVENT_COUNT};
    Reading reading = {.records = records, .is_by_event = true, .only_dumps = only_dumps};
    return read_files(&reading, &(Words){(char *[]){(char *)path}, 1});
}

void records_release(Records *records) {
    words_clear(&records->objects);
    words_clear(&records->functions);
    free(records->each);
}
