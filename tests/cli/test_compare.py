"""`joust compare`, on copies of one stored run that are changed by known amounts."""
import csv
import json
import random

import pytest
from conftest import FORMAT_1, joust, refusal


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
