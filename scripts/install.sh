#!/bin/sh
# Puts joust under a prefix, or takes it away again. Run from the top of the source tree.
#
#   install.sh install PREFIX BINARY
#   install.sh uninstall PREFIX
set -eu
prefix=$2
manual=share/man/man1/joust.1
completion=share/bash-completion/completions/joust

# What the installed command uses: its path here, and its path under share/joust.
shared_files() {
    {
        find scripts docs/examples -type f ! -name '*.pyc' ! -path 'scripts/measure/*' |
            grep -vE '/(install|lint|layers|manpage|build_revision)\.sh$|completion\.bash$'
        echo environment.yml
    } | sed 's|^[^/]*/\(.*\)|& \1|; s|^[^/]*$|& &|'
    # An exported package's input validator is made from these.
    printf '%s\n' generators/description/spec.h generators/description/syntax/* \
        generators/description/read/* generators/*.h solvers/common/* solvers/*.h | sed 's/.*/& &/'
}

place() {
    mkdir -p "$(dirname "$prefix/$3")"
    install -m "$1" "$2" "$prefix/$3"
}

name_missing_modules() {
    lacking=''
    for job in 'report and draw:matplotlib jinja2' 'problem packages:yaml' 'new --from a web page:bs4'; do
        sh scripts/python.sh --find "${job#*:}" >/dev/null && continue
        echo "joust: ${job%:*} will not work until Python has: ${job#*:}" >&2
        lacking="$lacking ${job#*:}"
    done
    # shellcheck disable=SC2086 # one word per module
    [ -z "$lacking" ] || sh scripts/setup.sh --advise $lacking
}

if [ "$1" = install ]; then
    umask 022
    place 755 "$3" bin/joust
    shared_files | while read -r source name; do place 644 "$source" "share/joust/$name"; done
    place 644 scripts/completion.bash "$completion"
    mkdir -p "$(dirname "$prefix/$manual")"
    sh scripts/manpage.sh "$3" >"$prefix/$manual"
    echo "installed $prefix/bin/joust"
    name_missing_modules
else
    rm -f "$prefix/bin/joust" "$prefix/$manual" "$prefix/$completion"
    shared_files | while read -r _ name; do rm -f "$prefix/share/joust/$name"; done
    [ ! -d "$prefix/share/joust" ] || find "$prefix/share/joust" -depth -type d -empty -delete
    echo "removed joust from $prefix"
fi
