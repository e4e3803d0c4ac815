/* Opens an input as a tree whose values can be edited, for shrinking and for making mutants. */
#pragma once

#include "generators/description/read/document.h"

/* One occurrence of a count. */
typedef struct {
    const Step *step;
    Node *node;
} Count;

/* All the values of one name, in the order of the input. The two ends of an edge share one
 * column. */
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
    /* One column per step, by id. An extra one at the end holds every number that is not a count or
     * a vertex. */
    Column *columns;
    Row *rows;
    size_t row_count;
    Decide *decide; /* optional: supplies the values that an edit makes room for */
    void *context;
    /* The most values that the result may have. At first that is a few times the original's. */
    int64_t most_values;
} Editing;

/* editing_try_open returns false if the input is invalid. editing_open aborts in that case. */
bool editing_try_open(Editing *editing, const Spec *spec, const char *input);
void editing_open(Editing *editing, const Spec *spec, const char *input);
void editing_close(Editing *editing);

/* Closes the editing and returns the edited input, or NULL if that is invalid. `simplicity` gets
 * the new input's `values` and `magnitude`, but no tree. */
char *editing_finish(Editing *editing, Document *simplicity);

/* The largest count whose positions may be removed one by one. */
enum { MOST_POSITIONS = 1 << 24 };

/* Removes the positions that are not `kept` from everything that has this count as its length, and
 * lowers the count. With `renumber`, values that refer to a position are updated, and a removed
 * vertex passes its edges to a neighbour. Without it, other values stay as they are and the
 * vertex's edges are dropped, except in a tree (removing.c). */
void remove_positions(Editing *editing, Count count, const bool *kept, bool renumber);

/* Gives the values the lowest magnitudes that keep their order, their ties and their signs. */
void compress_values(Node **nodes, size_t count);

/* Whether the step is a number with a range of at least 1,000, and no count or vertex. */
bool is_wide(const Step *step);
