/* Reads what callgrind wrote with --dump-instr=yes --dump-line=no and no compression. */
#include "bench/timing/profile.h"

#include "bench/system/files.h"
#include "bench/system/scratch.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* Of the growth in steps over the inputs, the least that a block or an address is kept for. */
#define LEAST_SHARE 5e-4

/* The steps of one instruction on one input; or those of the calls that it made to one function. */
typedef struct {
    int64_t object, address, callee; /* the callee is 0 for the instruction's own steps */
    int input;
    int64_t steps;
} Record;

typedef struct {
    Record *each;
    size_t count;
    Words objects;
} Records;

static int64_t object_number(Records *records, const char *path) {
    int number = 0;
    while (number < records->objects.count && strcmp(records->objects.words[number], path) != 0)
        number++;
    if (number == records->objects.count)
        words_add(&records->objects, path);
    return number;
}

static bool read_records(Records *records, const char *path, int input) {
    char *text = file_read(path, SIZE_MAX, NULL), *rest, *end;
    Record record = {.input = input};
    bool is_whole = false;
    for (char *line = text ? strtok_r(text, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "ob=", 3) == 0) {
            record.object = object_number(records, line + 3);
        } else if (strncmp(line, "calls=", 6) == 0) {
            record.callee = strtoll(line + strcspn(line, " "), NULL, 16);
        } else if (strncmp(line, "0x", 2) == 0) {
            record.address = strtoll(line, &end, 16);
            record.steps = strtoll(end, NULL, 10);
            APPEND(records->each, records->count, record);
            record.callee = 0;
        }
        is_whole = strncmp(line, "totals:", 7) == 0;
    }
    free(text);
    return is_whole;
}

static int by_instruction(const void *a, const void *b) {
    return memcmp(a, b, offsetof(Record, input));
}

/* Adds up the records of one instruction, from `*at`, and moves past them. */
static CountedBlock next_instruction(const Records *records, size_t *at) {
    CountedBlock sum = {.instructions = 1};
    for (const Record *first = &records->each[*at];
         *at < records->count && by_instruction(first, &records->each[*at]) == 0; ++*at)
        sum.visits[records->each[*at].input] += records->each[*at].steps;
    return sum;
}

/* From nothing, where there is one input. */
static double growth_of(const int64_t *counts, int inputs) {
    int64_t least = inputs > 1 ? INT64_MAX : 0, most = 0;
    for (int i = 0; i < inputs; i++) {
        least = MIN(least, counts[i]);
        most = MAX(most, counts[i]);
    }
    return (double)(most - least);
}

static bool matters(const Profile *profile, const CountedBlock *block) {
    return (double)block->instructions * growth_of(block->visits, profile->input_count) >
           LEAST_SHARE * growth_of(profile->steps, profile->input_count);
}

/* ---- Blocks */

static int by_visits(const void *a, const void *b) {
    const CountedBlock *first = a, *second = b;
    return memcmp(first->visits, second->visits, sizeof first->visits);
}

static void find_blocks(Profile *profile, const Records *records) {
    CountedBlock *all = NULL;
    size_t count = 0;
    for (size_t at = 0; at < records->count;) {
        bool is_call = records->each[at].callee;
        CountedBlock instruction = next_instruction(records, &at);
        if (is_call)
            continue;
        APPEND(all, count, instruction);
        for (int i = 0; i < profile->input_count; i++)
            profile->steps[i] += instruction.visits[i];
    }
    if (count)
        qsort(all, count, sizeof *all, by_visits);
    for (size_t at = 0; at < count;) {
        CountedBlock block = all[at];
        while (++at < count && by_visits(&block, &all[at]) == 0)
            block.instructions++;
        if (matters(profile, &block))
            APPEND(profile->blocks, profile->block_count, block);
    }
    free(all);
}

/* ---- Lines */

CountedLine *profile_line(Profile *profile, const char *place, const char *function) {
    for (int i = 0; i < profile->line_count; i++)
        if (strcmp(profile->lines[i].place, place) == 0)
            return &profile->lines[i];
    APPEND(profile->lines, profile->line_count,
           (CountedLine){copy_text(place), .function = copy_text(function)});
    return &profile->lines[profile->line_count - 1];
}

typedef struct {
    const char *place, *function; /* the innermost of the solver's own; NULL if there is none */
    bool is_own_function;         /* and not a library's, into which own code was inlined */
} Location;

/* addr2line prints an address, and then a function and a place for each level of inlining. */
static Location next_location(char **rest, const char *path_part) {
    Location found = {0};
    for (char *function, *place; (function = strsep(rest, "\n")) &&
                                 strncmp(function, "0x", 2) != 0 && (place = strsep(rest, "\n"));) {
        place[strcspn(place, "(")] = '\0'; /* a discriminator */
        found.is_own_function = strstr(place, path_part) && !strstr(place, ".h:");
        if (found.is_own_function && !found.place && strtol(strrchr(place, ':') + 1, NULL, 10)) {
            place[strlen(place) - (place[strlen(place) - 1] == ' ')] = '\0';
            function[strcspn(function, "(")] = '\0';
            found = (Location){path_name(place), function, true};
        }
    }
    return found;
}

/* For each of these records its address and then its callee's; NULL without addr2line. */
static char *locate(const Records *records, const size_t *chosen, size_t count,
                    const char *binary) {
    char *asked = formatted("%s/addresses", process_folder());
    char *answered = formatted("%s.places", asked);
    FILE *file = file_create(asked);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%" PRIx64 "\n%" PRIx64 "\n", records->each[chosen[i]].address,
                records->each[chosen[i]].callee);
    file_close(file, asked);
    Words command = {(char *[]){"addr2line", "-afiCe", (char *)binary, NULL}, 3};
    Exit ending = launch(&(Launch){&command, .input = asked, .output = answered, .seconds = 30});
    char *places = ended_well(ending) ? file_read(answered, SIZE_MAX, NULL) : NULL;
    free(asked);
    free(answered);
    return places;
}

static void find_lines(Profile *profile, const Records *records, OwnCode own) {
    size_t *chosen = NULL, count = 0;
    for (size_t at = 0; at < records->count;) {
        size_t first = at;
        CountedBlock instruction = next_instruction(records, &at);
        instruction.instructions = 100; /* a line has many */
        const char *object = records->objects.words[records->each[first].object];
        if (!strcmp(path_name(object), path_name(own.binary)) && matters(profile, &instruction))
            APPEND(chosen, count, first);
    }
    char *places = locate(records, chosen, count, own.binary), *rest = places;
    strsep(&rest, "\n");
    for (size_t i = 0; rest && i < count; i++) {
        Location location = next_location(&rest, own.path_part);
        if (next_location(&rest, own.path_part).is_own_function || !location.place)
            continue;
        CountedBlock instruction = next_instruction(records, &chosen[i]);
        CountedLine *line = profile_line(profile, location.place, location.function);
        for (int input = 0; input < profile->input_count; input++)
            line->cost[input] += (double)instruction.visits[input];
    }
    free(places);
    free(chosen);
}

bool profile_read(Profile *profile, const Words *paths, OwnCode own) {
    Records records = {0};
    bool is_whole = true;
    *profile = (Profile){.input_count = paths->count};
    for (int i = 0; is_whole && i < paths->count; i++)
        is_whole = read_records(&records, paths->words[i], i);
    is_whole = is_whole && records.count > 0 && records.objects.words;
    if (is_whole) {
        qsort(records.each, records.count, sizeof(Record), by_instruction);
        find_blocks(profile, &records);
        if (own.binary)
            find_lines(profile, &records, own);
    }
    words_clear(&records.objects);
    free(records.each);
    return is_whole;
}

void profile_release(Profile *profile) {
    for (int i = 0; i < profile->line_count; i++) {
        free(profile->lines[i].place);
        free(profile->lines[i].function);
    }
    free(profile->lines);
    free(profile->blocks);
    *profile = (Profile){0};
}
