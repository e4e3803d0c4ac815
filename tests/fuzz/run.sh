#!/bin/sh
# Fuzzes every format in turn, and then descriptions. The corpus and any finding stay in the build folder.
# usage: run.sh JOUST FUZZ_FOLDER SECONDS
set -eu
joust=$1 folder=$2 seconds=$3

fuzz() {
    printf '%s: ' "${2##*/}"
    "$folder/fuzz-$1" "$2" -max_len=10000 -max_total_time="$seconds" -timeout=60 \
        -artifact_prefix="$2-" >"$2.log" 2>&1 || { tail -n 40 "$2.log" && exit 1; }
    tail -n 1 "$2.log"
}

"$joust" list | awk '
    /^[a-z]+: / { problem = substr($1, 1, length($1) - 1) }
    /^  [a-z]/  { heading = $1 }
    /^    / && heading == "formats:" { print problem, $1 }' |
    while read -r problem format; do
        corpus=$folder/corpus/$problem-$format
        mkdir -p "$corpus"
        # Rows of 33 or more reach the vector reader. A format may refuse some of these sizes.
        for size in 3 8 10 33 40 66; do
            "$joust" gen "$problem" --format "$format" --size $size >"$corpus/$size" 2>/dev/null || true
        done
        export FUZZ_PROBLEM="$problem" FUZZ_FORMAT="$format"
        fuzz readers "$corpus"
    done

corpus=$folder/corpus/descriptions
mkdir -p "$corpus"
for description in docs/examples/*/input.spec tests/*/*/input.spec; do
    problem=$(dirname "$description")
    { cat "$description" && printf '~' && "$joust" gen "$problem" --size 4; } >"$corpus/${problem##*/}"
done
fuzz descriptions "$corpus"
