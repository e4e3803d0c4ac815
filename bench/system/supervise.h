/* One run of a program, as the launcher's helper process sees it through. */
#pragma once

#include "bench/system/launcher.h"

/* Stops early if `lifeline` closes. `ending` must be in shared memory. */
void supervise(const Launch *request, int lifeline, Exit *ending);
