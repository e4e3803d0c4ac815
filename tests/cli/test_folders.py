"""A problem of the user's own: which file has which job, and who is blamed when one fails."""
import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import EXAMPLES, contents, joust, joust_json, refusal
from folders import GEN, LEARNING, PATIENT, SUM, folder, wrong_if

BRIEF = ("--cases", 30)


@pytest.fixture
def lis():
    return shutil.copytree(EXAMPLES / "lis", "lis")


def test_a_new_folder_works_with_every_command_and_is_left_as_it_was():
    joust("new", "lis")
    before = contents("lis")
    listed = joust_json("list", "lis")["problems"][0]
    assert [(each["name"], each["role"]) for each in listed["variants"]] == [
        ("brute", "reference"),
        ("fast", "exact"),
        ("wrong-ties", "wrong"),
    ]
    assert {"ties", "equal", "sorted"} <= {each["name"] for each in listed["families"]}
    made = joust("gen", "lis", "--family", "equal", "--size", 5).stdout
    assert joust("solve", "lis", stdin=made).stdout == "1\n"
    assert joust("solve", "lis", "--variant", "wrong-ties", stdin=made).stdout == "5\n"
    joust("validate", "lis", stdin=joust("hunt", "lis", "--size", 99, "--seconds", 0.1).stdout)
    said = joust("check", "lis", "wrong-ties.cpp", *LEARNING, status=1).stdout
    assert "Input:\n    2\n    1 1\n" in said
    joust("check", ".", "wrong-ties.cpp", status=1, cwd="lis", env={"TMPDIR": str(Path.cwd())})
    assert "there already" in refusal("new", "lis") and contents("lis") == before


def test_a_built_in_name_wins_over_a_folder(lis):
    shutil.move(lis, "duel")
    assert "closure" in joust("list", "duel").stdout and "brute" in joust("list", "./duel").stdout


def test_size_set_and_cases():
    diameter = EXAMPLES / "diameter"
    assert joust("gen", diameter, "--size", 3).stdout.split()[:2] == ["1", "3"]
    assert joust("gen", diameter, "--size", 3, "--cases", 4).stdout.split()[0] == "4"
    assert joust("gen", diameter, "--set", "n=2,w=7").stdout.split()[-1] == "7"
    assert joust("gen", diameter).stdout.split()[1] == "200000"


def test_a_judges_file_is_shrunk_though_the_reference_cannot_follow_it(lis):
    Path("big.in").write_text(joust("gen", lis, "--family", "ties").stdout)
    found = joust_json("check", lis, "wrong-ties.cpp", "--input", "big.in", "--shrink", status=1)
    assert found["input"] == "2\n1 1\n"


def test_acceptance_says_how_far_answers_were_checked():
    slow = "import sys\nn = int(input())\nassert n < 30\nprint(sum(map(int, input().split())))"
    said = joust("check", folder(brute_py=slow), "mine.py", "--cases", 300).stdout
    assert int(re.search(r"checked up to size (\d+)\. Larger inputs, up to size 50,", said)[1]) < 30


def test_with_two_counts_acceptance_says_how_large_both_were_at_once():
    spec, mine = "n in 1..90, q in 1..90\na[n] in 1..9\nb[q] in 1..9\n", "print(input())"
    brute = "n, q = map(int, input().split())\nassert n * q <= 400\nprint(n, q)"
    place = folder(input_spec=spec, brute_py=brute, mine_py=mine)
    said = joust("check", place, "mine.py", "--cases", 300).stdout
    shown = r"an input in which n reaches (\d+) and q reaches (\d+) \((\d+) values in all\)"
    (n, q, values), unchecked = re.findall(shown, said)
    assert 90 < int(n) * int(q) <= 400 and int(values) == 2 + int(n) + int(q)
    assert int(unchecked[0]) * int(unchecked[1]) > 400


def test_the_cases_of_a_file_without_an_answer_do_not_count_as_checked():
    spec = "t in 1..1000\nrepeat t: x in 1..1000\n"
    right = "t = int(input())\nfor _ in range(t): print(input())\n"
    place = folder(input_spec=spec, brute_py=right + "while t > 5: pass", mine_py=right)
    said = joust("check", place, "mine.py", "--cases", 200).stdout
    assert int(said.split()[2]) > 1000 and "fewer than 300 cases had their answers" in said


def test_without_counts_acceptance_says_how_large_the_values_were():
    spec, mine = "a b in 1..900\nrequire a + b <= 500\n", "print(input())"
    place = folder(input_spec=spec, brute_py=mine, mine_py=mine)
    said = joust("check", place, "mine.py", "--cases", 50).stdout
    assert re.search(r"checked, up to an input value of 4\d\d\.", said) and "900" not in said


def test_an_answer_to_many_small_cases_does_not_count_as_one_at_the_largest_size():
    spec = "t in 1..30\nrepeat t:\n    n in 1..60\n    a[n] in 1..9\n    require sum(n) <= 60\n"
    right = "for _ in range(int(input())): n = int(input()); input(); print(n)"
    place = folder(input_spec=spec, brute_py=right + "; assert n < 20", mine_py=right)
    said = joust("check", place, "mine.py", "--cases", 200, "--family", "many-cases,uniform").stdout
    assert int(re.search(r"checked up to size (\d+)\. Larger inputs, up to size 60,", said)[1]) < 20


@pytest.mark.full
def test_many_cases_are_checked_though_the_reference_cannot_follow_large_ones():
    spec = "t in 1..1000\nrepeat t:\n    n in 1..1000\n    a[n] in 1..9\n"
    solve = "for case in range(int(input())):\n    n = int(input())\n    %s\n"
    total = "print(sum(map(int, input().split())) %s)"
    brute = solve % f"assert n < 50; {total % ''}"
    mine = solve % (total % "+ (case == 40)")
    call = ("check", folder(input_spec=spec, brute_py=brute, mine_py=mine), "sum/mine.py")
    assert joust_json(*call, *PATIENT, status=1)["input"].split()[0] == "41"


@pytest.mark.full
def test_each_family_is_checked_at_a_size_that_the_reference_can_follow():
    spec = "t in 1..1000\nrepeat t:\n    n in 1..1000\n    a[n] in 1..9\n"
    read = "sizes = [(int(input()), input())[0] for _ in range(int(input()))]\n"
    brute = read + "assert max(sizes) < 60\nprint(False)\n"
    only_in_one_large = read + "print(len(sizes) > 12 < sizes[0] and max(sizes[1:]) <= 3)\n"
    call = ("check", folder(input_spec=spec, brute_py=brute, mine_py=only_in_one_large))
    assert joust_json(*call, "sum/mine.py", *PATIENT, status=1)["verdict"] == "WA"


def test_acceptance_says_how_many_cases_a_checked_file_had():
    spec = "t in 1..1000\nrepeat t: x in 1..9\n"
    mine = "print(sum(int(input()) for _ in range(int(input()))))\n"
    brute = "k = int(input())\nassert k <= 10\nprint(sum(int(input()) for _ in range(k)))\n"
    sums = folder(input_spec=spec, brute_py=brute, mine_py=mine)
    said = joust("check", sums, "sum/mine.py", "--cases", 1500).stdout
    assert int(re.search(r"more than (\d+) of the 1000 cases", said)[1]) <= 10
    assert "a bound on the values" in joust("list", sums).stdout


def test_check_runs_nothing_else_in_the_folder():
    joust("check", folder(broken_c="not C", evil_py="open('/dev/full/x')"), "mine.py", *BRIEF)


def test_a_generator_alone_gives_the_smallest_input_that_it_makes():
    mistake = SUM.replace("split()", "split()[:2]")
    call = ("check", folder(input_spec=None, gen_py=GEN, mine_py=mistake), "mine.py")
    assert joust_json(*call, *LEARNING, status=1)["input"].split()[0] == "3"


def test_a_generator_that_ignores_the_seed_is_warned_of():
    call = ("check", folder(input_spec=None, gen_py="print(1); print(5)"), "mine.py", *BRIEF)
    assert "same input for different seeds" in joust(*call).stderr


def test_a_validator_narrows_what_is_sent_while_shrinking_too():
    validator = "input()\nraise SystemExit(42 if int(input().split()[0]) % 7 == 0 else 'not 7k')"
    call = ("check", folder(validator_py=validator, mine_py="print(0)"), "mine.py")
    assert int(joust_json(*call, status=1)["input"].split()[1]) % 7 == 0
    assert "not 7k" in joust("validate", "sum", stdin="1\n8\n", status=1).stdout


@pytest.mark.parametrize(
    "files, culprit",
    [
        ({"brute_py": "1 / 0"}, "the reference, brute.py"),
        ({"tests/1_in": "1\n5\n", "tests/1_ans": "6\n"}, "the reference, brute.py"),
        ({"gen_py": "1 / 0"}, "the generator, sum/gen.py"),
        ({"gen_py": "print(0)"}, "the generator, sum/gen.py"),
        ({"checker_py": "raise SystemExit(3)"}, "the checker, sum/checker.py"),
        ({"checker_py": "1 / 0"}, "the checker, sum/checker.py"),
        ({"checker_c": "not C"}, "the checker, sum/checker.c"),
        ({"validator_py": "import os; os.abort()"}, "the validator, sum/validator.py"),
        ({"naive_py": "print(0)", "mine_py": "print(0)"}, "no program is blamed"),
        ({"input_spec": None}, "no input.spec and no generator"),
    ],
)
def test_a_fault_of_the_folder_is_never_the_solutions(files, culprit):
    done = joust("check", folder(**files), "mine.py", *LEARNING, status=2)
    assert culprit in done.stderr and done.stdout == ""


def test_a_description_as_an_editor_saves_it():
    clean = joust("gen", EXAMPLES / "diameter", "--size", 9).stdout
    text = (EXAMPLES / "diameter/input.spec").read_text()
    saved = "\ufeff" + text.replace("    ", "\t").replace("\n", " \r\n").rstrip()
    assert joust("gen", folder(input_spec=saved), "--size", 9).stdout == clean


@pytest.mark.parametrize(
    "spec, message",
    [
        ("count in 1..9\na[cuont] in 1..9", "line 2, column 3: .*cuont.*count"),
        ("n in 1..9\na[n] in 1..9 distnct", "line 2, column 14: .*distinct"),
        ("a b in 1..1e100 sorted", "line 1, column 17: 'sorted' does not apply here"),
        ("x in 1..1e30\ny in 1..x", "line 2, column 9: .*past 64 bits"),
        ("n in 1..9\nx in 1..2^63 + n - n + 0*n", "line 2.*overflow"),
        ("n in 9..1", "line 1"),
        ("n in 1..9\nrequire n > 9", "line [12]"),
        ("n in 1..1e9\na[n] in 1..9", "line 2, column 1: .*over 50000000 values"),
        ("".join(" " * depth + "repeat 1:\n" for depth in range(30)) + " " * 30 + '"x"', "16 deep"),
    ],
)
def test_a_mistake_in_a_description_has_its_place_and_cause(spec, message):
    assert re.search(f"input.spec, .*({message})", refusal("gen", folder(input_spec=spec)))


@pytest.mark.parametrize(
    "problem, text, message",
    [
        ("lis", "2\n1 0\n", "line 2: .*1..1e9"),
        ("lis", "3\n1 2\n", "line [23]"),
        ("diameter", "1\n3\n1 2 5\n2 1 5\n", "line 4: .*tree"),
        ("camelot", "31 5\nA 1\n", "line 1.*30"),
        ("camelot", "A1A1", "line 1.*ioi"),
        ("duel", "3\n111\n011\n001\n", "valid with --format poi"),
        ("snakes", "1\n5 1 1\n9 4\n5 20\n", "line 2, case 1"),
    ],
)
def test_validate_gives_the_line_and_the_rule(problem, text, message):
    problem = EXAMPLES / problem if (EXAMPLES / problem).exists() else problem
    Path("bad.in").write_text(text)
    Path("good.in").write_text(joust("gen", problem, "--size", 8).stdout)
    bad = joust("validate", problem, "bad.in", "good.in", status=1).stdout.splitlines()[0]
    assert re.search(f"^bad.in: invalid: .*{message}", bad)


@pytest.mark.parametrize(
    "text, is_named",
    [("2\n\n5\n6\n", True), ("\ufeff 2\xa0\r\n\r\n5\t 6 \r\n\r\n\x1a", False)],
)
def test_an_example_whose_lines_break_elsewhere_is_named(text, is_named):
    sums = folder(**{"tests/1_in": text})
    for command in (["validate", sums, "sum/tests/1.in"], ["check", sums, "mine.py", "--cases", 1]):
        said = joust(*command).stderr
        assert ("line 3 of sum/tests/1.in has 1 value, where" in said) == is_named
        assert ("warning" in said) == is_named


def test_options_of_a_folder_are_refused_elsewhere():
    assert "built-in problem" in refusal("check", "duel", "--tolerance", 0.1, "--", "true")
    assert "a folder" in refusal("gen", EXAMPLES / "lis", "--format", "poi")
    assert json.loads(joust("solve", folder(), "--json", stdin="2 3 4").stdout) == {"answer": "7\n"}


def test_rows_are_told_from_cases_by_the_name_of_their_count():
    Path("rows.spec").write_text("n in 1..500\nrepeat n: x in 1..1e9\n")
    name = folder(input_spec="t in 1..500\nrepeat t: x in 1..1e9\n")
    count, value = map(int, joust("gen", name, "--size", 9).stdout.split())
    assert count == 1 and value <= 9
    assert joust("gen", name, "--spec", "rows.spec", "--size", 9).stdout.split()[0] == "9"


@pytest.mark.parametrize("usual_reference, verdict", [(None, "WA"), (wrong_if("n == 2"), "AC")])
def test_a_name_with_a_capital_letter_has_its_job_unless_another_file_has(usual_reference, verdict):
    place = folder(brute_py=usual_reference, Naive_py=SUM, mine_py=wrong_if("n == 2"))
    assert joust_json("check", place, "mine.py", "--cases", 60, status=None)["verdict"] == verdict
