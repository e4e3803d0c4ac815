#pragma once

#include "bench/search/findings.h"

/* Sends inputs from every source, until one fails or the time is up. */
void search_for_failure(const CheckRequest *request, Findings *findings);
