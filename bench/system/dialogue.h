/* A program and a judge that talk to each other. Every byte goes through joust, which so keeps the
 * transcript, sees when both wait, and decides when each learns that the other has ended. */
#pragma once

#include "bench/system/launch.h"

typedef enum {
    DIALOGUE_JUDGED, /* the judge's status stands: it refused what the program had said, or failed
                      */
    DIALOGUE_ENDED,  /* the judge accepted, or still waited when the program failed */
    DIALOGUE_STUCK,  /* each waited for the other */
    DIALOGUE_PROGRAM_SLEPT,
    DIALOGUE_JUDGE_SLEPT,
    DIALOGUE_TOO_LONG /* the program said more than its limit of output */
} DialogueEnd;

typedef struct {
    DialogueEnd end;
    Exit program, judge;
    char *transcript; /* its start, with < before the judge's lines and > before the program's */
} Dialogue;

/* It fills in the requests' standard input and output. The judge accepts by that exit status. */
Dialogue dialogue_hold(Launch program, Launch judge, int accepting_status);
