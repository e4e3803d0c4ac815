#!/bin/sh
# Installs whichever of the named needs are missing, through the system's package manager, and says
# so first. Where it cannot, or NO_INSTALL is set, it prints the command and exits 1.
#
#   setup.sh NEED...            install what is missing
#   setup.sh --advise NEED...   only print the command that installs them
set -eu
here=$(dirname "$0")
# shellcheck source=scripts/versions.sh
. "$here/versions.sh"

# A need, then its packages for apt-get, dnf, pacman and brew, with commas between several. `pip`
# stands for a package in a virtual environment: brew's Python takes none from anywhere else.
packages='
hyperfine     hyperfine           hyperfine           hyperfine          hyperfine
valgrind      valgrind            valgrind            valgrind           -
matplotlib    python3-matplotlib  python3-matplotlib  python-matplotlib  pip
numpy         python3-numpy       python3-numpy       python-numpy       pip
jinja2        python3-jinja2      python3-jinja2      python-jinja       pip
yaml          python3-yaml        python3-pyyaml      python-yaml        pip
bs4           python3-bs4         python3-beautifulsoup4  python-beautifulsoup4  pip
pytest        python3-pytest      python3-pytest      python-pytest      pip
xdist         python3-pytest-xdist  python3-pytest-xdist  python-pytest-xdist  pip
flake8        python3-flake8      python3-flake8      flake8             pip
mypy          python3-mypy        python3-mypy        mypy               pip
cmocka        libcmocka-dev       libcmocka-devel     cmocka             cmocka
cc            gcc,libc6-dev       gcc                 gcc                -
c++           g++                 gcc-c++             gcc                -
python3       python3             python3             python             python
pypy3         pypy3               pypy3               pypy3              pypy3
javac         default-jdk-headless  java-devel        jdk-openjdk        openjdk
node          nodejs              nodejs              nodejs             node
rustc         rustc               rust                rust               rust
go            golang-go           golang              go                 go
fpc           fp-compiler         fpc                 fpc                fpc
git           git                 git                 git                git
ps            procps              procps-ng           procps-ng          -
clang         clang               clang               clang              -
shellcheck    shellcheck          ShellCheck          shellcheck         shellcheck
clang-format  clang-format        clang-tools-extra   clang              clang-format
clang-tidy    clang-tidy          clang-tools-extra   clang              llvm
libfuzzer     clang,libclang-rt-dev  clang,compiler-rt  clang,compiler-rt  llvm
simde         libsimde-dev        simde-devel         simde              simde
benchmark-tools  libbenchmark-tools,python3-scipy  -  -  -
musl-gcc      musl-tools          musl-gcc            musl               -
qemu-aarch64  qemu-user           qemu-user           qemu-user          -
aarch64       gcc-aarch64-linux-gnu,libc6-dev-arm64-cross  -  aarch64-linux-gnu-gcc  -
'

has_header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    printf '#include <%s>\n' "$2" | $1 ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1
}

is_present() {
    case $1 in
    matplotlib | numpy | jinja2 | yaml | bs4 | pytest | xdist | flake8 | mypy) [ -n "$modules_found" ] ;;
    cmocka) has_header "${CC:-cc} $(sh "$here/cmocka_flags.sh" --cflags)" cmocka.h ;;
    benchmark-tools) [ -e /usr/share/benchmark/compare.py ] && /usr/bin/python3 -c "import scipy" 2>/dev/null ;;
    simde) has_header "${CC:-cc}" simde/x86/avx512.h ;;
    aarch64) has_header aarch64-linux-gnu-gcc stdio.h ;;
    libfuzzer) ls "$(clang -print-runtime-dir 2>/dev/null)"/*fuzzer* >/dev/null 2>&1 ;;
    javac) javac -J-version >/dev/null 2>&1 ;; # a Mac without a JDK has a stub of that name
    *) command -v "$1" >/dev/null ;;
    esac
}

quoted() {
    printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

choose_manager() {
    as_root='sudo '
    [ "$(id -u)" != 0 ] || as_root=''
    # One unreachable source fails the update, and need not stop the install.
    column=2 install="${as_root}apt-get update; ${as_root}apt-get install -y --no-install-recommends"
    if command -v apt-get >/dev/null; then
        manager=apt-get
    elif command -v dnf >/dev/null; then
        manager=dnf column=3 install="${as_root}dnf install -y"
    elif command -v pacman >/dev/null; then
        manager=pacman column=4 install="${as_root}pacman -S --needed --noconfirm"
    elif command -v brew >/dev/null; then
        manager=brew column=5 install='brew install'
    else
        manager=''
    fi
}

# Sets `command`, and `unpackaged` to the needs that this system's manager does not have.
choose_command() {
    choose_manager
    unpackaged='' from_system='' from_pip=''
    for need in "$@"; do
        names=$(echo "$packages" | awk -v need="$need" -v column="$column" \
            '$1 == need { gsub(",", " ", $column); print $column }')
        case $names in
        - | '') unpackaged="$unpackaged $need" ;;
        pip) from_pip="$from_pip $(echo "$need" | sed 's/^xdist$/pytest-xdist/; s/^yaml$/PyYAML/; s/^bs4$/beautifulsoup4/')" ;;
        *) from_system="$from_system $names" ;;
        esac
    done
    if [ -n "$from_pip" ] && ! python=$(sh "$here/python.sh" --find ''); then
        from_system="$from_system python" python=python3
    fi
    command=${from_system:+$install$from_system}
    if [ -n "$from_pip" ]; then
        command="${command:+$command; }$(quoted "$python") -m venv $(quoted "$venv")"
        command="$command && $(quoted "$venv/bin/python3") -m pip install --upgrade$from_pip"
    fi
}

advise_conda() {
    echo "Without root, conda-forge has it: conda env create -f $(quoted "$environment")" >&2
}

advise() {
    [ -n "$manager" ] || echo "joust: no known package manager is here; the command is Debian's" >&2
    [ -z "$command" ] || echo "To install it: $command" >&2
    [ -z "$unpackaged" ] || echo "$manager has no package for:$unpackaged" >&2
}

# It is left as it is: `joust bench` does without it, and the system has no newer one.
warn_of_old_hyperfine() {
    version=$(hyperfine --version 2>/dev/null | sed -n 's/^hyperfine //p')
    least=$(oldest hyperfine)
    first=$(printf '%s\n' "$least" "${version:-$least}" | sort -t . -k 1,1n -k 2,2n | head -n 1)
    [ "$first" != "$least" ] || return 0
    echo "joust: hyperfine $version is older than $least, so whole processes will not be timed" >&2
    advise_conda
}

# The Python modules are used together, so they count only if one Python has them all.
find_missing() {
    modules=$(printf '%s\n' "$@" | grep -xE 'matplotlib|numpy|jinja2|yaml|bs4|pytest|xdist|flake8|mypy' | xargs)
    modules_found=$(sh "$here/python.sh" --find "$modules" || true)
    missing=''
    for need in "$@"; do
        is_present "$need" || missing="$missing $need"
    done
}

if [ $# = 0 ]; then
    echo 'usage: setup.sh [--advise] NEED...   installs what is missing; --advise only says how' >&2
    echo "needs: $(echo "$packages" | awk 'NF { print $1 }' | xargs)" >&2
    exit 2
fi

if [ "$1" = --advise ]; then
    shift
    choose_command "$@"
    advise
    exit 0
fi

case " $* " in *' hyperfine '*) warn_of_old_hyperfine ;; esac
find_missing "$@"
[ -n "$missing" ] || exit 0
# shellcheck disable=SC2086 # one word per need
choose_command $missing
if [ -z "${NO_INSTALL:-}" ] && [ -n "$manager" ] && [ -n "$command" ]; then
    echo "joust: installing what is missing (NO_INSTALL=1 turns this off): $command" >&2
    said=$(DEBIAN_FRONTEND=noninteractive sh -c "$command" 2>&1) || true
    find_missing "$@"
    [ -n "$missing" ] || exit 0
    printf '%s\n' "$said" | tail -n 10 >&2
fi
# shellcheck disable=SC2086
echo "joust: missing:$(with_versions $missing)" >&2 && choose_command $missing
advise
case $missing in *hyperfine* | *matplotlib* | *jinja2* | *yaml* | *bs4* | *pytest* | *cmocka* | *c++*) advise_conda ;; esac
exit 1
