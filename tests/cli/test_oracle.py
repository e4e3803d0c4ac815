"""Who vouches for an answer, and who is blamed when nobody can."""
import json
import re
from pathlib import Path

import pytest
from conftest import joust, joust_json, quick_for
from folders import LEARNING, PATIENT, READ, SUM, folder, wrong_if

CASES = ("--cases", 150)
OUT_OF_MEMORY_FROM_20 = f"{READ}if n >= 20: raise MemoryError\nprint(sum(a))\n"
MANY = "t in 1..9\nrepeat t: x in 1..99\n"
DOUBLE = "for case in range(int(input())): print(2 * int(input()))\n"


def sometimes(text):
    """Adds 1 on every third run, whichever process makes it."""
    runs = Path("runs").absolute()
    count = f"import os\nopen('{runs}', 'a').write('.')\nrun = os.path.getsize('{runs}')\n"
    return count + text.replace("EXTRA", "(run % 3 == 0)")


def test_a_crash_of_the_reference_is_shown_and_makes_the_evidence_thin():
    sums = folder(brute_py=f"{READ}table = [0] * 11\nprint(sum(a) + table[n])")
    found = joust_json("check", sums, "mine.py", "--cases", 600)
    assert found["thin"] and "IndexError" in found["reference_error"]
    assert found["answered_size"] == 10
    assert int(Path(found["reference_error_file"]).read_text().split()[0]) > 10
    said = joust("check", sums, "mine.py", *CASES).stdout
    assert said.startswith("AC") and "IndexError" in said and "Mend the reference" in said
    assert "This is thin evidence, since the reference crashed." in said


@pytest.mark.parametrize("command", [("stress", *CASES), ("export", "--out=out", *CASES)])
@pytest.mark.full
def test_the_other_commands_show_that_crash_too(command):
    sums = folder(brute_py=f"{READ}table = [0] * 11\nprint(sum(a) + table[n])")
    done = joust(command[0], sums, *command[1:])
    assert "IndexError" in done.stdout + done.stderr


def test_a_reference_that_keeps_state_between_cases_blames_nobody():
    stale = "s = 0\nfor case in range(int(input())): s += 2 * int(input()); print(s)"
    sums = folder(input_spec=MANY, brute_py=stale, mine_py=DOUBLE)
    done = joust("check", sums, "mine.py", *LEARNING, status=2)
    assert "alone in the file" in done.stderr and done.stdout == ""


def test_a_program_that_keeps_state_between_cases_is_blamed():
    stale = "s = 0\nfor case in range(int(input())): s += 2 * int(input()); print(s)"
    sums = folder(input_spec=MANY, brute_py=DOUBLE, mine_py=stale)
    assert joust_json("check", sums, "mine.py", *LEARNING, status=1)["input"] == "2\n1\n1\n"


def test_a_program_that_fails_only_sometimes_is_rejected_as_that():
    sums = folder(mine_py=sometimes(f"{READ}print(sum(a) + EXTRA)"))
    said = joust("check", sums, "mine.py", "--jobs", 1, *LEARNING, status=1).stdout
    failed, runs = map(int, re.search(r"wrong on (\d+) of (\d+) runs of this input", said).groups())
    assert said.startswith("WA") and 0 < failed < runs


def test_a_reference_that_varies_blames_nobody():
    sums = folder(brute_py=sometimes(f"{READ}print(sum(a) + EXTRA)"))
    done = joust("check", sums, "mine.py", "--jobs", 1, "--cases", 5000, status=None)
    assert done.returncode == 2 and "different answers from run to run" in done.stderr


@pytest.mark.parametrize("wrong, right", quick_for(["a_py"], [("a_py", "z_py"), ("z_py", "a_py")]))
def test_past_the_reference_a_majority_decides_whatever_the_names(wrong, right):
    sums = folder(brute_py=OUT_OF_MEMORY_FROM_20, **{wrong: wrong_if("n > 40"), right: SUM})
    verdicts = joust_json("stress", sums, *CASES, status=1)["verdicts"]
    assert verdicts == {"mine": "AC", wrong[0]: "WA", right[0]: "AC"}
    said = joust("check", sums, f"{wrong[0]}.py", *CASES, status=1).stdout
    assert said.startswith("DISPUTED")


def test_without_a_majority_the_input_is_disputed():
    sums = folder(brute_py=OUT_OF_MEMORY_FROM_20, other_py=wrong_if("n > 40"))
    found = joust_json("stress", sums, *CASES, status=1)
    assert found["verdicts"] == {"mine": "DISPUTED", "other": "DISPUTED"}
    assert found["input"].split()[0] == "41"


def test_the_first_input_past_the_reference_is_put_to_the_other_solutions_too():
    sums = folder(
        input_spec="n in 1..3\n",
        brute_py="n = int(input())\nif n == 3: raise MemoryError\nprint(n)",
        mine_py="print(min(int(input()), 2))",
        other_py="print(input())",
    )
    found = joust_json("check", sums, "mine.py", "--cases", 9, "--jobs", 1, status=1)
    assert (found["verdict"], found["input"]) == ("DISPUTED", "3\n")


def test_a_solution_that_fails_small_inputs_is_no_witness():
    sums = folder(brute_py=OUT_OF_MEMORY_FROM_20, other_py="print(0)", third_py="print(0)")
    assert joust_json("check", sums, "mine.py", *CASES)["verdict"] == "AC"


@pytest.mark.parametrize("role", ["checker", "validator"])
def test_a_crash_of_a_supporting_program_is_a_result_with_its_input(role):
    source = "open(sys.argv[1])" if role == "checker" else "sys.stdin"
    crash = f"import sys\nif {source}.read().split()[0] == '3': undefined"
    crash += "\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())" * (role == "checker")
    done = joust("check", folder(**{f"{role}_py": crash}), "mine.py", "--json", *PATIENT, status=2)
    found = json.loads(done.stdout)
    assert (found["verdict"], found["culprit"]) == ("JE", f"sum/{role}.py")
    assert "NameError" in found["errors"] and Path(found["file"]).read_text().startswith("3\n")


@pytest.mark.full
def test_a_hang_of_a_supporting_program_is_named():
    done = joust("check", folder(validator_py="while True: pass"), "mine.py", status=2)
    assert "the validator, sum/validator.py, failed" in done.stderr and "saved as" in done.stderr


def test_a_checker_that_rejects_the_reference_has_its_input_saved():
    done = joust("check", folder(checker_py="raise SystemExit(1)"), "mine.py", status=2)
    assert "rejects the reference's own answer" in done.stderr and "saved as" in done.stderr


def test_a_checker_alone_can_judge():
    checker = "import sys\ngiven, got = (open(p).read().split() for p in sys.argv[1:3])\n"
    checker += "assert [str(sum(map(int, given[1:])))] == got, 'not the sum'"
    sums = folder(brute_py=None, checker_py=checker, wrong_py=wrong_if("n == 2"))
    assert "checked by the checker" in joust("check", sums, "mine.py", *CASES).stdout
    found = joust_json("check", sums, "wrong.py", *PATIENT, status=1)
    assert found["input"] == "2\n1 1\n" and "not the sum" in found["difference"]


def test_a_checkers_points_pass_only_if_they_are_the_answers_own():
    checker = "import sys\ngot, best = (int(open(p).read()) for p in sys.argv[2:])\n"
    checker += "print('points', 10 - abs(got - best), file=sys.stderr)\nsys.exit(7)"
    sums = folder(checker_py=checker, wrong_py=wrong_if("n == 2"))
    joust("check", sums, "mine.py", "--cases", 20)
    assert "points 9" in joust("check", sums, "wrong.py", *PATIENT, status=1).stdout


def test_with_nothing_to_judge_by_only_crashes_are_found_and_it_says_so():
    sums = folder(brute_py=None, mine_py="print(0)", wrong_py=f"{READ}print(1 // (n - 7))")
    said = joust("check", sums, "mine.py", *CASES).stdout
    assert "Answers were not compared" in said and "brute.py" in said
    assert "This is thin evidence, since nothing can tell whether an output is right." in said
    assert joust_json("check", sums, "wrong.py", *PATIENT, status=1)["verdict"] == "RE"


def test_exact_also_compares_the_spacing():
    sums = folder(brute_py=f"{READ}print(*a)", mine_py=f"{READ}print(*a, sep='\\n')")
    joust("check", sums, "mine.py", "--cases", 20)
    found = joust_json("check", sums, "mine.py", "--exact", *PATIENT, status=1)
    assert found["input"] == "2\n1 1\n"


@pytest.mark.parametrize("digits", [9, 30])
def test_a_whole_number_that_passes_by_the_tolerance_is_warned_of(digits):
    sums = folder(brute_py=f"print(10 ** {digits})", mine_py=f"print(10 ** {digits} + 1)")
    call = ("check", sums, "mine.py", "--tolerance", 1e-6, "--cases", 5)
    assert joust_json(*call)["whole_number_within_tolerance"]


@pytest.mark.parametrize("name", ["notes", ".notes"])
def test_a_file_that_one_run_makes_is_gone_in_the_next(name):
    sums = folder(mine_py=f"{READ}open({name!r}, 'x')\nprint(sum(a))")
    assert joust_json("check", sums, "mine.py", "--cases", 20)["verdict"] == "AC"
