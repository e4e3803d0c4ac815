/* One run of `joust check`: what it was asked, and what it has found so far. */
#pragma once

#include "bench/check/desk.h"
#include "bench/check/inputs.h"

enum { MOST_FAMILIES = 64 };

/* How the program did on one family at the judge's largest size. */
typedef struct {
    bool ran;
    uint64_t number; /* in STREAM_LARGEST */
    double seconds;
    int64_t peak_bytes;
} Largest;

typedef struct {
    Source source;
    Program program;
    Limits limits;
    const char *scratch;
    Desk desk; /* for runs made by the main process */
    double seconds;

    uint64_t cases;
    bool format_is_a_guess; /* the program passed no format's sample */
    bool passed_a_file;
    Batch failing;   /* empty while all is well */
    Outcome outcome; /* on that input */
    bool shrunk_fully;
    char warning[512]; /* the sanitizers' first finding */
    Batch warned;      /* its input, unless that is the failing one */

    /* After a full run without a failure. */
    uint64_t files[STREAM_COUNT], sanitized_files;
    bool sanitizer_missing;
    double elapsed;
    Largest largest[MOST_FAMILIES];
} Checking;

/* Judges one file at the main desk, and takes it over: it is kept if it fails. */
bool checking_try(Checking *checking, Batch batch);

/* Finds the format that the program speaks (formats.c). */
void checking_choose_format(Checking *checking);

/* Sends every stream on `jobs` processes, until a failure or the end of the time (streams.c). */
void checking_run_streams(Checking *checking, int jobs);

void checking_shrink(Checking *checking);

/* Runs the sanitizer build on a file, and tells whether that gave a warning
 * (sanitizer.c). */
bool checking_sanitize(Checking *checking, const Desk *desk, const Words *command,
                       const Batch *file);

/* The same on the failing input, since a crash or a wrong answer often comes of a stray access. */
void checking_sanitize_failure(Checking *checking);
