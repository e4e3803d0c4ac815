/* An input as lines of words, for the files of this folder. */
#pragma once

#include "generators/text/edits.h"

typedef struct {
    const char *text;
    int length;
} Word;

typedef struct {
    Word *words;
    int count;
} Line;

/* Its words point into the input, or into its arena. */
typedef struct {
    Line *lines;
    int count;
    Arena arena;
} Sheet;

typedef struct {
    int line, word;
} Spot;

Sheet sheet_open(const char *input);

/* Releases it, and gives its text, or NULL if that is not wanted. */
char *sheet_close(Sheet *sheet, bool is_wanted);

static inline Word *sheet_at(const Sheet *sheet, Spot spot) {
    return &sheet->lines[spot.line].words[spot.word];
}

bool word_is_number(Word word, int64_t *number);
void word_set_number(Sheet *sheet, Word *word, int64_t number);

/* A copy of its text that may be changed. */
char *word_unshare(Sheet *sheet, Word *word);

/* Some items of a sequence, which are taken out or else given twice. */
typedef struct {
    int first, count;
    bool is_doubled;
} Stretch;

/* Each is false, and changes nothing, if the stretch does not lie within it. */
bool resize_word(Sheet *sheet, Word *word, Stretch stretch);
bool resize_line(Sheet *sheet, Line *line, Stretch stretch);
bool resize_sheet(Sheet *sheet, Stretch stretch);

/* Guesses at what a count counts (resizing.c). */
enum { COUNT_GUESSES = 15 };

/* The first numbers that could be counts. Returns how many there are. */
enum { MOST_COUNT_SPOTS = 48 };
int find_counts(const Sheet *sheet, Spot spots[MOST_COUNT_SPOTS]);

/* Changes the count, and what it counts by that guess. False if the guess fits nothing. */
bool resize_count(Sheet *sheet, Spot spot, int guess, Stretch stretch);
