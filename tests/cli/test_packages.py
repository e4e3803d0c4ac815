"""Problem packages: reading one, testing its tests, and exporting a folder as one."""
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import EXAMPLES, contents, joust, joust_json, refusal
from folders import READ, SUM, folder, wrong_if

VALIDATOR = """import re, sys
text = sys.stdin.read()
n, *a = map(int, text.split())
is_strict = re.fullmatch(r"\\d+\\n\\d+( \\d+)*\\n", text)
sys.exit(42 if is_strict and n == len(a) and 1 <= min(a) <= max(a) < 99 else 43)
"""
TESTS = {"sample/1": [1, 2], "secret/small": [5], "secret/group/large": [9, 8, 7, 30]}
SOME = ("--cases", 12)


def package(settings="", **files):
    """A package `sum`, in which `a__b_py` is a/b.py."""
    usual = {
        "problem.yaml": f"name: Sum\n{settings}",
        "input_validators/valid.py": VALIDATOR,
        "submissions/accepted/right.py": SUM,
    }
    for name, a in TESTS.items():
        usual[f"data/{name}.in"] = f"{len(a)}\n{' '.join(map(str, a))}\n"
        usual[f"data/{name}.ans"] = f"{sum(a)}\n"
    named = {".".join(name.replace("__", "/").rsplit("_", 1)): text for name, text in files.items()}
    for name, text in {**usual, **named}.items():
        if text is not None:
            Path("sum", name).parent.mkdir(parents=True, exist_ok=True)
            Path("sum", name).write_text(text)
    return "sum"


def verdicts(path, status=0):
    return joust_json("stress", path, *SOME, status=status)["verdicts"]


@pytest.mark.parametrize("settings", ["", "problem_format_version: 2025-09"])
def test_each_solution_is_held_to_what_its_folder_promises(settings):
    place = package(
        settings,
        submissions__wrong_answer__long_py=wrong_if("n > 3"),
        submissions__run_time_error__one_py=READ + "print(a[0] + sum(a[1:]) + 0 * a[1])",
        submissions__accepted__old_py="print sum(map(int, raw_input().split()))",
    )
    said = joust("stress", place, *SOME).stdout
    assert "on secret/group/large" in said and "old.py: it is not Python 3" in said
    assert "Advised here" in said and "sum: ok, 3 solutions on 3 tests" in said
    assert "right.py" in joust("list", place).stdout


def test_a_package_s_judge_has_no_input_file_for_a_given_input_either():
    Path("mine.py").write_text("import sys\nsys.stdin = open('input.txt')\n" + SUM)
    for given in (), ("--input", "sum/data/sample/1.in"):
        assert joust_json("check", package(), "mine.py", *given, status=1)["verdict"] == "RE"


def test_a_wrong_solution_that_passes_every_test_gets_a_shrunk_input():
    place = package(submissions__wrong_answer__twins_py=wrong_if("len(set(a)) < n"))
    found = joust_json(
        "stress", place, "--cases", 3000, "--variant", "wrong_answer/twins.py", status=1
    )
    n, first, second = found["input"].split()
    assert (n, first) == ("2", second) and Path(found["file"]).read_text() == found["input"]


def test_an_accepted_solution_is_outvoted_even_where_it_is_the_reference():
    place = package(
        submissions__accepted__a_py=wrong_if("n == 3"), submissions__accepted__b_py=SUM + "\n"
    )
    found = joust_json("stress", place, "--cases", 60, status=1)["verdicts"]
    assert found == {"accepted/a.py": "WA", "accepted/b.py": "AC", "accepted/right.py": "AC"}


def test_the_tolerance_and_the_output_validator_are_the_package_s():
    Path("near.py").write_text(READ + "print(sum(a) + 1e-9)")
    joust("check", package("validator_flags: float_tolerance 1e-6"), "near.py", *SOME)
    assert "WA" in joust("check", package(), "near.py", *SOME, status=1).stdout
    judge = (
        "import sys\nis_near = abs(float(input()) - float(open(sys.argv[2]).read())) < 0.5\n"
        "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too far')\nsys.exit(43 - is_near)"
    )
    place = package("validation: custom", output_validators__near__near_py=judge)
    joust("check", place, "near.py", *SOME)
    Path("far.py").write_text("print(0)")
    assert "too far" in joust("check", place, "far.py", status=1).stdout


def test_what_is_not_supported_is_named_and_gives_no_verdict():
    place = package(input_validators__valid_py=None, input_validators__valid_ctd="INT(1,9)")
    done = joust("stress", place, *SOME)
    assert "Checktestdata" in done.stderr and "No new inputs" in done.stdout
    assert "not all of its rules" in joust("validate", package(), "sum/data/sample/1.in").stderr
    assert "multi-pass" in joust("stress", package("type: multi-pass"), status=2).stderr
    assert "not valid YAML" in refusal("list", package("limits: [1"))


def test_bench_times_a_package_s_solutions_on_its_tests():
    joust("bench", package(), "--quick", "--out", "out")
    assert "right.py" in "".join(path.read_text() for path in Path("out").glob("*.csv"))


def exported(place, *options, out="out"):
    return joust("export", place, "--out", out, "--seconds", 1, "--tests", 5, *options)


def test_an_export_is_a_package_with_the_same_verdicts():
    place = folder(**{"wrong-long_py": wrong_if("n > 3"), "mine_py": READ + "print(a[n])"})
    Path(place, "tests/sample-1.in").write_text("1\n1\n")
    Path(place, "tests/hidden.in").write_text("1\n2\n")
    exported(place, "--tolerance", 1e-6, "--time-limit", 3, "--seconds", 20, out="out.zip")
    files = zipfile.ZipFile("out.zip")
    assert b"case_sensitive float_tolerance 1e-06" in files.read("problem.yaml")
    assert b"'3'" in files.read("domjudge-problem.ini")
    assert files.read("data/secret/fails-wrong-long.in") == b"4\n1 1 1 1\n"
    samples = [name for name in files.namelist() if name.startswith("data/sample/")]
    assert [files.read(name) for name in samples if name.endswith(".in")] == [b"1\n1\n"]
    assert not any(Path(name).name[0] == "." for name in files.namelist())
    assert verdicts("out.zip") == {
        "accepted/brute.py": "AC",
        "run_time_error/mine.py": "RE",
        "wrong_answer/wrong-long.py": "WA",
    }


def test_the_exported_validator_stands_alone_and_is_strict():
    exported(folder(input_spec='# "a\\b"??/\nn in 1..50\na[n] in 1..100 distinct\n'))
    subprocess.run("cc out/input_validators/*.c -o valid", shell=True, check=True)
    inputs = ["2\n1 2\n", "2\n1 1\n", "2\n1  2\n", "2\n1 2", "2\n01 2\n", "2\n1 2\n\0", ""]
    runs = [subprocess.run("./valid", input=each.encode(), capture_output=True) for each in inputs]
    assert [run.returncode for run in runs] == [42] + [43] * 6


@pytest.mark.parametrize("example, wrong", [("pair-sum", "same-place.py"), ("guess", "last.cpp")])
def test_a_checker_or_an_interactor_is_wrapped_as_an_output_validator(example, wrong):
    shutil.copytree(EXAMPLES / example, "p")
    spec = Path("p/input.spec")
    spec.write_text(spec.read_text().replace("2e5", "9"))
    exported("./p", "--seconds", 3)
    found = verdicts("out")
    assert found.pop(f"wrong_answer/wrong-{wrong}") == "WA" and set(found.values()) == {"AC"}


def test_a_second_export_keeps_what_the_setter_wrote_and_reads_the_older_list():
    exported(folder(mine_py=None))
    Path("out/problem_statement/problem.en.tex").write_text("mine")
    Path("out/joust-export.txt").rename("out/.joust-export")
    assert "stays as it is" in exported("sum", "--tests", 2).stderr
    files = contents("out")
    assert files["problem_statement/problem.en.tex"] == b"mine" and ".joust-export" not in files
    assert sum(name.endswith(".in") for name in files) == 2


@pytest.mark.parametrize("status", [0, 42])
def test_a_folder_s_validator_accepts_in_its_export_what_it_accepted_before(status):
    validator = f"import sys\nsys.exit(1 if sys.stdin.read().startswith('99') else {status})"
    exported(folder(validator_py=validator, mine_py=None), "--tests", 1)
    subprocess.run("out/input_validators/own/build", check=True)
    runs = [subprocess.run("out/input_validators/own/run", input=n) for n in (b"1\n1\n", b"99\n")]
    assert [run.returncode for run in runs] == [42, 43]
