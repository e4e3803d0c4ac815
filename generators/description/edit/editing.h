/* Edits of an input's tree, for shrinking and searching. */
#pragma once

#include "generators/description/read/document.h"

/* One occurrence of a count. */
typedef struct {
    const Step *step;
    Node *node;
} Count;

/* All the values of one name, in order. The two ends of an edge share one. */
typedef struct {
    Node **nodes;
    size_t count;
} Column;

/* An array, a word or a row of a table. */
typedef struct {
    const Step *step;
    Node *node;
    Node *length; /* the count that is its length, or NULL */
} Row;

typedef struct {
    const Spec *spec;
    Document document;
    Count *counts;
    size_t count_count;
    Column *columns; /* by id; one more holds every number that is not a count or a vertex */
    Row *rows;
    size_t row_count;
    Decide *decide; /* optional: for the values that an edit makes room for */
    void *context;
    bool may_grow; /* past a few times its size */
} Editing;

/* The first says whether the input is valid, and the second needs it to be. */
bool editing_try_open(Editing *editing, const Spec *spec, const char *input);
void editing_open(Editing *editing, const Spec *spec, const char *input);
void editing_close(Editing *editing);

/* Closes it, and gives the edited input if that is valid. `simplicity` gets its measures. */
char *editing_finish(Editing *editing, Document *simplicity);

/* The longest that a count may be for its positions to be removed one by one. */
enum { MOST_POSITIONS = 1 << 24 };

/* Removes the positions that are not kept from everything that has this count as its length, and
 * lowers the count. With `renumber`, values that refer to a position follow it, and a vertex's
 * edges pass to a neighbour; otherwise values stay, and its edges go (removing.c). */
void remove_positions(Editing *editing, Count count, const bool *kept, bool renumber);

/* Gives the values the lowest magnitudes that keep their order, their ties and their signs. */
void compress_values(Node **nodes, size_t count);
