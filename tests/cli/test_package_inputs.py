"""The descriptions that a package gets: from Checktestdata, and from the layout of its tests."""
from pathlib import Path

import pytest
from conftest import joust, joust_json
from folders import READ
from sum_package import package
from packages.inference import descriptions_of

SUMS = "SET(top = 10^2)\nINT(1, 9, n) NEWLINE\nREP(n, SPACE) INT(-top, top) END NEWLINE\n"


def test_a_translation_finds_a_missing_test():
    place = package(
        input_validators__valid_py=None,
        input_validators__valid_ctd=SUMS,
        submissions__wrong_answer__a_py=READ + "print(sum(map(abs, a)))",
    )
    found = joust_json("stress", place, "--cases", 300, "--variant", "wrong_answer/a.py", status=1)
    assert found["input"] == "1\n-1\n" and "in -100..100" in joust("list", place).stdout


@pytest.mark.full
def test_a_rule_that_is_not_translated_is_named_and_never_broken():
    odd = (
        "INT(1, 9, n) NEWLINE SET(s = 0)\nREP(n, SPACE) INT(1, 99, x) SET(s = s + x) END NEWLINE\n"
    )
    place = package(
        input_validators__valid_py=None,
        input_validators__valid_ctd=odd + "ASSERT(s % 7 != 0)",
        submissions__accepted__a_py=READ + "print(sum(a) + (sum(a) % 7 == 0))",
    )
    assert "valid.ctd, line 3: ASSERT" in joust("stress", place, "--cases", 300).stderr


@pytest.mark.parametrize(
    "tests, layout",
    [
        (["1\n5\n", "3\n1 7 9\n"], ["1_1 in 1..3", "1_2[1_1] in 1..9"]),
        (
            ["2 3\n..#\n#..\n", "1 2\n.#\n"],
            ["1_1 in 1..2, 2_1 in 2..3", "repeat 1_1:", '    1_2[2_1] of "#."'],
        ),
        (
            ["2\n1 2\n", "4\n1 2\n4 2\n3 4\n"],
            ["1_1 in 2..4", "repeat 1_1 -1:", "    1_2 2_2 in 1..1_1 tree"],
        ),
        (
            ["2\n1\n9\n3\n7 8 9\n", "1\n2\n5 6\n"],
            ["1_1 in 1..2", "repeat 1_1:", "    1_2 in 1..3", "    1_3[1_2] in 5..9"],
        ),
    ],
)
def test_the_layout_of_tests_is_inferred(tests, layout):
    tight = descriptions_of(tests)[0]
    assert [line.replace("value_", "").replace("of_line_", "") for line in tight] == layout


def test_an_empty_script_is_refused_whatever_the_case_of_its_ending():
    Path("rules.CTD").write_text("")
    assert "reads no input" in joust("new", "p", "--from", "rules.CTD", status=2).stderr
