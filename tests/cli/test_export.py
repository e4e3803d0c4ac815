"""Exporting a folder, or a package, as a package."""
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import EXAMPLES, contents, joust, quick_for, refusal
from folders import READ, SUM, folder, wrong_if
from sum_package import VALIDATOR, package, verdicts


def exported(place, *options, out="out"):
    return joust("export", place, "--out", out, "--cases", 40, "--tests", 5, *options)


def test_an_export_is_a_package_with_the_same_verdicts():
    place = folder(**{"wrong-long_py": wrong_if("n > 3"), "mine_py": READ + "print(a[n])"})
    Path(place, "tests/sample-1.in").write_text("1\n1\n")
    Path(place, "tests/hidden.in").write_text("1\n2\n")
    exported(place, "--tolerance", 1e-6, "--time-limit", 3, out="out.zip")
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


def test_the_sample_is_small_even_if_the_largest_inputs_could_fill_the_set():
    exported(folder(input_spec="n in 1..3000\na[n] in 1..100\n", mine_py=None))
    (sample,) = Path("out/data/sample").glob("*.in")
    assert int(sample.read_text().split()[0]) <= 5


def test_the_one_test_that_fails_a_wrong_solution_is_kept_though_its_check_missed_it():
    place = folder(mine_py=None, **{"wrong-top_py": wrong_if("n == 50 and a == sorted(a)[::-1]")})
    assert "AC" in joust("check", place, "wrong-top.py", "--cases", 1).stdout
    done = joust("export", place, "--out", "out", "--cases", 1, "--tests", 2)
    assert "wrong-top: WA" in done.stdout and len(list(Path("out/data").rglob("*.in"))) == 2
    assert verdicts("out") == {"accepted/brute.py": "AC", "wrong_answer/wrong-top.py": "WA"}


def test_a_wrong_solution_is_named_if_the_limit_leaves_no_room_for_its_test():
    wrong = {f"wrong-{n}_py": wrong_if(f"n == {n}") for n in (1, 2)}
    said = exported(folder(mine_py=None, **wrong), "--tests", 1).stdout
    assert "Left out: the only tests that wrong-2 fails; a larger --tests would keep one" in said
    assert "Left out: a sample" in said


def test_a_sample_is_kept_before_a_second_test_that_fails_the_same_solution():
    wrong = {"wrong-both_py": wrong_if("n <= 2"), "wrong-two_py": wrong_if("n == 2")}
    place = folder(mine_py=None, **wrong)
    Path(place, "tests/sample-1.in").write_text("3\n1 2 3\n")
    said = exported(place, "--tests", 2).stdout
    assert "passes every test" not in said
    assert [each.read_text() for each in Path("out/data/sample").glob("*.in")] == ["3\n1 2 3\n"]


def test_it_is_said_if_a_counterexample_takes_the_place_of_the_sample():
    place = folder(mine_py=None, **{f"wrong-{n}_py": wrong_if(f"n == {n}") for n in (1, 2)})
    Path(place, "tests/sample-1.in").write_text("3\n1 2 3\n")
    said = exported(place, "--tests", 2).stdout
    assert "the statement's samples, so fails-wrong-1 is published as the sample" in said


@pytest.mark.parametrize("out", ["new/deep/out", "new/deep/out.zip"])
def test_the_folders_above_an_export_are_made_only_if_it_succeeds(out):
    place = folder(brute_py=f"import sys\nsys.stdin = open('sum.in')\n{SUM}", mine_py=None)
    call = ("export", place, "--out", out, "--cases", 5, "--tests", 1)
    assert "would accept none" in joust(*call, status=2).stderr and not Path("new").exists()
    Path(place, "brute.py").write_text(SUM)
    joust(*call)
    assert Path(out).exists()


@pytest.mark.full
def test_counted_cases_give_the_same_export_with_any_jobs():
    place = folder(mine_py=None, **{"wrong-long_py": wrong_if("n > 3")})
    exported(place, "--jobs", 1, out="one")
    exported(place, "--jobs", 3, out="three")
    assert contents("one/data") == contents("three/data")
    assert "does not go with" in refusal("export", place, "--out=x", "--cases=1", "--seconds=1")


def test_the_exported_validator_stands_alone_and_is_strict():
    exported(folder(input_spec='# "a\\b"??/\nn in 1..50\na[n] in 1..100 distinct\n'))
    subprocess.run("cc out/input_validators/*.c -o valid", shell=True, check=True)
    inputs = ["2\n1 2\n", "2\n1 1\n", "2\n1  2\n", "2\n1 2", "2\n01 2\n", "2\n1 2\n\0", ""]
    runs = [subprocess.run("./valid", input=each.encode(), capture_output=True) for each in inputs]
    assert [run.returncode for run in runs] == [42] + [43] * 6


@pytest.mark.full
@pytest.mark.parametrize("example, wrong", [("pair-sum", "same-place.py"), ("guess", "last.cpp")])
def test_a_checker_or_an_interactor_is_wrapped_as_an_output_validator(example, wrong):
    shutil.copytree(EXAMPLES / example, "p")
    spec = Path("p/input.spec")
    spec.write_text(spec.read_text().replace("2e5", "9"))
    exported("./p", "--cases", 300)
    assert len(list(Path("out/data/sample").glob("*.in"))) == 1
    found = verdicts("out")
    assert found.pop(f"wrong_answer/wrong-{wrong}") == "WA" and set(found.values()) == {"AC"}


@pytest.mark.full
def test_a_second_export_keeps_what_the_setter_wrote():
    exported(folder(mine_py=None))
    Path("out/problem_statement/problem.en.tex").write_text("mine")
    assert "stays as it is" in exported("sum", "--tests", 2).stderr
    files = contents("out")
    assert files["problem_statement/problem.en.tex"] == b"mine"
    assert sum(name.endswith(".in") for name in files) == 2


@pytest.mark.full
@pytest.mark.parametrize("status", [0, 42])
def test_a_folder_s_validator_accepts_in_its_export_what_it_accepted_before(status):
    validator = f"import sys\nsys.exit(1 if sys.stdin.read().startswith('99') else {status})"
    exported(folder(validator_py=validator, mine_py=None), "--tests", 1)
    subprocess.run("out/input_validators/own/build", check=True)
    runs = [subprocess.run("out/input_validators/own/run", input=n) for n in (b"1\n1\n", b"99\n")]
    assert [run.returncode for run in runs] == [42, 43]


ASSERTS = (
    "import sys\nassert open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()\n"
)


@pytest.mark.full
@pytest.mark.parametrize("out", quick_for(["out"], ["out", "out.zip"]))
def test_a_second_export_is_refused_if_the_setters_files_would_break_it(out):
    place = folder(mine_py=READ + "print(sum(a) + 0.001)")
    exported(place)
    Path("out/problem.yaml").write_text(Path("out/problem.yaml").read_text() + "license: cc by\n")
    if out == "out.zip":
        shutil.make_archive("out", "zip", "out")
    before = contents(".")
    call = ("export", place, "--out", out, "--cases", 40, "--tests", 5, "--tolerance", 0.01)
    said = joust(*call, status=2).stderr
    assert "problem.yaml" in said and "accepted/mine.py would not get the verdict" in said
    assert contents(".") == before


@pytest.mark.full
def test_that_refusal_names_a_file_by_its_place_in_the_package():
    exported(folder(mine_py=None))
    Path("out/submissions/accepted/own.py").write_text("raise OSError(__file__)")
    said = joust("export", "sum", "--out", "out", "--cases", 40, "--tests", 2, status=2).stderr
    assert "OSError: submissions/accepted/own.py" in said and "-left/" not in said


def test_a_checker_that_asserts_works_flat_and_elsewhere():
    exported(folder(checker_py=ASSERTS, **{"wrong-long_py": wrong_if("n > 3")}))
    assert Path("out/submissions/wrong_answer/wrong-long.py").exists()
    assert all(each.is_file() for each in Path("out/output_validators/judge").iterdir())
    shutil.move("out/output_validators/judge", "another place")
    subprocess.run("another place/build", check=True)
    Path("answer").write_text("5\n")
    call = ["another place/run", "answer", "answer", "."]
    assert [subprocess.run(call, input=got).returncode for got in (b"5", b"6")] == [42, 43]


IN_C = '#include <stdio.h>\n{}\nint main(void) {{ int x, s = 0; scanf("%*d");'
IN_C += ' while (scanf("%d", &x) > 0) s += x; printf("%d\\n", s * ONE); }}'


@pytest.mark.full
def test_a_solution_that_a_judge_would_fail_is_left_out_with_the_reason():
    Path("lib").mkdir()
    Path("lib/one.h").write_text("#define ONE 1\n")
    place = folder(
        mine_py=f"import sys\nsys.stdin = open('input.txt')\n{SUM}",
        spaced_py=READ + "print(sum(a), '')",
        flagged_c=IN_C.format("#define ONE FLAG"),
        header_c=IN_C.format("#include <one.h>"),
    )
    said = exported(place, "--exact", "--cflags", "-Ilib -DFLAG=1").stderr
    assert "uses the file input.txt" in said and "spaces" in said and "FLAG" in said
    assert verdicts("out") == {"accepted/brute.py": "AC", "accepted/header.c": "AC"}


@pytest.mark.full
@pytest.mark.parametrize("options", [("--tests", 1, "--jobs", 1), ("--jobs", 3)])
def test_a_slow_reference_is_filed_as_that_and_waited_for_once(options):
    log = Path("waits.txt").absolute()
    slow = f"""{READ}import time
while n > 50 and time.process_time() < 2.5: pass
if n > 50: print(1, file=open({str(log)!r}, "a"), flush=True)
while n > 50: pass
print(sum(a))
"""
    place = folder(input_spec="n in 1..999\na[n] in 1..9\n", brute_py=slow)
    done = joust("export", place, "--out", "out", "--cases", 1, "--time-limit", 3, *options)
    assert "brute, the reference: TLE, first on largest-uniform" in done.stdout
    assert Path("out/submissions/time_limit_exceeded/brute.py").exists()
    assert log.read_text() == "1\n"


@pytest.mark.full
def test_a_package_keeps_its_groups_flags_and_its_validators_arguments():
    """near.py needs the tolerance only on the group's own test, so no search can fault it."""
    near = READ + "print(sum(a) + 0.1 if a == [9, 8, 7, 30] else sum(a))"
    place = package(
        input_validators__valid_py=VALIDATOR.replace("99", "int(sys.argv[1])"),
        data__testdata_yaml="input_validator_flags: '99'",
        data__secret__group__testdata_yaml="output_validator_flags: float_tolerance 0.5",
        submissions__accepted__near_py=near,
    )
    done = joust("export", place, "--out", "out", "--cases", 400)
    assert "near.py is left out" not in done.stderr and "DOMjudge does not" in done.stderr
    joust("validate", "out", *Path("out/data").rglob("*.in"))


def test_a_package_is_not_exported_onto_itself():
    before = contents(package())
    assert "choose another --out" in joust("export", "sum", "--out", "sum/.", status=2).stderr
    assert contents("sum") == before
