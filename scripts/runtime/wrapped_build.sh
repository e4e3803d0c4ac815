#!/bin/sh
# Builds the one source in each folder here, and writes beside it a script that starts it.
set -eu
cd "$(dirname "$0")"

# shellcheck disable=SC2016 # $here is for the script that is written
for source in */*.*; do
    folder=${source%/*} name=${source##*/} start='"$here/program"'
    case $name in
    *.c) cc -O2 -o "$folder/program" "$source" -lm ;;
    *.cpp | *.cc | *.cxx | *.C | *.CPP) c++ -O2 -o "$folder/program" "$source" ;;
    *.rs) rustc -O --edition 2021 --crate-name main -o "$folder/program" "$source" ;;
    *.go) go build -o "$folder/program" "$source" ;;
    *.pas | *.pp | *.dpr | *.lpr) fpc -O2 "-o$folder/program" "$source" ;;
    *.java) start='java "$here"/'$name ;;
    *.js | *.mjs | *.cjs) start='node "$here"/'$name ;;
    *.py) start='python3 "$here"/'$name ;;
    *) continue ;;
    esac
    printf 'here=$(dirname "$0")\nexec %s "$@"\n' "$start" >"$folder/start"
done
