#include "solvers/snakes/solution.h"

#include "solvers/snakes/sparse.h"

#include <inttypes.h>
#include <string.h>

static void *find(const void *instance, const Answer *answer, int32_t member) {
    (void)answer, (void)member;
    Trail trail;
    int64_t count = sparse_search(instance, &trail);
    SnakesSolution *solution = NULL;
    if (count >= 0 && count <= LONGEST_SOLUTION) {
        solution = allocate_zeroed(1, sizeof *solution + (size_t)count);
        solution->count = count;
        memset(solution->rolls, DIE, (size_t)count);
        for (Stop stop = trail.stops[trail.count - 1]; stop.roll; stop = trail.stops[stop.previous])
            solution->rolls[trail.stops[stop.previous].rolls] = (uint8_t)stop.roll;
    }
    free(trail.stops);
    return solution;
}

static const char *replay_long(const void *instance, int64_t value) {
    Trail trail;
    if (sparse_search(instance, &trail) < 0) {
        free(trail.stops);
        return "no solution was found";
    }
    Leg *legs = reallocate(NULL, trail.count, sizeof *legs), *first = legs + trail.count;
    for (Stop stop = trail.stops[trail.count - 1];; stop = trail.stops[stop.previous]) {
        *--first =
            (Leg){stop.roll, stop.rolls - (stop.roll ? trail.stops[stop.previous].rolls + 1 : 0)};
        if (!stop.roll)
            break;
    }
    const char *fault =
        snakes_replay_legs(instance, first, (size_t)(legs + trail.count - first), value);
    free(legs);
    free(trail.stops);
    return fault;
}

static void write_words(FILE *out, const void *instance, const void *found) {
    enum { LONG_RUN = 4 };
    const SnakesSolution *solution = found;
    int64_t *squares = snakes_play(instance, solution), at = 1;
    fputs(solution->count ? "From square 1:\n" : "The token starts on the last square.\n", out);
    for (int64_t i = 0; i < solution->count; at = squares[i++]) {
        int64_t sixes = 0, landing = at + solution->rolls[i];
        while (i + sixes < solution->count && solution->rolls[i + sixes] == DIE &&
               squares[i + sixes] == at + DIE * (sixes + 1))
            sixes++;
        if (sixes >= LONG_RUN) {
            i += sixes - 1;
            fprintf(out, "  roll 6, %" PRId64 " times, to %" PRId64 "\n", sixes, squares[i]);
            continue;
        }
        fprintf(out, "  roll %d to %" PRId64, solution->rolls[i], landing);
        if (squares[i] != landing)
            fprintf(out, ", %s to %" PRId64, squares[i] > landing ? "ladder up" : "snake down",
                    squares[i]);
        fputc('\n', out);
    }
    free(squares);
}

static void write_json(FILE *out, const void *instance, const void *found) {
    (void)instance;
    const SnakesSolution *solution = found;
    fputs(", \"rolls\": [", out);
    for (int64_t i = 0; i < solution->count; i++)
        fprintf(out, "%s%d", i ? ", " : "", solution->rolls[i]);
    fputc(']', out);
}

static void write_scene(FILE *out, const void *instance) {
    const Track *track = instance;
    fprintf(out, ", \"side\": %" PRId64 ", \"jumps\": [", track->side);
    for (size_t j = 0; j < track->jump_count; j++)
        fprintf(out, "%s[%" PRId64 ", %" PRId64 "]", j ? ", " : "", track->jumps[j].from,
                track->jumps[j].to);
    fputc(']', out);
}

static char *too_large_to_draw(const void *instance) {
    const Track *track = instance;
    char *reason = picture_limit(track->side, 30, "squares a side");
    return reason ? reason : picture_limit((int64_t)track->jump_count, 300, "snakes and ladders");
}

const Explainer snakes_explainer = {
    .find = find,
    .destroy = free,
    .replay = snakes_replay,
    .write_words = write_words,
    .write_json = write_json,
    .write_scene = write_scene,
    .json_keys = (const char *const[]){"rolls", NULL},
    .impossible = "no rolls reach the last square",
    .replay_long = replay_long,
    .too_large_to_draw = too_large_to_draw,
};
