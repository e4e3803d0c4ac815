/* Shrinking text: each count with what it counts, then what nothing counts, then the numbers. */
#include "generators/text/sheet.h"

#include <string.h>

/* A guess that gives so many invalid inputs in a row is taken to be wrong. */
enum { MOST_INVALID = 4, MOST_PLACES = 32 };

typedef struct {
    char **input;
    IsValid *is_valid;
    TryText *try_text;
    void *context;
    bool has_improved, is_out_of_time;
    int invalid_in_a_row;
} Shrinker;

/* Takes the candidate over, which may be NULL. Tells whether it is now the input. */
static bool adopt(Shrinker *shrinker, char *candidate) {
    bool is_valid =
        candidate && !shrinker->is_out_of_time && shrinker->is_valid(candidate, shrinker->context);
    Trial trial = shrinker->try_text(is_valid ? candidate : NULL, shrinker->context);
    shrinker->invalid_in_a_row = is_valid ? 0 : shrinker->invalid_in_a_row + 1;
    shrinker->is_out_of_time |= trial == TRIAL_OUT_OF_TIME;
    shrinker->has_improved |= trial == TRIAL_FAILS;
    free(trial == TRIAL_FAILS ? *shrinker->input : candidate);
    *shrinker->input = trial == TRIAL_FAILS ? candidate : *shrinker->input;
    return trial == TRIAL_FAILS;
}

enum { FREE_LINES = COUNT_GUESSES, FREE_WORDS, FREE_LETTERS };

/* How many items there are to remove, by a guess at the count or one of the three above. */
static int items_at(const Sheet *sheet, Spot spot, int way) {
    int64_t count = 0;
    if (way == FREE_LINES || spot.line >= sheet->count ||
        spot.word >= sheet->lines[spot.line].count)
        return way == FREE_LINES ? sheet->count : 0;
    Word word = *sheet_at(sheet, spot);
    bool is_number = word_is_number(word, &count);
    return way == FREE_WORDS     ? sheet->lines[spot.line].count
           : way == FREE_LETTERS ? word.length * !is_number
                                 : (int)count;
}

static char *without(const char *input, Spot spot, int way, Stretch stretch) {
    Sheet sheet = sheet_open(input);
    return sheet_close(&sheet,
                       way == FREE_LINES     ? resize_sheet(&sheet, stretch)
                       : way == FREE_WORDS   ? resize_line(&sheet, &sheet.lines[spot.line], stretch)
                       : way == FREE_LETTERS ? resize_word(&sheet, sheet_at(&sheet, spot), stretch)
                                             : resize_count(&sheet, spot, way, stretch));
}

/* Halves first, then ever shorter stretches, each from the end. */
static void remove_items(Shrinker *shrinker, Spot spot, int way) {
    Sheet sheet = sheet_open(*shrinker->input);
    int items = items_at(&sheet, spot, way);
    sheet_close(&sheet, false);
    shrinker->invalid_in_a_row = 0;
    for (int length = items / 2; length > 0; length = MIN(length, items) / 2) {
        for (int first = items - length, left = MOST_PLACES;
             first >= 0 && left > 0 && length < items; first -= length, left--) {
            if (shrinker->is_out_of_time || shrinker->invalid_in_a_row == MOST_INVALID)
                return;
            if (adopt(shrinker,
                      without(*shrinker->input, spot, way, (Stretch){first, length, false}))) {
                items -= length;
                left++;
            }
        }
    }
}

static void lower_counts(Shrinker *shrinker) {
    for (int i = 0, found = 1; i < found; i++) {
        for (int guess = 0; guess < COUNT_GUESSES && !shrinker->is_out_of_time; guess++) {
            Spot spots[MOST_COUNT_SPOTS];
            Sheet sheet = sheet_open(*shrinker->input);
            found = find_counts(&sheet, spots);
            sheet_close(&sheet, false);
            if (i < found)
                remove_items(shrinker, spots[i], guess);
        }
    }
}

static bool try_number(Shrinker *shrinker, Spot spot, int64_t number) {
    Sheet sheet = sheet_open(*shrinker->input);
    word_set_number(&sheet, sheet_at(&sheet, spot), number);
    return adopt(shrinker, sheet_close(&sheet, true));
}

static void lower_number(Shrinker *shrinker, Spot spot, int64_t value) {
    for (int64_t small = 0; small <= 2 && small < llabs(value); small++)
        if (try_number(shrinker, spot, value < 0 ? -small : small))
            return;
    while (llabs(value) > 5 && try_number(shrinker, spot, value / 2))
        value /= 2;
    if (llabs(value) > 3 && llabs(value) < 100)
        try_number(shrinker, spot, value - (value > 0) + (value < 0));
}

/* False past the last line. A place past the end of its line is passed over. */
static bool simplify_at(Shrinker *shrinker, Spot *spot) {
    Sheet sheet = sheet_open(*shrinker->input);
    int64_t value = 0;
    bool has_line = spot->line < sheet.count,
         has_word = has_line && spot->word < sheet.lines[spot->line].count;
    bool is_number = has_word && word_is_number(*sheet_at(&sheet, *spot), &value);
    sheet_close(&sheet, false);
    if (is_number)
        lower_number(shrinker, *spot, value);
    else if (has_word)
        remove_items(shrinker, *spot, FREE_LETTERS);
    else if (has_line)
        remove_items(shrinker, (Spot){spot->line, 0}, FREE_WORDS);
    *spot = has_word ? (Spot){spot->line, spot->word + 1} : (Spot){spot->line + 1, 0};
    return has_line;
}

bool text_shrink(char **input, IsValid *is_valid, TryText *try_text, void *context) {
    Shrinker shrinker = {input, is_valid, try_text, context, .has_improved = true};
    while (shrinker.has_improved && !shrinker.is_out_of_time) {
        shrinker.has_improved = false;
        lower_counts(&shrinker);
        remove_items(&shrinker, (Spot){0}, FREE_LINES);
        if (shrinker.has_improved)
            continue;
        for (Spot spot = {0}; !shrinker.is_out_of_time && simplify_at(&shrinker, &spot);)
            continue;
    }
    return !shrinker.is_out_of_time;
}
