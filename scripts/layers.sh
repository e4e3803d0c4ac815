#!/bin/sh
# Fails if an include points up the layers (docs/architecture.md), or if files of generators/ or
# bench/ include each other in a circle. Run from the top of the source tree.
set -eu

includes() {
    grep -r --include='*.[ch]' '^#include "' "$@" | sed 's/:#include "/ /; s/".*//'
}

includes solvers generators bench | awk '
    function layer(path, part) {
        split(path, part, "/")
        return rank[part[1] == "bench" ? part[2] : part[1]]
    }
    BEGIN {
        count = split("solvers generators system output judging problems timing summary search check " \
                      "marking export stress benchmark results printing commands main.c", order, " ")
        for (i = 1; i <= count; i++)
            rank[order[i]] = i
    }
    !layer($1) || layer($2) > layer($1) { print $1 " must not include " $2; failed = 1 }
    END { exit failed }'

circle=$(includes generators bench | sed 's/\.[ch]//g' | tsort 2>&1 >/dev/null) || true
[ -z "$circle" ] || { echo "$circle" && exit 1; }
