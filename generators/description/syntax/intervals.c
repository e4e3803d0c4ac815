#include "generators/description/syntax/intervals.h"

static Interval hull(double a, double b, double c, double d) {
    return (Interval){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d))};
}

Interval interval_of(const Expression *expression, const Interval *known) {
    if (expression->op == OP_NUMBER)
        return (Interval){(double)expression->number, (double)expression->number};
    if (expression->op == OP_ELEMENT)
        return (Interval){(double)expression->step->least, (double)expression->step->most};
    if (expression->step)
        return known[expression->step->id];
    Interval a = interval_of(expression->left, known), b = interval_of(expression->right, known);
    double power = 1;
    switch (expression->op) {
    case OP_ADD:
        return (Interval){a.low + b.low, a.high + b.high};
    case OP_SUBTRACT:
        return (Interval){a.low - b.high, a.high - b.low};
    case OP_MULTIPLY:
        return hull(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
    case OP_DIVIDE:
        return (Interval){MIN(a.low, 0), a.high / MAX(b.low, 1)};
    case OP_REMAINDER:
        return (Interval){0, b.high};
    case OP_POWER:
        for (int i = 0; i < b.high && i < 64; i++)
            power = MIN(power * MAX(a.high, -a.low), 1e19);
        return (Interval){0, power};
    case OP_MIN:
        return (Interval){MIN(a.low, b.low), MIN(a.high, b.high)};
    default:
        return (Interval){MAX(a.low, b.low), MAX(a.high, b.high)};
    }
}

Interval interval_of_step(const Step *step, const Interval *known) {
    if (step->numbers && !step->length)
        return (Interval){(double)step->numbers[0], (double)step->numbers[step->word_count - 1]};
    if (step->length) /* a bound can use only the `index` of an array or repeat */
        return (Interval){1, interval_of(step->length, known).high};
    if (!step->low)
        return (Interval){0, 0};
    return (Interval){interval_of(step->low, known).low, interval_of(step->high, known).high};
}
