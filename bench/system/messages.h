/* Writes errors, notes and a progress bar to standard error. */
#pragma once

#include "solvers/common/memory.h"

typedef enum { EXIT_WELL = 0, EXIT_FINDING = 1, EXIT_BAD_CALL = 2 } ExitStatus;

/* These print one line that begins with "joust: ". `die` then exits with EXIT_BAD_CALL. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);
void note(const char *format, ...) PRINTF_LIKE(1);

/* Exits as `die` does, for a caller that has already printed the reason. */
_Noreturn void give_up(void);

/* Draws a progress bar with a label, if standard error is a terminal. */
void progress(double fraction, const char *format, ...) PRINTF_LIKE(2);
void progress_clear(void);
