#include "generators/snakes/builder.h"

Builder builder_start(const Shape *shape, Random *random) {
    size_t wanted = (size_t)shape->settings[JUMPS], slots = 2 * wanted + 1;
    return (Builder){.track = track_create(shape->size, wanted),
                     .wanted = wanted,
                     .random = random,
                     .starts = allocate_zeroed(slots, sizeof(int64_t)),
                     .slots = slots};
}

bool builder_offer(Builder *builder, int64_t from, int64_t to) {
    int64_t last = builder->track->last;
    if (builder_full(builder) || from <= 1 || from >= last || to < 1 || to > last || to == from)
        return false;
    size_t slot = random_stream((uint64_t)from, 0).state % builder->slots;
    for (; builder->starts[slot]; slot = (slot + 1) % builder->slots)
        if (builder->starts[slot] == from)
            return false;
    builder->starts[slot] = from;
    track_add(builder->track, (Jump){from, to});
    return true;
}

Track *builder_finish(Builder *builder, Direction direction) {
    Track *track = builder->track;
    while (!builder_full(builder)) {
        int64_t from = random_between(builder->random, 2, track->last - 1);
        int64_t farthest = direction == BACKWARDS ? from - 1 : track->last;
        builder_offer(builder, from, random_between(builder->random, 1, farthest));
    }
    random_shuffle(builder->random, track->jumps, track->jump_count, sizeof(Jump));
    free(builder->starts);
    return track;
}
