/* Row operations on 128-bit NEON registers. See lanes.h. */
#pragma once

#include <arm_neon.h>
#include <stdint.h>

#define ISA_NAME(name) name##_neon

typedef uint64_t Lane __attribute__((vector_size(16)));

static inline unsigned lane_nonzero(Lane lane) {
    return (unsigned)(lane[0] != 0) | (unsigned)(lane[1] != 0) << 1;
}

/* NEON has no instruction for one bit a byte: shift each into place, then add neighbours. */
static inline uint32_t gather_digits(uint8x16_t low, uint8x16_t high, Lane *strays) {
    const int8x16_t places = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
    low = veorq_u8(low, vdupq_n_u8('0'));
    high = veorq_u8(high, vdupq_n_u8('0'));
    *strays |= (Lane)vorrq_u8(low, high);
    uint8x16_t sums = vpaddq_u8(vshlq_u8(low, places), vshlq_u8(high, places));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
}

static inline uint32_t pack_joined(const char *text, Lane *strays) {
    const uint8_t *bytes = (const uint8_t *)text;
    return gather_digits(vld1q_u8(bytes), vld1q_u8(bytes + 16), strays);
}

static inline uint32_t pack_spaced(const char *text, uint16_t zero_pair, Lane *strays) {
    uint8x16x2_t low = vld2q_u8((const uint8_t *)text), high = vld2q_u8((const uint8_t *)text + 32);
    uint8x16_t separator = vdupq_n_u8((uint8_t)(zero_pair >> 8));
    *strays |=
        (Lane)vmvnq_u8(vandq_u8(vceqq_u8(low.val[1], separator), vceqq_u8(high.val[1], separator)));
    return gather_digits(low.val[0], high.val[0], strays);
}
