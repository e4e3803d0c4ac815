/* Chooses the order in which the kinds of largest input are sent.
 *
 * A program that takes a second on a largest input has time for only two or three kinds. So every
 * kind is first "rehearsed" at a small part of the size, which takes little time. A kind goes to
 * the front if its rehearsal took far longer than most did, which suggests a time-out. After those
 * comes the kind with the largest answer, if that is far larger than most, which suggests an
 * overflow. The rest keep their order. A rehearsal is judged like any other input, but a slow one
 * that keeps to the time limit is never held against the program.
 *
 * A "turn" is one place in the sequence of largest inputs: turn 0 sends the first, and so on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The record of the rehearsals is in shared memory, and lasts until joust ends. */
typedef struct Rehearsals Rehearsals;

/* The kinds are numbered from 0, in their usual order. */
Rehearsals *rehearsals_create(uint64_t kinds);

/* Records how long the program took on this kind's rehearsal, and what it printed. */
void rehearsals_note(Rehearsals *rehearsals, uint64_t kind, double seconds, const char *output);

/* Returns the kind to send in this turn. No two turns get the same kind. A second call for one turn
 * returns the same kind as the first. */
uint64_t rehearsals_kind_for(Rehearsals *rehearsals, uint64_t turn);

/* Records whether a turn's run came to its end, or was stopped early and will be made again later.
 * If no kind has come to its end yet, a stopped turn may get another kind next time, since more
 * rehearsals will be over by then. Otherwise it keeps its kind, which has proved to be a slow one.
 */
void rehearsals_end_turn(Rehearsals *rehearsals, uint64_t turn, bool has_finished);
