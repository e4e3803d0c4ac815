/* Reads what a compiler printed when it refused a source. */
#pragma once

#include <stdio.h>

const char *first_error(const char *log);
size_t count_errors(const char *log);
void advise_on_missing_header(FILE *out, const char *log);
