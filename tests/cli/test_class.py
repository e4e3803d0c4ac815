"""Many programs at once: `check` and its table, `bench` and its plot, and `export`."""
import csv
import json
import shutil
from pathlib import Path

import judges
import pytest
from conftest import (
    EXAMPLES,
    JOUST,
    PROBLEMS,
    PROGRAMS,
    contents,
    joust,
    joust_json,
    quick_for,
    refusal,
    variants,
)
from folders import NO_TIME

RIGHT = (PROGRAMS / "snakes.c").read_text()
CLASS = {
    "ann.c": RIGHT,
    "=1+1, bob.c": "#define NOT_CLEARED\n" + RIGHT,
    "cy.c": "not C",
    "dee.c": "int main(void) { for (;;); }",
    "notes.txt": "not a program",
}


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


@pytest.fixture
def programs():
    for name, source in CLASS.items():
        Path(name).write_text(source)
    return [f"./{name}" for name in CLASS]


def test_a_class_ends_with_one_table(programs):
    call = ("check", "snakes", *programs, "--cases", 2000, "--time-limit", 0.2, "--csv", "all.csv")
    table = joust(*call, status=1).stdout.splitlines()[-5:]
    assert table[0].split() == "program verdict format cases time memory counterexample".split()
    ann, bob, cy, dee = rows = rows_of("all.csv")
    assert [row["verdict"] for row in rows] == ["AC", "WA", "CE", "TLE"]
    assert float(ann["seconds"]) > 0 and float(ann["memory_mb"]) > 0 and ann["format"] == "anarc"
    assert bob["program"] == "'=1+1, bob" and not bob["seconds"]
    assert Path(dee["counterexample"]).name.startswith("dee-") and not cy["counterexample"]
    joust("validate", "snakes", bob["counterexample"][1:])


def test_a_class_as_json_has_a_line_for_each(programs):
    done = joust("check", "snakes", "ann.c", "cy.c", *NO_TIME, "--json", status=1)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["program"], line["verdict"]) for line in lines] == [("ann", "AC"), ("cy", "CE")]


def test_a_short_check_says_that_it_is_thin(programs):
    assert joust_json("check", "snakes", "ann.c", *NO_TIME)["thin"]
    said = joust("check", "snakes", "ann.c", "--cases", 20).stdout
    assert "This is thin evidence, since fewer than 300 cases had their answers checked." in said


def test_a_wrong_answer_in_the_timing_takes_the_acceptance_back():
    """It is right the first time that it sees an input, and only the timing repeats a large one."""
    Path("seen").mkdir()
    once = 'seen="$0/$(cksum <duel.in)"; [ -e "$seen" ] && [ "$(head -1 duel.in)" = 100 ] && exit'
    script = f'{once}; touch "$seen"; "$1" solve duel --format poi'
    command = ("sh", "-c", script, Path("seen").absolute(), JOUST)
    call = ("check", "duel", "--format", "poi", *NO_TIME, "--json", "--", *command)
    assert json.loads(joust(*call, status=1).stdout)["verdict"] == "WA"


@pytest.mark.full
def test_programs_are_timed_beside_the_variants_and_a_wrong_one_is_not(programs):
    shutil.copy(PROGRAMS / "snakes_boj.py", "eve.py")
    Path("bad.c").write_text("#define DEPTH 1\n" + RIGHT)
    call = ("bench", "snakes", "ann.c", "bad.c", "eve.py", "--quick", "--family", "long")
    done = joust(*call, "--out", "out", status=1)
    rows = rows_of("out/samples.csv")
    assert {row["variant"] for row in rows} == {"ann", "eve", *variants("snakes", "exact")}
    assert {row["settings"] for row in rows if row["variant"] == "eve"} == {"format=boj"}
    assert all(row["part"] == "process" and int(row["peak_bytes"]) > 0 for row in rows)
    assert "bad gets no time: wrong answer" in done.stdout
    joust("report", "out")
    assert "<!-- ann -->" in Path("out/plots/snakes-growth.svg").read_text()
    assert "`bad` was not timed: wrong answer" in Path("out/README.md").read_text()
    assert '"variant": "ann"' in joust("compare", "out", "out", "--json").stdout


def test_a_slow_program_stops_and_the_plot_says_so():
    Path("p").mkdir()
    Path("p/input.spec").write_text("n in 1..1000\n")
    Path("p/brute.c").write_text('int puts(const char *); int main(void) { puts("1"); }')
    slow = 'int main(void) { int n; scanf("%d", &n); while (n > 900); puts("1"); }'
    Path("p/slow.c").write_text(f"#include <stdio.h>\n{slow}")
    call = ("bench", "p", "--quick", "--family", "highest", "--size", "8,16,1000")
    assert "out of time: over" in joust(*call, "--time-limit", 0.3, "--out", "out").stdout
    joust("report", "out")
    assert "ran out of time" in Path("out/plots/p-growth.svg").read_text()
    assert "`slow` takes at worst over 300 ms" in Path("out/README.md").read_text()


@pytest.mark.parametrize("problem", quick_for(["camelot"], PROBLEMS))
def test_an_exported_set_is_small_legal_right_and_fails_every_mistake(problem):
    said = joust("export", problem, "--out", "out", "--cases", 20000).stdout
    inputs = sorted(Path("out/data").glob("*/*.in"))
    assert len(contents("out/data")) <= 60 and {path.parent.name for path in inputs} == {
        "sample",
        "secret",
    }
    joust("validate", problem, *inputs)
    for path in inputs:
        getattr(judges, PROBLEMS[problem]["formats"][0])(path.read_text())
        assert joust("solve", problem, path).stdout == path.with_suffix(".ans").read_text()
    for wrong in variants(problem, "wrong"):
        if "passes every test" in said.partition(f"\n{wrong}: ")[2].partition("\n")[0]:
            assert wrong == "wrong-chained"  # the judge never sends jumps that share an end
            continue
        test = Path(f"out/data/secret/fails-{wrong}.in")
        assert f"\n{wrong}: WA" in said
        if test.exists():
            got = joust("solve", problem, test, "--variant", wrong).stdout
            assert got != test.with_suffix(".ans").read_text()


@pytest.mark.full
def test_export_replaces_its_own_files_and_no_others():
    Path("p").mkdir()
    Path("p/input.spec").write_text("n in 1..9\n")
    Path("p/brute.py").write_text("print(input())")
    Path("mine.py").write_text("print(input())")
    call = ("export", "p", "mine.py", "--out", "out", "--cases", 5, "--tests", 2)
    assert "mine: passes every test" in joust(*call).stdout
    Path("out/data/secret/own.in").write_text("7\n")
    Path("out/data/secret/own.ans").write_text("7\n")
    joust(*call)
    assert Path("out/data/secret/own.in").read_text() == "7\n"
    edited = next(path for path in Path("out/data/secret").glob("*.ans") if path.stem != "own")
    edited.write_text("mine")
    before = contents("out")
    assert edited.name in joust(*call, status=2).stderr and contents("out") == before
    assert "--out" in refusal("export", EXAMPLES / "lis")
