"""The descriptions that a package gets: from Checktestdata, and from the layout of its tests."""
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import joust, joust_json
from folders import READ
from sum_package import package
from packages.checktestdata import syntax, validator
from packages.inference import descriptions_of

SUMS = "SET(top = 10^2)\nINT(1, 9, n) NEWLINE\nREP(n, SPACE) INT(-top, top) END NEWLINE\n"

# A file, an input that it accepts, and one that it does not.
RULES = [
    (SUMS, "2\n-100 3\n", "2\n1  3\n"),
    ("INT(1,9,a) SPACE INT(1,9,b) NEWLINE ASSERT(!(a > b) && a != 5)", "2 2\n", "5 6\n"),
    (
        "INT(1,5,n) NEWLINE REPI(i,n,SPACE) INT(1,n,p[i]) END NEWLINE ASSERT(UNIQUE(p))",
        "2\n2 1\n",
        "2\n1 1\n",
    ),
    (
        "INT(1,5,n) NEWLINE REPI(i,n) INT(0,i) SPACE FLOATP(0,1,1,3) NEWLINE END",
        "2\n0 0.5\n1 1.0\n",
        "1\n1 0.5\n",
    ),
    ('INT(1,4,n) NEWLINE REP(n) REP(n) REGEX("[.#]") END NEWLINE END', "2\n.#\n##\n", "2\n.#\n#\n"),
    ('REGEX("[a-c]+", s) NEWLINE ASSERT(STRLEN(s) < 4)', "abc\n", "abca\n"),
    (
        'INT(1,3,q) NEWLINE REP(q) REGEX("add|ask", k) '
        'IF(k == "add") SPACE INT(1,9) END NEWLINE END',
        "2\nadd 4\nask\n",
        "1\nask 4\n",
    ),
    ("WHILE(!ISEOF) INT(1, 9) NEWLINE END", "1\n2\n", "1\n0\n"),
]


def status_on(rules, text):
    program = validator.program_for(syntax.parse(rules))
    return subprocess.run([sys.executable, "-c", program], input=text.encode()).returncode


@pytest.mark.parametrize("rules, valid, invalid", RULES)
def test_a_translation_gives_only_what_the_file_accepts(rules, valid, invalid):
    assert (status_on(rules, valid), status_on(rules, invalid)) == (42, 43)
    Path("rules.ctd").write_text(rules)
    assert "Left to" not in joust("new", "p", "--from", "rules.ctd").stdout
    joust("validate", "p", stdin=valid)
    for family in "uniform", "ends":
        assert status_on(rules, joust("gen", "p", "--family", family).stdout) == 42


def test_and_and_or_bind_alike_and_division_rounds_towards_zero():
    assert status_on("ASSERT(1 == 1 || 1 == 2 && 1 == 2)", "") == 43
    assert status_on("ASSERT(-7 / 2 == -3 && -7 % 2 == -1 && 2^3^2 == 64)", "") == 42


def test_a_translation_finds_a_missing_test():
    place = package(
        input_validators__valid_py=None,
        input_validators__valid_ctd=SUMS,
        submissions__wrong_answer__a_py=READ + "print(sum(map(abs, a)))",
    )
    found = joust_json("stress", place, "--cases", 300, "--variant", "wrong_answer/a.py", status=1)
    assert found["input"] == "1\n-1\n" and "in -(10 ^ 2)..10 ^ 2" in joust("list", place).stdout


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
