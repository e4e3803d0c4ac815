/* Undefined behaviour in a C, C++ or Rust program whose output shows nothing wrong. */
#pragma once

#include "bench/search/findings.h"

Execution run_traced(const CheckRequest *request, const Findings *findings, const char *input,
                     RunPurpose purpose, double deadline);

/* The gravest flaw that a traced run shows; it takes the run's output over. `plain` is what an
 * untraced run gave, or NULL. If that is proved right, the lines that overflow become harmless. */
Flaw flaw_in_run(const CheckRequest *request, const Findings *findings, const char *input,
                 Execution run, const Outcome *plain);

/* The same with a run of its own, which is slower and names the line. */
Flaw explain_flaw(const CheckRequest *request, const Findings *findings, const char *input,
                  const Outcome *plain);

/* Whether such a flaw is more than a warning, on an input whose answer nobody can check. */
bool flaw_can_reject(FlawKind kind, Policy policy);

/* Whether its line has been seen to overflow and leave the answer right, as a hash does. */
bool is_harmless(const Findings *findings, const Flaw *overflow);
