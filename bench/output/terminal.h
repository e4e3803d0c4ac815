/* Speaking to the user: errors, progress, colour, and text that others wrote. */
#pragma once

#include "bench/commands/command.h"
#include "solvers/common/memory.h"

/* One line on standard error. `die` then exits with EXIT_BAD_CALL. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);
void note(const char *format, ...) PRINTF_LIKE(1);

/* The same exit, when the reason has been given. */
_Noreturn void give_up(void);

/* A bar on standard error, if that is a terminal. */
void progress(double fraction, const char *format, ...) PRINTF_LIKE(2);
void progress_clear(void);

/* In green or red, if standard output is a terminal and NO_COLOR is not set. */
void print_outcome(bool good, const char *word);

/* Indented, without control characters, and cut off after `most_lines`. */
void print_quoted(FILE *out, const char *text, int most_lines);

/* Whether a person would want to see this input on the screen. */
bool fits_on_screen(const char *text);

/* So that a shell reads it back as one word. */
void print_shell_word(FILE *out, const char *word);

typedef struct {
    char text[24];
} Duration;

/* Three figures and a unit, such as "12.3 ms". */
Duration duration(double seconds);

/* Gives `status` back, unless standard output could not be written. */
int finish_output(ExitStatus status);
