"""`joust compare`, on copies of one stored run that are changed by known amounts."""
import csv
import json
import random
import re
import shutil
from pathlib import Path

import pytest
from conftest import FORMAT_1, JOUST, joust, quick_for, refusal
from folders import SUM, folder, wrong_if


def scale(folder, factor_of):
    """Multiplies each sample by a factor, and drops those whose factor is None."""
    with open(folder / "samples.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    with open(folder / "samples.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        for row in rows:
            if factor := factor_of(row):
                writer.writerow({**row, "seconds": float(row["seconds"]) * factor})


def change_record(folder, change):
    record = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps({**record, **change(record)}))


def rows_with(verdict, text):
    return [line for line in text.splitlines() if line.endswith(verdict) and " to " in line]


def test_a_run_equals_itself():
    done = joust("compare", FORMAT_1, FORMAT_1)
    assert "0 slower, 0 faster" in done.stdout and done.stderr == ""


@pytest.mark.parametrize("factor, verdict, status", [(2, "slower", 1), (0.5, "faster", 0)])
def test_one_variant_changed_twofold(factor, verdict, status, results):
    scale(results, lambda row: factor if row["variant"] == "bitset" else 1)
    changed = rows_with(verdict, joust("compare", FORMAT_1, results, status=status).stdout)
    assert changed and all(row.startswith("duel bitset") for row in changed)


@pytest.mark.parametrize("factor", [2, 10])
def test_a_variant_with_half_of_the_rows_is_not_taken_for_scatter(factor, results):
    scale(results, lambda row: {"bitset": 1, "closure": factor}.get(row["variant"]))
    said = joust("compare", FORMAT_1, results, status=1).stdout
    assert rows_with("slower", said)
    assert all(row.startswith("duel closure") for row in rows_with("slower", said))


def test_noise_is_no_slowdown(results):
    noise = random.Random(1)
    scale(results, lambda row: noise.lognormvariate(0, 0.2))
    assert not rows_with("slower", joust("compare", FORMAT_1, results).stdout)


def test_a_slower_machine_is_no_slowdown(results):
    scale(results, lambda row: 1.8)
    joust("compare", FORMAT_1, results, status=1)
    change_record(results, lambda run: {"calibration": [1.8 * t for t in run["calibration"]]})
    assert "1.80 times as long" in joust("compare", FORMAT_1, results).stdout


def test_the_threshold_is_the_users(results):
    scale(results, lambda row: 1.14)
    joust("compare", FORMAT_1, results)
    joust("compare", FORMAT_1, results, "--threshold", 1, status=1)
    assert "percentage" in refusal("compare", FORMAT_1, results, "--threshold", "much")


def test_differences_in_content_and_machine_are_stated(results):
    scale(results, lambda row: None if row["variant"] == "sparse" else 1)
    change_record(results, lambda run: {"flags": "-O0"})
    done = joust("compare", FORMAT_1, results)
    assert "Only in the old run:\n  snakes sparse" in done.stdout
    assert "the runs differ in flags" in done.stderr


def test_folders_as_json_and_the_pointer_to_the_paired_form(results):
    scale(results, lambda row: 2 if row["variant"] == "bitset" else 1)
    done = joust("compare", FORMAT_1, results, "--json", status=1)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert {row["variant"] for row in rows if row["verdict"] == "slower"} == {"bitset"}
    assert all(row["low"] <= row["ratio"] <= row["high"] for row in rows)
    assert "OLD_JOUST NEW_JOUST" in joust("compare", FORMAT_1, FORMAT_1).stdout


def test_rows_that_scatter_between_runs_are_no_slowdown(results):
    """As when each solver takes a busy neighbour in its own way."""
    scale(results, lambda row: random.Random(row["variant"] + row["size"]).lognormvariate(0, 0.15))
    assert not rows_with("slower", joust("compare", FORMAT_1, results).stdout)


def test_a_solver_that_now_runs_out_of_time_is_the_worst_slowdown(results):
    scale(results, lambda row: None if (row["variant"], row["size"]) == ("bitset", "500") else 1)
    stop = {"problem": "duel", "variant": "bitset", "family": "strengths", "size": 500}
    stop.update(settings="", part="solve", reason="out of time: over 1 s", at_least=1)
    change_record(results, lambda run: {"stops": [stop]})
    first = joust("compare", FORMAT_1, results, status=1).stdout.splitlines()[0]
    assert first.startswith("duel bitset: strengths, size 500") and "out of time" in first
    row = json.loads(joust("compare", FORMAT_1, results, "--json", status=1).stdout.split("\n")[0])
    assert row["verdict"] == "slower" and row["low"] > 100


def test_runs_on_different_inputs_are_not_compared(results):
    shutil.copytree(results, "old")
    where = {"problem": "duel", "family": "strengths", "size": 500, "settings": ""}
    for run, hash in ((Path("old"), "1"), (results, "2")):
        changed = {"fingerprint": "a", "input_hashes": [{**where, "hash": hash}]}
        change_record(run, lambda _: changed)
    scale(results, lambda row: 3 if (row["family"], row["size"]) == ("strengths", "500") else 1)
    said = joust("compare", "old", results).stdout
    assert "the inputs differ" in said and "the machine's" not in said


@pytest.mark.parametrize("steps, status", [(1000000, 0), (1030000, 1), (900000, 0)])
def test_the_steps_of_stored_runs_are_always_shown_and_can_decide(steps, status, results):
    shutil.copytree(results, "old")
    work = {"problem": "duel", "variant": "bitset", "family": "strengths", "size": 500}
    work.update(isa="portable", not_counted=None)
    change_record(Path("old"), lambda run: {"work": [{**work, "instructions": 1000000}]})
    change_record(results, lambda run: {"work": [{**work, "instructions": steps}]})
    assert ("+3.0%" in joust("compare", "old", results).stdout) == bool(status)
    said = joust("compare", "old", results, "--by", "steps", "--markdown", status=status).stdout
    assert said.startswith("| steps | old | new | change |") == (steps != 1000000)
    assert "no figures for steps" in refusal("compare", FORMAT_1, results, "--by", "steps")


@pytest.mark.parametrize(
    "counted_size, build, factor, status",
    [(16, "new", 9, 1), (16, "old", 9, 0), (16, "new", 1.5, 0), (10**6, "new", 9, 0)],
    ids=["not counted", "the same code", "may be noise", "counted, and the same"],
)
def test_by_steps_a_plain_slowdown_fails_where_no_count_covers_it(
    counted_size, build, factor, status, results
):
    work = {"problem": "duel", "variant": "bitset", "family": "strengths", "size": counted_size}
    work.update(isa="portable", not_counted=None, instructions=1000)
    change_record(results, lambda run: {"work": [work], "fingerprint": "old"})
    shutil.copytree(results, "old")
    change_record(results, lambda run: {"fingerprint": build})
    slower = {"variant": "bitset", "family": "strengths", "size": "500"}
    scale(results, lambda row: factor if slower.items() <= row.items() else 1)
    said = joust("compare", "old", results, "--by", "steps", status=status).stdout
    assert said.startswith("duel bitset: strengths, size 500: it takes") == bool(status)


def build_that_takes(name, seconds):
    """A stand-in that speaks as bench/benchmark/timing_server.c does, with made-up times."""
    Path(name).write_text(
        f"""#!/bin/sh
[ "$1" != --version ] || exec echo joust 9.0.0
while read -r request rest; do
    case $request in
    hello) echo joust timing 1 ;;
    load) echo answers 1 && case $rest in *bitset*) seconds={seconds} ;; *) seconds=0.010 ;; esac ;;
    time) echo $seconds ;;
    esac
done
"""
    )
    Path(name).chmod(0o755)
    return f"./{name}"


@pytest.mark.parametrize(
    "seconds, verdict, status",
    [(0.0105, "slower", 1), (0.0101, "unclear", 0), (0.009, "faster", 0)],
)
def test_two_builds_give_a_ratio_a_row_with_the_largest_change_first(seconds, verdict, status):
    builds = build_that_takes("old", 0.010), build_that_takes("new", seconds)
    call = ("duel", "--variant", "naive,bitset", "--family", "teams", "--size", 9, "--json")
    done = joust("compare", *builds, *call, "--seconds", 200, status=status)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["variant"], first["verdict"], second["verdict"]) == ("bitset", verdict, "unclear")
    assert first["ratio"] == pytest.approx(seconds / 0.010)


def test_a_real_build_takes_part():
    call = ("snakes", "--variant", "bfs", "--size", 9, "--threshold", 500, "--seconds", 2)
    assert "0 slower, 0 faster" in joust("compare", JOUST, JOUST, *call).stdout


def test_a_build_that_is_too_old_is_named():
    Path("old").write_text('#!/bin/sh\n[ "$1" = --version ] && echo joust 1.0.0\n')
    Path("old").chmod(0o755)
    assert "too old" in refusal("compare", "old", JOUST)
    assert "two builds, or two results folders" in refusal("compare", FORMAT_1, JOUST)


def test_stored_runs_show_only_the_changes_with_the_largest_first(results):
    scale(results, lambda row: {"bitset": 3, "sparse": 9}.get(row["variant"], 1))
    rows = [
        row
        for row in joust("compare", FORMAT_1, results, status=1).stdout.splitlines()
        if " to " in row
    ]
    assert rows[0].startswith("snakes sparse") and rows[-1].startswith("duel bitset")
    assert all(row.endswith("slower") for row in rows)


def test_two_runs_of_one_build_are_said_to_be_so(results):
    change_record(results, lambda run: {"fingerprint": "a"})
    assert joust("compare", results, results).stdout.startswith("Both runs are of the same build")
    assert "same build" not in joust("compare", FORMAT_1, results).stdout


def napping(seconds):
    return f"import time\ntime.sleep({seconds} * (input() == '50'))\n" + SUM.partition("\n")[2]


@pytest.mark.full
def test_two_sources_are_timed_in_turn_with_the_folders_options():
    path = folder(brute_py=None, options_txt="--ignore-case", mine_py=None)
    Path("old.py").write_text(napping(0))
    Path("new.py").write_text(napping(0.15))
    call = ("compare", "old.py", "new.py", path, "--family", "ties", "--size", 50, "--json")
    row = json.loads(joust(*call, "--seconds", 200, status=1).stdout)
    assert (row["variant"], row["family"], row["size"]) == ("new", "ties", 50)
    assert row["verdict"] == "slower" and row["low"] <= row["ratio"] <= row["high"]


@pytest.mark.parametrize(
    "condition, said", quick_for(["n == 2"], [("n == 2", "short check"), ("n == 50", "FAILED")])
)
def test_two_sources_that_disagree_get_no_ratio(condition, said):
    path = folder(brute_py=None, new_py=wrong_if(condition))
    done = joust("compare", "sum/mine.py", "sum/new.py", path, "--family", "ties", status=1)
    assert said in done.stdout + done.stderr and not re.search(r" 50 .*%\)", done.stdout)
