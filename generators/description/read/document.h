/* An input that has been read, as a tree with the shape of its description. */
#pragma once

#include "generators/description/syntax/scope.h"

/* A block is stored as an array of nodes, one per step. The node of an array, a word, a table or a
 * repeat has its length as its value, and its elements, rows or rounds as children. The children of
 * a round are the nodes of the repeat's block. The value of an `either` says which line was taken,
 * and its children are the nodes of that line. */
typedef struct Node {
    int64_t value;
    union {
        struct Node *children;
        int64_t low; /* for a single value: the low end of its range */
    };
} Node;

typedef struct {
    Arena arena;
    Node *top;
    /* The number of values, and their total distance from zero. Shrinking tries to lower both. */
    int64_t values;
    Wide magnitude;
} Document;

/* Reads an input, and returns whether it is valid. The caller must release the document in either
 * case (read.c). */
bool document_read(Document *document, const Spec *spec, const char *input, size_t size,
                   SpecFault *fault);
void document_release(Document *document);

/* A callback that supplies a value, or picks a line of an `either`, where the tree has none. */
typedef int64_t Decide(const Step *step, int64_t low, int64_t high, void *context);

/* Writes a tree as text. The tree may be NULL or may have been edited, so values are clamped to
 * their ranges, and arrays and repeats are cut or extended to match their counts. Other rules may
 * still be broken. Returns NULL if a range is empty, or if there would be more than `most_values`
 * values (write.c). */
char *document_write(const Spec *spec, const Node *top, int64_t most_values, Decide *decide,
                     void *context);
