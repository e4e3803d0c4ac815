#!/bin/sh
# Builds a git revision in a folder of its own, and leaves the working tree as it is.
#
#   build_revision.sh REVISION FOLDER MAKE
set -eu
commit=$(git rev-parse --quiet --verify --end-of-options "$1^{commit}") ||
    { echo "joust: '$1' is not a revision of this repository" >&2 && exit 2; }
if [ "$(cat "$2/.commit" 2>/dev/null)" != "$commit" ]; then
    rm -rf "$2"
    mkdir -p "$2"
    git archive "$commit" | tar -x -C "$2"
    echo "$commit" >"$2/.commit"
fi
echo "building $1 in $2"
"$3" -C "$2" BUILD=build COMMIT="$(printf '%.12s' "$commit")" all >/dev/null
