/* Sets of small numbers, 64 to a word. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The unit that vector code works in: one cache line, and one AVX-512 register. */
enum { STRIP_WORDS = 8, STRIP_BITS = 64 * STRIP_WORDS };

static inline size_t words_for(size_t bits) {
    return (bits + 63) / 64;
}

static inline bool bit_get(const uint64_t *set, size_t member) {
    return set[member / 64] >> (member % 64) & 1;
}

static inline void bit_set(uint64_t *set, size_t member) {
    set[member / 64] |= UINT64_C(1) << (member % 64);
}

static inline void bit_put(uint64_t *set, size_t member, bool value) {
    uint64_t others = set[member / 64] & ~(UINT64_C(1) << (member % 64));
    set[member / 64] = others | (uint64_t)value << (member % 64);
}

static inline int lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

/* Eight bytes as a number, the first byte lowest. Compilers make this one load. */
static inline uint64_t load_bytes(const char *text) {
    const unsigned char *b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}
