#!/usr/bin/env bash
# The part of .ci/run that runs no user's program: joust's builds by other compilers, their unit
# tests, and the linters. .ci/run installs the tools first, and tries the builds afterwards.
set -euo pipefail

build() {
    echo "-- make $*"
    make --no-print-directory -j "$(getconf _NPROCESSORS_ONLN)" "$@" | sed '/^compile /d'
}

for compiler in gcc clang; do
    build BUILD=build/$compiler CC=$compiler CFLAGS='-O3 -Werror' all test-unit
done
# musl's own FD_SET converts a sign.
build BUILD=build/musl CC=musl-gcc CFLAGS='-O3 -Werror -Wno-sign-conversion'
build BUILD=build/aarch64 CC=aarch64-linux-gnu-gcc CFLAGS='-O3 -Werror'
# SIMDe stands in for the instructions of AVX-512.
build BUILD=build/avx512 CPPFLAGS=-DEMULATE_AVX512 FLAGS_avx512=-Wno-psabi all test-unit
build lint
