/* An input that has been read, as a tree with the shape of its description. */
#pragma once

#include "generators/description/syntax/scope.h"

/* A block is a row of nodes, one per step. An array, a word, a table or a repeat has its length as
 * its value, and its elements, rows or rounds as children. A round's children are its block, and
 * so are those of an `either`, whose value says which. */
typedef struct Node {
    int64_t value;
    union {
        struct Node *children;
        int64_t low; /* of a single value's range */
    };
} Node;

typedef struct {
    Arena arena;
    Node *top;
    int64_t values; /* how many, and their total distance from zero: how simple the input is */
    Wide magnitude;
} Document;

/* The document is to be released whether or not the input is valid (read.c). */
bool document_read(Document *document, const Spec *spec, const char *input, size_t size,
                   SpecFault *fault);
void document_release(Document *document);

/* Decides a value, or a line of an `either`, that the tree does not have. */
typedef int64_t Decide(const Step *step, int64_t low, int64_t high, void *context);

/* Writes a tree, which may be NULL or have been edited: values are brought into their ranges, and
 * lengths are cut or filled to what the counts say. Other rules may still be broken. Returns NULL
 * if a range is empty or there are more than `most_values` (write.c). */
char *document_write(const Spec *spec, const Node *top, int64_t most_values, Decide *decide,
                     void *context);
