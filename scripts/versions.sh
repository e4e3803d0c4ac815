# For setup.sh and python.sh, which set `here`: the oldest version of each tool, and where Python
# packages go on a system that has none of its own.
# shellcheck shell=sh disable=SC2034,SC2154

if [ -e "$here/environment.yml" ]; then # an installed copy
    environment=$here/environment.yml
    venv=${XDG_DATA_HOME:-${HOME:-}/.local/share}/joust/venv
else
    top=$(cd "$here/.." && pwd)
    environment=$top/environment.yml
    venv=$top/build/venv
fi

oldest_versions=$(sed -n 's/-base>=/>=/; s/^ *- \(.*>=.*\)/\1/p' "$environment")

oldest() {
    printf '%s\n' "$oldest_versions" | sed -n "s/^$1>=//p"
}

# Prints each name after a space, with its oldest version if it has one.
with_versions() {
    for name in "$@"; do
        least=$(oldest "$name")
        printf ' %s' "$name${least:+ ($least or later)}"
    done
}
