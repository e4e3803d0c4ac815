/* What made a run, as members of a JSON object. */
#pragma once

#include "bench/output/json.h"

#define JOUST_VERSION "1.1.0"

void write_build(Json *json);
void write_machine(Json *json);
