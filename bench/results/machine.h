#pragma once

#include <stdio.h>

/* The date, the machine and the build, as members of a JSON object, each after `before`. */
void write_machine(FILE *out, const char *before);
