#include "bench/search/admission.h"

#include "bench/system/workers.h"
#include "solvers/common/hash.h"

#include <time.h>

enum { SLOTS = 1 << 22, MOST_PROBES = 64 };

/* After this many turns in a row with no new input, a counted search gives up on reaching its
 * number of cases. */
enum { MOST_FRUITLESS_TURNS = 2000 };

struct Admission {
    uint64_t most_cases;
    Shard shard;
    Lock lock;
    _Atomic uint64_t next_serial;
    uint64_t inputs, cases, own_cases, fruitless_turns;
    uint32_t hashes[SLOTS]; /* 0 in a free slot */
};

Admission *admission_create(const CheckRequest *request, uint64_t cases_so_far) {
    Admission *admission = allocate_shared(sizeof *admission);
    lock_open(&admission->lock);
    admission->most_cases = request->most_cases;
    admission->shard = request->shard;
    admission->cases = admission->own_cases = cases_so_far;
    return admission;
}

static uint32_t short_hash(uint64_t hash) {
    return (uint32_t)(hash >> 32) | 1;
}

/* The slot that holds the hash, or else a free slot. NULL if the table is too full to find one. */
static uint32_t *slot_for(Admission *admission, uint64_t hash) {
    for (uint64_t probe = 0; probe < MOST_PROBES; probe++) {
        uint32_t *slot = &admission->hashes[(hash + probe) % SLOTS];
        if (*slot == short_hash(hash) || *slot == 0)
            return slot;
    }
    return NULL;
}

/* Returns whether the hash is new. In a full table every input counts as seen, so the number of
 * cases is never overstated. */
static bool add_hash(Admission *admission, uint64_t hash) {
    uint32_t *slot = slot_for(admission, hash);
    return slot && !*slot && (*slot = short_hash(hash));
}

void admission_exclude(Admission *admission, const char *input) {
    add_hash(admission, hash_text(0, input));
}

void admission_withdraw(Admission *admission, const char *input, int64_t cases) {
    enum { WITHDRAWN = 2 }; /* short_hash is always odd, so it never gives this */
    uint64_t hash = hash_text(0, input);
    lock_take(&admission->lock);
    *slot_for(admission, hash) = WITHDRAWN;
    admission->cases -= (uint64_t)cases;
    admission->own_cases -= (uint64_t)cases;
    lock_release(&admission->lock);
}

static Entrance entrance_for(Admission *admission, bool is_required, bool has_input, uint64_t hash,
                             uint64_t cases) {
    if (admission->most_cases && !is_required &&
        (admission->cases >= admission->most_cases ||
         admission->fruitless_turns >= MOST_FRUITLESS_TURNS))
        return NO_MORE_NEEDED;
    if (!has_input || !add_hash(admission, hash)) {
        admission->fruitless_turns++;
        return SEEN_BEFORE;
    }
    admission->fruitless_turns = 0;
    admission->cases += cases;
    if (!shard_includes(admission->shard, admission->inputs++))
        return FOR_ANOTHER_SHARD;
    admission->own_cases += cases;
    return ADMITTED;
}

Entrance admit(Admission *admission, Turn turn, const char *input, int64_t cases,
               uint64_t *own_cases) {
    uint64_t hash = hash_text(0, input);
    while (admission->most_cases && admission->next_serial != turn.serial && !worker_abandoned())
        nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
    lock_take(&admission->lock);
    Entrance entrance = entrance_for(admission, turn.is_required, input, hash, (uint64_t)cases);
    *own_cases = admission->own_cases;
    admission->next_serial++;
    lock_release(&admission->lock);
    return entrance;
}

uint64_t admitted_cases(const Admission *admission) {
    return admission->own_cases;
}
