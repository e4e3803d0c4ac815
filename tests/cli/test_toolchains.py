"""A verdict does not depend on which compiler, library or runtime the machine has.

These tests use whatever CC, CXX, python3 and javac name. .ci/conda.sh runs them again with the
newest gcc, with clang and libc++, and with the oldest Python and Java.
"""
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import joust, joust_json, needs, quick_for, stand_in, wait_until
from folders import LEARNING, folder

FEW = ("--cases", 5)
CC, CXX = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")
ADD_UP = 'int n, x, sum = 0; scanf("%d", &n); while (scanf("%d", &x) > 0) sum += EACH;'
JAVA = """public class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0;
    for (in.nextInt(); in.hasNext();) sum += in.nextInt();
    System.out.println(sum);
} }"""


def adding(each="x", top="", more=""):
    """A C or C++ program that adds up `each` for every number x. Its main is on line 3."""
    body = f'{more} {ADD_UP.replace("EACH", each)} printf("%d", sum);'
    return f"#include <stdio.h>\n{top}\nint main() {{ {body} return 0; }}\n"


def marked(name, source, *more, **options):
    """Runs the program on one fixed test, which needs no build with the sanitizers."""
    Path(name).write_text(source)
    sums = folder(brute_py=None, **{"tests/1_in": "2\n3 4\n", "tests/1_ans": "7\n"})
    return joust("check", sums, name, "--tests-only", *more, **options)


def on_the_path(name, script):
    """The environment in which this script stands in for that command."""
    stand_in(Path("bin", name), script)
    return {"PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}"}


@pytest.mark.parametrize(
    "each, top",
    [
        ("abs(x)", ""),
        ("same(x)", "same(x) { return x; }"),
        ("first(&x)", "unsigned first(unsigned short *at) { return *at; }"),
    ],
    ids=["no include", "no types", "another pointer"],
)
def test_c_that_only_the_newest_compilers_refuse_is_built(each, top):
    assert "1/1" in marked("a.c", adding(each, top, "for (int i = 0; i < 1; i++);")).stdout


@pytest.mark.full
@pytest.mark.parametrize(
    "top, each",
    [
        ("#include <bits/stdc++.h>", "std::__gcd(x, x) + std::__lg(9) - 3"),
        ("#include <algorithm>", "std::__gcd(2 * x, 3 * x)"),
        ("#include <bits/stdc++.h>", "(assert(x > 0), x)"),
        ("#include <string>", "uint64_t(x)"),
    ],
    ids=["gcd and lg", "gcd from algorithm", "assert", "uint64_t"],
)
def test_what_the_judges_library_declares_is_there(top, each):
    assert "1/1" in marked("a.cpp", adding(each, top)).stdout


def test_a_program_may_start_a_thread():
    source = adding(top="#include <thread>", more="std::thread([] {}).join();")
    assert "1/1" in marked("a.cpp", source).stdout


@pytest.mark.parametrize("chosen, standard", [("", "201703"), ("-std=c++11", "201103")])
def test_a_compiler_that_defaults_to_cpp98_gets_cpp17_unless_the_user_chose(chosen, standard):
    stand_in("old-c++", f'exec {CXX} -std=gnu++98 "$@"')
    source = adding(f"x + __cplusplus - {standard}")
    assert "1/1" in marked("a.cpp", source, env={"CXX": f"./old-c++ {chosen}"}).stdout


@pytest.mark.full
@pytest.mark.parametrize(
    "top, more",
    [
        ("#include <bitset>", "static std::bitset<128> b; volatile int at = 200; b[at] = 1;"),
        ("#include <vector>", "std::vector<long> a(2); a.reserve(9); a[3] = 1;"),
        ("#include <string>", 'std::string s = "ab"; s[5] = 1;'),
        ("#include <array>", "struct { std::array<int, 2> a, b; } s{}; s.a[2] = 1;"),
        ("#include <vector>", "std::vector<long> a(2); a.reserve(9); long *end = &a[2]; *end = 1;"),
        ("", 'int t[2][3] = {}; volatile int at = 3; sscanf("1", "%d", &at), t[0][at + 2] = 1;'),
        ("", "int t[2][3] = {}; volatile int at = 4; *(&t[0][0] + 1) = t[0][at];"),
    ],
    ids=["bitset", "vector", "short string", "array", "by address", "row", "beside an address"],
)
def test_a_write_past_a_container_is_undefined_behaviour(top, more):
    sums = folder(mine_cpp=adding(top=top, more=more))
    found = joust_json("check", sums, "mine.cpp", *FEW, status=1)
    assert found["verdict"] == "UB" and "mine.cpp" in found["warning"]


@pytest.mark.parametrize(
    "name, more",
    quick_for(
        ["vector"],
        [
            ("vector", "std::vector<int> a(3); std::sort(&a[0], &a[3]);"),
            ("empty vector", "std::vector<int> a; std::sort(&a[0], &a[0] + a.size());"),
            ("array", "std::array<int, 3> a{}; auto *end = &(a[3]); std::sort(a.data(), end);"),
            ("table", "int t[2][3]; volatile int k = 2; std::fill(&t[0][0], &t[k][0], 1);"),
            ("rows", "int t[2][3]; volatile int k = 2; std::fill(t[0], t[k], 1);"),
        ],
    ),
)
def test_an_address_past_the_end_is_at_most_a_warning(name, more):
    top = "#include <algorithm>\n#include <array>\n#include <vector>"
    found = joust_json("check", folder(mine_cpp=adding(top=top, more=more)), "mine.cpp", *FEW)
    assert found["verdict"] == "AC"
    if name == "vector":
        assert "mine.cpp:5: an index is past the end of a container, but no" in found["warning"]


@pytest.mark.full
def test_the_address_may_be_taken_in_a_header():
    top = '#include <algorithm>\n#include <vector>\n#include "own.h"'
    sums = folder(
        mine_cpp=adding(top=top, more="std::vector<int> a(3); SORT(a, 3);"),
        own_h="#define SORT(a, n) std::sort(&a[0], &a[n])\n",
    )
    assert joust_json("check", sums, "mine.cpp", *FEW)["verdict"] == "AC"


@pytest.mark.full
@pytest.mark.parametrize(
    "access",
    ['std::string s = "ab"; s[5] = 1;', "struct { std::array<int, 2> a, b; } s{}; s.a[2] = 1;"],
    ids=["short string", "array"],
)
def test_an_address_on_one_line_does_not_excuse_an_access_on_another(access):
    top = """#include <algorithm>
#include <array>
#include <string>
void in_order() { std::array<int, 3> a{}; std::sort(&a[0], &a[3]); }"""
    sums = folder(mine_cpp=adding(top=top, more=f"in_order(); {access}"))
    found = joust_json("check", sums, "mine.cpp", *FEW, status=1)
    assert found["verdict"] == "UB" and "mine.cpp:6: " in found["warning"]


@pytest.mark.parametrize(
    "start",
    [
        "import threading\nthreading.Thread(target=main).start()",
        "import _thread\nlock = _thread.allocate_lock()\nlock.acquire()\n"
        "_thread.start_new_thread(lambda: (main(), lock.release()), ())\nlock.acquire()",
    ],
    ids=["threading", "_thread"],
)
def test_lines_that_ran_in_a_thread_are_not_called_unreached(start):
    source = f"def main():\n    print(input())\n{start}\n"
    sums = folder(input_spec="n in 1..3\n", brute_py="print(input())", mine_py=source)
    found = joust_json("check", sums, "mine.py", *LEARNING)  # it ends once all three have been sent
    assert found["cases"] == 3 and found["unreached_lines"] is None


OLD_JAVA = """[ "$1" != -version ] || exec echo 'openjdk version "1.7.0_80"'
echo java.lang.UnsupportedClassVersionError >&2; exit 1"""


def test_a_java_that_is_older_than_javac_gives_way_to_the_one_that_came_with_javac():
    needs("javac")
    assert "1/1" in marked("Main.java", JAVA, env=on_the_path("java", OLD_JAVA)).stdout


def test_with_no_java_that_is_new_enough_nobody_is_blamed():
    needs("javac")
    on_the_path("javac", f'exec {shutil.which("javac")} "$@"')
    done = marked("Main.java", JAVA, env=on_the_path("java", OLD_JAVA), status=2)
    assert "no `java` of that version" in done.stderr and done.stdout == ""


@pytest.mark.parametrize(
    "tool, name", [("javac", "a.java"), ("rustc", "a.rs"), ("node", "a.js"), ("cc", "a.c")]
)
def test_a_tool_that_is_only_a_stub_rejects_nobody_and_the_class_is_still_marked(tool, name):
    env = on_the_path(tool, "echo Unable to locate it. >&2; exit 1") | {"CC": "cc"}
    Path(name).write_text("It does not matter.")
    sums = folder(**{"tests/1_in": "1\n3\n"})
    done = joust("check", sums, name, "mine.py", "--tests-only", "--json", env=env, status=2)
    assert "Unable to locate it." in done.stderr and "To install it" in done.stderr
    assert json.loads(done.stdout)["program"] == "mine"


def test_a_compiler_that_cannot_link_gives_no_compile_error():
    stand_in("no-linker", f'[ "$1" != -E ] || exec {CC} "$@"; echo ld: not found >&2; exit 1')
    done = marked("a.c", adding(), env={"CC": "./no-linker"}, status=2)
    assert "even an empty program" in done.stderr and "ld: not found" in done.stderr
    assert done.stdout == ""


def test_a_missing_part_of_gccs_library_is_named_as_that():
    said = marked("a.cpp", "#include <ext/absent>\n", status=2).stderr
    assert "a part of GCC's library" in said and "--cflags" not in said


def test_each_flag_reaches_only_its_own_languages_compiler():
    needs("javac")
    Path("lib").mkdir()
    Path("lib/one.h").write_text("#define ONE 1\n")
    sources = {
        "a.c": adding("x * ONE + (__STDC_VERSION__ != 199901)", "#include <one.h>"),
        "b.cpp": adding("x * ONE + (__cplusplus != 201103)", "#include <one.h>"),
        "c.java": JAVA,
    }
    for name, source in sources.items():
        Path(name).write_text(source)
    flags = "--cflags=-I lib -std=c99 -Werror=vla -std=c++11 -encoding ascii -Wno-unused"
    sums = folder(**{"tests/1_in": "1\n3\n"})
    done = joust("check", sums, *sources, "--tests-only", flags)
    assert done.stdout.count("1/1") == 3 and "c.java -encoding ascii" in done.stderr
    assert "javac does not get the flags that are for C and C++: -I lib" in done.stderr


@pytest.mark.full
def test_rustc_gets_its_own_flags():
    needs("rustc")
    source = 'fn main() { println!("{}", if cfg!(seven) { 7 } else { 0 }); }'
    flags = "--cflags=-O3 -C opt-level=1 --cfg seven --edition 2018"
    assert "1/1" in marked("a.rs", source, flags).stdout


def test_javac_does_not_depend_on_the_users_locale():
    needs("javac")
    env = {"XDG_CACHE_HOME": str(Path("zoë").absolute()), "LC_ALL": "C"}
    assert "1/1" in marked("Main.java", JAVA, env=env).stdout


def test_a_compilers_temporary_files_go_with_joust(scratch):
    """The stand-in makes one and is then ended, as by Ctrl-C."""
    script = f'[ "$1" != -E ] || exec {CC} "$@"; touch "$TMPDIR/left"; : >started; sleep 999'
    stand_in("slow-cc", script)
    env = {**os.environ, "CC": "./slow-cc", "XDG_CACHE_HOME": str(Path("cache").absolute())}
    call = [os.environ["JOUST"], "check", folder(mine_c=adding()), "mine.c"]
    with subprocess.Popen(call, env=env) as running:
        wait_until(lambda: Path("started").exists())
        running.terminate()
    assert list(Path().rglob("left")) == []


# ---- Flags that choose, and flags that are wrong


def test_what_the_judges_declare_is_there_in_every_standard():
    top = "#include <algorithm>\nint data[1]; using namespace std;"
    source = adding("__gcd(x, x) + data[0]", top, "if (data[0]) random_shuffle(data, data + 1);")
    assert "1/1" in marked("old.cpp", source).stdout


@pytest.mark.parametrize("flags", ["-std=c89 -pedantic-errors", "-Wall -Werror"])
def test_a_standard_that_the_user_chose_is_not_overridden(flags):
    source = adding("abs(x)", more="for (int i = 0; i < 1; i++) {}")
    assert "CE" in marked("a.c", source, "--cflags", flags, status=None).stdout


def test_a_flag_that_the_compiler_refuses_is_not_the_programs_fault():
    done = marked("a.c", adding(), "--cflags", "-Xmx512m", status=2)
    assert "with the flags -Xmx512m" in done.stderr and "CE" not in done.stdout


def test_a_class_path_serves_the_run_too():
    needs("javac")
    Path("lib").mkdir()
    Path("lib/Lib.java").write_text("public class Lib { static int same(int x) { return x; } }")
    subprocess.run(["javac", "lib/Lib.java"], check=True)
    done = marked("Main.java", JAVA.replace("(sum)", "(Lib.same(sum))"), "--cflags", "-cp lib")
    assert "1/1" in done.stdout and "once more" not in done.stderr


def test_sanitizers_that_cannot_start_are_not_said_to_have_looked():
    breaking = 'case "$*" in *-fsanitize*) set -- "$@" -Wl,--dynamic-linker=/absent;; esac'
    stand_in(Path("broken-cc"), f'{breaking}\nexec {CC} "$@"')
    Path("a.c").write_text(adding())
    said = joust("check", folder(), "a.c", *FEW, env={"CC": "./broken-cc"}).stdout
    assert "Undefined behaviour was not looked for" in said
