#include "bench/search/postponed.h"

#include "bench/system/files.h"
#include "bench/system/scratch.h"

enum { MOST_WAITING = 32 };

struct Postponed {
    Lock lock;
    int free_long_runs;
    uint64_t added, taken, cases;
    Candidate waiting[MOST_WAITING]; /* their inputs are in files */
};

Postponed *postponed_create(int jobs) {
    Postponed *postponed = allocate_shared(sizeof *postponed);
    lock_open(&postponed->lock);
    postponed->free_long_runs = jobs - 1;
    return postponed;
}

bool long_run_begin(Postponed *postponed) {
    lock_take(&postponed->lock);
    bool is_granted = postponed->free_long_runs > 0;
    postponed->free_long_runs -= is_granted;
    lock_release(&postponed->lock);
    return is_granted;
}

void long_run_end(Postponed *postponed) {
    lock_take(&postponed->lock);
    postponed->free_long_runs++;
    lock_release(&postponed->lock);
}

static char *path_of(uint64_t number) {
    return formatted("%s/postponed-%d", scratch_folder(), (int)(number % MOST_WAITING));
}

void postpone(Postponed *postponed, const Candidate *candidate) {
    lock_take(&postponed->lock);
    postponed->cases += (uint64_t)candidate->measure.cases;
    if (postponed->added - postponed->taken < MOST_WAITING) {
        char *path = path_of(postponed->added);
        file_write(path, candidate->input);
        postponed->waiting[postponed->added++ % MOST_WAITING] = *candidate;
        free(path);
    }
    lock_release(&postponed->lock);
}

bool take_postponed(Postponed *postponed, Candidate *candidate) {
    lock_take(&postponed->lock);
    bool has_one = postponed->taken < postponed->added;
    if (has_one) {
        char *path = path_of(postponed->taken);
        *candidate = postponed->waiting[postponed->taken++ % MOST_WAITING];
        candidate->input = file_read(path, SIZE_MAX, NULL);
        postponed->cases -= (uint64_t)candidate->measure.cases;
        free(path);
    }
    lock_release(&postponed->lock);
    return has_one;
}

uint64_t postponed_cases(const Postponed *postponed) {
    return postponed->cases;
}
