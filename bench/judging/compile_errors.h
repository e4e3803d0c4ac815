/* Reads what a compiler printed when it refused a source. */
#pragma once

#include <stdio.h>

/* The log from the first line that reports an error. The warnings before that can run to pages. */
const char *first_error(const char *log);

/* A rough count of the errors in the log. It is SIZE_MAX if the compiler refused an option, since
 * the log then says nothing about the source. */
size_t count_errors(const char *log);

/* Says what to do if the error is a missing header, such as atcoder/all, which a judge may have. */
void advise_on_missing_header(FILE *out, const char *log);
