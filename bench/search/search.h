/* The one search. The scheduler says which strategy is next, a worker makes that strategy's next
 * input, and the search's aim tries it: for a failure (failures.h), or for slowness (hunt.h). An
 * input that shows something new joins the corpus, from which some of the strategies make theirs.
 */
#pragma once

#include "bench/problems/reach.h"
#include "bench/problems/strategies.h"
#include "bench/search/admission.h"
#include "bench/search/corpus.h"
#include "bench/search/extreme_answers.h"

typedef struct {
    Turn turn;
    const Strategy *strategy;
    const char *input;
    Recipe recipe; /* its size is 0 if no recipe made it */
    Measure measure;
    uint64_t cases; /* that have been admitted, with this input's own */
    bool is_new;
    double deadline; /* for making it, answering it and tracing it */
} Candidate;

typedef struct Search Search;

/* These run in the workers. */
typedef struct {
    TurnEnd (*try)(Search *search, const Candidate *candidate);
    /* Optional: slow work that the first inputs need not wait for. One worker does it, once. */
    void (*prepare)(Search *search);
    /* Optional: a number that programs compare with on this input, if there is one. */
    bool (*find_operand)(Search *search, const char *input, Random *random, int64_t *operand);
    void *own;              /* in shared memory */
    bool prefers_quick;     /* inputs that are likely to be slow get only a part of the time */
    bool is_prepared_first; /* before any input; it then needs a search with one worker */
    double grace;           /* optional: this long after the time is up, the workers are ended */
} Aim;

typedef struct {
    _Atomic uint64_t sent, refused, repeats_in_a_row;
    const char *_Atomic why_refused;
} StrategyTally;

/* It is in shared memory. */
struct Search {
    const CheckRequest *request;
    Task *task;
    const Solver *solver;
    Aim aim;
    Strategies strategies;
    Words known; /* from earlier runs */
    SpecHints hints;
    Scheduler *scheduler;
    Admission *admission;
    Corpus *corpus;
    ExtremeAnswers *extremes;
    Reach quick;           /* which short inputs the solver is quick on */
    Allowance slow_inputs; /* for the others */
    double elapsed, deadline;
    bool was_cut_off; /* in the middle of a turn, after the aim's grace */
    _Atomic uint64_t repeats;
    atomic_int unfinished; /* inputs whose runs were stopped early, and not made again */
    StrategyTally tallies[];
};

/* The examples are taken to have been run, and to have had so many cases. */
Search *search_create(const CheckRequest *request, Task *task, const Solver *solver,
                      Strategies strategies, uint64_t cases, Aim aim);
void search_release(Search *search);

/* Until the time is up, or the aim stops or pauses the scheduler. */
void search_run(Search *search);

/* For a worker that has been building a program since `start`, which must not shorten the search.
 */
void search_give_back(Search *search, double start);

/* That input of the strategy, for the caller to free; or NULL. `made` gets what else is known of
 * it.
 */
char *search_draw(Search *search, const Strategy *strategy, uint64_t number, double deadline,
                  Candidate *made);

/* Whether every valid input has been sent, many times over. */
bool search_is_exhausted(const Search *search);
