/* What every C test includes. */
#pragma once

#include "generators/generator.h"
#include "solvers/common/isa.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Repeats the statement that follows at every instruction set that this CPU has. */
#define AT_EACH_ISA(isa)                                                                           \
    for (Isa isa = 0; (isa) < ISA_COUNT; (isa)++)                                                  \
        if (isa_available(isa) && (isa_select(isa), true))

#define EACH_GENERATOR(generator)                                                                  \
    for (const Generator *const *each_ = generators, *(generator); ((generator) = *each_); each_++)

static inline const Generator *generator_of(const Problem *problem) {
    EACH_GENERATOR (generator)
        if (generator->problem == problem)
            return generator;
    abort();
}

/* The first case of a text that must be sound. */
static inline void *parse_one(const Problem *problem, const char *format, const char *text) {
    Batch batch = {.problem = problem};
    assert_true(batch_parse(&batch, problem_format(problem, format), text, strlen(text)));
    void *instance = batch.instances[0];
    free(batch.instances);
    return instance;
}

static inline char *text_of(const Problem *problem, const Format *format, void *instance) {
    return batch_text(&(Batch){problem, &instance, 1}, format);
}

/* Fails unless two variants agree, the first at every instruction set. */
static inline void assert_agree(const Problem *problem, const char *first, const char *second,
                                const void *instance) {
    Answer expected = problem_variant(problem, second)->solve(instance);
    AT_EACH_ISA (isa) {
        Answer answer = problem_variant(problem, first)->solve(instance);
        assert_int_equal(answer.value, expected.value);
        assert_true(answers_equal(&answer, &expected));
        free(answer.members);
    }
    free(expected.members);
}
