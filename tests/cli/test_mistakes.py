"""Problems of many shapes, each with a mistake that people really make (tests/problems)."""
import pytest
from conftest import EXAMPLES, ROOT, joust, joust_json, quick_for
from folders import PATIENT

# The fewest values of an input that shows the mistake, and the options that the problem needs.
MISTAKES = {
    "best-stretch": (2, ()),
    "range-sums": (8, ()),
    "components": (9, ()),
    "grid-paths": (3, ()),
    "above-mean": (100_002, ()),
    "commonest": (129, ()),
    "farthest": (203, ()),
    "median": (None, ("--time-limit", 0.3)),
    "shortest-route": (8, ()),
    "far-towns": (35, ()),
    "occurrences": (2, ()),
    "mean": (3, ("--tolerance", 1e-6)),
    "runner-up": (3, ()),
    "tree-height": (3, ()),
    "brackets": (2, ("--ignore-case",)),
    "camelot": (10, ()),
}


def assert_small_and_valid(folder, found, fewest):
    assert fewest is None or len(found["input"].split()) <= 2 * fewest
    if (folder / "input.spec").exists():
        joust("validate", folder, found["file"])


def test_every_problem_is_listed():
    assert {path.name for path in ROOT.glob("tests/problems/*/") if path.is_dir()} == set(MISTAKES)


QUICK = ["best-stretch", "components", "mean", "runner-up"]


@pytest.mark.parametrize("name", quick_for(QUICK, MISTAKES))
def test_the_mistake_is_caught_on_a_small_valid_input(name):
    folder, (fewest, options) = ROOT / "tests/problems" / name, MISTAKES[name]
    call = ("check", folder, folder / "solution.c", "--cflags=-DMISTAKE=1", *options, *PATIENT)
    found = joust_json(*call, status=1)
    assert found["verdict"] in {"median": ["TLE"], "above-mean": ["WA", "RE"]}.get(name, ["WA"])
    assert_small_and_valid(folder, found, fewest)


@pytest.mark.parametrize("name", quick_for(QUICK[:2], MISTAKES))
def test_the_right_solution_is_accepted(name):
    folder, options = ROOT / "tests/problems" / name, MISTAKES[name][1] * (name != "median")
    found = joust_json("check", folder, folder / "solution.c", "--cases", 150, *options)
    assert (found["verdict"], found["warning"]) == ("AC", None)


@pytest.mark.parametrize(
    "name, fewest", quick_for(["lis"], [("lis", 3), ("diameter", 11), ("pair-sum", 3)])
)
def test_an_example_passes_and_its_wrong_variant_does_not(name, fewest):
    folder = EXAMPLES / name
    assert joust_json("stress", folder, "--cases", 100)["ok"]
    wrong = next(folder.glob("wrong*")).stem
    found = joust_json("stress", folder, "--variant", wrong, *PATIENT, status=1)
    assert_small_and_valid(folder, found, fewest)
