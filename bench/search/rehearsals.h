/* Chooses the order in which the kinds of largest input are sent.
 *
 * A program that takes a second on a largest input has time for only two or three kinds. So every
 * kind is first "rehearsed" at a small part of the size, which takes little time. A kind goes to
 * the front if its rehearsal took far longer than most did, which suggests a time-out. After those
 * comes the kind with the largest answer, if that is far larger than most, which suggests an
 * overflow. The rest keep their order. A rehearsal decides only the order, and never a verdict on
 * the largest size. */
#pragma once

#include <stdint.h>

/* It is in shared memory, and lasts until joust ends. */
typedef struct Rehearsals Rehearsals;

/* The kinds are numbered from 0, in their usual order. */
Rehearsals *rehearsals_create(uint64_t kinds);

/* Records how long the program took on this kind's rehearsal, and what it printed. */
void rehearsals_note(Rehearsals *rehearsals, uint64_t kind, double seconds, const char *output);

/* The kind for this turn of the largest inputs. No two turns get the same kind, and a turn that
 * asks again gets the same kind as before. */
uint64_t rehearsals_kind_for(Rehearsals *rehearsals, uint64_t turn);

/* Call this if the turn was put off. It then gets a fresh choice when it asks again, since more
 * rehearsals will have been made by then. */
void rehearsals_take_back(Rehearsals *rehearsals, uint64_t turn);
