"""Other versions of hyperfine, through stand-ins made from their published formats."""
import csv
import json
import os
import sys
from pathlib import Path

import pytest
from conftest import joust, refusal

SMALL = ("bench", "snakes", "--quick", "--family", "long", "--size", 10, "--out", "out")

VERSION_2 = """
import json, os, sys
words = sys.argv
names = [words[i + 1] for i, word in enumerate(words) if word == "--command-name"]
seconds = {name: 0.125 if name == "wc -l" else 0.25 for name in names}
with open("summary.csv", "w") as table:
    prefix = "time_wall_clock_"
    print("command", *(prefix + c for c in "unit mean stddev median".split()), sep=",", file=table)
    for name in names:
        print(name, "second", 7, 9, seconds[name], sep=",", file=table)
results = [
    {"name": name, "command": "a command", "summary": {},
     "measurements": [{"time_wall_clock": {"value": seconds[name], "unit": "second"}}]}
    for name in names
]
with open(words[words.index("--export-json") + 1], "w") as export:
    json.dump({"schema_version": SCHEMA, "results": results}, export)
"""
VERSION_1_12 = """raise SystemExit("error: Found argument '-N' which wasn't expected")"""
FAILS_LATER = "import sys\nif 'wc -l /dev/null' not in sys.argv: sys.exit('it broke')\n"


def bench_with(source):
    Path("bin").mkdir()
    Path("bin/hyperfine").write_text(f"#!{sys.executable}\n{source}")
    Path("bin/hyperfine").chmod(0o755)
    return joust(*SMALL, env={"PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}"})


def test_version_2_is_read_by_the_names_of_its_columns():
    table = bench_with(VERSION_2.replace("SCHEMA", "2")).stdout.partition("whole process")[2]
    assert "125 ms" in table and "250 ms" in table and "2.00x" in table
    joust("report", "out")
    rows = csv.DictReader(Path("out/summary.csv").read_text().splitlines())
    assert {row["median"] for row in rows if row["part"] == "process"} == {"0.25"}

    export = next(Path("out/process").iterdir())
    export.write_text(json.dumps({"schema_version": 3, "results": []}))
    assert "schema 3" in refusal("report", "out")


@pytest.mark.parametrize(
    "source, reason",
    [
        (VERSION_1_12, "too old"),
        (VERSION_2.replace("SCHEMA", "3"), "schema 3"),
        (FAILS_LATER + VERSION_2.replace("SCHEMA", "2"), "it broke"),
    ],
    ids=["1.12", "unknown", "fails"],
)
def test_a_hyperfine_that_cannot_be_used_costs_only_its_own_layer(source, reason):
    done = bench_with(source)
    assert reason in done.stderr and "whole process" not in done.stdout
    record = json.loads(Path("out/run.json").read_text())
    assert record["samples"] > 0 and record["processes"] == []
