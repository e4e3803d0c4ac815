/* The one oracle: for an input, an answer and who vouches for it, or why there is none. It asks the
 * reference, and past the reference's reach the witnesses: other solutions, which vote. Nothing
 * else holds a vote or makes a ruling. What it learns is shared by all of joust's processes. */
#pragma once

#include "bench/problems/task.h"

typedef struct {
    const char *input;
    double seconds; /* for each program that is asked; with 0, none is */
    RunPurpose purpose;
    const Measure *measure; /* NULL to ask even if that has been seen to be hopeless */
    const Solver *asker;    /* the solver under test, or NULL; its output is a vote */
    const char *own_output;
    const char *given; /* the answer that came with the input, or NULL */
    double deadline;
} Question;

typedef struct {
    Voucher voucher;
    char *output;          /* NULL for ANSWER_NONE; in a dispute, that of a witness who differs */
    const Solver *witness; /* who gave it, if not the reference */
    bool was_judged;       /* it comes from ordinary runs */
    bool reference_crashed;
    char *failure; /* why the reference gave none; NULL if it was not asked */
} Ruling;

Oracle *oracle_create(void);

Ruling oracle_ask(Task *task, Question question);

/* Whether it has given a good many answers from the reference or from files, and none was empty. */
bool oracle_expects_output(const Task *task);

/* As oracle_ask, for what goes in a test's answer file. It ends the run if the sanitizers find a
 * flaw in the reference on that input, and no other solution confirms the answer. */
Ruling oracle_ask_for_test(Task *task, Question question);
void ruling_release(Ruling *ruling);

/* The answer alone, from ordinary runs; NULL if there is none, or it is disputed. */
char *oracle_answer(Task *task, const char *input, double seconds);

/* NULL if the output is right by that answer; otherwise what is wrong with it. A checker that
 * fails, or rejects the answer itself, ends the run. */
char *oracle_judge(Task *task, const char *input, const char *answer, const char *output,
                   RunPurpose purpose);

/* As oracle_judge, but it never ends the run, since the answer may itself be wrong. */
char *oracle_objection(Task *task, const char *input, const char *answer, const char *output);
bool oracle_agrees(Task *task, const char *input, const char *answer, const char *output);

typedef struct {
    const Solver *solver;
    const char *output; /* NULL if it gave none */
} Ballot;

/* The output that more than half of the votes agree with, or else a dispute. A solution that has
 * failed the reference has no vote, nor has one in which the sanitizers find a fault on the input.
 */
Ruling oracle_vote(Task *task, const char *input, const Ballot *ballots, int count);

/* Before an output is called wrong by the reference's answer, a C or C++ reference is run under the
 * sanitizers on that input. This gives what they find, with its line, or NULL. */
char *oracle_flaw_in_reference(Task *task, const char *input, const char *answer);

/* Whether the sanitizers have found a flaw in the reference on any input so far. */
bool oracle_reference_has_flaws(const Task *task);

/* Before a program is blamed for this output: ends the run if it is the reference that is at fault.
 * The output is NULL if it was too long to keep. */
void oracle_confirm(Task *task, const char *input, const char *answer, const char *output);

/* Of more than this, the first are enough for a majority. */
enum { MOST_WITNESSES = 7 };

/* The witnesses must have been built already. */
void oracle_set_witnesses(Task *task, Solver *const *witnesses, int count, Limits limits);

/* In a package, the reference is only one of the accepted solutions. These are the others, and the
 * reference too if it has passed the tests. The list must last until another is set. */
void oracle_set_peers(Task *task, Solver *const *peers, int count, Limits limits);

typedef struct {
    Voucher voucher;            /* who stands behind the reference's answer now */
    bool reference_is_outvoted; /* most of the peers agree with the appellant */
} Appeal;

/* Puts the reference's answer to a vote of the peers, if the appellant is one of them. */
Appeal oracle_appeal(Task *task, const char *input, const char *answer, Voucher voucher,
                     const Solver *appellant);

char *oracle_witness_output(Task *task, const Solver *witness, const char *input);

/* How often the reference has crashed; the smallest such input, or NULL, and what it said there. */
uint64_t oracle_crashes(const Task *task);
char *oracle_crash_input(const Task *task);
const char *oracle_crash_report(const Task *task);

/* A program's outputs on each case alone, one after another; NULL if they cannot be had. */
typedef char *OutputOf(const char *input, void *context);
char *output_case_by_case(Task *task, const char *input, OutputOf *output_on, void *context);
