/* Reading the sanitizers' reports. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* From the least grave up. */
typedef enum {
    FLAW_NONE,
    FLAW_ADDRESS,  /* an address past the end of an array is formed, and no access there is seen */
    FLAW_MINOR,    /* only ever a warning, such as a shift by too many bits */
    FLAW_OVERFLOW, /* of a signed integer */
    FLAW_UNSET,    /* the answer depends on memory that was never set; no report says so */
    FLAW_MEMORY    /* out of bounds, or after a free */
} FlawKind;

typedef struct {
    FlawKind kind;
    uint64_t place;      /* a hash of where in the program it happens */
    bool is_stray_index; /* only its line tells whether it is an access; without, it is minor */
    char text[512];      /* the source, the line if the report has it, and what happens */
} Flaw;

/* The next report in a program's standard error, which is moved past it. */
bool next_flaw(const char **errors, const char *source, Flaw *flaw);
