/* The one analysis of a problem's timings. It chooses the baselines, the sizes to show first and
 * the worst cases, and works out every gain. The terminal and the report only show what it found.
 */
#pragma once

#include "bench/summary/standings.h"

typedef struct {
    RowFigures *rows;   /* one for each row of the timings */
    SizeSummary *sizes; /* the smallest first */
    int size_count;
} Summary;

Summary summarise(const Timings *timings);
void summary_release(Summary *summary);
