#include "bench/output/explanation.h"

#include "bench/output/json.h"
#include "bench/output/terminal.h"

#include <inttypes.h>

enum { MEMBERS_IN_A_MESSAGE = 20 };

int32_t choose_member(const Problem *problem, const Answer *answer, int64_t wanted,
                      long case_number) {
    if (!answer->members && wanted)
        die("--winner does not apply to %s", problem->name);
    if (!answer->members)
        return 0;
    for (int64_t i = 0; i < answer->value; i++)
        if (!wanted || answer->members[i] == wanted)
            return answer->members[i];
    fprintf(stderr, "joust: case %ld: %" PRId64 " cannot be the %s; choose from:", case_number,
            wanted, problem->member_name);
    for (int64_t i = 0; i < MIN(answer->value, MEMBERS_IN_A_MESSAGE); i++)
        fprintf(stderr, " %" PRId32, answer->members[i]);
    fputs(answer->value > MEMBERS_IN_A_MESSAGE ? " ...\n" : "\n", stderr);
    give_up();
}

void print_members(FILE *out, const Problem *problem, const Answer *answer) {
    if (!answer->members)
        return;
    fprintf(out, "Possible %ss:", problem->member_name);
    for (int64_t i = 0; i < answer->value; i++)
        fprintf(out, " %" PRId32, answer->members[i]);
    fputc('\n', out);
}

/* A solution that has been replayed, or NULL with the reason why there is none to list. */
static void *find_solution(const Problem *problem, const void *instance, const Answer *answer,
                           int32_t member, const char **reason) {
    const Explainer *explainer = problem->explainer;
    *reason = answer->value < 0 ? explainer->impossible
                                : "it has more than a million steps, which is too many to list";
    void *solution = answer->value < 0 ? NULL : explainer->find(instance, answer, member);
    const char *fault = solution ? explainer->replay(instance, solution, answer->value) : NULL;
    if (fault)
        die("the solution that was found does not hold: %s", fault);
    return solution;
}

void explain_in_words(FILE *out, const Problem *problem, const void *instance, const Answer *answer,
                      int32_t member) {
    const char *reason;
    void *solution = find_solution(problem, instance, answer, member, &reason);
    if (!solution) {
        fprintf(out, "No solution is shown: %s.\n", reason);
        return;
    }
    problem->explainer->write_words(out, instance, solution);
    problem->explainer->destroy(solution);
}

void answer_as_json(FILE *out, const Problem *problem, const Answer *answer) {
    fprintf(out, "\"answer\": %" PRId64, answer->value);
    if (!answer->members)
        return;
    fprintf(out, ", \"%ss\": [", problem->member_name);
    for (int64_t i = 0; i < answer->value; i++)
        fprintf(out, "%s%" PRId32, i ? ", " : "", answer->members[i]);
    fputc(']', out);
}

void explain_as_json(FILE *out, const Problem *problem, const void *instance, const Answer *answer,
                     int32_t member) {
    const char *reason;
    void *solution = find_solution(problem, instance, answer, member, &reason);
    if (!solution) {
        for (const char *const *key = problem->explainer->json_keys; *key; key++)
            json_text(out, ", ", *key, NULL);
        json_text(out, ", ", "omitted", reason);
        return;
    }
    problem->explainer->write_json(out, instance, solution);
    problem->explainer->destroy(solution);
}
