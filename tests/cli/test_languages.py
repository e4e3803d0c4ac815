"""Programs as people write them. Each prints twice the number that it reads."""
import json
import os
import re
import resource
import subprocess
from pathlib import Path

import pytest
from conftest import HAS_LINUX_CODE, ROOT, joust, joust_json, limit, needs, quick_for

BRIEF = ("--cases", 3)
JAVA = """import java.util.Scanner;
public class Doubler {
    public static void main(String[] arguments) {
        for (int i = 0; i < 2000; i++) new byte[1 << 20].clone();
        System.out.println(2 * new Scanner(System.in).nextInt());
    }
}"""
C = '#include <stdio.h>\n%s\nint main(void) { int n; %s; printf("%%d\\n", 2 * n); %s; }\n'
SCANF = 'scanf("%d", &n)'
GETS = 'char line[99]; gets(line); sscanf(line, "%d", &n)'

LANGUAGES = {
    "some one.java": ("javac", "package a.b;\n" + JAVA),
    "a.js": ("node", "console.log(2 * require('fs').readFileSync(0, 'utf8'))"),
    "a.pas": ("fpc", "var n: longint; begin readln(n); writeln(2 * n) end."),
    "a.go": (
        "go",
        'package main\nimport "fmt"\nfunc main() { n := 0; fmt.Scan(&n); fmt.Println(2 * n) }',
    ),
    "a-1.rs": (
        "rustc",
        """fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
        println!("{}", 2 * s.trim().parse::<i32>().unwrap()); }""",
    ),
}
DIALECTS = {
    "gets.c": C % ("", GETS, "return 0"),
    "bool.c": C % ("typedef enum { false, true } bool;", SCANF, "return false"),
    "implicit.c": 'main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); return 0; }',
    "gets.cpp": C % ("", GETS, "return 0"),
    "cpp20.cpp": C
    % ("#include <bits/stdc++.h>\nconsteval int f() { return 0; }", SCANF, "return f()"),
    "cpp23.cpp": C
    % ("#include <utility>\nenum class E { a };", SCANF, "return std::to_underlying(E::a)"),
}
HABITS = {
    "judge.c": C
    % ("", f'\n#ifndef ONLINE_JUDGE\nfreopen("/absent", "r", stdin);\n#endif\n{SCANF}', ""),
    "path.py": "import os\nprint(2 * int(input()), file=open(os.environ['OUTPUT_PATH'], 'w'))",
    "files.c": C
    % ("", f'freopen("Text/MUS.in", "r", stdin); freopen("MUS.out", "w", stdout); {SCANF}', ""),
    "files.py": "open('output.txt', 'w').write(str(2 * int(open('input.txt').read())))",
    "loud.py": "import os\nn = int(input())\nos.write(2, b'x' * (n == 2) * 2**28)\nprint(2 * n)",
}


@pytest.fixture(autouse=True)
def twice(in_own_folder):
    Path("twice").mkdir()
    Path("twice/input.spec").write_text("n in 1..3\n")
    Path("twice/brute.py").write_text("print(2 * int(input()))")


def check(name, source, *more, status=0, **options):
    Path(name).write_text(source)
    return joust("check", "twice", name, *BRIEF, *more, status=status, **options)


@pytest.mark.parametrize("name", quick_for(["a.js"], LANGUAGES))
def test_a_language_is_built_run_and_judged(name):
    tool, source = LANGUAGES[name]
    needs(tool)
    check(name, source)
    assert check(name, source.replace("2 *", "3 *"), status=1).stdout.startswith("WA")


@pytest.mark.full
def test_pypy_by_choice():
    needs("pypy3")
    check("a.py", "import __pypy__\nprint(2 * int(input()))", "--python", "pypy3")


@pytest.mark.full
def test_java_as_a_command_finds_its_classes():
    needs("javac")
    Path("Doubler.java").write_text(JAVA)
    subprocess.run(["javac", "Doubler.java"], check=True)
    joust("check", "twice", *BRIEF, "--", "java", "Doubler")


@pytest.mark.parametrize("name", quick_for(["gets.c"], DIALECTS))
def test_each_dialect_compiles(name):
    check(name, DIALECTS[name])


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_needs_no_option(name):
    check(name, HABITS[name], "--memory-limit", 1024)


def test_files_may_be_in_folders():
    source = "name = 'T/a'\nopen(name + '.o', 'w').write(str(2 * int(open(name + '.i').read())))"
    check("a.py", source, "--files", "T/a.i,T/a.o")


def test_a_missing_toolchain_comes_with_its_command_and_rejects_nobody(path_without):
    env = {"PATH": path_without("fpc")}
    said = check("a.pas", LANGUAGES["a.pas"][1], env=env, status=2).stderr
    assert "cannot run the compiler fpc" in said and "To install it" in said
    done = joust("check", "twice", "a.pas", "twice/brute.py", *BRIEF, env=env, status=2)
    assert "brute    AC" in done.stdout and "CE" not in done.stdout


def test_a_build_is_kept_until_anything_in_it_changes():
    source = C % ('#include "factor.h"', f"{SCANF}; n *= FACTOR", "")
    Path("factor.h").write_text("#define FACTOR 1\n")
    assert "(cached)" not in check("a.c", source).stderr
    assert "(cached)" in check("a.c", source).stderr
    assert "(cached)" not in check("a.c", source, "--cflags=-O1").stderr
    Path("factor.h").write_text("#define FACTOR 2\n")
    check("a.c", source, status=1)


NOISE = 'for (int i = 0; i < 99999; i++) fputs("step\\n", stderr)'


@pytest.mark.parametrize(
    "name, source, status, cause",
    [
        ("a.c", C % ("#include <assert.h>", f"{SCANF}; {NOISE}; assert(n < 0)", ""), 1, "n < 0"),
        ("a.c", C % ("int a[3];", f"{SCANF}; {NOISE}; volatile int b = a[n + 3]", ""), 1, "a.c:3:"),
        ("a.py", "def f(): return g()\ndef g(): return f()\nf()", 1, "RecursionError"),
        ("a.c", C % ("int absent(void);", SCANF, "return absent()"), 2, "absent"),
        ("a.c", C % ("", SCANF, "return 3"), 1, "`return 0`"),
    ],
)
def test_the_message_names_the_cause(name, source, status, cause):
    done = check(name, source, status=status)
    assert cause in done.stdout + done.stderr


def test_a_program_that_sleeps_is_told_from_one_that_works():
    Path("a.py").write_text("import time\ntime.sleep(999)")
    call = ("check", "twice", "a.py", "--input", "-", "--time-limit", 0.3)
    said = joust(*call, stdin="1\n", status=1).stdout
    assert ("slept or waited" if HAS_LINUX_CODE else "by the clock") in said


@pytest.mark.parametrize("in_a_shell", [False, True])
def test_a_busy_loop_is_never_said_to_have_slept(in_a_shell):
    command = ["sh", "-c", "while :; do :; done"]
    command = ["sh", "-c", '"$@"; exit', "sh", *command] if in_a_shell else command
    call = ("check", "twice", "--input", "-", "--time-limit", 0.05, "--", *command)
    said = joust(*call, stdin="1\n", status=1).stdout
    assert said.startswith("TLE") and "slept" not in said


def test_time_spent_waiting_is_not_cpu_time():
    Path("one.in").write_text("1\n")
    source = "import time\ntime.sleep(1.2)\nprint(2 * int(input()))"
    Path("a.py").write_text(source)
    call = ("check", "twice", "a.py", "--input", "one.in", "--time-limit", 1)
    assert joust_json(*call)["seconds"] >= 1.2


def test_a_program_that_never_reads_is_given_no_format():
    found = json.loads(joust("check", "snakes", "--json", "--", "echo", 3, status=1).stdout)
    assert found["format"] is None and "--format" not in found["repeat"]


def test_an_output_file_that_is_a_pipe_does_not_hang_the_check():
    said = joust("check", "duel", "--format", "poi", "--", "mkfifo", "duel.out", status=1).stdout
    assert said.startswith("WA")


def test_a_warning_is_saved_under_json_too():
    wraps = f"{SCANF}; volatile int big = 2147483647; big += n"
    found = json.loads(check("a.c", C % ("", wraps, ""), "--json").stdout)
    joust("validate", "twice", found["warning_file"])


def test_a_counterexample_that_cannot_be_saved_here_is_kept_elsewhere(scratch):
    source = Path("a.py").absolute()
    source.write_text("print(0)")
    first = joust_json("check", "twice", source, status=1)["file"]
    os.remove(first)
    os.mkdir(first)
    done = joust("check", "twice", source, status=1)
    assert f"cannot save {first}" in done.stderr and (scratch / first).read_text() == "1\n"


SMALL_STACK = {"preexec_fn": limit(resource.RLIMIT_STACK, 8 << 20)}
DEEP = "int deep(int n) { return n > 0 ? 1 + deep(n - 1) % 999 : 0; }"


def test_the_stack_that_was_granted_is_stated():
    said = check("a.c", C % ("", SCANF, ""), **SMALL_STACK).stdout
    assert "256 MB of memory, 8 MB of stack" in said


@pytest.mark.parametrize("how", [("--input", "twice/tests/1.in"), ("--tests-only",)])
@pytest.mark.parametrize(
    "tool, name, source",
    [
        ("cc", "a.c", C % (DEEP, SCANF, "return deep(n << 21) < 0")),
        ("node", "a.js", "const deep = n => n && 1 + deep(n - 1); console.log(2 + 0 * deep(1e6))"),
    ],
    ids=["C", "JavaScript"],
)
def test_a_crash_on_a_small_stack_says_that_a_judge_may_give_more(tool, name, source, how):
    needs(tool)
    Path("twice/tests").mkdir()
    Path("twice/tests/1.in").write_text("1\n")
    Path(name).write_text(source)
    done = joust("check", "twice", name, *how, status=1, **SMALL_STACK)
    assert "only 8 MB of stack, where a judge may give 256 MB" in done.stdout + done.stderr


@pytest.mark.full
@pytest.mark.parametrize("crash", ["*(volatile int *)0 = n", "__builtin_abort()"])
def test_a_crash_with_another_cause_is_not_put_down_to_the_stack(crash):
    Path("a.c").write_text(C % ("", SCANF, crash))
    done = joust("check", "twice", "a.c", "--cases", 5, status=1, **SMALL_STACK)
    assert done.stdout.startswith("RE") and "recurses deeply" not in done.stdout
    assert "--files" not in done.stdout


@pytest.mark.full
def test_java_is_not_bound_by_the_systems_stack():
    needs("javac")
    source = re.sub(r"for \(.*", "deep(999999);", JAVA)
    source = source.replace("    public static", f"static {DEEP} public static")
    assert "of stack" not in check("a.java", source, **SMALL_STACK).stdout


@pytest.mark.full
def test_the_supplied_header_stands_in_for_the_librarys():
    header = f'#include "{ROOT}/scripts/include/bits/stdc++.h"'
    check("a.cpp", C % (header, "std::cin >> n; n = *std::set<int>{n}.begin()", ""))
