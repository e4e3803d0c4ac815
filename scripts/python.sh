#!/bin/sh
# Runs Python with the modules that the job needs. The first python3 on PATH often lacks those that
# the system's package manager installed, so each is tried in turn. PYTHON names one instead.
#
#   python.sh SCRIPT [ARGUMENT...]           one of joust's scripts
#   python.sh --with 'MODULE...' ARGUMENT... anything else
#   python.sh --find 'MODULE...'             only print which
set -eu
here=$(dirname "$0")
# shellcheck source=scripts/versions.sh
. "$here/versions.sh"

# Ctrl-C must end the probe silently, and not be taken for a missing module.
probe='import signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
from importlib import metadata, util
def numbers(text): return [int(part) for part in text.split(".")[:2]]
oldest = dict(word.split(">=") for word in sys.argv[2].split())
for name in sys.argv[1].split():
    assert util.find_spec(name)
    assert name not in oldest or numbers(metadata.version(name)) >= numbers(oldest[name])
assert list(sys.version_info[:2]) >= numbers(oldest["python"])'

find_python() {
    candidates=${PYTHON:-$(printf '%s\n' "$venv/bin:$PATH:/usr/bin:/usr/local/bin:/opt/homebrew/bin" |
        tr : '\n' | sed 's|$|/python3|')}
    while IFS= read -r candidate; do
        if PYTHONOPTIMIZE='' "$candidate" -c "$probe" "$1" "$oldest_versions" </dev/null >/dev/null 2>&1; then
            printf '%s\n' "$candidate"
            return 0
        fi
    done <<END
$candidates
END
    return 1
}

python=''
case $1 in
--find) find_python "$2" && exit 0 || exit 1 ;;
--with) modules=$2 && shift 2 ;;
*compare.py) modules=numpy ;;
*draw.py) modules=matplotlib ;;
*package.py | *archive.py | *export.py | *translation.py) modules=yaml ;;
*statement.py) modules='' && python=$(find_python bs4 || true) ;; # only a web page needs bs4
*) modules='matplotlib jinja2' ;;
esac

# shellcheck disable=SC2086 # one word per module
if [ -z "$python" ] && ! python=$(find_python "$modules"); then
    echo "joust: found no Python $(oldest python) or later${modules:+ that has:}$(with_versions $modules)" >&2
    sh "$here/setup.sh" --advise ${modules:-python3}
    exit 2
fi
# Starting a thread for each core costs more than these small arrays gain.
export OPENBLAS_NUM_THREADS=1
exec "$python" -B "$@"
