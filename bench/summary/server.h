/* `joust summary-server` works out the report's figures, so that the terminal and the pages cannot
 * disagree. Each request is a line of words, and each reply is a line of JSON.
 *
 *     time SAMPLES
 *     ratio SAMPLES SAMPLES
 *     pace COST COST
 *     summary SOLVER_COUNT BASELINE ARE_PROCESSES COUNT INPUT... COUNT ROW... COUNT STOP...
 *
 * A COST is seconds, instructions, cache misses and mispredictions; the slower pace comes first.
 * SAMPLES is a count, and then a round and its seconds for each. An INPUT, a ROW and a STOP are the
 * fields of their structs in timings.h, in order.
 */
#pragma once

#define SUMMARY_SERVER "summary-server"

void serve_summaries(void);
