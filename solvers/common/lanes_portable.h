/* Row operations in plain C: a lane is one 64-bit word. See lanes.h. */
#pragma once

#include "solvers/common/bits.h"

#define ISA_NAME(name) name##_portable

/* Guards what a file compiled once per level must define only once. */
#define LANES_PORTABLE

typedef uint64_t Lane;

static inline unsigned lane_nonzero(Lane lane) {
    return lane != 0;
}

/* In both packers, the multiplication moves every digit's bit into the top of the word. */
static inline uint32_t pack_joined(const char *text, Lane *strays) {
    uint32_t bits = 0;
    for (size_t part = 0; part < 4; part++) {
        uint64_t digits = load_bytes(text + 8 * part) ^ UINT64_C(0x3030303030303030);
        *strays |= digits;
        bits |= (uint32_t)(digits * UINT64_C(0x0102040810204080) >> 56) << (8 * part);
    }
    return bits;
}

static inline uint32_t pack_spaced(const char *text, uint16_t zero_pair, Lane *strays) {
    uint64_t zeros = zero_pair * UINT64_C(0x0001000100010001), seen = 0;
    uint32_t bits = 0;
    for (size_t part = 0; part < 4; part++) {
        uint64_t low = load_bytes(text + 16 * part) ^ zeros;
        uint64_t high = load_bytes(text + 16 * part + 8) ^ zeros;
        seen |= low | high;
        bits |= (uint32_t)((low | high << 4) * UINT64_C(0x0100020004000800) >> 56) << (8 * part);
    }
    /* A separator that is off by one would pass for a digit. */
    *strays |= seen | (seen & UINT64_C(0x0100010001000100)) << 1;
    return bits;
}
