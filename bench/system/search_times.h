/* All the times and shares that steer a search for a failing input. They are in one place because
 * they pull against each other: time that one part gets, the others lose. Times are in seconds. A
 * name with PART in it is a fraction, usually of the whole search's time.
 *
 * docs/glossary.md explains the words strategy, turn, required, witness and trace. */
#pragma once

/* ---- The shares of the strategies. Each gets time in proportion to its share. */

/* For a problem folder. Most mistakes show on a small input, and there they need little shrinking,
 * so the strategies for small inputs have most of the time between them. */
enum {
    FOLDER_SMALLEST_SHARE = 16,
    FOLDER_SMALL_SHARE = 30,
    FOLDER_BOUNDARY_SHARE = 20,
    FOLDER_LANDMARK_SHARE = 24,
    FOLDER_HINTED_SIZE_SHARE = 8,
    FOLDER_RELATED_SHARE = 18,
    FOLDER_MUTANT_SHARE = 20,
    FOLDER_CLIMB_SHARE = 12,
    FOLDER_SMALL_CLIMB_SHARE = 10,
    FOLDER_THRESHOLD_SHARE = 14,
    FOLDER_ENLARGED_SHARE = 36,
    FOLDER_MANY_CASES_SHARE = 3,
    FOLDER_OWN_ENDS_SHARE = 16,
    FOLDER_SMALL_OWN_ENDS_SHARE = 10,
    /* Each kind of largest input is sent once. A slow program needs this much to get through most
     * of the kinds. A quick one then gets more of them, with other seeds, at the second share. */
    FOLDER_LARGEST_SHARE = 110,
    FOLDER_LARGEST_AGAIN_SHARE = 70,
    /* Each rehearsal is sent only once too. They should be over before the largest inputs begin.
     * A higher share starves the small inputs of a program that is slow to start, as under PyPy. */
    FOLDER_REHEARSAL_SHARE = 150
};
/* The sizes between small and largest divide this among them, with more for the lower ones. */
#define FOLDER_LADDER_SHARE 40.0
/* A folder may list commands for its own generator. Running those as written has this share.
 * Running them with other seeds has the same share again. */
#define FOLDER_SCRIPT_SHARE 30.0

/* For a package, whose new inputs are edits of its own tests. */
enum { PACKAGE_SMALL_EDITS_SHARE = 80, PACKAGE_LARGE_EDITS_SHARE = 20 };

/* For a built-in problem. One file holds many small cases, so those are cheap already, and the
 * largest inputs get more than they do. */
enum {
    BUILT_IN_SMALLEST_SHARE = 15,
    BUILT_IN_SMALL_SHARE = 60,
    BUILT_IN_GROWING_SHARE = 15,
    BUILT_IN_EXTREME_SHARE = 25,
    BUILT_IN_LARGEST_SHARE = 120,
    BUILT_IN_LARGEST_AGAIN_SHARE = 40
};

/* Inputs that failed in earlier runs are few, and the likeliest to fail again. So large a share
 * puts them before everything else. The turn that builds the program with the sanitizers has the
 * same share. It is guessed to cost more, so it comes just after them. */
#define KNOWN_SHARE 400.0

/* ---- Guesses at what one input costs, until one has been timed. A high guess holds a strategy
 * back at the start, so that quick inputs get their chance first. */

#define SMALL_INPUT_SECONDS 0.001
#define PREPARING_SECONDS 0.05 /* the turn that builds the program with the sanitizers */

/* A folder's input is guessed to cost the first, and the second for each unit of its size. What its
 * size adds is at most the third. */
#define LEAST_GUESSED_SECONDS 0.005
#define SECONDS_PER_UNIT 1.5e-6
#define MOST_GUESSED_SECONDS 0.3

/* A built-in problem's input that is itself found by a search, and one of its largest. */
#define BUILT_IN_SEARCHED_SECONDS 0.05
#define BUILT_IN_LARGEST_SECONDS 0.3

/* ---- Required turns: the least that an AC needs */

/* The required turns go first once other turns have had this part of the time. Until then, cheap
 * inputs may find a failure sooner. */
#define REQUIRED_FIRST_FROM 0.05
/* However short the search is, they have this long to begin. */
#define REQUIRED_SECONDS 3.0
/* Each then has this long for its input to be made and answered, even past the search's end. */
#define REQUIRED_INPUT_SECONDS 10.0

/* ---- Slow inputs, which must not crowd out the quick ones */

/* A turn is slow if it takes this long beyond what starting the programs costs. In the first half
 * of the search such a turn is put off. What is allowed grows by PATIENCE_PART of the time so far.
 */
#define SLOW_TURN_SECONDS 0.1
#define PATIENCE_PART 0.1
/* A turn that tests little for its time is charged this many times its seconds on top. That is one
 * which repeats an input, or a slow turn of a strategy whose inputs each test only one thing. */
#define WASTEFUL_TURN_PENALTY 10.0
/* An answer counts as quick if it takes less than this beyond twice the program's least time. */
#define QUICK_ANSWER_SECONDS 0.05
/* A short input can be slow because of its values. Such inputs get only this part of the time. */
#define SLOW_INPUTS_PART 0.2

/* ---- Rehearsals of the largest inputs */

/* A rehearsal stands out if its CPU time is this many times the median, plus these seconds. A
 * quadratic part that takes seconds at the largest size takes only milliseconds in a rehearsal, so
 * the margin is small. A kind that stands out by chance is only sent a little earlier. */
#define STRIKING_TIME_FACTOR 2.0
#define STRIKING_EXTRA_SECONDS 0.001

/* ---- Waiting for the program */

/* A run with a quick start that takes longer than this is made again, with an ordinary start and
 * the real time limit. */
#define QUICK_RUN_SECONDS 1.0
/* Other work on the machine can add to a run's CPU time. So a run may pass its limit by this part
 * of the limit, up to the seconds below. If it ends by then, it is made again with nothing beside
 * it. */
#define OVERRUN_PART 0.5
#define MOST_OVERRUN_SECONDS 2.0
/* The limit on a traced run. The sanitizers slow a program down several times. */
#define TRACED_SECONDS 3.0
/* If the plain run took this much CPU time and its answer was right, the trace is brief. It gets
 * the part of the whole time below, and at least the seconds below. */
#define SLOW_TO_TRACE_SECONDS 0.15
#define BRIEF_TRACE_PART 0.07
#define LEAST_BRIEF_TRACE_SECONDS 0.7

/* ---- Waiting for the reference */

/* For one input it gets this part of the whole time, and at least these seconds. A brute force
 * would otherwise use up the search on one input. */
#define ANSWER_PART 0.04
#define LEAST_ANSWER_SECONDS 0.4
/* It gets longer for a largest input, where even a fast solution needs a while. */
#define LARGEST_ANSWER_PART 0.2
#define LEAST_LARGEST_ANSWER_SECONDS 1.0
/* It always gets this many times the program's own time, since it may be no slower than that. */
#define ANSWER_FACTOR 1.5
/* An answer that took longer than this is kept in a file, in case the input is asked about again.
 */
#define WORTH_KEEPING_SECONDS 0.02
/* The limit where the reference or a witness is asked in order to make sure of a failure. */
#define CONFIRMING_SECONDS 2.0
/* The limit on an input that is worth a long wait: one on which a value was seen not to fit into
 * its integer type, or a file that the user names with --input. */
#define PATIENT_ANSWER_SECONDS 10.0
/* The limit on an example, or on a file that is to be shrunk. Either may be too large for a brute
 * force. */
#define WHOLE_FILE_SECONDS 2.0
/* Before a solution may be a witness, joust looks for a mistake in it for this long, with this
 * limit on each run. That is enough to keep out one that is wrong on small inputs. */
#define VETTING_SECONDS 0.2
#define VETTING_LIMIT_SECONDS 1.0

/* ---- Extra runs of an input that has passed. Each kind of extra run may use its HEAD_START in
 * seconds, plus its PART of the time so far. The head start lets the first inputs have them too. */

/* Tracing small inputs, and large ones. A large one is slow to trace, but shows overflows. */
#define SMALL_TRACES_PART 0.06
#define SMALL_TRACES_HEAD_START 0.1
#define LARGE_TRACES_PART 0.05
#define LARGE_TRACES_HEAD_START 0.4
/* A Python program is traced only on inputs that take it less CPU time than this. */
#define MOST_SECONDS_TO_TRACE 0.05
/* Repeating inputs with an ordinary start, in case a quick start hides a mistake. */
#define ORDINARY_STARTS_PART 0.04
#define ORDINARY_STARTS_HEAD_START 0.1
/* Only a search of at least this length makes the build for narrowed integers while it goes on. A
 * shorter one would be over before that build is. */
#define LONG_SEARCH_SECONDS 5.0

/* ---- After a failure */

/* An input is run again for this long, to see whether a failure that went away comes back. */
#define RERUN_SECONDS 1.5
/* And for this long, to see whether the program fails on it every time, as shrinking needs. */
#define TRUST_SECONDS 0.1
/* Shrinking may take as long as the search was given, and at least this. */
#define LEAST_SHRINKING_SECONDS 5.0
/* With --cases it gets longer, so that it ends in the same input on a slower machine too. */
#define COUNTED_SHRINKING_SECONDS 30.0
/* An input that only gives a warning is worth less of the user's time. */
#define WARNING_SHRINKING_SECONDS 1.0
/* The reference's limit on each input that shrinking tries. */
#define SHRINKING_ANSWER_SECONDS 1.0
/* When no edit helps any more, new small inputs are tried for at least this long. */
#define LAST_LOOK_SECONDS 0.2
/* The time for finding a failing part of a file that is too large for the reference. */
#define EXCERPT_SECONDS 12.0
