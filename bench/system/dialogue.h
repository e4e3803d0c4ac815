/* Runs a dialogue, in which a program and a judge (the interactor of an interactive problem) talk
 * to each other. Every byte passes through joust. That lets joust keep a transcript, see when both
 * sides are waiting, and decide when each side learns that the other has ended. */
#pragma once

#include "bench/system/launch.h"

typedef enum {
    /* The judge rejected what the program had said, or itself failed. Its exit status decides. */
    DIALOGUE_JUDGED,
    DIALOGUE_ENDED,         /* the judge accepted, or the program failed while the judge waited */
    DIALOGUE_STUCK,         /* each side was waiting for the other */
    DIALOGUE_PROGRAM_SLEPT, /* the program held up the dialogue for too long */
    DIALOGUE_JUDGE_SLEPT,   /* the judge held up the dialogue for too long */
    DIALOGUE_TOO_LONG       /* the program printed more than its output limit */
} DialogueEnd;

typedef struct {
    DialogueEnd end;
    Exit program, judge;
    /* The beginning of the dialogue, with < before the judge's lines and > before the program's. */
    char *transcript;
} Dialogue;

/* Runs both sides until the dialogue is over. The `input` and `output` of the two requests are
 * replaced by pipes. The judge accepts the program by exiting with `accepting_status`. */
Dialogue dialogue_hold(Launch program, Launch judge, int accepting_status);
