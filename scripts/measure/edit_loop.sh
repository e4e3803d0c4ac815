#!/bin/bash
# Seconds from an edit to a verdict, beside one plain compile; and those of a passing check.
# Run it from the top of the source tree, after `make`.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
joust=$PWD/build/joust
cp -r docs/examples/lis "$work"
cd "$work/lis"
export XDG_CACHE_HOME=$work/cache TMPDIR=$work TIMEFORMAT=%R
for each in wrong-ties fast; do
    { echo '#include <bits/stdc++.h>' && cat $each.cpp; } >"$work/$each.cpp"
    rm $each.cpp
done

seconds() { { time "$@" >/dev/null 2>&1 || true; } 2>&1; }
edit() { echo "int edit$2;" >>"$work/$1.cpp"; }

echo "the first check, with an empty cache: $(seconds "$joust" check . ../wrong-ties.cpp)"
for round in 1 2 3 4 5; do
    edit wrong-ties $round
    echo "c++ -O2: $(seconds c++ -O2 ../wrong-ties.cpp -o ../plain)," \
        "still wrong: $(seconds "$joust" check . ../wrong-ties.cpp)"
done
for round in 1 2 3; do
    edit fast $round
    echo "a passing check of 10 seconds: $(seconds "$joust" check . ../fast.cpp)"
done
