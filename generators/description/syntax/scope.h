/* The values that names have at one point of an input, and expressions over them. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    Wide total, before; /* with and without the step that is being decided */
    Wide reserved;      /* while generating: the least that later rounds will add */
} RunningSum;

typedef struct {
    RunningSum each[MOST_SUMS];
} Sums;

typedef struct {
    int64_t *values;
    size_t count;
} Elements;

typedef struct {
    const Spec *spec;
    Wide *values; /* by id. An array's is its total */
    int64_t *indexes;
    Elements *elements; /* by id, of the arrays that expressions index */
    Sums sums;
    int looking_ahead; /* while not 0, an element that is not there yet is guessed */
    bool guessed;
    bool undefined;             /* set by a division by zero */
    const Expression *overflow; /* the first that did */
} Scope;

Scope scope_open(const Spec *spec);
void scope_close(Scope *scope);

Wide evaluate(Scope *scope, const Expression *expression);

/* These are false where an expression has no value, or one that does not fit in 64 bits. */
bool scope_number(Scope *scope, const Expression *expression, int64_t *number);
bool scope_holds(Scope *scope, const Expression *condition);
bool scope_range(Scope *scope, const Step *step, int64_t *low, int64_t *high);

/* Rounds are numbered from 1. */
void scope_begin_round(Scope *scope, const Step *repeat, int64_t number);

/* A step is begun once, and may then be given one value after another. */
void scope_begin(Scope *scope, const Step *step);
void scope_bind(Scope *scope, const Step *step, Wide value);

/* The next element of an array. Tells whether it meets the array's `where`. */
bool scope_add_element(Scope *scope, const Step *array, int64_t value);

/* If an expression overflowed, says so as a mistake in the description. */
bool scope_overflowed(const Scope *scope, SpecFault *fault);
