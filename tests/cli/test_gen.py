"""Generated inputs: the same everywhere, readable, and of the shape that they claim."""
import hashlib
from pathlib import Path

import pytest
from conftest import FORMATS, PROBLEMS, ROOT, joust, joust_json, refusal

PINNED = [line.split(" ", 1) for line in (ROOT / "tests/gen.sha256").read_text().splitlines()]


@pytest.mark.parametrize("digest, arguments", PINNED, ids=[arguments for _, arguments in PINNED])
def test_the_bytes_never_change(digest, arguments):
    text = joust("gen", *arguments.split(), cwd=ROOT).stdout
    assert hashlib.sha256(text.encode()).hexdigest() == digest


@pytest.mark.parametrize("problem, format", FORMATS)
def test_every_family_is_written_in_every_format(problem, format):
    for family in PROBLEMS[problem]["families"]:
        made = joust("gen", problem, "--format", format, "--family", family["name"], status=None)
        if (format, family["name"]) == ("ioi", "narrow"):
            assert made.returncode == 2 and "does not fit" in made.stderr
        else:
            assert made.returncode == 0 and made.stdout
            joust("solve", problem, "--format", format, stdin=made.stdout)


def test_the_seed_matters():
    assert joust("gen", "snakes", "--seed", 1).stdout != joust("gen", "snakes", "--seed", 2).stdout


def test_settings_give_usacos_fullest_board():
    shape = "--size 30 --set columns=26 --set knights=779".split()
    rows, columns, *rest = joust("gen", "camelot", *shape).stdout.split()
    assert (rows, columns, len(set(zip(rest[::2], rest[1::2])))) == ("30", "26", 780)


@pytest.mark.parametrize(
    "problem, family, answer",
    [("duel", "strengths", 1), ("duel", "chase", 500), ("snakes", "blocked", -1)],
)
def test_families_do_what_they_say(problem, family, answer):
    text = joust("gen", problem, "--family", family, "--size", 500).stdout
    assert joust_json("solve", problem, stdin=text)["answer"] == answer


@pytest.mark.parametrize(
    "problem, family, mistake",
    [("snakes", "detour", "wrong-no-snakes"), ("snakes", "chained", "wrong-chained")],
)
def test_families_catch_the_mistakes_they_are_for(problem, family, mistake):
    text = joust("gen", problem, "--family", family, "--size", 20, "--cases", 20).stdout
    wrong = joust("solve", problem, "--variant", mistake, stdin=text).stdout
    assert wrong != joust("solve", problem, stdin=text).stdout


@pytest.mark.parametrize(
    "call, cause",
    [
        ("duel --format poi --cases 2", "one case"),
        ("camelot --format ioi --size 5", "only size 8"),
        ("snakes --size 2 --set jumps=9", "more jumps than squares"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(call, cause):
    assert cause in refusal("gen", *call.split())


@pytest.mark.parametrize(
    "description, valid, invalid",
    [
        ("n in 1..9\na[n] in 1..99 descending distinct", "3 9 5 1", "3 9 1 5"),
        ("a b in 1..9 descending", "4 4", "4 5"),
        ("n in 1..30\nrepeat n: x in 1..99 falling unique", "2 5 4", "2 4 5"),
        ("a b in 1..9\nrequire not (a < b or not b != 3) and not a == 9", "5 4", "5 3"),
        (
            "t in 2..3\nrepeat t:\n  n in 1..9\n  repeat n:\n    k in 1..9\n"
            "    require case_sum(k) <= 9",
            "2 2 4 5 1 9",
            "2 2 5 5 1 1",
        ),
        (
            "not in 1..9, falling in 1..not, descending case_sum in 1..9\nrequire not - 1 > 0",
            "2 2 1 1",
            "1 1 1 1",
        ),
        (
            'h w in 1..9\nrepeat h:\n    row[w] of "ab"\n    require sum(len(row)) <= 5',
            "2 2\nab\nba\n",
            "2 3\naba\nbab\n",
        ),
    ],
)
def test_falling_orders_negation_and_sums_within_a_case(description, valid, invalid):
    Path("input.spec").write_text(description + "\n")
    joust("validate", ".", stdin=valid)
    joust("validate", ".", stdin=invalid, status=1)
    for family in joust_json("list", ".")["problems"][0]["families"]:
        joust("validate", ".", stdin=joust("gen", ".", "--family", family["name"]).stdout)
