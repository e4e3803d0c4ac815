/* One run of a program on one input, in a scratch folder of its own. Nothing is judged here but
 * the limits. */
#pragma once

#include "bench/judging/program.h"
#include "bench/judging/verdict.h"

typedef struct {
    double seconds;
    int64_t memory_bytes, output_bytes; /* the memory may be 0, for no limit */
    const char *files[2];               /* the names of the input and the output file */
} Limits;

typedef enum {
    START_FRESH,
    /* Python is forked from an interpreter that has done its imports. Times, memory and standard
     * error are then not those of an ordinary run. Other programs start fresh. */
    START_WARM,
    START_SANITIZED
} Start;

typedef struct {
    Verdict verdict; /* AC if it ended well within the limits, whatever it printed */
    Exit ending;     /* its errors last until the next run */
    bool was_warm;
    char *output; /* the caller's to free */
} Execution;

/* The program must have been built. `arguments` may be NULL. */
Execution run_program(Program *program, const char *input, const Words *arguments, Limits limits,
                      Start start);

/* Such as "Segmentation fault", "exit status 3" or "10 s". */
char *describe_ending(Verdict verdict, Exit ending, Limits limits);

/* The folder in which this process runs it. */
const char *program_workspace(Program *program);

/* Finds, by trying them on this input, which of the file names in `text` the program reads and
 * writes. Fills those of `files` that are NULL (own_files.c). */
void find_files_among(Program *program, const char *text, size_t size, const char *input,
                      Limits limits, char *files[2]);

/* The same for the names in its own source or command, which it is then run with. */
void program_find_own_files(Program *program, const char *input, Limits limits);

/* What a sanitizer's report comes to, with the file and the line; or NULL (sanitizer.c). */
char *sanitizer_finding(const char *errors, const char *source);
