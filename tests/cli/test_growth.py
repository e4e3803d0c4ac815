"""Laws, crossings and bounds, on made-up times whose truth is known."""
import csv
import json
import random
import re
import sys
from math import log2, sqrt
from pathlib import Path

import pytest
from conftest import FORMAT_1, ROOT, joust
from folders import folder

sys.path.insert(0, str(ROOT / "scripts"))

from reporting import findings, growth, results  # noqa: E402

SIZES = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000]
ALONE = [(n, {"n": n}, "") for n in SIZES]
BOTH = [(n, {"n": n, "q": n}, "") for n in SIZES] + [
    (10000, {"n": 10000, "q": 10000, name: value}, name) for name in "nq" for value in SIZES[::2]
]


def made_run(inputs, startup=0.001, memory=lambda **_: 1e6, stops=(), noisy=None, **seconds_of):
    """Each solver is a function of the counts, and gives None where it was not timed."""
    noise, rows, known = random.Random(1), [], []
    for size, counts, swept in inputs:
        kind = {"problem": "made", "family": "uniform", "size": size}
        kind["settings"] = f"{swept}={counts[swept]}" if swept else ""
        known.append({**kind, "counts": counts, "swept": swept})
        for name, law in seconds_of.items():
            own = {**kind, "variant": name, "part": "process", "peak_bytes": int(memory(**counts))}
            bias = noise.uniform(0.95, 1.05) * (2 if size == noisy else 1)
            for index in range(9 if law(**counts) else 0):
                seconds = (startup + law(**counts)) * bias * noise.uniform(0.97, 1.03)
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


def named(fit):
    return [str(law) for law in fit.laws[:2]]


@pytest.mark.parametrize("startup", [0.0005, 0.03])
@pytest.mark.parametrize(
    "name, law",
    [
        ("sqrt n", sqrt),
        ("n", lambda n: n),
        ("n log n", lambda n: n * log2(n)),
        ("n sqrt n", lambda n: n**1.5),
        ("n^2", lambda n: n**2),
        ("n^3", lambda n: n**3),
    ],
)
def test_a_law_is_named_whatever_the_start_up(name, law, startup):
    made = made_run(ALONE, startup, mine=lambda n: 40 * startup * law(n) / law(10000))
    assert name in named(growth.growths(*made)[0].time)


@pytest.mark.parametrize(
    "name, law",
    [
        ("n q", lambda n, q: n * q * 1e-8),
        ("n + q", lambda n, q: (n + q) * 1e-5),
        ("n + q sqrt n", lambda n, q: (50 * n + q * sqrt(n)) * 1e-7),
    ],
)
def test_two_counts_are_told_apart(name, law):
    assert name in named(growth.growths(*made_run(BOTH, mine=law))[0].time)


def test_one_noisy_size_does_not_bend_the_law():
    made = made_run(ALONE, 0.03, noisy=50, mine=lambda n: n**2 * 1e-8)
    assert named(growth.growths(*made)[0].time)[0] == "n^2"


def test_work_that_the_start_up_hides_gets_no_law():
    assert growth.growths(*made_run(ALONE, 0.03, mine=lambda n: n * 1e-7))[0].time is None


def test_memory_has_a_law_of_its_own():
    made = made_run(ALONE, memory=lambda n: 1e6 + n * n, mine=lambda n: n * 1e-5)
    assert named(growth.growths(*made)[0].memory)[0] == "n^2"


@pytest.mark.parametrize("crossing, mark", [(3000, ""), (40000, " (extrapolated)")])
def test_a_crossing_comes_from_the_laws(crossing, mark):
    made = made_run(ALONE, scan=lambda n: n * n * 1e-8, blocks=lambda n: n * crossing * 1e-8)
    said = " ".join(findings.findings(*made))
    found = re.search(r"blocks beats scan from about n = ([\d,]+)(.*?)\.", said)
    assert int(found[1].replace(",", "")) == pytest.approx(crossing, rel=0.3) and found[2] == mark


def test_the_largest_size_within_the_limit():
    made = made_run(ALONE, mine=lambda n: (n / 50000) ** 2)
    found = re.fullmatch(
        r"about n = ([\d,]+) \(extrapolated\)", growth.reach(growth.growths(*made)[0], 1)
    )
    assert int(found[1].replace(",", "")) == pytest.approx(50000, rel=0.15)


def test_a_time_out_is_a_bound_and_is_drawn():
    stop = {"problem": "made", "variant": "scan", "family": "uniform", "size": 5000, "settings": ""}
    stop.update(part="process", reason="out of time: over 1 s", at_least=1)
    made = made_run(
        ALONE, stops=[stop], scan=lambda n: n * n * 1e-7 * (n < 5000), tree=lambda n: n * 1e-7
    )
    assert re.search(r"scan takes at worst over 1 s .*: over [45]\d0×", findings.findings(*made)[1])
    joust("report", "made")
    assert "time limit, 1 s" in Path("made/plots/made-growth.svg").read_text()


def test_a_list_sweeps_one_count_and_names_the_axis():
    path = folder(input_spec="n in 1..50, q in 1..99\na[n] in 1..9\nb[q] in 1..9\n", mine_py=None)
    joust("bench", path, "--set", "q=10,30,90", "--seconds", 0.1, "--out", "out")
    inputs = json.loads(Path("out/run.json").read_text())["inputs"]
    swept = [each["counts"] for each in inputs if each["swept"] == "q"]
    assert swept == [{"n": 50, "q": q} for q in (10, 30, 90)]
    joust("report", "out")
    assert "q, with n = 50" in Path("out/plots/sum-growth.svg").read_text()
