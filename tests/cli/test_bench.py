"""What `joust bench` writes, and what it must never lose. No test here depends on a speed."""
import csv
import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import (
    JOUST,
    PROBLEMS,
    contents,
    joust,
    needs_hyperfine,
    needs_plain_build,
    refusal,
    variants,
)
from folders import folder

SMALL = ("bench", "snakes", "--quick", "--family", "long", "--size", "10,20")
PRINTS_ZERO = '#include <stdio.h>\nint main(void) { puts("0"); }\n'


def samples(folder):
    with open(Path(folder, "samples.csv"), newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.full
@needs_plain_build
@needs_hyperfine
def test_a_quick_run_times_every_variant_and_can_be_reported():
    table = joust("bench", "--quick", "--out", "out").stdout
    rows, record = samples("out"), json.loads(Path("out/run.json").read_text())
    assert record["format"] == 1 and record["samples"] == len(rows) and record["calibration"]
    assert all(float(row["seconds"]) * int(row["batch"]) > 0.99e-3 for row in rows)
    for problem in PROBLEMS:
        own = [row for row in rows if row["problem"] == problem]
        assert {row["variant"] for row in own} == set(variants(problem, "exact"))
        assert "500" in {row["size"] for row in own} and f"{problem}: whole process" in table
    assert {row["variant"] for row in rows if row["part"] != "solve"} == {"floyd", "bfs"}
    for process in record["processes"]:
        export = Path("out", process["file"]).read_text()
        assert json.loads(export)["results"][0]["command"] == "wc -l" and os.getcwd() not in export
    assert len(table[table.index("\nduel at n = 500") :].splitlines()) < 40
    assert re.search(r"on full, bfs gains .* over floyd in the distances alone", table)
    joust("report", "out")
    assert "layered" in Path("out/plots/camelot-steps.svg").read_text()
    if shutil.which("valgrind"):
        assert "camelot,floyd,few,V^3,counted,floyd.c:" in Path("out/laws.csv").read_text()


@pytest.mark.full
def test_a_program_that_ran_out_of_time_gets_only_a_short_try_on_other_families(path_without):
    no_counting = {"PATH": path_without("valgrind")}
    mine = "n = int(input())\nwhile n > 1000:\n    pass\nprint(0)\n"
    spec = "n in 1..10000\na[n] in 1..9\n"
    path = folder(input_spec=spec, brute_py=None, mine_py=mine, brute_c=PRINTS_ZERO)
    joust("bench", path, "--time-limit", 0.5, "--out", "out", env=no_counting)
    first, *others = json.loads(Path("out/run.json").read_text())["stops"]
    assert (first["family"], first["at_least"]) == ("uniform", 0.5)
    tried = [stop for stop in others if "not done in 200 ms" in stop["reason"]]
    assert tried and not any(stop["at_least"] for stop in tried)


def test_a_run_can_be_narrowed():
    call = "bench camelot --quick --variant table --family edges --size 9,12 --set knights=5"
    joust(*call.split(), "--isa", "portable")
    seen = {
        tuple(row[key] for key in ("variant", "family", "size", "settings", "isa"))
        for row in samples("results/latest")
    }
    assert seen == {("table", "edges", size, "knights=5", "portable") for size in ("9", "12")}


def test_the_table_says_where_a_variant_stopped_and_why():
    call = "bench camelot --quick --variant floyd,table --family few --size 8,500 --out out"
    assert "stopped: beyond its limit" in joust(*call.split()).stdout
    stop = json.loads(Path("out/run.json").read_text())["stops"][0]
    assert (stop["variant"], stop["size"]) == ("floyd", 500)


def test_a_baseline_is_ranked_against_each_other_variant():
    table = joust(*SMALL, "--baseline", "bfs").stdout
    assert "gain is over bfs" in table
    assert "bfs against frontier: " in table and "bfs against sparse: " in table


def test_a_variant_that_disagrees_gets_no_time_and_the_folder_is_kept(results):
    before = contents(results)
    call = "bench snakes --quick --variant wrong-no-snakes --family detour --size 20 --out"
    done = joust(*call.split(), results, status=1)
    assert "joust gen snakes --family detour" in done.stdout + done.stderr
    assert "median" not in done.stdout and contents(results) == before


def test_an_interrupted_run_leaves_the_folder_whole(results, scratch):
    before, names = contents(results), sorted(os.listdir(results))
    with subprocess.Popen([JOUST, "bench", "--out", results], stderr=subprocess.PIPE) as bench:
        bench.stderr.readline()
        bench.send_signal(signal.SIGINT)
    assert bench.returncode == -signal.SIGINT
    assert (contents(results), sorted(os.listdir(results))) == (before, names)
    assert not any(scratch.iterdir())


def test_a_new_run_removes_its_own_old_files_and_no_others(results):
    old_export = next(results.glob("process/duel-*.json"))
    for name in ("notes.txt", "process/mine.json"):
        (results / name).write_text("mine")
    joust(*SMALL, "--out", results)
    assert not old_export.exists()
    assert (results / "notes.txt").read_text() == (results / "process/mine.json").read_text()


@pytest.mark.parametrize("name", ["samples.csv", "run.json"])
def test_someone_elses_file_is_not_replaced(name):
    Path(name).write_text("mine")
    assert "was not written by joust" in refusal(*SMALL, "--out", ".")
    assert contents(".") == {name: b"mine"}


def test_without_hyperfine_only_whole_processes_are_skipped(path_without):
    done = joust(*SMALL, "--out", "out", env={"PATH": path_without("hyperfine")})
    assert "install" in done.stderr and "hyperfine" in done.stderr.splitlines()[-3]
    assert "solving only" in done.stdout and "whole process" not in done.stdout
    joust("report", "out")
    assert "no whole-process timings" in Path("out/README.md").read_text()


def test_a_run_that_measures_nothing_replaces_nothing(results):
    before = contents(results)
    call = "bench camelot --quick --variant floyd --family few --size 500 --out"
    assert "nothing was timed" in joust(*call.split(), results, status=2).stderr
    assert contents(results) == before
    assert "empty" in refusal(*SMALL, "--out", "")


def test_the_heading_names_a_baseline_that_was_timed():
    assert "gain is over bfs." in joust(*SMALL, "--variant", "bfs,sparse").stdout


def test_more_seconds_buy_more_samples():
    counts = []
    for seconds in (0.001, 1):
        joust(*SMALL, "--variant", "sparse", "--seconds", seconds, "--out", "out")
        counts.append(len(samples("out")))
    assert counts[0] < counts[1]


def test_each_program_is_timed_under_each_configuration():
    source = '#include <stdio.h>\nint main(void) { printf("%d", A - B); }\n'
    path = folder(brute_py="print(0)", mine_py=None, mine_c=source)
    configs = (
        "--config",
        "one=--cflags=-DA=1 --cflags -DB=1",
        "--config",
        "two=--cflags '-DA=2 -DB=2'",
    )
    joust("bench", path, "--quick", "--size", 9, "--family", "ties", *configs, "--out", "out")
    assert {row["variant"] for row in samples("out")} == {"brute", "mine:one", "mine:two"}
    variants = json.loads(Path("out/run.json").read_text())["problems"][0]["variants"]
    assert variants[0]["tool"].startswith("Python 3") and variants[2]["flags"].endswith("-DB=2")
    assert "'-O3' is not --cflags" in refusal("bench", path, "--config", "fast=-O3")
    assert "changes none" in refusal(*SMALL, "--config", "fast=--cflags=-O3")


@pytest.mark.full
def test_configurations_that_leave_a_program_as_it_is_share_a_row():
    path = folder(mine_py=None)
    configs = ("a=--cflags=-O1", "b=--cflags=-O3", "c=--python=python3")
    options = [word for config in configs for word in ("--config", config)]
    joust("bench", path, "--quick", "--size", 9, "--family", "ties", *options, "--out", "out")
    assert {row["variant"] for row in samples("out")} == {"brute:a", "brute:c"}


def test_flags_for_c_are_no_configuration_of_another_language():
    path = folder(other_java="class Main {}")
    assert "changes none" in refusal("bench", path, "--config", "fast=--cflags=-O3")
