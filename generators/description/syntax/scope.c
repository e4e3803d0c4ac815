#include "generators/description/syntax/scope.h"

Scope scope_open(const Spec *spec) {
    size_t steps = (size_t)spec->step_count;
    return (Scope){.spec = spec,
                   .values = allocate_zeroed(steps, sizeof(Wide)),
                   .indexes = allocate_zeroed(steps, sizeof(int64_t)),
                   .elements = allocate_zeroed(steps, sizeof(Elements))};
}

void scope_close(Scope *scope) {
    for (int id = 0; id < scope->spec->step_count; id++)
        free(scope->elements[id].values);
    free(scope->elements);
    free(scope->values);
    free(scope->indexes);
}

static Wide overflow(Scope *scope, const Expression *expression) {
    if (!scope->overflow)
        scope->overflow = expression;
    scope->undefined = true;
    return 0;
}

static bool is_small(Wide value) {
    return value >= INT64_MIN && value <= INT64_MAX;
}

/* Whether the estimate is far enough below 2^127 that a sum of two such values still fits. */
static bool is_workable(double estimate) {
    return estimate > -8.6e37 && estimate < 8.6e37;
}

static Wide multiply(Scope *scope, const Expression *expression, Wide a, Wide b) {
    bool fits = (is_small(a) && is_small(b)) || is_workable((double)a * (double)b);
    return fits ? a * b : overflow(scope, expression);
}

static Wide add(Scope *scope, const Expression *expression, Wide a, Wide b) {
    bool fits = (is_small(a) && is_small(b)) || is_workable((double)a + (double)b);
    return fits ? a + b : overflow(scope, expression);
}

static Wide power(Scope *scope, const Expression *expression, Wide base, Wide exponent) {
    scope->undefined |= exponent < 0;
    if (base >= -1 && base <= 1 && exponent > 0)
        return exponent % 2 ? base : base * base;
    Wide result = 1;
    for (; exponent > 0 && result != 0; exponent--)
        result = multiply(scope, expression, result, base);
    return result;
}

/* Rounds down, so that a remainder has the sign of the divisor. */
static Wide divide(Scope *scope, Wide a, Wide b) {
    scope->undefined |= b == 0;
    return b == 0 ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Wide combine(Scope *scope, const Expression *expression, Wide a, Wide b) {
    switch (expression->op) {
    case OP_ADD:
        return add(scope, expression, a, b);
    case OP_SUBTRACT:
        return add(scope, expression, a, -b);
    case OP_MULTIPLY:
        return multiply(scope, expression, a, b);
    case OP_DIVIDE:
        return divide(scope, a, b);
    case OP_REMAINDER:
        return a - b * divide(scope, a, b);
    case OP_POWER:
        return power(scope, expression, a, b);
    case OP_MIN:
        return MIN(a, b);
    case OP_MAX:
        return MAX(a, b);
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_EQUAL:
        return a == b;
    default:
        return a != b;
    }
}

static Wide element_at(Scope *scope, const Step *array, Wide position) {
    const Elements *known = &scope->elements[array->id];
    if (position >= 1 && position <= (Wide)known->count)
        return known->values[position - 1];
    *(scope->looking_ahead ? &scope->guessed : &scope->undefined) = true;
    return array->least;
}

Wide evaluate(Scope *scope, const Expression *expression) {
    switch (expression->op) {
    case OP_NUMBER:
        return expression->number;
    case OP_NAME:
        return scope->values[expression->step->id];
    case OP_INDEX:
        return scope->indexes[expression->step->id];
    case OP_ELEMENT:
        return element_at(scope, expression->step, evaluate(scope, expression->left));
    case OP_SUM: {
        const RunningSum *sum = &scope->sums.each[expression->number];
        return add(scope, expression, sum->total, sum->reserved);
    }
    case OP_AND:
        return evaluate(scope, expression->left) && evaluate(scope, expression->right);
    case OP_OR:
        return evaluate(scope, expression->left) || evaluate(scope, expression->right);
    default: {
        Wide left = evaluate(scope, expression->left);
        return combine(scope, expression, left, evaluate(scope, expression->right));
    }
    }
}

bool scope_number(Scope *scope, const Expression *expression, int64_t *number) {
    scope->undefined = false;
    Wide value = evaluate(scope, expression);
    *number = (int64_t)(is_small(value) ? value : overflow(scope, expression));
    return !scope->undefined;
}

bool scope_holds(Scope *scope, const Expression *condition) {
    scope->undefined = scope->guessed = false;
    return (evaluate(scope, condition) && !scope->undefined) || scope->guessed;
}

bool scope_range(Scope *scope, const Step *step, int64_t *low, int64_t *high) {
    bool has_low = scope_number(scope, step->low, low);
    return scope_number(scope, step->high, high) && has_low;
}

void scope_begin_round(Scope *scope, const Step *repeat, int64_t number) {
    scope->indexes[repeat->id] = number;
    for (int i = 0; i < scope->spec->sum_count; i++)
        if (scope->spec->sums[i].of_case == repeat)
            scope->sums.each[i] = (RunningSum){0};
}

void scope_begin(Scope *scope, const Step *step) {
    scope->elements[step->id].count = 0;
    for (int i = 0; step->is_summed && i < scope->spec->sum_count; i++)
        if (scope->spec->sums[i].added_at == step)
            scope->sums.each[i].before = scope->sums.each[i].total;
}

void scope_bind(Scope *scope, const Step *step, Wide value) {
    scope->values[step->id] = step->numbers && !step->length ? step->numbers[value] : value;
    for (int i = 0; step->is_summed && i < scope->spec->sum_count; i++) {
        const Sum *sum = &scope->spec->sums[i];
        RunningSum *running = &scope->sums.each[i];
        if (sum->added_at == step)
            running->total = add(scope, sum->term, running->before, evaluate(scope, sum->term));
    }
}

bool scope_add_element(Scope *scope, const Step *array, int64_t value) {
    Elements *known = &scope->elements[array->id];
    if (array->element)
        scope_bind(scope, array->element, value);
    bool holds = !array->element || scope_holds(scope, array->element->special);
    if (array->is_indexed)
        APPEND(known->values, known->count, array->numbers ? array->numbers[value] : value);
    return holds;
}

bool scope_overflowed(const Scope *scope, SpecFault *fault) {
    if (scope->overflow)
        fault_in_description(fault, scope->overflow->place,
                             "overflow: this can come to more than 64 bits hold");
    return scope->overflow;
}
