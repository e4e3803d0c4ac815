#include "solvers/duel/solution.h"

#include "solvers/duel/closure.h"

/* Adds the fights that empty the stretch between two places that can meet. */
static void clear_between(const Duel *duel, const ClosureRow *table, int from, int to,
                          DuelSolution *solution) {
    int n = duel->n;
    for (int last = from + 1; last < to; last++) {
        int winner = duel_beats(duel, from % n, last % n) ? from % n : to % n;
        if (duel_beats(duel, winner, last % n) && closure_meets(table, n, from, last) &&
            closure_meets(table, n, last, to)) {
            clear_between(duel, table, from, last, solution);
            clear_between(duel, table, last, to, solution);
            solution->fights[solution->count++] = (Fight){winner, last % n};
            return;
        }
    }
}

static void *find(const void *instance, const Answer *answer, int32_t member) {
    (void)answer;
    const Duel *duel = instance;
    DuelSolution *solution = allocate_zeroed(1, sizeof *solution + (size_t)duel->n * sizeof(Fight));
    solution->winner = member - 1;
    ClosureRow *table = ISA_PICK(closure_fill)(duel);
    clear_between(duel, table, solution->winner, solution->winner + duel->n, solution);
    free_aligned(table);
    return solution;
}

static void write_words(FILE *out, const void *instance, const void *found) {
    (void)instance;
    const DuelSolution *solution = found;
    fprintf(out, "Fighter %d wins %s\n", solution->winner + 1,
            solution->count ? "after these fights:" : "without a fight.");
    for (int i = 0; i < solution->count; i++)
        fprintf(out, "  fight %d: %d beats %d\n", i + 1, solution->fights[i].winner + 1,
                solution->fights[i].loser + 1);
}

static void write_json(FILE *out, const void *instance, const void *found) {
    (void)instance;
    const DuelSolution *solution = found;
    fprintf(out, ", \"winner\": %d, \"fights\": [", solution->winner + 1);
    for (int i = 0; i < solution->count; i++)
        fprintf(out, "%s[%d, %d]", i ? ", " : "", solution->fights[i].winner + 1,
                solution->fights[i].loser + 1);
    fputc(']', out);
}

static void write_scene(FILE *out, const void *instance) {
    fprintf(out, ", \"fighters\": %d", ((const Duel *)instance)->n);
}

static char *too_large_to_draw(const void *instance) {
    return picture_limit(((const Duel *)instance)->n, 1000, "fighters");
}

const Explainer duel_explainer = {
    .too_large_to_draw = too_large_to_draw,
    .find = find,
    .destroy = free,
    .replay = duel_replay,
    .write_words = write_words,
    .write_json = write_json,
    .write_scene = write_scene,
    .json_keys = (const char *const[]){"winner", "fights", NULL},
};
