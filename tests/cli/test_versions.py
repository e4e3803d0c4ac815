"""`joust compare` on two sources: failures at the largest size, marked parts, steps and memory.

A difference in time is made by sleeping, so that it does not depend on the machine's speed.
"""
import csv
import json
from pathlib import Path

import pytest
from conftest import joust, needs, needs_plain_build, quick_for, refusal
from folders import folder

SPEC = "n in 1..1000\na[n] in 1..9\n"
C = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(void) {
    int n;
    scanf("%%d", &n);
%s
    printf("%%d\\n", n);
}
"""
RUST = """fn nap(ms: u64) { std::thread::sleep(std::time::Duration::from_millis(ms)); }
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
%s
    println!("{}", line.trim());
}
"""
SOURCES = {"c": C, "cpp": C, "rs": RUST, "py": "import time\nn = int(input())\n%s\nprint(n)\n"}
NAPS = {"rs": "nap({});", "py": "time.sleep({} / 1000)"}


def versions(old, new, ending="c"):
    """The arguments that compare two programs, which print n after running these lines."""
    Path(f"old.{ending}").write_text(SOURCES[ending] % old)
    Path(f"new.{ending}").write_text(SOURCES[ending] % new)
    path = folder(input_spec=SPEC, brute_py=None, mine_py=None)
    return "compare", f"old.{ending}", f"new.{ending}", path


def loop(rounds):
    return f"for (volatile long i = 0; i < {rounds}; i++) {{}}"


ONE_FAMILY = ("--family", "uniform")


@pytest.mark.parametrize(
    "fault, words",
    quick_for(
        ["abort();"],
        [
            ("abort();", "the new version fails: run-time error"),
            ("n++;", "different answers"),
            ("for (;;) {}", "the new version fails: time limit"),
            ("for (;;) *(volatile char *)memset(malloc(9999), 1, 9999) = 2;", "fails: memory"),
        ],
    ),
)
@pytest.mark.full
def test_a_version_that_fails_only_on_the_largest_input_is_the_first_line(fault, words):
    call = versions("usleep(n * 200);", f"if (n == 1000) {{ {fault} }}")
    said = joust(*call, *ONE_FAMILY, "--seconds", 0.1, "--time-limit", 1, status=1).stdout
    first, second = said.splitlines()[:2]
    assert first.startswith("On uniform at size 1000") and words in first
    assert "joust gen" in second and "1 FAILED" in said


@pytest.mark.full
def test_a_long_start_up_does_not_shrink_the_input():
    call = versions("usleep(150000);", "usleep(150000 + 400 * n * (n > 100));")
    said = joust(*call, *ONE_FAMILY, "--seconds", 0.1, "--json", status=1).stdout
    rows = [json.loads(line) for line in said.splitlines()]
    assert (rows[0]["size"], rows[0]["verdict"], rows[0]["cause"]) == (1000, "slower", None)


@pytest.mark.full
def test_an_old_version_that_is_too_slow_is_no_finding():
    call = versions("while (n == 1000) {}", "")
    said = joust(*call, *ONE_FAMILY, "--seconds", 0.1, "--threshold", 1000).stdout
    assert said.startswith("On uniform at size 1000, the old version was stopped")


def test_the_users_own_file_is_the_only_input():
    call = versions("", "if (n == 777) abort();")
    Path("mine.in").write_text("777\r\n" + " ".join("1" * 777) + "\r\n")
    assert joust(*call, "--input", "mine.in", status=1).stdout.startswith("On mine.in, the new")
    assert "--input" in refusal(*call, "--input", "mine.in", "--size", 5)
    timing = ("--input", "mine.in", "--seconds", 0.1, "--out", "out")
    joust("bench", call[-1], "--reference", "old.c", *timing)
    rows = csv.DictReader(Path("out/samples.csv").read_text().splitlines())
    assert {(row["variant"], row["family"]) for row in rows} == {("old", "mine.in")}


def test_named_inputs_are_said_to_leave_the_largest_untried():
    call = versions("", "if (n == 1000) abort();")
    said = joust(*call, *ONE_FAMILY, "--size", 9, "--seconds", 0.1, "--threshold", 100000).stdout
    assert "Only the inputs that you named were compared" in said


@pytest.mark.full
def test_a_slowdown_that_does_not_decide_gets_a_warning():
    said = joust(*versions("", "usleep(300000);"), *ONE_FAMILY, "--by", "memory").stdout
    assert "Warning: on uniform at size 1000 the whole program takes" in said


def marked(ending, outside, inside):
    """It sleeps so many milliseconds outside the marks, and then twice between them."""
    nap, comment = NAPS.get(ending, "usleep({} * 1000);"), "#" if ending == "py" else "//"
    one_pass = [f"{comment} joust:start", nap.format(inside), f"{comment} joust:stop"]
    return "\n".join([nap.format(outside), *one_pass, *one_pass])


@pytest.mark.parametrize("ending", quick_for(["c"], list(SOURCES)))
def test_the_marked_part_decides(ending):
    needs("rustc" if ending == "rs" else "cc")
    call = versions(marked(ending, 100, 1), marked(ending, 0, 20), ending)
    if ending == "rs":
        Path("beside.rs").write_text("")
        Path("new.rs").write_text("mod beside;\n" + Path("new.rs").read_text())
    before = Path(f"new.{ending}").read_text()
    more = ("--size", 1000, "--seconds", 200, "--json")
    done = joust(*call, *ONE_FAMILY, *more, status=1)
    row = json.loads(done.stdout)
    assert (row["part"], row["verdict"]) == ("marked", "slower") and row["whole_ratio"] < 1
    assert Path(f"new.{ending}").read_text() == before


@pytest.mark.parametrize(
    "lines, cause",
    [
        ("// joust:start", "has the comment joust:start, but no joust:stop"),
        ("n += 0; // joust:start\n// joust:stop", "new.c:8: the comment joust:start must stand"),
        ("if (n < 0) {\n/* joust:start */\n/* joust:stop */\n}", "never reaches"),
        ("// joust:stop\n// joust: start", "joust:stop before joust:start"),
        ("n += 0 +\n// joust:start\n0;\n// joust:stop", "where a statement may"),
    ],
)
@pytest.mark.full
def test_marks_that_cannot_be_timed_get_a_clear_error(lines, cause):
    call = versions("// joust:start\n// joust:stop", lines)
    assert cause in joust(*call, *ONE_FAMILY, "--size", 9, status=2).stderr


def test_bench_gives_the_marked_part_rows_of_its_own():
    path = versions(marked("c", 30, 2), "")[-1]
    call = ("bench", path, "--reference", "old.c", *ONE_FAMILY, "--size", 9, "--seconds", 0.1)
    assert "in its marked part" in joust(*call, "--out", "out").stdout
    joust("report", "out")
    rows = csv.DictReader(Path("out/summary.csv").read_text().splitlines())
    times = {row["part"]: float(row["median"]) for row in rows}
    assert 0.004 <= times["marked"] and 0.034 <= times["process"] and len(times) == 2
    assert "Marked part" in Path("out/README.md").read_text()


@needs_plain_build
@pytest.mark.parametrize("rounds, status", quick_for([1035000], [(1000000, 0), (1035000, 1)]))
def test_by_steps_three_per_cent_is_caught_and_no_change_is_not(rounds, status):
    needs("valgrind")
    call = versions(loop(1000000), loop(rounds))
    done = joust(*call, *ONE_FAMILY, "--by", "steps", "--json", status=status)
    assert json.loads(done.stdout)["steps_ratio"] == pytest.approx(rounds / 1e6, abs=0.003)


@needs_plain_build
@pytest.mark.full
def test_steps_are_counted_between_the_marks_only():
    needs("valgrind")
    inside = "{}\n// joust:start\n{}\n// joust:stop\n{}"
    old = inside.format(loop(900000), loop(100000), loop(0))
    call = versions(old, inside.format(loop(0), loop(200000), loop(500000)))
    done = joust(*call, *ONE_FAMILY, "--by", "steps", "--json", status=1)
    assert json.loads(done.stdout)["steps_ratio"] == pytest.approx(2, abs=0.02)


@pytest.mark.full
def test_by_memory_and_as_markdown():
    call = versions("", "static volatile char big[99 << 20]; memset((char *)big, n, sizeof big);")
    said = joust(*call, *ONE_FAMILY, "--by", "memory", "--markdown", status=1).stdout
    assert said.startswith("| Problem |") and "| more memory |" in said
    assert "time, steps or memory" in refusal(*call, "--by", "size")


@pytest.mark.full
@needs_plain_build
def test_a_clear_difference_ends_with_its_cause_and_its_line():
    needs("valgrind")
    call = versions(f"{loop(2000000)}\n", f"{loop(2000000)}\n{loop(40000000)}")
    said = joust(*call, *ONE_FAMILY, "--size", 9, "--seconds", 200, status=1).stdout
    assert said.endswith("times the instructions, at new.c:9.\n")


@pytest.mark.full
@needs_plain_build
def test_where_reading_is_most_of_the_steps_the_marks_are_shown():
    needs("valgrind")
    source = '#include <stdio.h>\nint main(void) { int x; while (scanf("%d", &x) > 0) {} }\n'
    spec = "n in 1..5000\na[n] in 1..1e9\n"
    path = folder(input_spec=spec, brute_py=None, mine_py=None, old_c=source, new_c=source)
    call = ("compare", "sum/old.c", "sum/new.c", path, *ONE_FAMILY, "--by", "steps")
    assert "// joust:start" in joust(*call).stdout


@pytest.mark.full
def test_a_configuration_can_change_the_compiler():
    needs("clang")
    path = versions("", "")[-1]
    configs = ("--config", "gcc=--cc gcc", "--config", "clang=--cc clang")
    Path(path, "brute.py").write_text("print(input())")
    joust("bench", path, "old.c", *configs, *ONE_FAMILY, "--size", 9, "--quick", "--out", "out")
    variants = json.loads(Path("out/run.json").read_text())["problems"][0]["variants"]
    assert {v["name"]: "clang" in v["tool"] for v in variants[1:]} == {
        "old:gcc": False,
        "old:clang": True,
    }
