/* Random edits: of one value, of a line or a column of them, or of a count. */
#include "generators/description/make/boundaries.h"
#include "generators/text/sheet.h"
#include "solvers/common/text.h"

#include <string.h>

typedef struct {
    Sheet sheet, other;
    const SpecHints *hints;
    Random *random;
    Word **group; /* words that seem to be of one kind: a line's, or a column's in a run of lines */
    int group_count;
    int64_t least, most; /* among its numbers; the first is above the second if there are none */
} Mutating;

typedef bool Edit(Mutating *mutating);

/* The first lines hold the numbers that matter most, however long the rest is. */
static Spot any_spot(const Sheet *sheet, Random *random) {
    int line = (int)(random_one_in(random, 3) ? random_magnitude
                                              : random_between)(random, 0, sheet->count - 1);
    return (Spot){line, random_below(random, sheet->lines[line].count)};
}

static void choose_group(Mutating *mutating) {
    const Sheet *sheet = &mutating->sheet;
    Spot spot = any_spot(sheet, mutating->random);
    int width = sheet->lines[spot.line].count, first = spot.line, end = first + 1;
    while (first > 1 && sheet->lines[first - 1].count == width)
        first--;
    while (spot.line > 0 && end < sheet->count && sheet->lines[end].count == width)
        end++;
    bool is_column = end - first > 1 && !random_one_in(mutating->random, width > 4 ? 2 : 5);
    bool is_alone = !is_column && spot.line + 1 < sheet->count && width <= 4 &&
                    !random_one_in(mutating->random, 4);
    for (int i = 0; i < (is_alone ? 1 : is_column ? end - first : width); i++)
        APPEND(mutating->group, mutating->group_count,
               sheet_at(sheet, is_alone    ? spot
                               : is_column ? (Spot){first + i, spot.word}
                                           : (Spot){spot.line, i}));
    mutating->least = INT64_MAX;
    mutating->most = INT64_MIN;
    for (int i = 0; i < mutating->group_count; i++) {
        int64_t value;
        if (word_is_number(*mutating->group[i], &value)) {
            mutating->least = MIN(mutating->least, value);
            mutating->most = MAX(mutating->most, value);
        }
    }
}

static Word *any_word(Mutating *mutating) {
    return mutating->group[random_below(mutating->random, mutating->group_count)];
}

static bool change_number(Mutating *mutating) {
    Random *random = mutating->random;
    Word *word = any_word(mutating);
    int64_t value;
    if (!word_is_number(*word, &value))
        return false;
    int64_t far = 2 * llabs(value) + 2;
    int way = random_below(random, 10);
    const int64_t near[] = {value + 1, value - 1, value / 2, 2 * value, -value};
    word_set_number(&mutating->sheet, word,
                    way < 5    ? near[way]
                    : way == 5 ? random_between(random, 0, 10)
                    : way == 6 ? value + random_between(random, -10, 10)
                    : way == 7 ? random_magnitude(random, 0, far)
                    : way == 8
                        ? random_between(random, MIN(mutating->least, 0), MAX(mutating->most, 0))
                        : boundary_number(random, 0, far, mutating->hints));
    return true;
}

/* From the same place in another test, which may well hold a limit; or from anywhere in this one.
 */
static bool borrow_word(Mutating *mutating) {
    Spot spot = any_spot(&mutating->sheet, mutating->random);
    const Sheet *other = &mutating->other;
    bool is_there = spot.line < other->count && spot.word < other->lines[spot.line].count;
    Word *own = sheet_at(&mutating->sheet, spot), *changed = any_word(mutating);
    if (is_there && random_one_in(mutating->random, 2))
        *own = *sheet_at(other, spot);
    else
        *changed = random_one_in(mutating->random, 3) ? *own : *any_word(mutating);
    return true;
}

/* Few different values give ties, and the ends of the range give overflow. */
static bool redraw_numbers(Mutating *mutating) {
    Random *random = mutating->random;
    int64_t least = mutating->least, most = mutating->most, value;
    if (least > most)
        return false;
    int way = random_below(random, 4);
    int64_t spread = random_magnitude(random, 0, 30);
    least = way == 0 ? MIN(least, 1) : way == 1 ? most - MIN(spread, most - least) : least;
    most = way == 0 ? least + spread : most;
    for (int i = 0; i < mutating->group_count; i++)
        if (word_is_number(*mutating->group[i], &value))
            word_set_number(&mutating->sheet, mutating->group[i],
                            way == 2 ? (random_one_in(random, 2) ? least : most)
                                     : random_between(random, least, most));
    return true;
}

static int by_value(const void *a, const void *b) {
    const Word *first = a, *second = b;
    return first->length != second->length
               ? first->length - second->length
               : memcmp(first->text, second->text, (size_t)first->length);
}

static bool reorder_words(Mutating *mutating) {
    int count = mutating->group_count, way = random_below(mutating->random, 4);
    Word *words = arena_allocate(&mutating->sheet.arena, (size_t)count, sizeof(Word));
    for (int i = 0; i < count; i++)
        words[i] = *mutating->group[i];
    if (way < 2)
        qsort(words, (size_t)count, sizeof(Word), by_value);
    if (way == 2)
        random_shuffle(mutating->random, words, (size_t)count, sizeof(Word));
    for (int i = 0; i < count; i++)
        *mutating->group[i] = words[way % 2 ? count - 1 - i : i];
    return count > 1;
}

/* With letters of the same group; one of them, or many. */
static bool change_letters(Mutating *mutating) {
    Random *random = mutating->random;
    int64_t value;
    bool changes_many = random_one_in(random, 3), has_changed = false;
    for (int left = changes_many ? mutating->group_count : 1; left > 0; left--) {
        Word *word = any_word(mutating), model = *any_word(mutating);
        if (!word->length || !model.length || (word_is_number(*word, &value) && word->length < 3))
            continue;
        char *text = word_unshare(&mutating->sheet, word);
        for (int i = changes_many ? word->length : 1; i > 0; i--) {
            char *place = &text[random_below(random, word->length)];
            char letter = model.text[random_below(random, model.length)];
            if (is_digit(*place) && memchr(text, '.', (size_t)word->length))
                letter = (char)('0' + random_below(random, 10));
            *place = letter;
        }
        has_changed = true;
    }
    return has_changed;
}

static Stretch any_stretch(Random *random, int items) {
    int count = (int)random_magnitude(random, 1, MAX(items - 1, 1));
    int first = (int)random_between(random, 0, MAX(items - count, 0));
    return (Stretch){first, count, random_one_in(random, 2)};
}

/* For what no number counts: a word's letters, a line's words, or lines up to the end of the file.
 */
static bool resize_freely(Mutating *mutating) {
    Sheet *sheet = &mutating->sheet;
    Random *random = mutating->random;
    Spot spot = any_spot(sheet, random);
    Word *word = sheet_at(sheet, spot);
    int way = random_below(random, 4);
    return way == 0   ? resize_sheet(sheet, any_stretch(random, sheet->count))
           : way == 1 ? resize_line(sheet, &sheet->lines[spot.line],
                                    any_stretch(random, sheet->lines[spot.line].count))
                      : resize_word(sheet, word, any_stretch(random, word->length));
}

static bool exchange_lines(Mutating *mutating) {
    Sheet *sheet = &mutating->sheet;
    Line *a = &sheet->lines[random_below(mutating->random, sheet->count)], kept = *a;
    Line *b = &sheet->lines[random_below(mutating->random, sheet->count)];
    *a = *b;
    *b = random_one_in(mutating->random, 2) ? kept : *b;
    return a != b && a->count == kept.count;
}

/* With `most`, it is cut down to no more than that. */
static bool resize_any_count(Sheet *sheet, int64_t most, Random *random) {
    Spot spots[MOST_COUNT_SPOTS];
    int found = find_counts(sheet, spots);
    if (found == 0)
        return false;
    Spot spot = spots[random_magnitude(random, 0, found - 1)];
    int64_t count = 0;
    word_is_number(*sheet_at(sheet, spot), &count);
    Stretch stretch = any_stretch(random, (int)count);
    if (most) {
        int kept = (int)random_between(random, 1, most);
        stretch = (Stretch){random_below(random, kept + 1), (int)count - kept, false};
    }
    return stretch.count > 0 &&
           resize_count(sheet, spot, random_below(random, COUNT_GUESSES), stretch);
}

static bool change_count(Mutating *mutating) {
    return resize_any_count(&mutating->sheet, 0, mutating->random);
}

char *text_mutate(const char *input, const char *other, const SpecHints *hints, Random *random) {
    /* Most guesses at a count fit nothing, so that edit is drawn more often. */
    static Edit *const edits[] = {change_number,  change_number,  change_number,  borrow_word,
                                  redraw_numbers, redraw_numbers, reorder_words,  change_letters,
                                  change_letters, resize_freely,  exchange_lines, change_count,
                                  change_count,   change_count,   change_count,   change_count,
                                  change_count,   change_count};
    Mutating mutating = {sheet_open(input), sheet_open(other), hints, .random = random};
    if (mutating.sheet.count)
        choose_group(&mutating);
    bool applies = mutating.sheet.count && edits[random_below(random, COUNT_OF(edits))](&mutating);
    char *mutant = sheet_close(&mutating.sheet, applies);
    sheet_close(&mutating.other, false);
    free(mutating.group);
    if (mutant && strcmp(mutant, input) != 0)
        return mutant;
    free(mutant);
    return NULL;
}

char *text_cut_down(const char *input, int64_t most, Random *random) {
    Sheet sheet = sheet_open(input);
    return sheet_close(&sheet, resize_any_count(&sheet, most, random));
}
