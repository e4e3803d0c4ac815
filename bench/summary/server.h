/* `joust estimates-server` gives the report its medians and intervals, so that one side owns them.
 *
 * Each request is a line, and so is the reply: the value, the interval's ends, and its digits.
 *
 *     time COUNT (ROUND SECONDS)...
 *     ratio COUNT (ROUND SECONDS)... COUNT (ROUND SECONDS)...
 *     typical COUNT (VALUE LOW HIGH)...
 */
#pragma once

#define ESTIMATES_SERVER "estimates-server"

void serve_estimates(void);
