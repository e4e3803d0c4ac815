/* Tells whether a checker or a validator has crashed or has rejected what it read. In Python, Java
 * and JavaScript an uncaught exception gives exit status 1, as a rejection does, so only the
 * program's standard error can tell. */
#pragma once

#include <stdbool.h>

/* Extended regular expressions, each matched against single lines. An exported package gets them
 * too, for scripts/runtime/wrapped_run.sh. */
typedef struct {
    const char *uncaught;          /* any uncaught exception */
    const char *deliberate;        /* one that was raised on purpose, in order to reject */
    const char *of_malformed_text; /* one that reading a malformed text would raise */
} ExceptionSigns;

extern const ExceptionSigns exception_signs;

/* A deliberate exception is a rejection. So is one that malformed text would raise, if the text
 * that the program read may be malformed. Any other is a crash. */
bool crashed_by_exception(const char *errors, bool may_be_malformed);
