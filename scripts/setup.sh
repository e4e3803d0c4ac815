#!/bin/sh
# Installs whichever of the named needs are missing, through the system's package manager, and says
# so first. Where it cannot, or NO_INSTALL is set, it prints the command and exits 1.
#
#   setup.sh NEED...            install what is missing
#   setup.sh --advise NEED...   only print the command that installs them
set -eu
here=$(dirname "$0")

# A need, then its packages for apt-get, dnf, pacman and brew, with commas between several.
packages='
hyperfine     hyperfine           hyperfine           hyperfine          hyperfine
matplotlib    python3-matplotlib  python3-matplotlib  python-matplotlib  python-matplotlib
numpy         python3-numpy       python3-numpy       python-numpy       numpy
jinja2        python3-jinja2      python3-jinja2      python-jinja       -
pytest        python3-pytest      python3-pytest      python-pytest      pytest
flake8        python3-flake8      python3-flake8      flake8             flake8
mypy          python3-mypy        python3-mypy        mypy               mypy
cmocka        libcmocka-dev       libcmocka-devel     cmocka             cmocka
c++           g++                 gcc-c++             gcc                -
git           git                 git                 git                git
clang         clang               clang               clang              -
shellcheck    shellcheck          ShellCheck          shellcheck         shellcheck
clang-format  clang-format        clang-tools-extra   clang              clang-format
clang-tidy    clang-tidy          clang-tools-extra   clang              llvm
libfuzzer     clang,libclang-rt-dev  clang,compiler-rt  clang,compiler-rt  llvm
simde         libsimde-dev        simde-devel         simde              simde
qemu-aarch64  qemu-user           qemu-user           qemu-user          -
aarch64       gcc-aarch64-linux-gnu,libc6-dev-arm64-cross  -  aarch64-linux-gnu-gcc  -
'

has_header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    printf '#include <%s>\n' "$2" | $1 ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1
}

is_present() {
    case $1 in
    matplotlib | numpy | jinja2 | pytest | flake8 | mypy) [ -n "$modules_found" ] ;;
    cmocka) has_header "${CC:-cc}" cmocka.h ;;
    simde) has_header "${CC:-cc}" simde/x86/avx512.h ;;
    aarch64) has_header aarch64-linux-gnu-gcc stdio.h ;;
    libfuzzer) ls "$(clang -print-runtime-dir 2>/dev/null)"/*fuzzer* >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# Sets `command`, and `unpackaged` to the needs that this system's manager does not have.
choose_command() {
    as_root='sudo '
    [ "$(id -u)" != 0 ] || as_root=''
    column=2 command="${as_root}apt-get update && ${as_root}apt-get install -y --no-install-recommends"
    if command -v apt-get >/dev/null; then
        manager=apt-get
    elif command -v dnf >/dev/null; then
        manager=dnf column=3 command="${as_root}dnf install -y"
    elif command -v pacman >/dev/null; then
        manager=pacman column=4 command="${as_root}pacman -S --needed --noconfirm"
    elif command -v brew >/dev/null; then
        manager=brew column=5 command='brew install'
    else
        manager=''
    fi
    unpackaged=''
    for need in "$@"; do
        names=$(echo "$packages" | awk -v need="$need" -v column="$column" \
            '$1 == need { gsub(",", " ", $column); print $column }')
        case $names in
        - | '') unpackaged="$unpackaged $need" ;;
        *) command="$command $names" ;;
        esac
    done
}

advise() {
    [ -n "$manager" ] || echo "joust: no known package manager is here; the command is Debian's" >&2
    [ "$unpackaged" = " $*" ] || echo "To install it: $command" >&2
    [ -z "$unpackaged" ] || echo "$manager has no package for:$unpackaged (try pip install)" >&2
}

# The Python modules are used together, so they count only if one Python has them all.
find_missing() {
    modules=$(printf '%s\n' "$@" | grep -xE 'matplotlib|numpy|jinja2|pytest|flake8|mypy' | xargs)
    modules_found=$(sh "$here/python.sh" --find "$modules" || true)
    missing=''
    for need in "$@"; do
        is_present "$need" || missing="$missing $need"
    done
}

if [ "$1" = --advise ]; then
    shift
    choose_command "$@"
    advise "$@"
    exit 0
fi

find_missing "$@"
[ -n "$missing" ] || exit 0
# shellcheck disable=SC2086 # one word per need
choose_command $missing
if [ -z "${NO_INSTALL:-}" ] && [ -n "$manager" ]; then
    echo "joust: installing what is missing (NO_INSTALL=1 turns this off): $command" >&2
    DEBIAN_FRONTEND=noninteractive sh -c "$command" >&2 || true
    find_missing "$@"
    [ -n "$missing" ] || exit 0
fi
echo "joust: missing:$missing" >&2
# shellcheck disable=SC2086
choose_command $missing && advise $missing
exit 1
