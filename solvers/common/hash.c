#include "solvers/common/hash.h"

#include "solvers/common/bits.h"
#include "solvers/common/memory.h"

#include <string.h>

static uint64_t mix(uint64_t value) {
    value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
    value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ value >> 32;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const char *at = bytes;
    hash = mix(hash + size + 1);
    for (; size >= 8; size -= 8, at += 8)
        hash = mix(hash ^ load_bytes(at));
    char rest[8] = {0};
    memcpy(rest, at, size);
    return mix(hash ^ load_bytes(rest));
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? hash_bytes(hash, text, strlen(text)) : mix(hash + 1);
}

static KeySlot *slot_of(const KeySet *set, uint64_t key) {
    size_t at = mix(key) & (set->room - 1);
    while (set->slots[at].number && set->slots[at].key != key)
        at = (at + 1) & (set->room - 1);
    return &set->slots[at];
}

bool key_has(const KeySet *set, uint64_t key) {
    return set->room && slot_of(set, key)->number;
}

static void grow(KeySet *set) {
    KeySet old = *set;
    set->room = MAX(16, 4 * old.room);
    set->slots = allocate_zeroed(set->room, sizeof *set->slots);
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i].number)
            *slot_of(set, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

size_t key_number(KeySet *set, uint64_t key) {
    if (4 * set->count >= 3 * set->room)
        grow(set);
    KeySlot *slot = slot_of(set, key);
    if (!slot->number)
        *slot = (KeySlot){key, ++set->count};
    return slot->number - 1;
}

void key_set_clear(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}
