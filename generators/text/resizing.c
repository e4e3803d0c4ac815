/* Changing a count together with what it seems to count. */
#include "generators/text/sheet.h"

enum {
    WORDS = 1 << 0,      /* of a line that has so many, or one fewer */
    LETTERS = 1 << 1,    /* of a word that has so many */
    RUNS = 1 << 2,       /* the lines of each run of so many alike, or one fewer */
    NEXT = 1 << 3,       /* the lines that come next */
    LAST = 1 << 4,       /* those at the end */
    CASES = 1 << 5,      /* equal parts of all the rest */
    VERTICES = 1 << 6,   /* the edges at the highest vertices go with them */
    ONLY_FIRST = 1 << 7, /* another count may happen to be the same */
    WRAP = 1 << 8,       /* numbers up to the old count are brought within the new one */
    RANK = 1 << 9        /* a permutation stays one */
};

static const unsigned guesses[COUNT_GUESSES] = {WORDS,
                                                RUNS,
                                                LETTERS,
                                                NEXT,
                                                LAST,
                                                CASES,
                                                WORDS | RUNS,
                                                WORDS | NEXT,
                                                LETTERS | NEXT,
                                                WORDS | ONLY_FIRST,
                                                WORDS | WRAP,
                                                RUNS | WRAP,
                                                WORDS | RUNS | WRAP,
                                                WORDS | RANK,
                                                VERTICES};

enum { LONGEST_HEADING = 6, LARGEST_COUNT = 1 << 24, LONGEST_RANKED = 2000 };

int find_counts(const Sheet *sheet, Spot spots[MOST_COUNT_SPOTS]) {
    int found = 0;
    for (int line = 0; line < sheet->count; line++) {
        int count = sheet->lines[line].count;
        /* In a run of like lines they are data, bar a first word that counts the rest. */
        bool is_in_run = line > 1 && sheet->lines[line - 1].count == count &&
                         sheet->lines[line - 2].count == count;
        for (int word = 0; word < count && word < LONGEST_HEADING && found < MOST_COUNT_SPOTS;
             word++) {
            int64_t value;
            if (word_is_number(*sheet_at(sheet, (Spot){line, word}), &value) && value >= 1 &&
                value <= LARGEST_COUNT &&
                (value == count - word - 1 ||
                 (count <= LONGEST_HEADING && !is_in_run && line + 1 < sheet->count)))
                spots[found++] = (Spot){line, word};
        }
    }
    return found;
}

static Stretch shifted(Stretch stretch, int by) {
    stretch.first += by;
    return stretch;
}

/* A sequence of one fewer, such as the parents in a tree, lacks the first item. */
static Stretch within(Stretch stretch, int items, int count) {
    stretch.first = MAX(stretch.first - (count - items), 0);
    return stretch;
}

static bool is_about(int items, int count) {
    return items == count || (items == count - 1 && count > 2);
}

static void rank_words(Sheet *sheet, Line *line) {
    int count = MIN(line->count, LONGEST_RANKED);
    int64_t *values = allocate_zeroed((size_t)count, sizeof *values);
    for (int i = 0; i < count; i++)
        word_is_number(line->words[i], &values[i]);
    for (int i = 0; i < count; i++) {
        int rank = 1;
        for (int j = 0; j < count; j++)
            rank += values[j] < values[i] || (values[j] == values[i] && j < i);
        word_set_number(sheet, &line->words[i], rank);
    }
    free(values);
}

static bool resize_words(Sheet *sheet, Spot spot, int count, unsigned guess, Stretch stretch) {
    Line *own = &sheet->lines[spot.line];
    if (own->count - spot.word - 1 == count && own->count > LONGEST_HEADING / 2)
        return resize_line(sheet, own, shifted(stretch, spot.word + 1));
    bool found = false;
    for (Line *line = own + 1; line < sheet->lines + sheet->count && !(found && guess & ONLY_FIRST);
         line++) {
        if (!is_about(line->count, count) ||
            !resize_line(sheet, line, within(stretch, line->count, count)))
            continue;
        found = true;
        if (guess & RANK)
            rank_words(sheet, line);
    }
    return found || (own->count - spot.word - 1 == count &&
                     resize_line(sheet, own, shifted(stretch, spot.word + 1)));
}

static bool resize_letters(Sheet *sheet, Spot spot, int count, Stretch stretch) {
    bool found = false;
    for (int line = spot.line; line < sheet->count; line++) {
        for (int word = line == spot.line ? spot.word + 1 : 0; word < sheet->lines[line].count;
             word++) {
            Word *own = sheet_at(sheet, (Spot){line, word});
            found |= own->length == count && resize_word(sheet, own, stretch);
        }
    }
    return found;
}

static int run_length(const Sheet *sheet, int first) {
    int end = first;
    while (end < sheet->count && sheet->lines[end].count == sheet->lines[first].count)
        end++;
    return end - first;
}

static bool resize_runs(Sheet *sheet, int first, int count, Stretch stretch) {
    bool found = false;
    while (first < sheet->count) {
        int length = run_length(sheet, first), before = sheet->count;
        found |= is_about(length, count) && stretch.count <= length &&
                 resize_sheet(sheet, shifted(within(stretch, length, count), first));
        first += length + sheet->count - before;
    }
    return found;
}

/* Another number of the heading that counted the edges follows. */
static bool drop_vertices(Sheet *sheet, Spot spot, int kept_vertices) {
    int first = spot.line + 1, edges = run_length(sheet, first), kept = first;
    for (int line = first; line < sheet->count; line++) {
        bool is_dropped = false;
        int64_t vertex;
        for (int i = 0; line < first + edges && i < MIN(sheet->lines[line].count, 2); i++)
            is_dropped |=
                word_is_number(sheet->lines[line].words[i], &vertex) && vertex > kept_vertices;
        if (!is_dropped)
            sheet->lines[kept++] = sheet->lines[line];
    }
    for (int i = 0; i < sheet->lines[spot.line].count; i++) {
        int64_t value;
        Word *word = sheet_at(sheet, (Spot){spot.line, i});
        if (i != spot.word && word_is_number(*word, &value) && value == edges)
            word_set_number(sheet, word, edges - (sheet->count - kept));
    }
    sheet->count = kept;
    return edges > 0;
}

static void wrap_numbers(Sheet *sheet, int first, int old_count, int new_count) {
    for (Line *line = sheet->lines + first; line < sheet->lines + sheet->count; line++) {
        int64_t value;
        for (Word *word = line->words; word < line->words + line->count; word++)
            if (word_is_number(*word, &value) && value > new_count && value <= old_count)
                word_set_number(sheet, word, (value - 1) % MAX(new_count, 1) + 1);
    }
}

static bool resize_lines(Sheet *sheet, Spot spot, int count, unsigned guess, Stretch stretch) {
    int first = spot.line + 1, left = sheet->count - first, height = left / count;
    if (guess & RUNS)
        return resize_runs(sheet, first, count, stretch);
    if (guess & CASES)
        return height > 1 && left % count == 0 &&
               resize_sheet(sheet, (Stretch){first + height * stretch.first, height * stretch.count,
                                             stretch.is_doubled});
    if (guess & VERTICES)
        return !stretch.is_doubled && drop_vertices(sheet, spot, count - stretch.count);
    if (guess & (NEXT | LAST))
        return left >= count + !!(guess & LAST) &&
               resize_sheet(sheet, shifted(stretch, guess & NEXT ? first : sheet->count - count));
    return true;
}

bool resize_count(Sheet *sheet, Spot spot, int guess_number, Stretch stretch) {
    unsigned guess = guesses[guess_number];
    int64_t value = 0;
    word_is_number(*sheet_at(sheet, spot), &value);
    int count = (int)value, changed = count + (stretch.is_doubled ? stretch.count : -stretch.count);
    if (stretch.first + stretch.count > count ||
        (guess & WORDS && !resize_words(sheet, spot, count, guess, stretch)) ||
        (guess & LETTERS && !resize_letters(sheet, spot, count, stretch)) ||
        !resize_lines(sheet, spot, count, guess, stretch))
        return false;
    if (guess & WRAP)
        wrap_numbers(sheet, spot.line, count, changed);
    word_set_number(sheet, sheet_at(sheet, spot), changed);
    return true;
}
