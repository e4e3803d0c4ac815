#include "solvers/problem.h"

#include <inttypes.h>
#include <string.h>

const char *const variant_kind_names[] = {"oracle", "exact", "wrong"};

bool answers_equal(const Answer *a, const Answer *b) {
    if (a->value != b->value || !a->members != !b->members)
        return false;
    return !a->members || !memcmp(a->members, b->members, (size_t)a->value * sizeof *a->members);
}

void answer_write(FILE *out, const Format *format, const Answer *answer) {
    fprintf(out, "%" PRId64 "\n", answer->value);
    for (int64_t i = 0; format->lists_members && i < answer->value; i++)
        fprintf(out, "%" PRId32 "\n", answer->members[i]);
}

const Format *problem_format(const Problem *problem, const char *name) {
    for (const Format *format = problem->formats; format->name; format++)
        if (strcmp(format->name, name) == 0)
            return format;
    return NULL;
}

const Variant *problem_variant(const Problem *problem, const char *name) {
    for (const Variant *const *variant = problem->variants; *variant; variant++)
        if (strcmp((*variant)->name, name) == 0)
            return *variant;
    return NULL;
}

const Variant *problem_textbook(const Problem *problem) {
    const Variant *const *variant = problem->variants;
    while ((*variant)->kind != VARIANT_EXACT)
        variant++;
    return *variant;
}

const Variant *problem_default(const Problem *problem) {
    const Variant *last = NULL;
    for (const Variant *const *variant = problem->variants; *variant; variant++)
        if ((*variant)->kind == VARIANT_EXACT)
            last = *variant;
    return last;
}

const Variant *problem_reference(const Problem *problem) {
    return problem->reference ? problem->reference : problem_default(problem);
}

char *picture_limit(int64_t count, int64_t most, const char *what) {
    if (count <= most)
        return NULL;
    return formatted("a picture is readable up to %" PRId64 " %s, and this case has %" PRId64, most,
                     what, count);
}
