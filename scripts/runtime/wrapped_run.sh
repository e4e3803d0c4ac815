#!/bin/sh
# Calls programs that follow testlib's conventions as a problem package calls its validators:
#
#   run < INPUT                              with a validator here
#   run INPUT ANSWER FEEDBACK_DIR/ < OUTPUT  with a checker, an interactor, or both
#
# 42 accepts, 43 rejects, and 1 is the program's own failure.
here=$(dirname "$0")

if [ -e "$here/validator.sh" ]; then
    sh "$here/validator.sh"
    case $? in
    0 | 42) exit 42 ;;
    *) exit 43 ;;
    esac
fi

input=$1 answer=$2 output=$3/output.txt message=$3/judgemessage.txt

# An uncaught exception gives exit status 1 too. It rejects if it was raised on purpose, or comes of
# reading an output that is malformed. joust puts its own patterns between the quotes below.
uncaught='{uncaught}'
deliberate='{deliberate}'
of_malformed_text='{of_malformed_text}'

reject() {
    grep -qE "$uncaught" "$message" || exit 43
    grep -qE -e "$deliberate" -e "$of_malformed_text" "$message" && exit 43
    exit 1
}

points_in() {
    sed -n 's/.*points  *\([-+.0-9eE]*\).*/\1/p' "$1"
}

if [ -e "$here/interactor.sh" ]; then
    : >"$output"
    if [ -s "$answer" ]; then set -- "$answer"; else set --; fi
    sh "$here/interactor.sh" "$input" "$output" "$@" 2>"$message"
    case $? in
    0) [ -e "$here/checker.sh" ] || exit 42 ;;
    1 | 2 | 4 | 8) reject ;;
    *) exit 1 ;;
    esac
    [ -s "$answer" ] || answer=$output
else
    cat >"$output"
fi

sh "$here/checker.sh" "$input" "$output" "$answer" >"$message" 2>&1 </dev/null
status=$?
grep -q 'partially correct' "$message" && exit 43
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) reject ;;
7)
    # Full marks are what the answer itself gets.
    full=$(sh "$here/checker.sh" "$input" "$answer" "$answer" 2>&1 </dev/null) && exit 43
    awk -v got="$(points_in "$message")" -v full="$(echo "$full" | points_in /dev/stdin)" \
        'BEGIN { exit got + 0 >= full + 0 ? 42 : 43 }'
    ;;
*) exit 1 ;;
esac
