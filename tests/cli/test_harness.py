"""The harness itself, through a build whose problems misbehave on purpose (tests/faulty)."""
import csv
import json
import re
from pathlib import Path

import pytest
from conftest import JOUST, joust, longer_until

FAULTY = JOUST.parent / "faulty-joust"
RIGHT = ("--", "awk", "NR > 1 { sum += $1 } END { print sum }")


def faulty(*arguments, fault="", status=0):
    return joust(*arguments, command=FAULTY, env={"FAULT": fault}, status=status)


def stress(*arguments, fault="", status=1):
    done = faulty("stress", "sum", "--cases", 200, "--json", *arguments, fault=fault, status=status)
    return json.loads(done.stdout)


def test_with_no_fault_all_agree():
    assert stress(status=0)["cases"] == 200


@pytest.mark.parametrize(
    "fault, cause",
    [
        ("order", "the answer changed"),
        ("solution", "does not give the answer: it breaks a rule"),
        ("reader", "the case is misread"),
    ],
)
def test_a_fault_that_every_variant_shares_is_found(fault, cause):
    assert cause in stress(fault=fault)["answers"]


@pytest.mark.parametrize(
    "variant, cause", [("wrong-crashes", "crashes"), ("wrong-hangs", "does not finish")]
)
def test_a_worker_that_dies_or_hangs_is_a_failure_and_is_shrunk(variant, cause):
    found = stress("--variant", variant, "--time-limit", 1)
    assert cause in found["answers"] and found["input"].split()[0] == "3"
    assert ("took over 1 s (--time-limit)" in found["answers"]) == ("hangs" in variant)


def test_no_program_is_blamed_for_a_fault_of_the_reference():
    faulty("check", "sum", "--seconds", 0.1, *RIGHT)
    done = faulty("check", "sum", *RIGHT, fault="reference", status=2)
    assert "trusted and plain disagree, so no program is blamed" in done.stderr


def test_a_hunt_keeps_the_mutations_that_slow_a_variant():
    """No family makes a first number above 0, and each mutation doubles the work."""
    done = longer_until(
        lambda done: int(done.stdout.split()[1]) >= 2,
        lambda seconds: faulty("hunt", "sum", "--variant", "wrong-slow", "--seconds", seconds),
    )
    assert "from random changes to an earlier slow input" in done.stderr


@pytest.mark.parametrize(
    "call, pattern",
    [
        (("list",), r"^bare: "),
        (("gen",), r"^[-\d\s]+$"),
        (("stress", "--cases", 50), r"ok.* 50 cases"),
        (("hunt", "--seconds", 0.1), r"^[-\d\s]+$"),
        (("export", "--out", "tests", "--cases", 50), r"\b[1-9]\d* tests"),
        (("check", "--cases", 30, *RIGHT), r"^AC: accepted, [3-9]\d cases"),
    ],
)
def test_a_problem_needs_no_judges_edits_or_small_cases(call, pattern):
    assert re.search(pattern, faulty(call[0], "bare", *call[1:]).stdout)


def test_a_wrong_program_is_found_without_edits():
    assert faulty("check", "bare", "--", "echo", 0, status=1).stdout.startswith("WA")


@pytest.mark.full
def test_forty_variants_are_all_timed():
    faulty("bench", "bare", "--quick", "--out", "out")
    rows = csv.DictReader(Path("out/samples.csv").read_text().splitlines())
    assert len({row["variant"] for row in rows}) == 40


def test_a_slow_variant_that_is_wrong_on_a_later_input_gets_no_time():
    done = faulty("bench", "sum", "--quick", "--out", "out", fault="late", status=1)
    assert "plain and" in done.stderr and "disagree" in done.stderr
    assert not Path("out/samples.csv").exists()


def test_builds_that_answer_differently_are_not_compared():
    Path("broken").write_text(f'#!/bin/sh\nFAULT=reference exec "{FAULTY}" "$@"\n')
    Path("broken").chmod(0o755)
    call = ("compare", FAULTY, "broken", "sum", "--seconds", 0.5)
    rows = faulty(*call, status=1).stdout.splitlines()
    assert ["trusted" in row for row in rows if "ANSWERS DIFFER" in row] == [True]
