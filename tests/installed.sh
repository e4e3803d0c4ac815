#!/bin/sh
# Installs the latest commit from a clone and from the source archive, removes the source, and uses
# the command from another folder.
set -eu
root=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# As Git for Windows would make it.
git clone --quiet --config core.autocrlf=true "file://$root" clone
make -s -C clone dist
tar -xzf clone/build/joust-*.tar.gz
mv joust-* archive

for source in clone archive; do
    make -s -j 2 -C $source install PREFIX="$work/from $source" >/dev/null
    make -s -C $source install DESTDIR="$work/staged here" PREFIX=/usr
    test -x "$work/staged here/usr/bin/joust"
    make -s -C $source uninstall DESTDIR="$work/staged here" PREFIX=/usr
    test -z "$(find "$work/staged here" -type f)"
    rm -rf $source
    "$work/from $source/bin/joust" stress duel --cases 200 >/dev/null
done

# The binaries differ in the commit that they record. With all else the same, using one is enough.
diff -r "from clone/share" "from archive/share"
PATH="$work/from clone/bin:$PATH"
joust bench snakes --quick >/dev/null
joust report results/latest
test -s results/latest/plots/snakes-process.svg
joust new lis >/dev/null
joust check lis lis/fast.cpp --seconds 1 | grep '^AC'
joust check lis lis/wrong-ties.cpp | grep '^WA'
joust export lis --out lis.zip --tests 1 --seconds 1 >/dev/null
joust list lis.zip | grep wrong_answer
