#!/bin/sh
# Runs Python with the modules that the job needs. The first python3 on PATH often lacks those that
# the system's package manager installed, so each is tried in turn. PYTHON names one instead.
#
#   python.sh SCRIPT [ARGUMENT...]           one of joust's scripts
#   python.sh --with 'MODULE...' ARGUMENT... anything else
#   python.sh --find 'MODULE...'             only print which
set -eu

find_python() {
    probe='import importlib.util, sys
sys.exit(sys.version_info < (3, 9) or not all(map(importlib.util.find_spec, sys.argv[1].split())))'
    candidates=${PYTHON:-$(printf '%s\n' "$PATH:/usr/bin:/usr/local/bin:/opt/homebrew/bin" |
        tr : '\n' | sed 's|$|/python3|')}
    while IFS= read -r candidate; do
        if "$candidate" -c "$probe" "$1" </dev/null >/dev/null 2>&1; then
            printf '%s\n' "$candidate"
            return 0
        fi
    done <<END
$candidates
END
    return 1
}

case $1 in
--find) find_python "$2" && exit 0 || exit 1 ;;
--with) modules=$2 && shift 2 ;;
*compare.py) modules=numpy ;;
*draw.py) modules=matplotlib ;;
*) modules='matplotlib jinja2' ;;
esac

if ! python=$(find_python "$modules"); then
    echo "joust: found no Python 3.9 or later that has: $modules" >&2
    # shellcheck disable=SC2086 # one word per module
    sh "$(dirname "$0")/setup.sh" --advise $modules
    exit 2
fi
# Starting a thread for each core costs more than these small arrays gain.
export OPENBLAS_NUM_THREADS=1
exec "$python" -B "$@"
