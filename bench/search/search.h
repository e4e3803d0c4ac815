/* The search loop that `check` and `hunt` share. The scheduler says which strategy is next, and
 * a worker makes that strategy's next input. The search's aim then tries the input, looking for
 * a failure (failures.h) or for slowness (hunt.h). An input that shows something new joins the
 * corpus, where some of the strategies find inputs to mutate. */
#pragma once

#include "bench/problems/reach.h"
#include "bench/problems/strategies.h"
#include "bench/search/admission.h"
#include "bench/search/corpus.h"
#include "bench/search/extreme_answers.h"
#include "bench/search/rehearsals.h"
#include "bench/search/thresholds.h"

/* The input of one turn, and what is known about it before it is run. */
typedef struct {
    Turn turn;
    const Strategy *strategy;
    const char *input;
    Recipe recipe; /* its size is 0 if no recipe made it */
    Measure measure;
    uint64_t cases; /* the cases admitted so far, including those of this input */
    /* The input was admitted in this turn, and is not a repeat. */
    bool is_new;
    double deadline; /* for making, answering and tracing the input */
} Candidate;

typedef struct Search Search;

/* What a search looks for, and how it tries each input. The functions run in the workers. */
typedef struct {
    TurnEnd (*try)(Search *search, const Candidate *candidate);
    /* Optional: slow work that the first inputs need not wait for. One worker does it, once. */
    void (*prepare)(Search *search);
    void *own;          /* the aim's own state, in shared memory */
    bool prefers_quick; /* inputs that are likely to be slow get only a part of the time */
    /* `prepare` runs before any input is tried. The search must then have only one worker. */
    bool is_prepared_first;
    /* If this is not 0, the workers are ended this many seconds after the time is up. */
    double grace;
} Aim;

/* What became of one strategy's turns. A turn is refused if a supporting program, such as a
 * validator or a generator, is why it had no input. */
typedef struct {
    _Atomic uint64_t sent, refused, repeats_in_a_row;
    const char *_Atomic why_refused;
} StrategyTally;

/* The state of a search. It is in shared memory. */
struct Search {
    const CheckRequest *request;
    Task *task;
    const Solver *solver;
    Aim aim;
    Strategies strategies;
    Words known; /* the inputs that earlier calls of joust kept */
    SpecHints hints;
    Scheduler *scheduler;
    Admission *admission;
    Corpus *corpus;
    ExtremeAnswers *extremes;
    Bisection *bisection;
    Rehearsals *rehearsals; /* NULL if no strategy rehearses */
    Reach quick;            /* which short inputs the solver is quick on */
    Allowance slow_inputs;  /* the time for short inputs that are likely to be slow */
    double elapsed, deadline;
    bool was_cut_off; /* a worker was ended in the middle of a turn, after the aim's grace */
    _Atomic uint64_t repeats;
    atomic_int unfinished; /* inputs whose runs were stopped early, and not made again */
    StrategyTally tallies[];
};

/* The task's examples are taken to have been run already. `cases` is how many cases they held. */
Search *search_create(const CheckRequest *request, Task *task, const Solver *solver,
                      Strategies strategies, uint64_t cases, Aim aim);
void search_release(Search *search);

/* Runs turns until the time is up, no turn is left, or the aim stops or pauses the scheduler. */
void search_run(Search *search);

/* A worker calls this after a build that began at `start`. The search is made longer, so that
 * the build does not use up its time. */
void search_give_back(Search *search, double start);

/* Makes the strategy's input with this number, for the caller to free. Returns NULL if there is
 * none. `made` gets what else is known about the input. */
char *search_draw(Search *search, const Strategy *strategy, uint64_t number, double deadline,
                  Candidate *made);

/* Whether every valid input has been sent, and the strategies have since made many repeats. */
bool search_is_exhausted(const Search *search);
