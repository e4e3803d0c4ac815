#include "bench/timing/records.h"

#include "bench/system/files.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    Records *records;
    KeySet functions, known_records;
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
    reading->records->function_count = MAX(reading->records->function_count, number + 1);
    return (int64_t)number;
}

/* `named` says whose steps these are, and has none of its own. */
static void add_steps(Reading *reading, const Record *named, int input, int64_t steps) {
    Records *records = reading->records;
    size_t at = key_number(&reading->known_records, hash_bytes(0, named, offsetof(Record, steps)));
    if (at == records->count)
        APPEND(records->each, records->count, *named);
    records->each[at].steps[input] += steps;
    records->totals[input] += named->callee == NO_CALL ? steps : 0;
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
            add_steps(reading, &next, input, strtoll(end, NULL, 10));
            next.callee = NO_CALL;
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

bool records_read(Records *records, const Words *paths) {
    *records = (Records){.input_count = paths->count};
    Reading reading = {.records = records};
    bool is_whole = true;
    for (int i = 0; is_whole && i < paths->count; i++)
        is_whole = read_file_of(&reading, paths->words[i], i);
    key_set_clear(&reading.functions);
    key_set_clear(&reading.known_records);
    return is_whole && records->count > 0 && records->function_count && records->objects.count;
}

void records_release(Records *records) {
    words_clear(&records->objects);
    free(records->each);
}
