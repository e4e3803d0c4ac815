#include "bench/search/rehearsals.h"

#include "bench/judging/outputs.h"
#include "bench/system/search_times.h"
#include "bench/system/workers.h"
#include "bench/timing/estimates.h"
#include "solvers/common/memory.h"

#include <math.h>

/* An answer stands out if it is this many times the median. */
#define STRIKING_ANSWER_FACTOR 16.0

/* The two signs that a kind may break the program: a long time, and a large number in its output.
 */
typedef enum { BY_SECONDS, BY_ANSWER, SIGNS } Sign;

typedef struct {
    bool is_rehearsed, is_chosen;
    double signs[SIGNS];
    uint64_t turn; /* the turn that it was chosen for */
} Kind;

struct Rehearsals {
    Lock lock;
    bool has_finished_a_turn;
    uint64_t count;
    Kind kinds[];
};

Rehearsals *rehearsals_create(uint64_t kinds) {
    Rehearsals *rehearsals = allocate_shared(sizeof *rehearsals + kinds * sizeof(Kind));
    lock_open(&rehearsals->lock);
    rehearsals->count = kinds;
    return rehearsals;
}

void rehearsals_note(Rehearsals *rehearsals, uint64_t kind, double seconds, const char *output) {
    double least, greatest;
    bool has_numbers = find_extreme_numbers(output, &least, &greatest);
    lock_take(&rehearsals->lock);
    rehearsals->kinds[kind].is_rehearsed = true;
    rehearsals->kinds[kind].signs[BY_SECONDS] = seconds;
    rehearsals->kinds[kind].signs[BY_ANSWER] = has_numbers ? MAX(greatest, -least) : 0;
    lock_release(&rehearsals->lock);
}

static double median_sign(const Rehearsals *rehearsals, Sign sign) {
    double *values = NULL;
    int count = 0;
    for (const Kind *kind = rehearsals->kinds; kind < rehearsals->kinds + rehearsals->count; kind++)
        if (kind->is_rehearsed)
            APPEND(values, count, kind->signs[sign]);
    double median = count ? quantile(values, count, 0.5) : INFINITY;
    free(values);
    return median;
}

/* The kind in which the sign is strongest, or NULL if it exceeds `threshold` in none. Every slow
 * kind is worth a turn, but of the large answers only the largest is. So for the seconds, the kinds
 * that have been chosen are passed over. */
static Kind *strongest(Rehearsals *rehearsals, Sign sign, double threshold) {
    Kind *best = NULL;
    for (Kind *kind = rehearsals->kinds; kind < rehearsals->kinds + rehearsals->count; kind++)
        if (kind->is_rehearsed && !(sign == BY_SECONDS && kind->is_chosen) &&
            kind->signs[sign] > (best ? best->signs[sign] : threshold))
            best = kind;
    return best;
}

static Kind *most_hostile(Rehearsals *rehearsals) {
    Kind *kind = strongest(rehearsals, BY_SECONDS,
                           STRIKING_TIME_FACTOR * median_sign(rehearsals, BY_SECONDS) +
                               STRIKING_EXTRA_SECONDS);
    if (!kind)
        kind = strongest(rehearsals, BY_ANSWER,
                         STRIKING_ANSWER_FACTOR * MAX(median_sign(rehearsals, BY_ANSWER), 1));
    if (kind && !kind->is_chosen)
        return kind;
    for (kind = rehearsals->kinds; kind->is_chosen;)
        kind++;
    return kind;
}

static Kind *chosen_for(Rehearsals *rehearsals, uint64_t turn) {
    for (Kind *kind = rehearsals->kinds; kind < rehearsals->kinds + rehearsals->count; kind++)
        if (kind->is_chosen && kind->turn == turn)
            return kind;
    return NULL;
}

uint64_t rehearsals_kind_for(Rehearsals *rehearsals, uint64_t turn) {
    lock_take(&rehearsals->lock);
    Kind *kind = chosen_for(rehearsals, turn);
    if (!kind) {
        kind = most_hostile(rehearsals);
        kind->is_chosen = true;
        kind->turn = turn;
    }
    lock_release(&rehearsals->lock);
    return (uint64_t)(kind - rehearsals->kinds);
}

void rehearsals_end_turn(Rehearsals *rehearsals, uint64_t turn, bool has_finished) {
    lock_take(&rehearsals->lock);
    Kind *kind = chosen_for(rehearsals, turn);
    rehearsals->has_finished_a_turn |= has_finished;
    if (kind && !rehearsals->has_finished_a_turn)
        kind->is_chosen = false;
    lock_release(&rehearsals->lock);
}
