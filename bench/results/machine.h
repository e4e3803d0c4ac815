/* What made a run, as members of a JSON object. */
#pragma once

#include "bench/output/json.h"

#define JOUST_VERSION "1.4.0"

/* A hash of a program's file, by which two runs are known to be of the same build. */
void write_fingerprint(Json *json, const char *path);

void write_build(Json *json);
void write_machine(Json *json);
