#include "bench/search/corpus.h"

#include "bench/system/workers.h"
#include "solvers/common/hash.h"

#include <string.h>
#include <strings.h>

enum { MOST_KINDS = 512, INPUTS_PER_KIND = 4, TOKENS_COMPARED = 3, MOST_CANDIDATES = 64 };

typedef struct {
    uint64_t answer_kind; /* 0 for an input that is kept for another reason */
    uint64_t seen, picked;
} Kind;

struct Corpus {
    Lock lock;
    int count;
    Kind kinds[MOST_KINDS];
    char inputs[MOST_KINDS][INPUTS_PER_KIND][CORPUS_INPUT_BYTES];
    /* For each slot of a trace, bit k is set if some run has had a count from 2^k to 2^(k+1) -
     * 1. */
    unsigned char reached[TRACE_SLOTS];
};

Corpus *corpus_create(void) {
    Corpus *corpus = allocate_shared(sizeof *corpus);
    lock_open(&corpus->lock);
    return corpus;
}

/* A kind keeps its latest inputs, so that mutation can wander among those with a rare answer. */
static void keep(Corpus *corpus, const char *input, uint64_t answer_kind) {
    size_t length = strnlen(input, CORPUS_INPUT_BYTES);
    if (length == CORPUS_INPUT_BYTES)
        return;
    lock_take(&corpus->lock);
    int at = answer_kind ? 0 : corpus->count;
    while (at < corpus->count && corpus->kinds[at].answer_kind != answer_kind)
        at++;
    if (at < MOST_KINDS) {
        corpus->count += at == corpus->count;
        corpus->kinds[at].answer_kind = answer_kind;
        memcpy(corpus->inputs[at][corpus->kinds[at].seen++ % INPUTS_PER_KIND], input, length + 1);
    }
    lock_release(&corpus->lock);
}

void corpus_add(Corpus *corpus, const char *input) {
    keep(corpus, input, 0);
}

/* Sorts one token of an answer into a kind. Each word quoted in a source is a kind of its own,
 * and so are 0, 1 and each negative digit. Other tokens are sorted by their length and sign. */
static uint64_t kind_of_token(const char *token, size_t length, const SpecHints *hints) {
    bool is_own_kind = length <= 1 + (*token == '-') && strchr("-01", *token);
    for (int i = 0; !is_own_kind && i < hints->word_count; i++)
        is_own_kind =
            strlen(hints->words[i]) == length && !strncasecmp(hints->words[i], token, length);
    return is_own_kind ? hash_bytes(0, token, length)
                       : 2U * (scale_of((int64_t)length) / 2U) + (*token == '-');
}

void corpus_note_answer(Corpus *corpus, const char *input, const char *answer,
                        const SpecHints *hints) {
    uint64_t kind = 1, tokens = 0;
    for (size_t length; *(answer += strspn(answer, " \t\r\n")); answer += length, tokens++) {
        length = (size_t)MAX(token_length(answer), 1);
        uint64_t own = kind_of_token(answer, length, hints);
        kind = tokens < TOKENS_COMPARED ? kind | UINT64_C(1) << hash_bytes(0, &own, sizeof own) % 56
                                        : kind;
    }
    keep(corpus, input, kind | (uint64_t)(scale_of((int64_t)tokens) / SCALES_PER_DOUBLING) << 56);
}

void corpus_note_trace(Corpus *corpus, const char *input, const unsigned char *counts) {
    bool is_new = false;
    for (size_t first = 0; first < TRACE_SLOTS; first += sizeof(uint64_t)) {
        uint64_t several;
        memcpy(&several, counts + first, sizeof several);
        for (size_t slot = first; several && slot < first + sizeof several; slot++) {
            unsigned char bit =
                (unsigned char)(counts[slot] ? 1U << (31 - __builtin_clz(counts[slot])) : 0);
            is_new |= bit & ~__atomic_fetch_or(&corpus->reached[slot], bit, __ATOMIC_RELAXED);
        }
    }
    if (is_new)
        corpus_add(corpus, input);
}

char *corpus_pick(Corpus *corpus, Random *random) {
    /* Take the least used of several random kinds. Half the time compare many, so that a kind
     * that was just found gets picked soon. */
    int candidates = random_one_in(random, 2) ? 2 : MOST_CANDIDATES;
    Kind *chosen = NULL;
    char *input = NULL;
    lock_take(&corpus->lock);
    for (int i = 0; corpus->count > 0 && i < candidates; i++) {
        Kind *kind = &corpus->kinds[random_below(random, corpus->count)];
        chosen =
            chosen && chosen->seen + chosen->picked <= kind->seen + kind->picked ? chosen : kind;
    }
    if (chosen) {
        chosen->picked++;
        input = copy_text(corpus->inputs[chosen - corpus->kinds][random_below(
            random, (int)MIN(chosen->seen, INPUTS_PER_KIND))]);
    }
    lock_release(&corpus->lock);
    return input;
}

const unsigned char *corpus_reached(const Corpus *corpus) {
    return corpus->reached;
}

Words corpus_rarest(const Corpus *corpus, int most) {
    Words inputs = {0};
    for (int rarest = 0; rarest >= 0 && inputs.count < most;) {
        rarest = -1;
        for (int i = 0; i < corpus->count; i++)
            if (corpus->kinds[i].answer_kind && !words_has(&inputs, corpus->inputs[i][0]) &&
                (rarest < 0 || corpus->kinds[i].seen < corpus->kinds[rarest].seen))
                rarest = i;
        if (rarest >= 0)
            words_add(&inputs, corpus->inputs[rarest][0]);
    }
    return inputs;
}
