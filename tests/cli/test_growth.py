"""Exponents, crossings and bounds, on made-up times whose truth is known."""
import csv
import json
import random
import re
from math import log2
from pathlib import Path

import pytest
from conftest import FORMAT_1, joust
from folders import folder
from reporting import findings, growth, results
from reporting.names import unmarked

SIZES = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000]
ALONE = [(n, {"n": n}, "") for n in SIZES]


def made_run(inputs, startup=0.001, memory=lambda **_: 1e6, stops=(), **seconds_of):
    """Each solver is a function of the counts, and gives None where it was not timed."""
    noise, rows, known = random.Random(1), [], []
    for size, counts, swept in inputs:
        kind = {"problem": "made", "family": "uniform", "size": size}
        kind["settings"] = f"{swept}={counts[swept]}" if swept else ""
        known.append({**kind, "counts": counts, "swept": swept})
        for name, law in seconds_of.items():
            own = {**kind, "variant": name, "part": "process", "peak_bytes": int(memory(**counts))}
            bias = noise.uniform(0.99, 1.01)
            for index in range(9 if law(**counts) else 0):
                seconds = (startup + law(**counts)) * bias * noise.uniform(0.99, 1.01)
                rows.append({**own, "isa": "portable", "round": index, "seconds": seconds})
    Path("made").mkdir()
    with open("made/samples.csv", "w", newline="") as file:
        first = ["problem", "variant", "family", "size", "seconds"]
        writer = csv.DictWriter(file, first + [name for name in rows[0] if name not in first])
        writer.writeheader()
        writer.writerows(rows)
    record = json.loads((FORMAT_1 / "run.json").read_text())
    smallest = {"problem": "made", "family": "uniform", "size": 1, "seconds": startup}
    record.update(samples=len(rows), processes=[], stops=list(stops), inputs=known, time_limit=1)
    record["startups"] = [{**smallest, "variant": name} for name in seconds_of]
    Path("made/run.json").write_text(json.dumps(record))
    run = results.load_run(Path("made"))
    return run, run.problems[-1]


def said(made):
    return [unmarked(sentence) for sentence in findings.findings(*made)]


@pytest.mark.parametrize("startup", [0.0005, 0.03])
@pytest.mark.parametrize(
    "name, exponent, law",
    [
        ("", 1, lambda n: n),
        ("", 1.12, lambda n: n * log2(n)),
        ("n^2", 2, lambda n: n**2),
        ("", 2.12, lambda n: n**2 * log2(n)),
        ("n^3", 3, lambda n: n**3),
    ],
)
def test_times_give_an_exponent_and_name_only_a_plain_power(name, exponent, law, startup):
    made = made_run(ALONE, startup, mine=lambda n: 2000 * startup * law(n) / law(10000))
    (found,) = growth.growths(*made)
    assert (found.name, found.basis) == (name, "timed") and found.text.endswith("(timed)")
    assert found.exponent.value == pytest.approx(exponent, abs=0.03)


def test_work_that_the_start_up_hides_gets_no_exponent():
    (found,) = growth.growths(*made_run(ALONE, 0.03, mine=lambda n: n * 1e-7))
    assert found.text == "too few sizes to tell"


@pytest.mark.parametrize("share, is_said", [(0.1, False), (0.7, True)])
def test_time_in_the_operating_system_is_pointed_out(share, is_said):
    run, problem = made_run(ALONE, mine=lambda n: n * 1e-5)
    run.system_shares["made", "mine", run.measurements[-1].kind] = share
    assert ("70% of its time is in the operating system" in said((run, problem))[-1]) == is_said


def test_memory_has_a_law_of_its_own():
    made = made_run(ALONE, memory=lambda n: 1e6 + n * n, mine=lambda n: n * 1e-5)
    assert growth.memory_text(*made, growth.growths(*made)[0]) == "n^2"


@pytest.mark.parametrize(
    "crossing, stated", [(3000, ["blocks overtakes scan between n = 2,000 and 5,000"]), (40000, [])]
)
def test_a_crossing_is_stated_only_between_sizes_that_were_timed(crossing, stated):
    made = made_run(ALONE, scan=lambda n: n * n * 1e-8, blocks=lambda n: n * crossing * 1e-8)
    assert re.findall(r"\w+ overtakes.*?(?=\.)", " ".join(said(made))) == stated


def stop_of_scan(size, reason="out of time: over 1 s", at_least=1):
    stop = {"problem": "made", "variant": "scan", "family": "uniform", "size": size, "settings": ""}
    return {**stop, "part": "process", "reason": reason, "at_least": at_least}


def test_a_time_out_is_a_bound_at_its_own_size_and_is_drawn():
    made = made_run(
        ALONE,
        stops=[stop_of_scan(5000)],
        scan=lambda n: n * n * 1e-6 * (n < 5000),
        tree=lambda n: n * 1e-6,
    )
    worst = said(made)[1]
    assert re.match(r"scan takes at worst over 1 s, already at size 5,000 .*: over 160×", worst)
    joust("report", "made")
    assert "ran out of time" in Path("made/plots/made-growth.svg").read_text()
    assert "longer" not in Path("made/plots/made-families.svg").read_text()


def test_a_size_that_was_not_tried_is_no_time_out():
    """Version 1.2 stored the time of the size before as if it were a bound."""
    stop = stop_of_scan(5000, "beyond its limit of n up to 3,000", 0.003)
    made_run(ALONE, stops=[stop], scan=lambda n: n * 1e-6 * (n < 5000), tree=lambda n: n * 1e-5)
    joust("report", "made")
    assert "out of time" not in Path("made/plots/made-growth.svg").read_text()
    page = Path("made/README.md").read_text()
    assert "`scan` was not timed there" in page and "over 3 ms" not in page


@pytest.mark.full
def test_a_list_sweeps_one_count_and_names_the_axis():
    path = folder(input_spec="n in 1..50, q in 1..99\na[n] in 1..9\nb[q] in 1..9\n", mine_py=None)
    joust("bench", path, "--set", "q=10,30,90", "--seconds", 0.1, "--out", "out")
    inputs = json.loads(Path("out/run.json").read_text())["inputs"]
    swept = [each["counts"] for each in inputs if each["swept"] == "q"]
    assert swept == [{"n": 50, "q": q} for q in (10, 30, 90)]
    joust("report", "out")
    assert "q, with n = 50" in Path("out/plots/sum-growth.svg").read_text()
