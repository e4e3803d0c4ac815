#!/bin/sh
# How often `joust compare` of two builds finds a slowdown: a real one, and ones that are not there.
# Run it from the top of the source tree, which it copies and leaves as it is.
#
#   compare_rates.sh TRIALS PERCENT quiet|busy [OPTION...]
#
# `busy` keeps a loop spinning; under `taskset -c 0` it shares the core. The options go to `compare`.
set -eu
trials=$1 percent=$2 load=$3
shift 3
work=$(mktemp -d)
loop=''
trap 'kill "$loop" 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

build() {
    make -C "$work" -j "$(getconf _NPROCESSORS_ONLN)" >/dev/null
    cp "$work/build/joust" "$work/$1"
}

cp -R Makefile bench generators solvers "$work"
build same

# More code, in a file that is linked before bitset.c, so that bitset moves.
cat >>"$work/solvers/camelot/bfs.c" <<'END'
void unrelated(volatile int *out);
void unrelated(volatile int *out) {
#pragma GCC unroll 150
    for (int i = 0; i < 150; i++)
        out[i] = i * i;
}
END
build unrelated

# Reading the clock takes microseconds too, so the rows below are all of long solves.
sed 's/\.solve = solve,/.solve = slowed,/; s/^const Variant/#include "slowed.h"\n&/' \
    solvers/duel/bitset.c >"$work/solvers/duel/bitset.c"
cat >"$work/slowed.h" <<END
#include "bench/system/clock.h"
static Answer slowed(const void *instance) {
    double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    Answer (*volatile not_inlined)(const void *) = solve;
    Answer answer = not_inlined(instance);
    double end = start + (1 + $percent / 100.0) * (seconds_on(CLOCK_THREAD_CPUTIME_ID) - start);
    while (seconds_on(CLOCK_THREAD_CPUTIME_ID) < end)
        continue;
    return answer;
}
END
build slowed

if [ "$load" = busy ]; then
    sh -c 'while :; do :; done' &
    loop=$!
fi

for new in slowed same unrelated; do
    alarms=0 started=$(date +%s)
    for seed in $(seq "$trials"); do
        status=0
        "$work/same" compare "$work/same" "$work/$new" duel --variant bitset --seed "$seed" \
            --family uniform,strengths,upsets,teams --size 500 --seconds 10 "$@" >/dev/null ||
            status=$?
        [ "$status" -le 1 ] || exit "$status"
        alarms=$((alarms + status))
    done
    echo "$new: a slowdown in $alarms of $trials runs, which took $(($(date +%s) - started)) s"
done
