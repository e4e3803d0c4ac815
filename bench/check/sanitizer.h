#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Looks for a sanitizer's report in a program's standard error, and puts it as "file:line: what".
 */
bool sanitizer_finding(const char *errors, const char *source, char *finding, size_t size);
