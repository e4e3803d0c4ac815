/* Hashes of bytes, and a set of 64-bit keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Carries on from `hash`, which is 0 at first. It tells accidents apart, and is no defence. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

typedef struct {
    uint64_t key;
    size_t number; /* from 1; 0 is an empty slot */
} KeySlot;

/* Numbers its keys from 0, in the order in which they first came. It starts as {0}. */
typedef struct {
    KeySlot *slots;
    size_t count, room;
} KeySet;

size_t key_number(KeySet *set, uint64_t key);
bool key_has(const KeySet *set, uint64_t key);
void key_set_clear(KeySet *set);

/* Tells whether the key is new. */
static inline bool key_add(KeySet *set, uint64_t key) {
    size_t before = set->count;
    return key_number(set, key) == before;
}
