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

/* Undoes the choice for a turn whose run was stopped early and will be made again later. More
 * rehearsals will be over by then, so the next choice may be better. */
void rehearsals_take_back(Rehearsals *rehearsals, uint64_t turn);
