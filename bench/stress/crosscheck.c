#include "bench/stress/crosscheck.h"

#include "bench/system/words.h"
#include "solvers/common/isa.h"

#include <inttypes.h>
#include <string.h>

/* What one case may cost, in the units of a variant's effort. Going by effort and not by the clock
 * makes a campaign the same on every machine. */
#define ORACLE_EFFORT 4e6
#define USUAL_EFFORT 1e8
#define NEEDED_EFFORT 4e8 /* for a named variant, or the only one to compare with the reference */

enum { MEMBERS_SHOWN = 40 };

typedef struct {
    const Problem *problem;
    const void *instance;
    FILE *report;
    Random random;
    const Variant **variants;
    size_t count;
    Answer reference;
} Check;

static bool is_wanted(const Selection *selection, const Variant *variant, const void *instance) {
    double effort = variant->effort(instance);
    if (selection->named)
        return list_has(selection->named, variant->name) && effort <= NEEDED_EFFORT;
    return variant->kind != VARIANT_WRONG &&
           effort <= (variant->kind == VARIANT_ORACLE ? ORACLE_EFFORT : USUAL_EFFORT);
}

/* The reference always takes part, with at least one other variant where possible. Returns false
 * if the case would take every named variant too long. */
static bool choose_variants(const Selection *selection, Check *check) {
    const Variant *reference = problem_reference(check->problem), *second = NULL;
    APPEND(check->variants, check->count, reference);
    for (const Variant *const *each = check->problem->variants; *each; each++) {
        if (*each != reference && is_wanted(selection, *each, check->instance))
            APPEND(check->variants, check->count, *each);
        if (*each != reference && (*each)->kind == VARIANT_EXACT &&
            (*each)->effort(check->instance) <= NEEDED_EFFORT)
            second = *each;
    }
    if (check->count == 1 && selection->named && !list_has(selection->named, reference->name))
        return false;
    if (check->count == 1 && second)
        APPEND(check->variants, check->count, second);
    return true;
}

static void report_answer(const Check *check, const char *name, const char *manner,
                          const Answer *answer) {
    if (!check->report)
        return;
    int width = fprintf(check->report, "  %s%s%s", name, *manner ? ", " : "", manner);
    fprintf(check->report, "%*s %" PRId64, MAX(0, 24 - width), "", answer->value);
    for (int64_t i = 0; answer->members && i < MIN(answer->value, MEMBERS_SHOWN); i++)
        fprintf(check->report, "%s%" PRId32, i ? " " : " (", answer->members[i]);
    if (answer->members && answer->value > 0)
        fputs(answer->value > MEMBERS_SHOWN ? " ...)" : ")", check->report);
    fputc('\n', check->report);
    fflush(check->report); /* the next variant may crash */
}

/* Reports what is wrong, and returns false for the caller to pass on. */
static bool fault(const Check *check, const char *what, const char *detail) {
    if (check->report)
        fprintf(check->report, "  %s: %s\n", what, detail);
    return false;
}

static bool variants_agree(const Check *check) {
    Isa usual = isa_active();
    bool agree = true;
    for (size_t i = 0; i < check->count; i++) {
        const Variant *variant = check->variants[i];
        for (Isa isa = 0; isa < ISA_COUNT; isa++) {
            if (variant->vectorised ? !isa_available(isa) : isa != usual)
                continue;
            isa_select(isa);
            Answer answer = variant->solve(check->instance);
            report_answer(check, variant->name, variant->vectorised ? isa_names[isa] : "", &answer);
            agree &= answers_equal(&answer, &check->reference);
            free(answer.members);
        }
    }
    isa_select(usual);
    return agree;
}

/* A disguise is a case that looks different, but whose answer follows from this case's answer. */
static bool disguise_changes_nothing(const Generator *generator, Check *check) {
    if (!generator->edits->disguise)
        return true;
    Answer expected = check->reference;
    if (expected.members)
        expected.members = duplicate(expected.members, (size_t)expected.value, sizeof(int32_t));
    void *disguised = generator->edits->disguise(check->instance, &check->random, &expected);
    Answer answer = check->variants[0]->solve(disguised);
    bool same = answers_equal(&answer, &expected);
    if (!same)
        report_answer(check, check->variants[0]->name, "disguised", &answer);
    free(answer.members);
    free(expected.members);
    check->problem->destroy(disguised);
    return same || fault(check, "the answer changed",
                         "an equivalent form of this case should give a matching answer");
}

static bool solution_replays(Check *check) {
    const Explainer *explainer = check->problem->explainer;
    const Answer *answer = &check->reference;
    if (!explainer || answer->value < 0)
        return true;
    if (answer->members && answer->value == 0)
        return fault(check, "the answer is empty", "there is no solution to replay");
    int32_t member =
        answer->members ? answer->members[random_between(&check->random, 0, answer->value - 1)] : 0;
    void *solution = explainer->find(check->instance, answer, member);
    if (!solution && answer->value <= LONGEST_SOLUTION)
        return fault(check, "no solution was found", "the answer says that there is one");
    const char *broken = NULL;
    if (solution)
        broken = explainer->replay(check->instance, solution, answer->value);
    else if (explainer->replay_long)
        broken = explainer->replay_long(check->instance, answer->value);
    if (solution)
        explainer->destroy(solution);
    return !broken ||
           fault(check, "following the solution's steps does not give the answer", broken);
}

/* Writes the case in a random format and checks that it reads back the same. This is done with
 * each instruction set, since the readers have separate code for each. */
static bool reads_back(Check *check) {
    const Format *format = check->problem->formats;
    while (format[1].name && random_one_in(&check->random, 2))
        format++;
    if (format->holds && !format->holds(check->instance))
        format = check->problem->formats;
    char *text = batch_text(&(Batch){.problem = check->problem,
                                     .instances = (void *[]){(void *)check->instance},
                                     .count = 1},
                            format);
    Isa usual = isa_active();
    bool same = true;
    for (Isa isa = 0; same && isa < ISA_COUNT; isa++) {
        if (!isa_available(isa))
            continue;
        isa_select(isa);
        Batch read = {.problem = check->problem};
        char *again =
            batch_parse(&read, format, text, strlen(text)) ? batch_text(&read, format) : NULL;
        same = (again && strcmp(text, again) == 0) ||
               fault(check, "the case is misread", isa_names[isa]);
        free(again);
        batch_clear(&read);
    }
    isa_select(usual);
    free(text);
    return same;
}

CheckResult crosscheck(const Selection *selection, const void *instance, uint64_t key,
                       FILE *report) {
    Check check = {.problem = selection->generator->problem,
                   .instance = instance,
                   .report = report,
                   .random = {key}};
    if (!choose_variants(selection, &check)) {
        free(check.variants);
        return CHECK_OUT_OF_REACH;
    }
    check.reference = check.variants[0]->solve(instance);
    bool passed = variants_agree(&check) &&
                  disguise_changes_nothing(selection->generator, &check) &&
                  solution_replays(&check) && reads_back(&check);
    free(check.reference.members);
    free(check.variants);
    return passed ? CHECK_PASSED : CHECK_FAILED;
}
