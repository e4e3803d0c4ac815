/* The row operations that vector code is written over. The Makefile compiles every source file
 * that includes this header once per instruction set, with LANES_HEADER naming one of lanes_*.h.
 *
 * Each of those supplies:
 *   ISA_NAME(name)       the name with the level's suffix
 *   Lane                 one register of 64-bit words, on which & | ^ ~ << >> work
 *   lane_nonzero(lane)   bit w is set if word w is not zero
 *   pack_joined(text, &strays)               32 digits "0110..." as 32 bits
 *   pack_spaced(text, zero_pair, &strays)    the same for "0 1 1 0 ...", where zero_pair is '0'
 *                                            with the separator in the byte above it
 * Both packers leave something other than 0 or 1 in a byte of `strays` if the text is not of that
 * form, so that a whole row needs only one test. */
#pragma once

#include "solvers/common/bits.h"

#include <string.h>

#ifdef LANES_HEADER
#include LANES_HEADER
#else
#include "solvers/common/lanes_portable.h"
#endif

enum { LANE_WORDS = sizeof(Lane) / 8, STRIP_LANES = STRIP_WORDS / LANE_WORDS };

/* 512 bits, held in registers. */
typedef struct {
    Lane lane[STRIP_LANES];
} Strip;

#define EACH_LANE(l) for (size_t l = 0; (l) < STRIP_LANES; (l)++)

static inline Strip strip_load(const uint64_t *words) {
    Strip strip;
    EACH_LANE (l)
        memcpy(&strip.lane[l], words + l * LANE_WORDS, sizeof(Lane));
    return strip;
}

static inline void strip_store(uint64_t *words, Strip strip) {
    EACH_LANE (l)
        memcpy(words + l * LANE_WORDS, &strip.lane[l], sizeof(Lane));
}

static inline Strip strip_or(Strip a, Strip b) {
    EACH_LANE (l)
        a.lane[l] |= b.lane[l];
    return a;
}

static inline Strip strip_and(Strip a, Strip b) {
    EACH_LANE (l)
        a.lane[l] &= b.lane[l];
    return a;
}

static inline Strip strip_without(Strip a, Strip b) {
    EACH_LANE (l)
        a.lane[l] &= ~b.lane[l];
    return a;
}

/* With the same mask on every word. */
static inline Strip strip_masked(Strip strip, uint64_t mask) {
    EACH_LANE (l)
        strip.lane[l] &= mask;
    return strip;
}

/* All zero but one word. Writing that to memory first would stall the load. */
static inline Strip strip_of_word(int word, uint64_t bits) {
    static const uint64_t middle_set[2 * STRIP_WORDS] = {[STRIP_WORDS] = UINT64_MAX};
    return strip_masked(strip_load(middle_set + STRIP_WORDS - word), bits);
}

/* Bit w is set if word w is not zero. */
static inline unsigned strip_nonzero(Strip strip) {
    unsigned words = 0;
    EACH_LANE (l)
        words |= lane_nonzero(strip.lane[l]) << (l * LANE_WORDS);
    return words;
}

static inline bool any_strays(Lane strays) {
    return lane_nonzero(strays & UINT64_C(0xfefefefefefefefe)) != 0;
}
