/* Tells whether a checker or a validator has crashed or has rejected what it read. In Python, Java
 * and JavaScript an uncaught exception gives exit status 1, as a rejection does, so only the
 * program's standard error can tell. */
#pragma once

#include <stdbool.h>

/* Extended regular expressions, each matched against single lines of standard error. An exported
 * package gets the same expressions, for scripts/runtime/wrapped_run.sh. */
typedef struct {
    const char *uncaught;          /* any uncaught exception */
    const char *deliberate;        /* an exception that was raised on purpose, to reject */
    const char *of_malformed_text; /* an exception that reading malformed text would raise */
} ExceptionSigns;

extern const ExceptionSigns exception_signs;

/* Whether the standard error shows a crash rather than a rejection. A deliberate exception is a
 * rejection. If the text that the program read `may_be_malformed`, an exception that malformed text
 * would raise is a rejection too. Any other uncaught exception is a crash. */
bool crashed_by_exception(const char *errors, bool may_be_malformed);

/* Whether the text has the calls that led to an exception, as Python, Java or JavaScript print
 * them. A program that catches the exception may print those too. */
bool has_stack_trace(const char *errors);

/* Java prints an exception's name above its calls, and then any exceptions that caused it. Returns
 * the line that names the last of these, or NULL if the text has no uncaught Java exception. */
const char *start_of_java_exception(const char *errors);
