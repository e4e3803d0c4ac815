/* Evaluates expressions. A Scope holds the value that each name has at one point of an input. */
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
    /* The value of each step, by id. For an array this is the total of its elements. */
    Wide *values;
    /* The current `index` of each array or repeat, by id. */
    int64_t *indexes;
    Elements *elements; /* by id, of the arrays that expressions index */
    Sums sums;
    int looking_ahead; /* while not 0, an element that is not there yet is guessed */
    bool guessed;
    /* The last expression had no value, as after a division by zero or an overflow. */
    bool undefined;
    const Expression *overflow; /* the first expression that overflowed, or NULL */
} Scope;

Scope scope_open(const Spec *spec);
void scope_close(Scope *scope);

Wide evaluate(Scope *scope, const Expression *expression);

/* These three return false if an expression has no value. scope_number and scope_range also do so
 * if the value does not fit in 64 bits. */
bool scope_number(Scope *scope, const Expression *expression, int64_t *number);
bool scope_holds(Scope *scope, const Expression *condition);
bool scope_range(Scope *scope, const Step *step, int64_t *low, int64_t *high);

/* Rounds are numbered from 1. */
void scope_begin_round(Scope *scope, const Step *repeat, int64_t number);

/* Call scope_begin once for each occurrence of a step. scope_bind may then be called many times to
 * try values, each of which replaces the previous one in the running sums. */
void scope_begin(Scope *scope, const Step *step);
void scope_bind(Scope *scope, const Step *step, Wide value);

/* Records the next element of an array, and returns whether it meets the array's `where`. */
bool scope_add_element(Scope *scope, const Step *array, int64_t value);

/* If an expression overflowed, reports that as a mistake in the description and returns true. */
bool scope_overflowed(const Scope *scope, SpecFault *fault);
