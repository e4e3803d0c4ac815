#!/bin/sh
# Fuzzes every format in turn. The corpus and any finding stay in the build folder.
# usage: run.sh JOUST FUZZ_FOLDER SECONDS
set -eu
joust=$1 folder=$2 seconds=$3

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
        printf '%s, %s: ' "$problem" "$format"
        FUZZ_PROBLEM=$problem FUZZ_FORMAT=$format "$folder/fuzzer" "$corpus" -max_len=10000 \
            -max_total_time="$seconds" -timeout=10 -artifact_prefix="$corpus-" >"$corpus.log" 2>&1 ||
            { tail -n 40 "$corpus.log" && exit 1; }
        tail -n 1 "$corpus.log"
    done
