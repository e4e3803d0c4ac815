/* The inputs that each duel judge may send. A judge's first example is its statement's
 * sample. */
#include "generators/duel/parts.h"

#define POI_SAMPLE "7 1111101 0101100 0111111 0001101 0000101 1101111 0100001 "
#define LARGE_THEN_SMALL "2  4 0101 0010 1001 0100  3 011 001 000"

enum { NYOJ_LEAST = 2, NYOJ_MOST = 500, POI_LEAST = 3, POI_MOST = 100 };

static const char *nyoj_objection(const void *instance) {
    int n = ((const Duel *)instance)->n;
    return n >= NYOJ_LEAST && n <= NYOJ_MOST ? NULL : "n must be from 2 to 500";
}

static const char *poi_objection(const void *instance) {
    int n = ((const Duel *)instance)->n;
    return n >= POI_LEAST && n <= POI_MOST ? NULL : "n must be from 3 to 100";
}

SENDS_UNLESS_IT_OBJECTS(nyoj)
SENDS_UNLESS_IT_OBJECTS(poi)

const Judge duel_judges[] = {
    {.format = "nyoj",
     .most_cases = 20,
     .least = {NYOJ_LEAST, {0}},
     .most = {NYOJ_MOST, {UPSETS_OUT_OF}},
     .examples = (const char *const[]){"1 3 010 001 100", "1 2 00 10", LARGE_THEN_SMALL, NULL},
     .sends = nyoj_sends,
     .objection = nyoj_objection},
    {.format = "poi",
     .most_cases = 1,
     .least = {POI_LEAST, {0}},
     .most = {POI_MOST, {UPSETS_OUT_OF}},
     .examples = (const char *const[]){POI_SAMPLE, NULL},
     .sends = poi_sends,
     .objection = poi_objection},
    {.format = "spoj",
     .most_cases = 20,
     .least = {POI_LEAST, {0}},
     .most = {POI_MOST, {UPSETS_OUT_OF}},
     .examples = (const char *const[]){"1 " POI_SAMPLE, LARGE_THEN_SMALL, NULL},
     .sends = poi_sends,
     .objection = poi_objection},
    {0},
};
