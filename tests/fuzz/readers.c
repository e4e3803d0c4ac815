/* libFuzzer's entry point, for the format that FUZZ_PROBLEM and FUZZ_FORMAT name.
 *
 * Every instruction set must accept the same inputs and read the same cases, and for duel so must
 * the general reader alone. What is accepted must survive being written and read again. */
#include "generators/generator.h"
#include "solvers/duel/fast_read.h"

#include <string.h>

static const Problem *problem;
static const Format *format;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    const char *problem_name = getenv("FUZZ_PROBLEM"), *format_name = getenv("FUZZ_FORMAT");
    for (const Generator *const *each = generators; problem_name && *each; each++)
        if (strcmp((*each)->problem->name, problem_name) == 0)
            problem = (*each)->problem;
    format = problem && format_name ? problem_format(problem, format_name) : NULL;
    if (!format) {
        fputs("set FUZZ_PROBLEM and FUZZ_FORMAT to names from `joust list`\n", stderr);
        exit(2);
    }
    return 0;
}

static void *read_duel_plainly(Text *text) {
    int64_t n;
    if (!text_number(text, "n", 1, DUEL_MOST_FIGHTERS, &n))
        return NULL;
    Duel *duel = duel_create((int)n);
    for (int a = 0; a < n && duel_read_any_row(text, duel->n, a, duel_row(duel, a)); a++)
        for (int b = 0; b < a; b++)
            if (duel_beats(duel, a, b) == duel_beats(duel, b, a))
                text_fail(text, "a contradictory pair");
    if (!text_failed(text))
        return duel;
    duel_destroy(duel);
    return NULL;
}

/* The cases as joust would write them, or "" if the input is refused. */
static char *tidy(const Format *reader, const char *bytes, size_t size) {
    Batch batch = {.problem = problem};
    char *text = batch_parse(&batch, reader, bytes, size) ? batch_text(&batch, format) : strdup("");
    batch_clear(&batch);
    return text;
}

static void require_same(const char *expected, char *got) {
    if (strcmp(expected, got) != 0)
        abort();
    free(got);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    isa_select(ISA_PORTABLE);
    char *clean = tidy(format, bytes, size);
    for (Isa isa = ISA_PORTABLE + 1; isa < ISA_COUNT; isa++) {
        if (isa_available(isa)) {
            isa_select(isa);
            require_same(clean, tidy(format, bytes, size));
        }
    }
    if (problem == &duel_problem) {
        Format plain = *format;
        plain.read = read_duel_plainly;
        require_same(clean, tidy(&plain, bytes, size));
    }
    require_same(clean, tidy(format, clean, strlen(clean)));
    free(clean);
    return 0;
}
