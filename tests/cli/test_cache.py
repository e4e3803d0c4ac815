"""A kept build is used while it is right, and never after; and the cache stays within its limit."""
import fcntl
import os
import subprocess
import time
from pathlib import Path

import pytest
from conftest import joust, needs, stand_in
from folders import folder

CC, CXX = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")
PRINTS = '#include <stdio.h>\n{}\nint main() {{ printf("%d", ANSWER); }}\n'
RIGHT, WRONG = "#define ANSWER 7\n", "#define ANSWER 0\n"


@pytest.fixture(autouse=True)
def cache(in_own_folder, monkeypatch):
    folder(input_spec="n in 1..1\n", brute_py=None, **{"tests/1_in": "1\n", "tests/1_ans": "7\n"})
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    return Path("cache/joust").absolute()


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def mark(*more, **options):
    return joust("check", "sum", "a.c", "--tests-only", *more, **options).stderr


@pytest.mark.parametrize(
    "saving",
    ["cp right.h lib.h", "mv right.h lib.h", "ln -sf right.h lib.h"],
    ids=["written", "moved in", "linked"],
)
def test_a_header_that_is_saved_during_a_build_does_not_keep_the_old_build(saving):
    write({"a.c": PRINTS.format('#include "lib.h"'), "lib.h": WRONG, "right.h": RIGHT})
    once = f"[ -e saved ] || {{ touch saved; {saving}; }}"
    stand_in("cc", f'{CC} "$@" || exit; case "$*" in *" a.c"*) {once} ;; esac')
    mark(env={"CC": "./cc"}, status=1)
    mark(env={"CC": "./cc"})
    assert "(cached)" in mark(env={"CC": "./cc"})


@pytest.mark.parametrize(
    "asks, name, new, is_kept",
    [
        ("a.c", '"local.h"', "local.h", True),
        ("deep/lib.h", '"local.h"', "deep/local.h", True),
        ("deep/lib.h", "<my/local.h>", "later/my/local.h", True),
        ("deep/lib.h", "LOCAL", "deep/local.h", False),
    ],
)
def test_a_header_that_appears_for_has_include_is_a_change(asks, name, new, is_kept):
    text = f'#define LOCAL "local.h"\n#if __has_include ({name})\n{RIGHT}#else\n{WRONG}#endif\n'
    write({"a.c": PRINTS.format(text if asks == "a.c" else f'#include "{asks}"')})
    write({"deep/lib.h": text})
    mark("--cflags=-Ilater", status=1)
    assert ("(cached)" in mark("--cflags=-Ilater", status=1)) == is_kept
    write({new: ""})
    mark("--cflags=-Ilater")
    Path(new).unlink()
    mark("--cflags=-Ilater", status=1)


def test_a_new_header_beside_the_one_that_includes_it_is_a_change():
    write({"a.c": PRINTS.format('#include "deep/lib.h"'), "deep/lib.h": '#include "answer.h"\n'})
    write({"other/answer.h": WRONG})
    mark("--cflags=-Iother", status=1)
    write({"deep/answer.h": RIGHT})
    mark("--cflags=-Iother")


def test_a_header_that_is_gone_is_a_compile_error_again():
    write({"a.c": PRINTS.format('#include "lib.h"'), "lib.h": RIGHT})
    stand_in("cc", f'{CC} "$@" || exit; case "$*" in *" a.c"*) rm lib.h ;; esac')
    mark(env={"CC": "./cc"})
    assert "lib.h" in mark(env={"CC": "./cc"}, status=2)


@pytest.mark.parametrize("compiler", [CXX, pytest.param("clang++", marks=pytest.mark.full)])
def test_folders_share_one_copy_of_the_precompiled_headers_and_it_is_accepted(compiler, cache):
    """The stand-in notes each build of the program, and whether the compiler took it."""
    needs(compiler.split()[0])
    log = Path("log").absolute()
    noting = f'case "$*" in *-fsanitize*) ;; *" a.cpp"*) echo "$s $*" >>{log} ;; esac'
    stand_in("c++", f'{compiler} "$@"; s=$?; {noting}; exit $s')
    env = {"CXX": str(Path("c++").absolute())}
    for place in "first", "second":
        write({f"{place}/a.cpp": PRINTS.format(f"{RIGHT}// in the {place} folder")})
        call = ("check", "../sum", "a.cpp", "--input", "../sum/tests/1.in", "--cflags=-O1 -I.")
        joust(*call, cwd=place, env=env)
    builds = log.read_text().splitlines()
    assert len(builds) == 2 and all(each[0] == "0" and "headers.h" in each for each in builds)
    assert len(list(cache.glob("*/headers.h.gch"))) == 1


def test_precompiled_headers_are_not_shared_where_a_header_differs():
    for place, answer, status in ("first", RIGHT, 0), ("second", WRONG, 1):
        write({f"{place}/a.cpp": PRINTS.format("#include <lib.h>"), f"{place}/lib.h": answer})
        call = ("check", "../sum", "a.cpp", "--input", "../sum/tests/1.in", "--cflags=-I.")
        joust(*call, cwd=place, status=status)


def old_entry(cache, digit, megabytes, days):
    """Its file has no blocks, so it takes no room on the disk."""
    entry = cache / (digit * 16)
    entry.mkdir(parents=True)
    with open(entry / "program", "wb") as file:
        file.truncate(megabytes << 20)
    os.utime(entry, (time.time() - days * 86400,) * 2)
    return entry


def test_past_a_gigabyte_or_thirty_days_the_least_recently_used_go(cache):
    ages = {"a": 2, "b": 4, "c": 1, "d": 3}
    entries = [old_entry(cache, digit, 400, days) for digit, days in ages.items()]
    entries += [old_entry(cache, "z", 400, 99)]  # its name is no key, so it is not joust's
    write({"a.c": PRINTS.format(RIGHT)})
    mark()
    assert [each.name[0] for each in entries if each.exists()] == ["a", "c", "z"]
    ancient = old_entry(cache, "e", 0, 31)
    mark("--cflags=-O1")
    assert not ancient.exists() and entries[0].exists()


def test_what_a_running_joust_may_be_using_stays(cache):
    entries = [old_entry(cache, "a", 1100, 3), old_entry(cache, "b", 1100, 1)]
    write({"a.c": PRINTS.format(RIGHT), cache / ".joust-other/joust.lock": ""})
    with open(cache / ".joust-other/joust.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        os.utime(lock.name, (time.time() - 2 * 86400,) * 2)
        mark()
    assert [each.exists() for each in entries] == [False, True]


def test_a_header_that_the_user_precompiled_leaves_no_stale_build():
    write({"a.c": '#include "lib.h"\n' + PRINTS.format(""), "lib.h": RIGHT})
    subprocess.run([CC, "-O2", "-g", "-pthread", "-c", "lib.h", "-o", "lib.h.gch"], check=True)
    mark()
    write({"lib.h": WRONG})
    Path("lib.h.gch").unlink()
    mark(status=1)


@pytest.mark.parametrize("in_the_compiler", [False, True])
def test_a_long_name_is_shadowed_through_any_folder_of_headers(in_the_compiler):
    write({"a.c": PRINTS.format("#include <a/b/c/d.h>"), "second/a/b/c/d.h": RIGHT})
    Path("first").mkdir()
    flags = "-Ifirst -Isecond"
    more, env = ([], {"CC": f"{CC} {flags}"}) if in_the_compiler else (["--cflags", flags], {})
    mark(*more, env=env)
    write({"first/a/b/c/d.h": WRONG})
    mark(*more, env=env, status=1)
