"""The cross-check passes the exact variants, and catches and shrinks every wrong one."""
import re
from math import comb
from pathlib import Path

import pytest
from conftest import IS_SANITIZED, PROBLEMS, joust, joust_json, longer_until, quick_for, variants

# Counted from the rules, not from the generators.
SMALL_CASES = {
    "duel": [2 ** comb(n, 2) for n in range(1, 7)],
    "camelot": [
        sum(
            r * c * (1 + r * c + comb(r * c + 1, 2))
            for r in range(1, side + 1)
            for c in range(1, side + 1)
            if max(r, c) == side
        )
        for side in range(1, 6)
    ],
    "snakes": [
        sum(comb(max(n * n - 2, 0), jumps) * (n * n - 1) ** jumps for jumps in range(3))
        for n in range(1, 6)
    ],
}

# The most values that the shrunk input may have.
MISTAKES = [
    ("duel", "wrong-line", 11),
    ("duel", "wrong-one-end", 11),
    ("camelot", "wrong-near-pickup", 10),
    ("camelot", "wrong-straight-king", 6),
    ("camelot", "wrong-lone-king", 4),
    ("snakes", "wrong-chained", 8),
    ("snakes", "wrong-no-snakes", 14),
]


@pytest.mark.full
@pytest.mark.parametrize("problem", SMALL_CASES)
def test_the_exact_variants_agree_on_every_small_case_and_every_family(problem):
    if IS_SANITIZED and problem == "camelot":
        pytest.skip("under the sanitizers one board of side 2,000 takes over a minute")
    result = joust_json("stress", problem)
    assert result["ok"] and result["input"] is None
    in_full, families = result["coverage"].splitlines()
    assert "in full" in in_full and all(f"({count})" in in_full for count in SMALL_CASES[problem])
    assert f"all {len(PROBLEMS[problem]['families'])} families" in families


@pytest.mark.full
@pytest.mark.skipif(not IS_SANITIZED, reason="the plain build has run these cases and more")
def test_the_sanitizers_find_nothing_in_camelot_up_to_a_side_of_256():
    result = joust_json("stress", "camelot", "--cases", 8900, "--time-limit", 600)
    assert result["ok"] and result["coverage"].splitlines()[-1].endswith("up to 256")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_exact_variants_agree_in_a_short_campaign(problem):
    result = joust_json("stress", problem, "--cases", 3000)
    assert result["ok"] and result["cases"] == 3000


def test_a_short_run_says_what_it_only_sampled():
    assert "sampled: n = 5 (" in joust("stress", "duel", "--cases", 200).stdout


def test_no_wrong_variant_is_left_untested():
    wrong = {(problem, name) for problem in PROBLEMS for name in variants(problem, "wrong")}
    assert wrong == {(problem, name) for problem, name, _ in MISTAKES}


@pytest.mark.parametrize("seed", quick_for([1], [1, 2, 3]))
@pytest.mark.parametrize("problem, mistake, most_values", MISTAKES)
def test_each_mistake_is_caught_and_shrunk(problem, mistake, most_values, seed):
    call = ("stress", problem, "--variant", mistake, "--seed", seed, "--cases", 20000)
    found = joust_json(*call, status=1)
    assert len(found["input"].split()) <= most_values
    assert Path(found["file"]).read_text() == found["input"]
    right = joust("solve", problem, "--json", found["file"]).stdout
    assert joust("solve", problem, "--json", found["file"], "--variant", mistake).stdout != right
    assert joust_json(*found["repeat"].split()[1:], status=1)["input"] == found["input"]


def test_the_result_does_not_depend_on_jobs():
    call = ("stress", "camelot", "--variant", "wrong-near-pickup", "--cases", 20000, "--jobs")
    assert joust_json(*call, 1, status=1) == joust_json(*call, 5, status=1)


def test_shards_share_out_one_campaign():
    call = ("stress", "snakes", "--cases", 900, "--shard")
    counts = [joust_json(*call, f"{shard}/3")["cases"] for shard in (1, 2, 3)]
    assert counts == [300, 300, 300]
    one_failure = ("--variant", "wrong-lone-king", "--cases", 1, "--shard")
    statuses = [joust("stress", *one_failure, f"{i}/3", status=None).returncode for i in (1, 2, 3)]
    assert sorted(statuses) == [0, 0, 1]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_hunt_prints_a_sound_input(problem):
    found = longer_until(
        lambda done: re.search(r"of \d\d+ inputs", done.stderr),
        lambda seconds: joust("hunt", problem, "--size", 12, "--seconds", seconds),
    )
    assert "12" in found.stdout.split()[:2]
    textbook = ("--variant", variants(problem, "exact")[0])
    answer = joust("solve", problem, stdin=found.stdout).stdout
    assert (
        answer.split() and answer == joust("solve", problem, *textbook, stdin=found.stdout).stdout
    )


def test_however_short_the_time_a_case_is_checked():
    assert joust_json("stress", "snakes", "--seconds", 1e-300)["cases"] > 0


def test_it_says_when_the_judge_would_not_send_the_counterexample():
    call = ("stress", "snakes", "--cases", 20000, "--variant")
    assert joust_json(*call, "wrong-chained", status=1)["judge_objects"]
    legal = joust_json(*call, "wrong-no-snakes", status=1)
    assert legal["judge_objects"] is None
    joust("validate", "snakes", legal["file"])
