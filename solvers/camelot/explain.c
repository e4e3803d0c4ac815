/* A Camelot solution in words and as JSON. */
#include "solvers/camelot/solution.h"

static void say_route(FILE *out, const Route *route) {
    for (int i = 0; i <= route->moves; i++)
        fprintf(out, " %s", square_name(route->squares[i], "").text);
    fprintf(out, " (%d move%s)\n", route->moves, route->moves == 1 ? "" : "s");
}

static void write_words(FILE *out, const void *instance, const void *found) {
    (void)instance;
    const CamelotSolution *solution = found;
    fprintf(out, "Gather on %s. ", square_name(solution->gather, "").text);
    if (solution->carrier == NO_CARRIER)
        fputs("Nobody carries the king.\n", out);
    else
        fprintf(out, "Knight %d picks the king up on %s.\n", solution->carrier + 1,
                square_name(route_end(&solution->king), "").text);
    fputs("  king:", out);
    say_route(out, &solution->king);
    for (int k = 0; k < solution->knight_count; k++) {
        fprintf(out, "  knight %d:", k + 1);
        say_route(out, &solution->knights[k]);
    }
}

static void write_route(FILE *out, const Route *route) {
    for (int i = 0; i <= route->moves; i++)
        fprintf(out, "%s\"%s\"", i ? ", " : "[", square_name(route->squares[i], "").text);
    fputc(']', out);
}

static void write_json(FILE *out, const void *instance, const void *found) {
    (void)instance;
    const CamelotSolution *solution = found;
    fprintf(out, ", \"gather\": \"%s\", \"king\": ", square_name(solution->gather, "").text);
    write_route(out, &solution->king);
    fputs(", \"knights\": [", out);
    for (int k = 0; k < solution->knight_count; k++) {
        fputs(k ? ", " : "", out);
        write_route(out, &solution->knights[k]);
    }
    if (solution->carrier == NO_CARRIER)
        fputs("], \"carrier\": null", out);
    else
        fprintf(out, "], \"carrier\": %d", solution->carrier);
}

static void write_scene(FILE *out, const void *instance) {
    const Board *board = instance;
    fprintf(out, ", \"rows\": %d, \"columns\": %d", board->rows, board->columns);
}

static char *too_large_to_draw(const void *instance) {
    const Board *board = instance;
    char *reason = picture_limit(MAX(board->rows, board->columns), 60, "squares a side");
    return reason ? reason : picture_limit(board->knight_count, 1000, "knights");
}

const Explainer camelot_explainer = {
    .find = camelot_find_solution,
    .destroy = camelot_destroy_solution,
    .replay = camelot_replay,
    .write_words = write_words,
    .write_json = write_json,
    .write_scene = write_scene,
    .json_keys = (const char *const[]){"gather", "king", "knights", "carrier", NULL},
    .impossible = "the knights cannot all reach one square",
    .too_large_to_draw = too_large_to_draw,
};
