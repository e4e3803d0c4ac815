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
enum { LINES_TO_EXIT = 3 };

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
        /* A product, such as n * m, can reach the limit although neither of its factors does. */
        bool is_product = strcspn(line, "*") < strcspn(line, ">");
        bool is_reached = (is_product ? limit / MAX(reached, 1) : limit) <= reached;
        if (limit > TINY_NUMBER && is_reached && !has_number(&shared, limit) &&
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

/* Fills in the sample from the reference's run on the recipe's input, unless that has been tried
 * before. Returns the sample. */
static const SampleOutput *once_tried(Task *task, SampleOutput *sample, Recipe recipe) {
    if (sample->was_tried || task->inputs.origin == FROM_TESTS || task->inputs.family_count == 0)
        return sample;
    recipe.cases = 1;
    recipe.may_be_impossible = true;
    char *input = task->inputs.make(task, recipe);
    Expected expected = {0};
    if (input)
        expected =
            task->grading.answer(task, input, LEAST_LARGEST_ANSWER_SECONDS, NO_DEADLINE, RUN_QUICK);
    if (expected.output) {
        sample->tokens = count_tokens(expected.output);
        sample->first_token_hash = hash_of_first_token(expected.output);
        sample->has_ended_well = true;
    }
    sample->was_tried = true;
    free(expected.output);
    free(expected.failure);
    free(input);
    return sample;
}

static const SampleOutput *largest_sample(Task *task, ReferenceSamples *samples) {
    return once_tried(task, &samples->largest, largest_recipe(task, 1, 0));
}

static const SampleOutput *tiny_sample(Task *task, ReferenceSamples *samples, int number) {
    return once_tried(task, &samples->tiny[number],
                      (Recipe){.family = ANY_FAMILY,
                               .size = MAX(TINY_NUMBER, task->inputs.least_size),
                               .seed = 1,
                               .number = (uint64_t)number,
                               .mixture = number % 2 ? MIXTURE_SMALL : MIXTURE_NONE});
}

/* Whether the reference answers some of the tiny inputs, and never begins with this token. An empty
 * token stands for an empty answer. */
static bool begins_no_tiny_answer(Task *task, ReferenceSamples *samples, const char *token) {
    bool answers_some = false;
    for (int number = 0; number < TINY_SAMPLES; number++) {
        const SampleOutput *tiny = tiny_sample(task, samples, number);
        if (tiny->has_ended_well && tiny->first_token_hash == hash_of_first_token(token))
            return false;
        answers_some |= tiny->has_ended_well;
    }
    return answers_some;
}

static bool is_in_reference_source(const Task *task, const char *token) {
    char *source = source_text_of(task->solvers.reference);
    char *alone = formatted("%.*s", token_length(token), token);
    bool is_written = source && strstr(source, alone);
    free(source);
    free(alone);
    return is_written;
}

/* Whether the reference may have exited before it printed its whole answer. That answer has fewer
 * values than the solver's output. */
static bool may_have_stopped_short(Task *task, ReferenceSamples *samples, const char *answer,
                                   bool has_exit) {
    const SampleOutput *largest = largest_sample(task, samples);
    if (!largest->has_ended_well)
        return false;
    return has_exit ? largest->tokens <= count_tokens(answer)
                    : largest->tokens == 0 && begins_no_tiny_answer(task, samples, "");
}

/* Whether the reference may have printed this token, such as -1, in place of an answer. It is the
 * first token at which the solver's output differs. */
static bool may_be_a_stand_in(Task *task, ReferenceSamples *samples, const char *token,
                              bool has_exit) {
    bool is_suspect = *token && (has_exit || (is_in_reference_source(task, token) &&
                                              begins_no_tiny_answer(task, samples, token)));
    if (!is_suspect)
        return false;
    const SampleOutput *largest = largest_sample(task, samples);
    return largest->has_ended_well && largest->first_token_hash == hash_of_first_token(token);
}

bool may_have_given_up(Task *task, ReferenceSamples *samples, const char *input, const char *answer,
                       const Solver *solver, const char *output) {
    /* With a checker, right outputs may differ in any way, so only an empty answer counts. */
    if (!task->solvers.reference->program || task->grading.answers_are_hints ||
        (task->grading.checker_count && has_tokens(answer)) || strcmp(answer, output) == 0)
        return false;
    Comparison found = compare_outputs(answer, output, task->grading.leniency);
    if (found.same || found.differs_in_spacing || is_tiny(input))
        return false;
    bool has_exit = line_of_early_exit(task, solver, input) > 0;
    return (count_tokens(answer) < count_tokens(output) &&
            may_have_stopped_short(task, samples, answer, has_exit)) ||
           may_be_a_stand_in(task, samples, found.expected, has_exit);
}
