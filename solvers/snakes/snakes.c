#include "solvers/snakes/snakes.h"

Track *track_create(int64_t side, size_t room) {
    Track track = {.side = side, .last = side * side, .jumps = allocate_zeroed(room, sizeof(Jump))};
    return duplicate(&track, 1, sizeof track);
}

void track_destroy(void *instance) {
    Track *track = instance;
    free(track->jumps);
    free(track);
}

size_t track_ladders(const Track *track) {
    size_t ladders = 0;
    for (size_t j = 0; j < track->jump_count; j++)
        ladders += is_ladder(track->jumps[j]);
    return ladders;
}

static const Format *recognise(int first_byte) {
    bool is_list = first_byte == '[' || is_letter(first_byte); /* as in board = [[ */
    return is_list ? problem_format(&snakes_problem, "leetcode") : snakes_formats;
}

#define VARIANTS(X)                                                                                \
    X(snakes_exhaustive)                                                                           \
    X(snakes_frontier)                                                                             \
    X(snakes_bfs)                                                                                  \
    X(snakes_sparse)                                                                               \
    X(snakes_wrong_chained)                                                                        \
    X(snakes_wrong_no_snakes)

VARIANTS(DECLARE_VARIANT)

const Problem snakes_problem = {
    .name = "snakes",
    .summary =
        "Snakes and ladders with a die that you choose. How few rolls reach the last square?",
    .formats = snakes_formats,
    .variants = (const Variant *const[]){VARIANTS(POINT_TO_VARIANT) NULL},
    .explainer = &snakes_explainer,
    .recognise = recognise,
    .destroy = track_destroy,
    .reference = &snakes_sparse,
};
