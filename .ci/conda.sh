#!/usr/bin/env bash
# The checks that need conda-forge: environment.yml as an ordinary user, the oldest and the newest
# matplotlib, the oldest Python and Java, the newest compilers, libc++, and the build for macOS.
set -euo pipefail
command -v micromamba >/dev/null || { echo 'NOT RUN: micromamba is not installed' && exit; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"

create() { micromamba create --yes --quiet --prefix "$work/$1" "${@:2}"; }
oldest() { sed -n "s/^ *- $1>=/$1=/p" environment.yml; }
tests_in() { PYTHON=$work/$1/bin/python3 "$work/$1/bin/python3" -B -m pytest -n 2 "${@:2}"; }

echo '-- make bench in environment.yml, without root'
create joust --file environment.yml
mkdir "$work/home"
git archive HEAD | tar -x -C "$work/home"
as_user=()
if [[ $(id -u) == 0 ]]; then
    chown -R nobody "$work/home"
    as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
"${as_user[@]}" env -i HOME="$work/home" PATH="$work/joust/bin:/usr/bin:/bin" NO_INSTALL=1 \
    make -s -C "$work/home" -j 2 bench ARGS=--quick | tail -n 22
test -s "$work/home/results/latest/plots/duel-process.svg"

echo '-- the newest matplotlib'
tests_in joust tests/cli/test_{report,draw}.py

echo '-- the oldest Python, matplotlib, jinja2 and pytest'
create oldest -c conda-forge "$(oldest python)" "$(oldest matplotlib-base)" "$(oldest jinja2)" "$(oldest pytest)" \
    pytest-xdist pyyaml beautifulsoup4 openjdk=8
tests_in oldest tests/cli/test_{report,findings,draw}.py \
    tests/cli/test_statements.py::test_every_{statement_of_the_corpus_gives_its_description,way_of_saving_a_statement_gives_the_same_folder}

echo "-- users' programs with the oldest Python and Java"
PATH=$work/oldest/bin:$PATH tests_in oldest tests/cli/test_{toolchains,runner,search}.py \
    -k 'java or thread or lines_that or quick_starts'

echo '-- the newest gcc and clang, with warnings as errors'
create newest -c conda-forge gcc gxx clang clangxx libcxx libcxx-devel compiler-rt
for compiler in gcc clang; do
    "$work/newest/bin/$compiler" --version | sed -n 1p
    make -s -j 2 BUILD="build/newest-$compiler" CC="$work/newest/bin/$compiler" CFLAGS='-O3 -Werror' >/dev/null
    "build/newest-$compiler/joust" stress --cases 2000 | grep ': ok'
done

programs_with() {
    echo "-- users' programs with $2"
    CC=$work/newest/bin/$1 CXX=$work/newest/bin/$2 tests_in joust \
        tests/cli/test_{toolchains,cache}.py tests/cli/test_languages.py::test_each_dialect_compiles \
        -k 'not java and not rust'
}
programs_with gcc g++
programs_with clang 'clang++ -stdlib=libc++'

echo "-- compiled and linked for macOS, against Apple's headers, with warnings as errors"
create zig -c conda-forge zig
export ZIG_GLOBAL_CACHE_DIR=$work/zig-cache ZIG_LOCAL_CACHE_DIR=$work/zig-cache
for_macos="$work/zig/bin/zig cc -target aarch64-macos"
make -s -j 2 BUILD=build/macos CC="$for_macos" CFLAGS='-O3 -Werror' >/dev/null
# What joust links into a user's program must supply every hook that the compiler calls.
$for_macos -Wall -Werror -c scripts/runtime/fork_server.c -o "$work/runtime.o"
$for_macos -fsanitize-coverage=trace-pc tests/programs/snakes.c "$work/runtime.o" -o "$work/program"
