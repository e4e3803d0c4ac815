#!/bin/sh
# Fails if an include points up the layers (docs/architecture.md), if a file looks inside a kind
# of problem that is not its own, or if files of generators/ or bench/ include each other in a circle.
# Run from the top of the source tree.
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

# Each kind of problem is sealed: only its own folder and kinds.c may see its headers or its data.
# A package is a folder too, so it may see the headers of folders.
includes bench | awk '
    function kind(path, part) {
        split(path, part, "/")
        return part[2] == "problems" && part[4] ? part[3] : ""
    }
    kind($2) && kind($1) != kind($2) && $1 != "bench/problems/kinds.c" &&
        !(kind($1) == "package" && kind($2) == "folder") {
        print $1 " must not include " $2 ", which belongs to one kind of problem"
        failed = 1
    }
    END { exit failed }'
if grep -rn 'kind_data' bench | grep -v '^bench/problems/\([a-z]*/\|task\.h\)'; then
    echo 'only the files of a kind of problem may use kind_data' && exit 1
fi

circle=$(includes generators bench | sed 's/\.[ch]//g' | tsort 2>&1 >/dev/null) || true
[ -z "$circle" ] || { echo "$circle" && exit 1; }
