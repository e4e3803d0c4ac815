/* The method of unions.c, in vector registers.
 *
 * With the three sets of closure.h, and places taken from last to first:
 *
 *   meets[i]     = yields_to[i + 1], and meets[k] for each k in meets[i] whom i beats
 *   conquers[i]  = i, and conquers[k] for the same k
 *   yields_to[i] = i, and yields_to[k] for each k in meets[i] who beats i
 *
 * A k that is already in the set being built would add nothing, so taken in ring order only a few
 * are needed: the links of i. The table is filled one strip of 512 columns at a time, in registers.
 * Each strip follows the links found so far, then looks for new ones among its own columns.
 * A row with very many takes them 64 places at a time (crowds.h).
 * Time O(L n / 512) for L links: L is usually a small multiple of n, and at most n^2.
 * Memory O(n^2 / 64 + L).
 */
#include "solvers/duel/closure.h"

#include "solvers/common/lanes.h"
#include "solvers/duel/links.h"

static inline uint64_t word_of(Strip strip, int word) {
    uint64_t words[STRIP_WORDS];
    strip_store(words, strip);
    return words[word];
}

/* Completes `meets` and `conquers`, and returns those whom the row's fighter can meet and loses to.
 * The strip's first column is `ahead` places after the row's own. */
static inline Strip follow_victims(ClosureRow *row, const uint64_t *beats, Strip meets,
                                   Strip conquers, int ahead, Cursor *cursor) {
    Strip victims = strip_load(beats);
    for (const ClosureRow *link;
         (link = next_known(cursor, VICTIMS, row, (Strip[]){meets, conquers}));) {
        meets = strip_or(meets, strip_load(link->meets));
        conquers = strip_or(conquers, strip_load(link->conquers));
    }
    int links = 0;
    for (unsigned open;
         (open = strip_nonzero(strip_without(strip_and(meets, victims), conquers)));) {
        /* One word is tracked apart, so that finding the next link need not wait for a vector. */
        int word = lowest_bit(open);
        uint64_t met = word_of(meets, word), wanted = beats[word] & ~word_of(conquers, word);
        do {
            const ClosureRow *link = next_new(cursor, VICTIMS, row, (Strip[]){meets, conquers},
                                              (Wanted){ahead, word, met & wanted}, links++);
            met |= link->meets[word];
            wanted &= ~link->conquers[word];
            meets = strip_or(meets, strip_load(link->meets));
            conquers = strip_or(conquers, strip_load(link->conquers));
        } while (met & wanted);
    }
    *cursor->found++ = 0;
    strip_store(row->meets, meets);
    strip_store(row->conquers, conquers);
    return strip_without(meets, victims);
}

/* Completes `yields_to`. */
static inline void follow_victors(ClosureRow *row, Strip victors, Strip yields_to, int ahead,
                                  Cursor *cursor) {
    for (const ClosureRow *link; (link = next_known(cursor, VICTORS, row, &yields_to));)
        yields_to = strip_or(yields_to, strip_load(link->yields_to));
    int links = 0;
    for (unsigned open; (open = strip_nonzero(strip_without(victors, yields_to)));) {
        int word = lowest_bit(open);
        uint64_t wanted = word_of(strip_without(victors, yields_to), word);
        do {
            const ClosureRow *link =
                next_new(cursor, VICTORS, row, &yields_to, (Wanted){ahead, word, wanted}, links++);
            wanted &= ~link->yields_to[word];
            yields_to = strip_or(yields_to, strip_load(link->yields_to));
        } while (wanted);
    }
    *cursor->found++ = 0;
    strip_store(row->yields_to, yields_to);
}

static inline Strip or_if(Strip strip, bool condition, const uint64_t *more) {
    return strip_or(strip, strip_masked(strip_load(more), -(uint64_t)condition));
}

/* The neighbour is always a link, on one side or the other, so he is followed without a branch. */
static inline void fill_row(ClosureRow *row, const uint64_t *beats, bool beats_neighbour, Strip own,
                            int ahead, Cursor *cursor) {
    const ClosureRow *neighbour = row + 1;
    Strip meets = or_if(strip_load(neighbour->yields_to), beats_neighbour, neighbour->meets);
    Strip conquers = or_if(own, beats_neighbour, neighbour->conquers);
    Strip yields_to = or_if(own, !beats_neighbour, neighbour->yields_to);
    Strip victors = follow_victims(row, beats, meets, conquers, ahead, cursor);
    follow_victors(row, victors, yields_to, ahead, cursor);
}

/* Fills a strip's rows for the arcs that pass the end of the numbering, or for those that do not.
 * Passing arcs come second, and follow the same links one lap earlier. */
static void fill_strip(const Duel *duel, const bool *beats_neighbour, ClosureRow *table, int strip,
                       bool passing, const Links *known, Links *found, Crowds **crowds) {
    static const uint16_t no_links[2];
    int n = duel->n, first = strip * STRIP_BITS, end = MIN(first + STRIP_BITS, n);
    int top = passing ? n - 1 : end - 1, bottom = passing ? first : 0, lap = passing ? 0 : n;
    ClosureRow *row = table + closure_index(n, lap + top, strip);
    if (!passing)
        memset(row + 1, 0, sizeof *row);

    /* A row's sets start from its own column. Where arcs pass the end, everything from there on is
     * more than a lap away, and is counted as present so that no link is sought there. */
    uint64_t padding[STRIP_WORDS] = {0};
    for (int column = end - first; passing && column < STRIP_BITS; column++)
        bit_set(padding, (size_t)column);
    Strip too_far = strip_load(padding);

    Cursor cursor = {known->entries, found->entries, crowds};
    for (int i = top; i >= bottom; i--, row--) {
        bool own_strip = i >= first && i < end, first_visit = own_strip && !passing;
        Strip own = too_far;
        if (own_strip)
            own = strip_or(own, strip_of_word((i - first) / 64, UINT64_C(1) << i % 64));
        if (passing)
            too_far = own;
        if (first_visit)
            cursor.known = no_links;
        make_room(found, &cursor, n);
        fill_row(row, duel_row(duel, i) + (size_t)strip * STRIP_WORDS, beats_neighbour[i], own,
                 n + first - lap - i, &cursor);
        if (first_visit)
            cursor.known = known->entries;
    }
}

ClosureRow *ISA_NAME(closure_fill)(const Duel *duel) {
    int strips = (duel->n + STRIP_BITS - 1) / STRIP_BITS;
    ClosureRow *table =
        allocate_aligned((size_t)strips * closure_strip_rows(duel->n), sizeof *table);
    Links links[2];
    for (size_t i = 0; i < 2; i++) {
        links[i].capacity = (size_t)16 * (size_t)duel->n;
        links[i].entries = reallocate(NULL, links[i].capacity, sizeof(uint16_t));
    }
    bool *beats_neighbour = reallocate(NULL, (size_t)duel->n, sizeof *beats_neighbour);
    for (int i = 0; i < duel->n; i++)
        beats_neighbour[i] = duel_beats(duel, i, i + 1 < duel->n ? i + 1 : 0);
    Crowds *crowds = NULL;
    for (int turn = 0; turn < 2 * strips; turn++)
        fill_strip(duel, beats_neighbour, table, turn % strips, turn >= strips, &links[turn % 2],
                   &links[1 - turn % 2], &crowds);
    free_aligned(crowds);
    free(beats_neighbour);
    free(links[0].entries);
    free(links[1].entries);
    return table;
}

#ifdef LANES_PORTABLE

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    ClosureRow *table = ISA_PICK(closure_fill)(duel);
    Answer answer = duel_no_winners(duel);
    for (int i = 0; i < duel->n; i++)
        if (closure_meets(table, duel->n, i, i + duel->n))
            duel_add_winner(&answer, i);
    free_aligned(table);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n * (100 + n / 8);
}

const Variant duel_closure = {
    .name = "closure",
    .kind = VARIANT_EXACT,
    .summary = "each row of the table as a union of a few later rows, in vector registers",
    .cost = "O(links n / 512)",
    .vectorised = true,
    .solve = solve,
    .effort = effort,
};

#endif
