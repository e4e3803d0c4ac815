/* Reads the sanitizers' reports from a program's standard error. Each report describes one flaw. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In order from the least serious to the most serious. */
typedef enum {
    FLAW_NONE,
    FLAW_ADDRESS,  /* an address past the end of an array is formed, and no access there is seen */
    FLAW_MINOR,    /* only ever a warning, such as a shift by too many bits */
    FLAW_OVERFLOW, /* of a signed integer */
    FLAW_UNSET,    /* the output depends on uninitialised memory; no sanitizer reports this */
    FLAW_MEMORY    /* out of bounds, or after a free */
} FlawKind;

typedef struct {
    FlawKind kind;
    uint64_t place; /* a hash of where in the program it happens */
    /* The C++ library reported an index past the end of a container. Only the source line can tell
     * whether that is a real access, so the flaw is minor if the report has no line. */
    bool is_stray_index;
    char text[512]; /* the source's name, the line if known, and what happened */
} Flaw;

/* Reads the next report into `flaw`, and moves `*errors` past it. Returns false if there are no
 * more reports. */
bool next_flaw(const char **errors, const char *source, Flaw *flaw);
