/* Describes the build of joust and the machine that made a run, as members of a JSON object. */
#pragma once

#include "bench/output/json.h"

#define JOUST_VERSION "1.4.0"

/* Writes a hash of a program's file, which shows whether two runs timed the same build. */
void write_fingerprint(Json *json, const char *path);

void write_build(Json *json);
void write_machine(Json *json);
