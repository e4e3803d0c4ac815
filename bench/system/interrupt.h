/* Ctrl-C and its kin, turned into a flag that joust and all its helper processes share, so that
 * each can stop what it started before the scratch folders go. */
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupted(void);

/* If there was an interruption: removes the scratch folders, and ends by that signal. */
void interrupt_check(void);
