#include "solvers/duel/fast_read.h"

#include "solvers/common/lanes.h"

enum { CHUNK = 32 };

static inline uint64_t pack(const char *text, size_t spacing, uint16_t zero_pair, Lane *strays) {
    return spacing == 1 ? pack_joined(text, strays) : pack_spaced(text, zero_pair, strays);
}

/* Packs `count` entries, at least CHUNK, each with its separator. */
static inline bool pack_row(const char *text, size_t count, size_t spacing, uint64_t *row) {
    uint16_t zero_pair = (uint16_t)('0' | (unsigned char)text[1] << 8);
    Lane strays = {0};
    size_t done = 0;
    for (; done + 64 <= count; done += 64) {
        uint64_t low = pack(text + spacing * done, spacing, zero_pair, &strays);
        uint64_t high = pack(text + spacing * (done + CHUNK), spacing, zero_pair, &strays);
        row[done / 64] = low | high << CHUNK;
    }
    /* The last chunk overlaps the one before, so that nothing past the row is read. */
    size_t left = count - done;
    uint64_t last = pack(text + spacing * (count - CHUNK), spacing, zero_pair, &strays);
    if (left > CHUNK)
        last = last << (left - CHUNK) | pack(text + spacing * done, spacing, zero_pair, &strays);
    else
        last >>= CHUNK - left;
    row[done / 64] = last;
    return !any_strays(strays);
}

bool ISA_NAME(duel_read_even_row)(Text *text, int n, uint64_t *row) {
    size_t last = (size_t)n - 1, at_hand = text_ensure(text, 2 * (size_t)n);
    if (last < CHUNK || at_hand < 2)
        return false;
    const char *start = text->at;
    size_t spacing = is_plain_separator(start[1]) ? 2 : 1, length = spacing * last + 1;
    if (at_hand < length || (at_hand > length && is_digit(start[length])))
        return false;
    /* The last entry has no separator after it, so it is read by itself. */
    char final = start[length - 1];
    if (final != '0' && final != '1')
        return false;
    if (!(spacing == 2 ? pack_row(start, last, 2, row) : pack_row(start, last, 1, row)))
        return false;
    bit_put(row, last, final == '1');
    text->at += length;
    return true;
}

/* Exchanges the bits `mask` of b with the bits `mask << shift` of a. */
static inline void exchange(Lane *a, Lane *b, unsigned shift, uint64_t mask) {
    Lane differing = ((*a >> shift) ^ *b) & mask;
    *a ^= differing << shift;
    *b ^= differing;
}

/* Three of a transposition's six steps, on eight rows that stay in registers throughout. */
static inline void transpose_eight(const uint64_t *from, size_t from_step, uint64_t *to,
                                   size_t to_step, unsigned unit) {
    Lane rows[8];
    for (size_t i = 0; i < 8; i++)
        memcpy(&rows[i], from + i * from_step, sizeof(Lane));
    for (unsigned apart = 4; apart > 0; apart /= 2) {
        uint64_t mask = UINT64_MAX / ((UINT64_C(1) << (apart * unit)) + 1);
        for (unsigned i = 0; i < 8; i++)
            if (!(i & apart))
                exchange(&rows[i], &rows[i + apart], apart * unit, mask);
    }
    for (size_t i = 0; i < 8; i++)
        memcpy(to + i * to_step, &rows[i], sizeof(Lane));
}

/* Transposes each of the 64 x 64 blocks that lie side by side in one lane of 64 rows. */
static void transpose_blocks(const uint64_t *rows, size_t row_words, uint64_t out[64][LANE_WORDS]) {
    for (size_t i = 0; i < 8; i++)
        transpose_eight(rows + i * row_words, 8 * row_words, out[i], (size_t)8 * LANE_WORDS, 8);
    for (size_t i = 0; i < 64; i += 8)
        transpose_eight(out[i], LANE_WORDS, out[i], LANE_WORDS, 1);
}

/* The table and its transpose must differ everywhere but on the diagonal and in the padding. */
bool ISA_NAME(duel_pairs_agree)(const Duel *duel) {
    size_t n = (size_t)duel->n, blocks = words_for(n);
    uint64_t turned[64][LANE_WORDS], faults = 0;
    for (size_t first = 0; first < blocks; first += LANE_WORDS) {
        size_t end = MIN(first + LANE_WORDS, blocks);
        for (size_t band = 0; band < end; band++) {
            transpose_blocks(duel_row(duel, (int)(64 * band)) + first, duel->row_words, turned);
            for (size_t block = MAX(first, band); block < end; block++) {
                const uint64_t *facing = duel_row(duel, (int)(64 * block)) + band;
                for (size_t i = 0; i < MIN(64, n - 64 * block); i++) {
                    uint64_t alike = ~(turned[i][block - first] ^ facing[i * duel->row_words]);
                    faults |= block == band ? alike & ((UINT64_C(1) << i) - 1) : alike;
                }
            }
        }
    }
    return faults == 0;
}
