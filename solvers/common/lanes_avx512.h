/* Row operations on 512-bit registers (AVX-512 F and BW). See lanes.h. */
#pragma once

#include <stdint.h>

#ifdef EMULATE_AVX512
/* SIMDe's plain-C intrinsics, so that a CPU without AVX-512 can test this level. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#else
#include <immintrin.h>
#endif

#define ISA_NAME(name) name##_avx512

typedef uint64_t Lane __attribute__((vector_size(64)));

static inline unsigned lane_nonzero(Lane lane) {
    return _mm512_test_epi64_mask((__m512i)lane, (__m512i)lane);
}

static inline uint32_t pack_joined(const char *text, Lane *strays) {
    __m256i bytes = _mm256_loadu_si256((const __m256i *)text);
    __m512i zeros = _mm512_set1_epi8('0');
    Lane digits = (Lane)_mm512_inserti64x4(zeros, bytes, 0) ^ (Lane)zeros;
    *strays |= digits;
    return (uint32_t)_mm512_test_epi8_mask((__m512i)digits, (__m512i)digits);
}

static inline uint32_t pack_spaced(const char *text, uint16_t zero_pair, Lane *strays) {
    Lane pairs = (Lane)_mm512_loadu_si512(text) ^ (Lane)_mm512_set1_epi16((short)zero_pair);
    /* A separator that is off by one would pass for a digit. */
    *strays |= pairs | (pairs & UINT64_C(0x0100010001000100)) << 1;
    return _mm512_test_epi16_mask((__m512i)pairs, (__m512i)pairs);
}
