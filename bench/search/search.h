#pragma once

#include "bench/search/findings.h"

/* Sends inputs from every source, until a failure or the end of the time. */
void search_for_failure(const CheckRequest *request, Findings *findings);
