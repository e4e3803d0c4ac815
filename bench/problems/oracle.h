/* The oracle finds the answer to an input and says who vouches for it, or says why there is no
 * answer. It asks the reference first. If the reference gives no answer, it asks the witnesses,
 * which are other solutions, and they vote. No other part of joust holds a vote or decides on an
 * answer. What the oracle learns is shared by all of joust's processes. */
#pragma once

#include "bench/problems/expectations.h"
#include "bench/problems/task.h"

/* A request for the answer to one input. */
typedef struct {
    const char *input;
    /* The time limit for each program that is asked. With 0, no program is asked. */
    double seconds;
    RunPurpose purpose;
    /* How large the input is. A program is not asked if this shows the input to be past its reach.
     * With NULL, programs are asked regardless. */
    const Measure *measure;
    const Solver *asker;    /* the solver under test, or NULL */
    const char *own_output; /* the asker's output, which counts as a vote; or NULL */
    const char *given;      /* the answer that came with the input, or NULL */
    double deadline;
} Question;

/* The oracle's reply to a Question. Free it with ruling_release. */
typedef struct {
    Voucher voucher;
    /* The answer, or NULL for ANSWER_NONE. If no output has a majority, this is a witness's output,
     * if possible one that differs from the asker's. */
    char *output;
    const Solver *witness; /* the witness that gave the output; NULL if no witness did */
    bool was_judged;       /* the answer comes from ordinary runs, as a judge would make them */
    bool reference_crashed;
    /* Why the reference gave no answer. NULL if it gave one or was not asked. */
    char *failure;
} Ruling;

Oracle *oracle_create(void);

Ruling oracle_ask(Task *task, Question question);

/* How an output is unlike every answer that the oracle has given from the reference or from a file.
 * Where several answers are right, their numbers say nothing of another program's, so only an empty
 * output is a surprise. */
Surprise oracle_surprise(const Task *task, const OutputTraits *traits);

/* Like oracle_ask, but gives the text for a test's answer file. Exits if the sanitizers find a flaw
 * in the reference on that input and the witnesses do not confirm the answer. */
Ruling oracle_ask_for_test(Task *task, Question question);
void ruling_release(Ruling *ruling);

/* Returns just the text of the answer, from ordinary runs. Returns NULL if there is no answer, or
 * if the witnesses have no majority. */
char *oracle_answer(Task *task, const char *input, double seconds);

/* Judges the output against the answer. Returns NULL if the output is right, and otherwise what is
 * wrong with it. Exits if a checker fails, or rejects the reference's own answer. */
char *oracle_judge(Task *task, const char *input, const char *answer, const char *output,
                   RunPurpose purpose);

/* Like oracle_judge, but these two do not exit if a checker fails or rejects the answer. They are
 * for an answer that may itself be wrong. */
char *oracle_objection(Task *task, const char *input, const char *answer, const char *output);
bool oracle_agrees(Task *task, const char *input, const char *answer, const char *output);

/* One solver's vote on the answer to an input. */
typedef struct {
    const Solver *solver;
    const char *output; /* NULL if the solver gave no output */
} Ballot;

/* Returns the output that more than half of the votes agree with. If there is no such output, the
 * voucher is ANSWER_BY_MINORITY, or ANSWER_NONE if nobody could vote. A solution that has already
 * been proved wrong has no vote. If the outputs differ, a solution also loses its vote when the
 * sanitizers find a flaw in it on this input. */
Ruling oracle_vote(Task *task, const char *input, const Ballot *ballots, int count);

/* Runs a C or C++ reference under the sanitizers on this input. Call it before calling an output
 * wrong for differing from the reference's answer. Returns the flaw that was found, with its line
 * in the source, or NULL. */
char *oracle_flaw_in_reference(Task *task, const char *input, const char *answer);

/* Whether the sanitizers have found a flaw in the reference on any input so far. */
bool oracle_reference_has_flaws(const Task *task);

/* Whether the reference has been seen to print nothing for a random input of the largest size. */
bool oracle_largest_sample_is_empty(const Task *task);

/* Call this before blaming a program for this output. It exits if the reference turns out to be at
 * fault. `output` is NULL if it was too long to keep. */
void oracle_confirm(Task *task, const char *input, const char *answer, const char *output);

/* If there are more witnesses than this, only the first ones are used. They are enough for a
 * majority. */
enum { MOST_WITNESSES = 7 };

/* The witnesses must have been built already. */
void oracle_set_witnesses(Task *task, Solver *const *witnesses, int count, Limits limits);

/* Sets the peers, which are the solutions that may vote on an answer of the reference. In a
 * package, the reference is only one of several accepted solutions. The others are peers, and so is
 * the reference if it has passed the tests. The list is not copied, so it must last until another
 * list is set. */
void oracle_set_peers(Task *task, Solver *const *peers, int count, Limits limits);

typedef struct {
    Voucher voucher;            /* who stands behind the reference's answer now */
    bool reference_is_outvoted; /* most of the peers agree with the appellant */
} Appeal;

/* The appellant is a solver whose output differs from the reference's answer. If the appellant is
 * one of the peers, this puts that answer to a vote of the peers. */
Appeal oracle_appeal(Task *task, const char *input, const char *answer, Voucher voucher,
                     const Solver *appellant);

/* Runs the witness on the input, as a judge would, and returns its output. */
char *oracle_witness_output(Task *task, const Solver *witness, const char *input);

/* These return how often the reference has crashed, the shortest input on which it crashed (or
 * NULL), and the description of that crash. */
uint64_t oracle_crashes(const Task *task);
char *oracle_crash_input(const Task *task);
const char *oracle_crash_report(const Task *task);

/* Splits the input into its cases, calls `output_on` for each case alone, and joins the outputs.
 * The cases are numbered as in `whole_output`, which the result is to be compared with. Returns
 * NULL if the input has only one case or too many, or if a case gets no output. It also does so if
 * the cases are only a guess, since the items of one list may well depend on each other. */
typedef char *OutputOf(const char *input, void *context);
char *output_case_by_case(Task *task, const char *input, const char *whole_output,
                          OutputOf *output_on, void *context);
