#!/bin/sh
# Cases a second: `joust check` with one job, beside the usual shell loop, on the example `lis`.
# Run it from the top of the source tree, after `make`.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
lis=$PWD/docs/examples/lis
joust=$PWD/build/joust
# The interpreter itself: a version manager's stand-in would make the loop look slower than it is.
python=$("${PYTHON:-python3}" -c 'import sys; print(sys.executable)')
cd "$work"

c++ -O2 -w "$lis/fast.cpp" -o fast
cat >gen.py <<'END'
import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
print(n)
print(*(random.randint(1, 10) for _ in range(n)))
END

for _ in 1 2 3; do
    cases=0 end=$(($(date +%s) + 1))
    while [ "$(date +%s)" -lt "$end" ]; do :; done
    while [ "$(date +%s)" -lt $((end + 10)) ]; do
        for _ in 1 2 3 4 5; do
            cases=$((cases + 1))
            "$python" gen.py "$cases" >input
            ./fast <input >got
            "$python" "$lis/brute.py" <input >expected
            cmp got expected
        done
    done
    "$joust" check "$lis" "$lis/fast.cpp" --jobs 1 --python "$python" --json 2>/dev/null |
        "$python" -c 'import json, sys
run, loop = json.load(sys.stdin), int(sys.argv[1]) / 10
own = run["cases"] / run["seconds"]
print(f"joust {own:.0f} cases a second, the loop {loop:.1f}: {own / loop:.1f} times as many")' "$cases"
done
