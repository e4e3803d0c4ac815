/* Row operations on 256-bit AVX2 registers. See lanes.h. */
#pragma once

#include <immintrin.h>
#include <stdint.h>

#define ISA_NAME(name) name##_avx2

typedef uint64_t Lane __attribute__((vector_size(32)));

static inline unsigned lane_nonzero(Lane lane) {
    __m256i zero_words = _mm256_cmpeq_epi64((__m256i)lane, _mm256_setzero_si256());
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(zero_words)) ^ 0xf;
}

static inline __m256i difference(const char *text, __m256i expected) {
    return _mm256_xor_si256(_mm256_loadu_si256((const __m256i *)text), expected);
}

static inline uint32_t gather_digits(__m256i digits, Lane *strays) {
    *strays |= (Lane)digits;
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(digits, 7));
}

static inline uint32_t pack_joined(const char *text, Lane *strays) {
    return gather_digits(difference(text, _mm256_set1_epi8('0')), strays);
}

static inline uint32_t pack_spaced(const char *text, uint16_t zero_pair, Lane *strays) {
    __m256i zeros = _mm256_set1_epi16((short)zero_pair);
    /* Saturation keeps a wrong separator visible when each pair shrinks to a byte. */
    __m256i digits = _mm256_packs_epi16(difference(text, zeros), difference(text + 32, zeros));
    return gather_digits(_mm256_permute4x64_epi64(digits, 0xd8), strays);
}
