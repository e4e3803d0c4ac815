#include "bench/problems/early_exit.h"

#include "bench/problems/hints.h"
#include "bench/problems/strategies.h"
#include "bench/system/search_times.h"
#include "solvers/common/hash.h"
#include "solvers/common/text.h"

#include <string.h>

/* No brute force gives up on an input that stays within these bounds. */
enum { TINY_TOKENS = 20, TINY_NUMBER = 5, TINY_WORD = 5 };

/* An exit belongs to an `if` on the same line, or up to this many lines above it. */
enum { LINES_TO_EXIT = 2 };

static bool is_tiny(const char *input) {
    int tokens = 0;
    for (const char *at = past_tokens(input, 0); *at; at = past_tokens(at, 1))
        if (++tokens > TINY_TOKENS || token_length(at) > TINY_WORD)
            return false;
    return greatest_whole_number(input) <= TINY_NUMBER;
}

/* ---- Reading the reference's source */

/* The constant that follows the name where the source first has it, as in "LIMIT = 20" or
 * "#define LIMIT 20". It is 0 if there is none. */
static int64_t value_of_name(const char *source, const char *name) {
    size_t length = name_length(name);
    for (const char *at = source; *at; at += MAX(name_length(at), 1))
        if (name_length(at) == length && strncmp(at, name, length) == 0)
            return constant_at(at + length + strspn(at + length, " \t:=("));
    return 0;
}

/* The constant after the first > or >= on the line, if the line has an `if` before that; or 0. */
static int64_t limit_on(const char *line, const char *source) {
    const char *condition = strstr(line, "if");
    const char *sign = condition ? strchr(condition, '>') : NULL;
    if (!sign)
        return 0;
    const char *limit = sign + 1 + strspn(sign + 1, "= (");
    return is_letter(*limit) ? value_of_name(source, limit) : constant_at(limit);
}

static bool is_followed_by_exit(const char *line) {
    static const char *const exits[] = {"exit", "Exit", "quit", "return", "continue", "halt", NULL};
    const char *end = line;
    for (int i = 0; i <= LINES_TO_EXIT && *end; i++)
        end += 1 + strcspn(end + 1, "\n");
    char *lines = formatted("%.*s", (int)(end - line), line);
    bool has_exit = contains_any(lines, exits);
    free(lines);
    return has_exit;
}

int line_of_early_exit(const Task *task, const Solver *solver, const char *input) {
    char *source = source_text_of(task->solvers.reference);
    int64_t reached = MAX(greatest_whole_number(input), (int64_t)strlen(input));
    SpecHints shared = {0};
    add_hints_from(&shared, solver);
    int found = 0, number = 1;
    for (const char *at = source; at && *at && !found; number++) {
        char *line = formatted("%.*s", (int)strcspn(at, "\n"), at);
        int64_t limit = limit_on(line, source);
        if (limit > TINY_NUMBER && limit <= reached && !has_number(&shared, limit) &&
            is_followed_by_exit(at))
            found = number;
        at += strlen(line) + (at[strlen(line)] != '\0');
        free(line);
    }
    hints_release(&shared);
    free(source);
    return found;
}

/* ---- Running the reference */

static uint64_t hash_of_first_token(const char *text) {
    text = past_tokens(text, 0);
    return hash_bytes(0, text, (size_t)token_length(text));
}

/* Fills in `largest`, unless that has been tried before, and returns it. */
static const LargestOutput *once_tried(Task *task, LargestOutput *largest) {
    if (largest->was_tried || task->inputs.origin == FROM_TESTS || task->inputs.family_count == 0)
        return largest;
    Recipe recipe = largest_recipe(task, 1, 0);
    recipe.cases = 1;
    recipe.may_be_impossible = true;
    char *input = task->inputs.make(task, recipe);
    Expected expected = {0};
    if (input)
        expected =
            task->grading.answer(task, input, LEAST_LARGEST_ANSWER_SECONDS, NO_DEADLINE, RUN_QUICK);
    if (expected.output) {
        largest->is_empty = !has_tokens(expected.output);
        largest->first_token_hash = hash_of_first_token(expected.output);
        largest->has_ended_well = true;
    }
    largest->was_tried = true;
    free(expected.output);
    free(expected.failure);
    free(input);
    return largest;
}

bool may_have_given_up(Task *task, LargestOutput *largest, const char *input, const char *answer,
                       const Solver *solver, const char *output) {
    /* With a checker, right outputs may differ in any way, so only an empty answer counts. */
    if (!task->solvers.reference->program || task->grading.answers_are_hints ||
        (task->grading.checker_count && has_tokens(answer)) || strcmp(answer, output) == 0)
        return false;
    Comparison found = compare_outputs(answer, output, task->grading.leniency);
    if (found.same || found.differs_in_spacing || is_tiny(input))
        return false;
    bool has_exit = line_of_early_exit(task, solver, input) > 0;
    if (count_tokens(answer) < count_tokens(output))
        return has_exit || once_tried(task, largest)->is_empty;
    return has_exit && once_tried(task, largest)->has_ended_well &&
           largest->first_token_hash == hash_of_first_token(found.expected);
}
