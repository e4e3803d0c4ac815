#!/bin/sh
# The compiler's or the linker's flags for cmocka. Homebrew's prefix is not on their paths.
#
#   cmocka_flags.sh --cflags | --libs
set -eu
pkg-config "$1" cmocka 2>/dev/null && exit
prefix=$(brew --prefix 2>/dev/null || true)
case $1 in
--cflags) echo "${prefix:+-I$prefix/include}" ;;
--libs) echo "${prefix:+-L$prefix/lib }-lcmocka" ;;
esac
