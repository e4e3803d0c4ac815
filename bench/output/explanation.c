#include "bench/output/explanation.h"

#include "bench/output/terminal.h"

#include <inttypes.h>

enum { MEMBERS_IN_A_MESSAGE = 20, MEMBERS_EXPLAINED = 3, SOLUTION_LINES = 40 };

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

/* Finds a solution, and checks it by replaying it. If there is no solution to show, returns NULL,
 * and `reason` says why. */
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

/* Whether the program's output, which is a count and then a list of members, has this member. */
static bool was_listed(const char *output, int32_t member) {
    char *rest;
    for (long count = strtol(output, &rest, 10); count > 0 && *rest; count--) {
        const char *before = rest;
        if (strtol(before, &rest, 10) == member)
            return true;
        if (rest == before)
            break;
    }
    return false;
}

/* Prints the solution, indented; or, if the answer has members, the solutions of a few of them.
 * `listed` is the program's output or NULL, and the members that it lists are not explained. */
static void quote_solutions(FILE *quoted, const Problem *problem, const void *instance,
                            const Answer *answer, const char *listed) {
    Buffer words;
    FILE *out = buffer_open(&words);
    print_members(out, problem, answer);
    if (!answer->members)
        explain_in_words(out, problem, instance, answer, 0);
    for (int64_t i = 0, shown = 0;
         answer->members && i < answer->value && shown < MEMBERS_EXPLAINED; i++) {
        if (listed && was_listed(listed, answer->members[i]))
            continue;
        explain_in_words(out, problem, instance, answer, answer->members[i]);
        shown++;
    }
    print_quoted(quoted, buffer_close(&words), SOLUTION_LINES);
    free(words.bytes);
}

char *explain_missed_solution(const Batch *batch, const Format *format, const char *got,
                              size_t matched) {
    Buffer text;
    FILE *out = buffer_open(&text);
    for (size_t i = 0, tokens = 0; i < batch->count && tokens <= matched; i++) {
        Answer answer = problem_reference(batch->problem)->solve(batch->instances[i]);
        tokens += 1 + (format->lists_members ? (size_t)answer.value : 0);
        if (tokens > matched) {
            if (batch->count > 1)
                fprintf(out, "Case %zu is the first to differ. ", i + 1);
            fprintf(out, "How the answer comes to %" PRId64 ":\n", answer.value);
            quote_solutions(out, batch->problem, batch->instances[i], &answer,
                            format->lists_members && batch->count == 1 ? got : NULL);
        }
        free(answer.members);
    }
    return buffer_close(&text);
}

void answer_as_json(Json *json, const Problem *problem, const Answer *answer) {
    json_integer(json, "answer", answer->value);
    if (!answer->members)
        return;
    char *key = formatted("%ss", problem->member_name);
    json_array(json, key);
    for (int64_t i = 0; i < answer->value; i++)
        json_integer(json, NULL, answer->members[i]);
    json_close(json);
    free(key);
}

void explain_as_json(Json *json, const Problem *problem, const void *instance, const Answer *answer,
                     int32_t member) {
    const char *reason;
    void *solution = find_solution(problem, instance, answer, member, &reason);
    if (!solution) {
        for (const char *const *key = problem->explainer->json_keys; *key; key++)
            json_text(json, *key, NULL);
        json_text(json, "omitted", reason);
        return;
    }
    problem->explainer->write_json(json->out, instance, solution);
    problem->explainer->destroy(solution);
}
