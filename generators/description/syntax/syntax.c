#include "generators/description/syntax/syntax.h"

#include <stdarg.h>
#include <string.h>

static int by_value(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

void reverse_values(int64_t *values, int64_t count) {
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        int64_t kept = values[low];
        values[low] = values[high];
        values[high] = kept;
    }
}

void sort_values(int64_t *values, int64_t count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
}

static bool uses(const Expression *expression, Operator op, const Step *step) {
    return expression && ((expression->op == op && expression->step == step) ||
                          uses(expression->left, op, step) || uses(expression->right, op, step));
}

bool expression_names(const Expression *expression, const Step *step) {
    return uses(expression, OP_NAME, step);
}

bool expression_indexes(const Expression *expression, const Step *step) {
    return uses(expression, OP_INDEX, step);
}

bool expression_takes_from(const Expression *expression, const Step *array) {
    return uses(expression, OP_ELEMENT, array);
}

static Step *later(Step *a, Step *b) {
    return !a || (b && b->id > a->id) ? b : a;
}

Step *expression_latest(const Expression *expression) {
    if (!expression)
        return NULL;
    return later(expression->step,
                 later(expression_latest(expression->left), expression_latest(expression->right)));
}

Expression *expression_join(Spec *spec, Operator op, const Expression *left,
                            const Expression *right) {
    Expression *joined = arena_allocate(&spec->arena, 1, sizeof *joined);
    *joined = (Expression){.op = op, .left = left, .right = right, .size = 1};
    joined->size += (left ? left->size : 0) + (right ? right->size : 0);
    if (left)
        joined->place = left->place;
    return joined;
}

Expression *expression_number(Spec *spec, Wide number) {
    Expression *constant = expression_join(spec, OP_NUMBER, NULL, NULL);
    constant->number = number;
    return constant;
}

Expression *expression_name(Spec *spec, Step *step) {
    Expression *name = expression_join(spec, OP_NAME, NULL, NULL);
    name->step = step;
    name->decimals = step->decimals;
    name->place = step->place;
    return name;
}

void *spec_grown(Spec *spec, void *array, int count, size_t size) {
    if (count & (count - 1))
        return array;
    void *larger = arena_allocate(&spec->arena, 2 * (size_t)count, size);
    return count ? memcpy(larger, array, (size_t)count * size) : larger;
}

bool fault_in_description(SpecFault *fault, Place place, const char *format, ...) {
    *fault = (SpecFault){.line = place.line, .column = place.column, .in_description = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->cause, sizeof fault->cause, format, arguments);
    va_end(arguments);
    return false;
}

void spec_destroy(Spec *spec) {
    arena_release(&spec->arena);
    free(spec);
}

int64_t spec_least_size(const Spec *spec) {
    return spec->least_size;
}

int64_t spec_largest_size(const Spec *spec) {
    return spec->largest_size;
}

CaseGuess spec_case_guess(const Spec *spec) {
    return spec->case_guess;
}

const char *spec_case_counter(const Spec *spec) {
    return spec->case_count ? spec->case_count->name : NULL;
}

int64_t spec_most_cases(const Spec *spec) {
    return spec->most_cases;
}

bool spec_has_counts(const Spec *spec) {
    return spec->counts > 0;
}

bool spec_setting(const Spec *spec, int index, const char **name, const char **item) {
    for (int id = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        if (step->is_first_of_name && index-- == 0) {
            *name = step->name;
            *item = step->source;
            return true;
        }
    }
    return false;
}
