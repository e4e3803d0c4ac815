"""No AC without evidence, and no blame without proof."""
import json
import os
from pathlib import Path

import pytest
from conftest import joust, joust_json, longer_until, needs, quick_for, refusal
from folders import GEN, NO_TIME, READ, SUM, folder, wrong_if

LARGE = "n in 1..2e5\na[n] in 1..1e5\n"
GIVES_UP = f"{READ}if n > 300: raise MemoryError\nprint(sum(a))\n"


def in_c(body, top=""):
    return (
        f"#include <stdio.h>\n#include <stdlib.h>\n{top}\n"
        'int main(void) { int n, x; long long total = 0; scanf("%d", &n);\n'
        f'{body}\nprintf("%lld\\n", total); }}\n'
    )


EACH = 'for (int i = 0; i < n && scanf("%d", &x); i++)'
HASHES = f'int hash = 7; {EACH} hash = hash * 1000003 + x, total += x; if (hash == 5) puts("");'
NARROW_SUM = in_c(f"int sum = 0; {EACH} sum += x; total = sum;")


@pytest.mark.parametrize("budget", [NO_TIME, ("--cases", 1)])
def test_a_largest_input_is_run_however_short_the_search(budget):
    sums = folder(input_spec="n in 1..5000\na[n] in 1..9\n", mine_py=wrong_if("n > 4000"))
    assert joust_json("check", sums, "mine.py", *budget, status=1)["verdict"] == "WA"


def test_with_no_largest_input_there_is_no_verdict():
    sums = folder(validator_py="exit(int(input()) > 20)")
    said = joust("check", sums, "mine.py", "--cases", 30, status=2)
    assert "none of the largest inputs" in said.stderr and not said.stdout


def test_the_first_line_says_when_no_answer_was_compared():
    said = joust("check", folder(brute_py=None), "mine.py", "--cases", 30).stdout
    assert said.splitlines()[0].endswith("no answer was compared")


UNDEFINED = {
    "heap.c": in_c(f"int *a = malloc(n * 4); {EACH} total += a[i + 1] = x;"),
    "freed.c": in_c(f"volatile int *a = malloc(4); free((int *)a); {EACH} total += x; *a;"),
    "stack.c": in_c(f"volatile int seen[50000]; {EACH} total += x + seen[x];"),
    "unset.c": in_c(f"volatile int *seen = malloc(1 << 20); {EACH} total += x + seen[9000 + x];"),
    "vector.cpp": in_c(
        f"std::vector<int> a; a.reserve(99); {EACH} total += a[i] = x;", "#include <vector>"
    ),
}


@pytest.mark.parametrize("name", quick_for(["heap.c", "unset.c"], UNDEFINED))
def test_a_memory_error_is_a_verdict_with_its_line_and_a_small_input(name):
    if name in ("stack.c", "unset.c"):
        needs("valgrind")
    sums = folder(input_spec="n in 1..5\na[n] in 1..100\n")
    Path(name).write_text(UNDEFINED[name])
    found = joust_json("check", sums, name, "--cases", 30, status=1)
    assert (found["verdict"], found["input"]) == ("UB", "1\n1\n")
    assert found["warning"].startswith((f"{name}:5:", f"{name}:6:"))
    assert joust("check", sums, name, "--input", found["file"], status=1).stdout.startswith("UB")
    Path("sum/tests/1.in").write_text("1\n1\n")
    assert "1/1" in joust("check", sums, name, "--tests-only").stdout


@pytest.mark.full
def test_an_overflow_that_nobody_can_check_is_undefined_behaviour():
    sums = folder(input_spec=LARGE, brute_py=GIVES_UP, mine_py=None, narrow_c=NARROW_SUM)
    found = joust_json("check", sums, "narrow.c", "--cases", 30, status=1)
    assert found["verdict"] == "UB" and "narrow.c:5: signed integer overflow" in found["warning"]


def test_an_overflow_that_is_seen_to_be_harmless_is_a_warning_at_every_size():
    sums = folder(input_spec=LARGE, brute_py=GIVES_UP, mine_py=None, hash_c=in_c(HASHES))
    found = joust_json("check", sums, "hash.c", "--cases", 30)
    assert found["verdict"] == "AC" and "hash.c:5: signed integer overflow" in found["warning"]


def test_a_program_that_draws_random_numbers_has_not_used_unset_memory():
    draws = in_c(f"{EACH} total += x; total += 10000 * (clock() % 97);", "#include <time.h>")
    checker = "import sys\ngot, right = (int(open(p).read()) for p in sys.argv[2:])\n"
    sums = folder(draws_c=draws, checker_py=checker + "exit(got % 10000 != right)")
    assert joust_json("check", sums, "draws.c", "--cases", 40)["warning"] is None


def test_earlier_attempts_cannot_outvote_a_program():
    off, brute = wrong_if("n > 45"), GIVES_UP.replace("300", "45")
    sums = folder(brute_py=brute, first_py=off, second_py=off)
    assert joust_json("check", sums, "mine.py", "--cases", 150, status=1)["verdict"] == "DISPUTED"


def test_a_solution_with_a_sanitizers_finding_has_no_vote():
    sums = folder(input_spec=LARGE, brute_py=GIVES_UP, first_c=NARROW_SUM, second_c=NARROW_SUM)
    assert joust_json("check", sums, "mine.py", "--cases", 30)["verdict"] == "AC"


def test_a_file_that_nothing_vouches_for_is_not_remembered():
    sums = folder(input_spec=None, gen_py=GEN)
    Path("typo").write_text("2\n1 x\n")
    joust("check", sums, "mine.py", "--input", "typo", status=1)
    found = longer_until(
        lambda found: found["cases"] > 20,
        lambda seconds: joust_json("check", sums, "mine.py", "--seconds", seconds),
    )
    assert found["verdict"] == "AC"


@pytest.mark.parametrize("says", ["'ok' if same else 'no'", "'AC' if same else 'WA'"])
@pytest.mark.parametrize("reads", ["str.split", "int"])
def test_a_checker_that_only_prints_its_verdict_is_refused(reads, says):
    same = f"{reads}(open(sys.argv[2]).read()) == {reads}(open(sys.argv[3]).read())"
    sums = folder(checker_py=f"import sys\nsame = {same}\nprint({says})", mine_py=wrong_if("n > 3"))
    said = joust("check", sums, "mine.py", "--cases", 200, status=2).stderr
    assert "checker.py" in said and "exit with 0 to accept" in said


def test_a_damaged_build_is_built_again(tmp_path):
    call = ("check", folder(mine_c=in_c(f"{EACH} total += x;")), "mine.c", "--cases", 5)
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    joust(*call, env=env)
    for program in tmp_path.glob("cache/joust/*/program"):
        program.write_bytes(program.read_bytes()[:3000])
    assert "(cached)" not in joust(*call, env=env).stderr


def test_a_new_header_earlier_on_the_path_is_a_change():
    sums = folder(mine_c=in_c(f"{EACH} total += x * TIMES;", "#include <times.h>"))
    call = ("check", sums, "mine.c", "--cases", 5, "--cflags", "-Ifirst -I second")
    for name, times, status in ("second", 1, 0), ("first", 2, 1):
        Path(name).mkdir()
        Path(name, "times.h").write_text(f"#define TIMES {times}\n")
        joust(*call, status=status)


FINALLY = {
    "Main.java": """import java.io.*; import java.util.*;
public class Main { public static void main(String[] words) throws Exception {
    Scanner in = new Scanner(System.in); int n = in.nextInt(), total = 0;
    for (int i = 0; i < n; i++) total += in.nextInt();
    PrintWriter out = new PrintWriter("sum.out");
    try { out.println(total); if (n == 3) System.exit(0); } finally { out.close(); } } }""",
    "main.js": """const fs = require('fs');
const [n, ...a] = fs.readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
try { if (n === 3) process.exit(0); }
finally { fs.writeSync(1, a.reduce((x, y) => x + y) + '\\n'); }""",
}


@pytest.mark.full
@pytest.mark.parametrize("name", FINALLY)
def test_an_exit_skips_finally_after_a_quick_start_too(name):
    needs("javac" if name.endswith("java") else "node")
    Path(name).write_text(FINALLY[name])
    found = joust_json("check", folder(), name, "--cases", 100, status=1)
    assert (found["verdict"], found["input"][0]) == ("WA", "3")


def test_a_python_program_meets_many_hash_seeds():
    log = str(Path("seeds").absolute())
    sums = folder(mine_py=f"print(hash('a'), file=open({log!r}, 'a'))\n{SUM}")
    joust("check", sums, "mine.py", "--cases", 100, "--jobs", 1)
    assert len(set(Path(log).read_text().split())) >= 6


def test_a_generator_that_uses_numpy_does_not_repeat_itself():
    draws = "import numpy\nprint(3)\nprint(*numpy.random.randint(1, 100, 3))\n"
    assert (
        joust_json("check", folder(input_spec=None, gen_py=draws), "mine.py", "--cases", 30)[
            "cases"
        ]
        >= 30
    )


def with_tests(**tests):
    sums = folder(input_spec=None, brute_py=None)
    for name, text in tests.items():
        Path(sums, "tests", name).parent.mkdir(parents=True, exist_ok=True)
        Path(sums, "tests", name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return sums


ONE_TEST = {"1.in": "1\n5\n", "1.out": "5\n"}


def write(sources):
    for name, text in sources.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    return list(sources)


def marks(*call, status=0):
    rows = joust("check", *call, "--tests-only", "--json", status=status).stdout.splitlines()
    return {row["program"]: row["passed"] for row in map(json.loads, rows)}


def test_rows_keep_their_owners():
    sources = write({"ann/main.py": SUM, "bo/main.py": "print(0)", "cy/Main.py": SUM})
    assert marks(with_tests(**ONE_TEST), *sources, status=1) == dict(zip(sources, [1, 0, 1]))


def test_a_student_does_not_see_a_classmates_files():
    sources = write(
        {
            "class/a.py": f"from fractions import Fraction\n{SUM}",
            "class/fractions.py": SUM,
            "class/b.c": in_c(f"{EACH} total += x;", '#include "math.h"'),
            "class/math.h": "#error",
        }
    )
    assert marks(with_tests(**ONE_TEST), *sources) == {"a": 1, "fractions": 1, "b": 1}


def test_a_student_keeps_a_header_but_cannot_include_a_classmates_program():
    sources = write(
        {
            "class/a.c": in_c(f"{EACH} total += SAME(x);", '#include "own.h"'),
            "class/own.h": "#define SAME(x) (x)\n",
            "class/b.c": '#include "a.c"\n',
        }
    )
    assert marks(with_tests(**ONE_TEST), *sources, status=1) == {"a": 1, "b": 0}


def test_no_test_is_dropped_for_its_letter_case_or_its_depth():
    deep = "a/b/c/d/e/f/g/3"
    more = {"2.IN": "1\n2\n", "2.Out": "2\n", f"{deep}.in": "1\n3\n", f"{deep}.ANS": "3\n"}
    sums = with_tests(**ONE_TEST, **more, **{"4.out": "1\n"})
    Path(sums, "tests/a/loop").symlink_to("..")
    done = joust("check", sums, "mine.py", "--tests-only")
    assert "3/3" in done.stdout and "answer: sum/tests/4.out." in done.stderr


def test_an_answer_in_utf16_is_refused_by_name():
    sums = with_tests(**{"1.in": "1\n5\n", "1.out": "5\n".encode("utf-16")})
    assert "1.out has a zero byte" in refusal("check", sums, "mine.py", "--tests-only")


@pytest.mark.parametrize("victim", ["a.py", "link.csv", "sum/tests/1.in", "sum/tests/1.out"])
def test_an_output_never_replaces_a_source_or_what_the_call_reads(victim):
    sums = with_tests(**ONE_TEST)
    write({"a.py": SUM, "b.py": SUM})
    Path("link.csv").symlink_to("a.py")
    before = Path(victim).read_text()
    joust("check", sums, "--tests-only", "--csv", victim, "b.py", status=2)
    assert Path(victim).read_text() == before


def test_solve_does_not_replace_its_input():
    Path("board").write_text("D4A3A8H1H8\n")
    assert "this command reads" in refusal("solve", "camelot", "board", "-o", "board")


def test_scratch_space_does_not_grow_with_the_class(scratch):
    sums = with_tests(**{"1.in": "100000\n" + "1 " * 100000, "1.out": "100000\n"})
    measures = f"import os\nos.system('du -sk {scratch} >> {Path.cwd()}/used')\n{SUM}"
    marks(sums, *write({f"s{i}.py": measures for i in range(12)}), "--jobs", 1)
    assert max(int(line.split()[0]) for line in Path("used").read_text().splitlines()) < 1000


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux has affinity")
def test_the_default_jobs_are_the_cores_that_joust_may_use():
    log = str(Path("servers").absolute())
    sums = folder(
        mine_py=f"import os\nprint(os.getcwd().split('/')[-2], file=open({log!r}, 'a'))\n{SUM}"
    )
    one_core = {min(os.sched_getaffinity(0))}
    joust(
        "check",
        sums,
        "mine.py",
        "--cases",
        60,
        preexec_fn=lambda: os.sched_setaffinity(0, one_core),
    )
    assert len(set(Path(log).read_text().split())) <= 2  # joust itself, and one worker
