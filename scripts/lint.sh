#!/bin/sh
# Every linter, on the source and the tests. `make lint` passes the compiler's flags and the C files.
set -eu
flags=$1
shift

echo layers
sh scripts/layers.sh

echo clang-format
clang-format --dry-run --Werror "$@"

echo shellcheck
shellcheck -x .ci/run .ci/*.sh scripts/*.sh scripts/*/*.sh scripts/*.bash tests/*.sh tests/*/*.sh

echo flake8
sh scripts/python.sh --with flake8 -m flake8 scripts tests docs

echo mypy
sh scripts/python.sh --with 'mypy matplotlib jinja2 yaml bs4' -m mypy scripts

# The analyzer follows a function's paths for so many steps; its default takes five times as long.
depth='-Xclang -analyzer-config -Xclang max-nodes=40000'
echo clang-tidy
# shellcheck disable=SC2086 # one word per flag
printf '%s\n' "$@" | grep '\.c$' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} \
    clang-tidy --quiet {} -- $flags $depth -DBUILD_FLAGS='""' -DBUILD_COMMIT='""'
