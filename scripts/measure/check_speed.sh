#!/bin/sh
# Cases a second: `joust check` with one job, beside the usual shell loop with a Python generator.
# Run it from the top of the source tree, after `make`.
#
#   check_speed.sh [cpp] [java] [js] [lis]
#
# `lis` is the example as it stands: C++ against a Python brute force. The others solve the same
# problem for up to 100 numbers, with both programs in that language.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
here=$PWD/scripts/measure lis=$PWD/docs/examples/lis joust=$PWD/build/joust
# The interpreter itself: a version manager's stand-in would make the loop look slower than it is.
python=$("${PYTHON:-python3}" -c 'import sys; print(sys.executable)')
cd "$work"
printf 'n in 1..100\na[n] in 1..1e9\n' >input.spec
cat >loop-gen.txt <<'END'
import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
print(n)
print(*(random.randint(1, 10) for _ in range(n)))
END

# Sets `cases` to what the loop gets through in ten seconds, with these two commands.
loop() {
    cases=0 end=$(($(date +%s) + 1))
    while [ "$(date +%s)" -lt "$end" ]; do :; done
    while [ "$(date +%s)" -lt $((end + 10)) ]; do
        for _ in 1 2 3; do
            cases=$((cases + 1))
            "$python" loop-gen.txt "$cases" >input
            $1 <input >got
            $2 <input >expected
            cmp got expected
        done
    done
}

[ $# -gt 0 ] || set -- cpp java js lis
for kind in "$@"; do
    problem=. source=$lis/fast.cpp
    case $kind in
    cpp) c++ -O2 -w "$source" -o fast && loop ./fast ./fast ;;
    java) source=$here/Lis.java && javac -d . "$source" && loop 'java Lis' 'java Lis' ;;
    js) cp "$here/lis.js" lis.txt && source=$here/lis.js && loop 'node lis.txt' 'node lis.txt' ;;
    lis)
        cp "$lis/brute.py" brute.txt && ln -sf "$python" python && problem=$lis
        c++ -O2 -w "$source" -o fast && loop ./fast './python brute.txt'
        ;;
    *) echo "usage: check_speed.sh [cpp] [java] [js] [lis]" >&2 && exit 2 ;;
    esac
    [ "$kind" = lis ] || cp "$source" "brute.$kind"
    "$joust" check "$problem" "$source" --jobs 1 --python "$python" --json 2>/dev/null |
        "$python" -c 'import json, sys
run, loop = json.load(sys.stdin), int(sys.argv[2]) / 10
own = run["cases"] / run["seconds"]
print(f"{sys.argv[1]}: joust {own:.0f} cases a second, the loop {loop:.1f}: {own / loop:.1f} times")
' "$kind" "$cases"
    rm -f "brute.$kind"
done
