/* Reading and writing snakes-and-ladders boards. A pair is a jump from its first square to its
 * second, whichever heading it is listed under. */
#include "solvers/common/bits.h"
#include "solvers/common/sort.h"
#include "solvers/snakes/leetcode.h"

#include <inttypes.h>

typedef struct {
    Text *text;
    Track *track;
    long *lines;     /* of each jump */
    int64_t claimed; /* jumps that the counts so far have announced */
} Reading;

static Reading start_reading(Text *text, int64_t side) {
    return (Reading){.text = text, .track = track_create(side, 0)};
}

static bool read_count(Reading *reading, const char *what) {
    int64_t count;
    if (!text_number(reading->text, what, 0, SNAKES_MOST_JUMPS, &count))
        return false;
    reading->claimed += count;
    return reading->claimed <= SNAKES_MOST_JUMPS ||
           text_fail(reading->text, "too many snakes and ladders: the limit is %d in all",
                     SNAKES_MOST_JUMPS);
}

static bool read_square(Reading *reading, const char *what, int64_t *square) {
    int64_t last = reading->track->last;
    if (!text_number(reading->text, what, 0, INT64_MAX, square))
        return false;
    return (*square >= 1 && *square <= last) ||
           text_fail(reading->text,
                     "square %" PRId64 " is off the board, which runs from 1 to %" PRId64, *square,
                     last);
}

/* Reads the jumps that have been announced and not yet read. */
static bool read_jumps(Reading *reading) {
    Track *track = reading->track;
    size_t claimed = (size_t)reading->claimed;
    track->jumps = reallocate(track->jumps, claimed, sizeof *track->jumps);
    reading->lines = reallocate(reading->lines, claimed, sizeof *reading->lines);
    for (Jump jump; track->jump_count < claimed; track_add(track, jump)) {
        if (!read_square(reading, "the square where a jump starts", &jump.from))
            return false;
        if (jump.from == 1 || jump.from == track->last)
            return text_fail(reading->text, "a jump starts on the %s square, %" PRId64,
                             jump.from == 1 ? "first" : "last", jump.from);
        reading->lines[track->jump_count] = reading->text->value_line;
        if (!read_square(reading, "the square where a jump ends", &jump.to))
            return false;
    }
    return true;
}

static size_t slot_of(int64_t square, int bits) {
    return (size_t)((uint64_t)square * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits));
}

/* The jumps whose start may be another's too. Few are, so this spares sorting them all. */
static Keyed *list_suspects(const Track *track, size_t *count) {
    int bits = 67 - __builtin_clzll(track->jump_count | 8);
    size_t words = (size_t)1 << (bits - 6);
    uint64_t *seen = allocate_zeroed(2 * words, sizeof *seen), *twice = seen + words;
    Keyed *suspects = NULL;
    for (size_t j = 0; j < track->jump_count; j++) {
        size_t slot = slot_of(track->jumps[j].from, bits);
        if (bit_get(seen, slot))
            bit_set(twice, slot);
        bit_set(seen, slot);
    }
    for (size_t j = 0; j < track->jump_count; j++)
        if (bit_get(twice, slot_of(track->jumps[j].from, bits)))
            APPEND(suspects, *count, (Keyed){track->jumps[j].from, (int64_t)j});
    free(seen);
    return suspects;
}

static bool starts_are_distinct(Reading *reading) {
    const Track *track = reading->track;
    size_t count = 0;
    Keyed *starts = list_suspects(track, &count);
    sort_by_key(starts, count);
    bool distinct = true;
    for (size_t j = 1; distinct && j < count; j++) {
        if (starts[j].key != starts[j - 1].key)
            continue;
        Jump first = track->jumps[starts[j - 1].value], second = track->jumps[starts[j].value];
        if (first.to != second.to) {
            reading->text->value_line = reading->lines[starts[j].value];
            distinct = text_fail(reading->text,
                                 "two different jumps start on square %" PRId64 ": to %" PRId64
                                 " and to %" PRId64,
                                 first.from, first.to, second.to);
        }
    }
    free(starts);
    return distinct;
}

static void *finish_reading(Reading *reading, bool sound) {
    sound = sound && starts_are_distinct(reading);
    free(reading->lines);
    if (sound)
        return reading->track;
    track_destroy(reading->track);
    return NULL;
}

static void *read_anarc(Text *text) {
    int64_t side;
    if (!text_number(text, "the board's side", 1, SNAKES_LONGEST_SIDE, &side))
        return NULL;
    Reading reading = start_reading(text, side);
    return finish_reading(&reading, read_count(&reading, "the number of snakes") &&
                                        read_count(&reading, "the number of ladders") &&
                                        read_jumps(&reading));
}

static void *read_hackerrank(Text *text) {
    Reading reading = start_reading(text, CLASSIC_SIDE);
    return finish_reading(&reading,
                          read_count(&reading, "the number of ladders") && read_jumps(&reading) &&
                              read_count(&reading, "the number of snakes") && read_jumps(&reading));
}

static void *read_boj(Text *text) {
    Reading reading = start_reading(text, CLASSIC_SIDE);
    return finish_reading(&reading, read_count(&reading, "the number of ladders") &&
                                        read_count(&reading, "the number of snakes") &&
                                        read_jumps(&reading));
}

typedef enum { SNAKES, LADDERS } Heading;

/* `between` stands between two pairs. */
static void write_jumps(FILE *out, const Track *track, Heading heading, const char *between) {
    bool any = false;
    for (const Jump *jump = track->jumps; jump < track->jumps + track->jump_count; jump++) {
        if (is_ladder(*jump) == (heading == LADDERS)) {
            fprintf(out, "%s%" PRId64 " %" PRId64, any ? between : "", jump->from, jump->to);
            any = true;
        }
    }
    if (any || *between == ' ') /* a line of no pairs is still a line */
        fputc('\n', out);
}

static void write_anarc(FILE *out, const void *instance) {
    const Track *track = instance;
    size_t ladders = track_ladders(track);
    fprintf(out, "%" PRId64 " %zu %zu\n", track->side, track->jump_count - ladders, ladders);
    write_jumps(out, track, SNAKES, " ");
    write_jumps(out, track, LADDERS, " ");
}

static void write_hackerrank(FILE *out, const void *instance) {
    const Track *track = instance;
    size_t ladders = track_ladders(track);
    fprintf(out, "%zu\n", ladders);
    write_jumps(out, track, LADDERS, "\n");
    fprintf(out, "%zu\n", track->jump_count - ladders);
    write_jumps(out, track, SNAKES, "\n");
}

static void write_boj(FILE *out, const void *instance) {
    const Track *track = instance;
    size_t ladders = track_ladders(track);
    fprintf(out, "%zu %zu\n", ladders, track->jump_count - ladders);
    write_jumps(out, track, LADDERS, "\n");
    write_jumps(out, track, SNAKES, "\n");
}

static bool is_classic(const void *instance) {
    return ((const Track *)instance)->side == CLASSIC_SIDE;
}

const Format snakes_formats[] = {
    {.name = "anarc",
     .summary = "a case count; per case N S L, then S snakes and L ladders",
     .counted = true,
     .read = read_anarc,
     .write = write_anarc},
    {.name = "hackerrank",
     .summary = "a case count; per 10 x 10 board, counted ladders and then counted snakes",
     .counted = true,
     .only_size = CLASSIC_SIDE,
     .read = read_hackerrank,
     .write = write_hackerrank,
     .holds = is_classic},
    {.name = "boj",
     .summary = "one 10 x 10 board: the two counts, the ladders, the snakes",
     .only_size = CLASSIC_SIDE,
     .read = read_boj,
     .write = write_boj,
     .holds = is_classic},
    {.name = "leetcode",
     .summary = "one board as nested lists, the top row first; an entry is -1 or where it leads",
     .read = read_leetcode,
     .write = write_leetcode,
     .holds = fits_leetcode},
    {0},
};
