#!/bin/sh
# Builds a copy of a program that comes with the scripts `build` and `run`, as a package's may.
#
#   build_folder.sh FROM TO
set -eu
cp -RL "$1." "$2"
cd "$2"
chmod -R u+w .
if [ -e build ]; then
    chmod +x build
    ./build
fi
chmod +x run
