/* Standard error: errors, notes and progress. */
#pragma once

#include "solvers/common/memory.h"

typedef enum { EXIT_WELL = 0, EXIT_FINDING = 1, EXIT_BAD_CALL = 2 } ExitStatus;

/* One line. `die` then exits with EXIT_BAD_CALL. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);
void note(const char *format, ...) PRINTF_LIKE(1);

/* The same exit, when the reason has been given. */
_Noreturn void give_up(void);

/* A bar, if standard error is a terminal. */
void progress(double fraction, const char *format, ...) PRINTF_LIKE(2);
void progress_clear(void);
