/* Estimates the least and the greatest value that a name or an expression can have. In both
 * functions, `known` has the intervals of the earlier steps, by id. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    double low, high;
} Interval;

Interval interval_of(const Expression *expression, const Interval *known);
Interval interval_of_step(const Step *step, const Interval *known);
