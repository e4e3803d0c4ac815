"""Problem packages: reading one, and testing its tests."""
import zipfile
from pathlib import Path

import pytest
from conftest import joust, joust_json, refusal
from folders import READ, SUM, folder, wrong_if
from sum_package import SOME, VALIDATOR, package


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
    place = package(input_validators__valid_py=None, input_validators__valid_viva="<n>;")
    done = joust("stress", place, *SOME)
    assert "VIVA" in done.stderr and "No new inputs" in done.stdout
    assert "not all of its rules" in joust("validate", package(), "sum/data/sample/1.in").stderr
    assert "multi-pass" in joust("stress", package("type: multi-pass"), status=2).stderr
    assert "not valid YAML" in refusal("list", package("limits: [1"))


def test_bench_times_a_package_s_solutions_on_its_tests():
    joust("bench", package(), "--quick", "--out", "out")
    assert "right.py" in "".join(path.read_text() for path in Path("out").glob("*.csv"))


@pytest.mark.parametrize(
    "flags, answer, output, verdict",
    [
        ("float_relative_tolerance 1e-6", "1e-18\n", "0\n", "WA"),
        ("float_tolerance 0", "3.5\n", "3.50\n", "AC"),
        ("float_absolute_tolerance 0.1", "0.3\n", "0.4\n", "WA"),
        ("space_change_sensitive", "3\n", "3 \n", "WA"),
        ("space_change_sensitive", "3\n", "3", "WA"),
        ("space_change_sensitive", "a 3\n", "A 3\n", "AC"),
    ],
)
def test_outputs_are_compared_as_the_default_validator_does(flags, answer, output, verdict):
    place = package(f"validator_flags: {flags}", data__sample__1_ans=answer)
    Path("mine.py").write_text(f"print(end={output!r})")
    found = joust_json("check", place, "mine.py", "--tests-only", status=1)
    assert found["tests"]["sample/1"] == verdict


@pytest.mark.parametrize("flags", ["float_tolerence", "float_tolerance 10^-6"])
def test_a_flag_that_a_judge_would_stop_on_is_refused_by_name(flags):
    assert flags.split()[-1] in refusal("stress", package(f"validator_flags: {flags}"))


def test_the_same_input_in_two_groups_has_each_groups_flags():
    loose = {"data__secret__a__1_in": "1\n5\n", "data__secret__a__1_ans": "5\n"}
    place = package(
        data__secret__a__testdata_yaml="output_validator_flags: float_tolerance 1", **loose
    )
    Path("mine.py").write_text("print(5.5)")
    found = joust_json("check", place, "mine.py", "--tests-only", status=1)["tests"]
    assert (found["secret/a/1"], found["secret/small"]) == ("AC", "WA")


def test_every_pattern_and_every_group_adds_to_a_promise():
    promises = (
        "rejected/{a,b}.py: {permitted: [AC, WA]}\n"
        "rejected/b*: {required: [RTE]}\n"
        "rejected/c.py: {secret/group: {permitted: [AC]}}\n"
        "'*.py': {permitted: [TLE]}\n"
    )
    long = wrong_if("n > 3")
    solutions = {f"submissions__rejected__{name}_py": long for name in "abc"}
    place = package(
        "problem_format_version: 2025-09",
        submissions__submissions_yaml=promises,
        submissions__partially_accepted__d_py=long,
        **solutions,
    )
    found = joust_json("stress", place, *SOME, status=1)["solutions"]
    kept = {Path(each["name"]).stem: each["as_promised"] for each in found}
    assert kept == {"right": True, "a": True, "b": False, "c": False, "d": True}
    assert found[-1]["groups"] == {"sample": "AC", "secret/group": "WA", "secret": "AC"}


def test_an_output_has_to_pass_every_validator_and_each_sees_its_own_files():
    place = package(
        "validation: custom",
        output_validators__README_md="Two of them.",
        output_validators__small__most_txt="99",
        output_validators__small__small_py="exit(43 - (int(input()) < int(*open('most.txt'))))",
        output_validators__positive_py="exit(43 - (int(input()) > 0))",
        input_validators__README_rst="One.",
        submissions__wrong_answer__low_py="print(0)",
        submissions__wrong_answer__high_py="print(100)",
    )
    done = joust(
        "stress", place, "--cases", 1, "--variant", "wrong_answer/low.py,wrong_answer/high.py"
    )
    assert "ok, 2 solutions" in done.stdout and "No new inputs" not in done.stdout


def zipped(place, **links):
    with zipfile.ZipFile("sum.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in Path(place).rglob("*.*"):
            archive.write(path, path.relative_to(place))
        for name, target in links.items():
            entry = zipfile.ZipInfo(f"data/secret/link.{name}")
            entry.external_attr = 0o120777 << 16
            archive.writestr(entry, target)
    return "sum.zip"


def test_a_link_in_a_zip_file_is_followed_only_inside_it():
    inside = zipped(package(), **{"in": "small.in", "ans": "small.ans"})
    assert "on 4 tests" in joust("stress", inside, *SOME).stdout
    assert "not in the archive" in refusal("list", zipped("sum", **{"in": "/etc/passwd"}))


def test_a_zip_file_that_is_damaged_or_too_large_is_refused_by_name():
    whole = Path(zipped(package())).read_bytes()
    Path("sum.zip").write_bytes(whole[:45] + b"\xff" * 30 + whole[75:])
    assert "sum.zip" in refusal("list", "sum.zip")
    size = whole.index(b"PK\x01\x02") + 24
    Path("sum.zip").write_bytes(whole[:size] + b"\0\0\0\x7f" + whole[size + 4 :])
    assert "limit of 1 GB" in refusal("list", "sum.zip")


def test_a_zip_file_with_a_long_path_may_have_tests_of_its_own():
    far = Path("d" * 200, "sum.zip")
    far.parent.mkdir()
    Path(zipped(package(tests__more_in="1\n7\n", tests__more_ans="7\n"))).rename(far)
    assert "4/4" in joust("check", far, "sum/submissions/accepted/right.py", "--tests-only").stdout


def test_nothing_is_ok_unless_something_ran():
    assert "does not compile" in refusal(
        "stress", package(submissions__accepted__right_py=None, submissions__accepted__a_c="?")
    )
    for test in Path("sum/data").rglob("*.in"):
        test.unlink()
    assert "has no tests" in refusal("stress", "sum")


def test_a_polygon_package_is_refused_by_that_name():
    Path("p").mkdir()
    Path("p/problem.xml").write_text("<problem/>")
    assert "Polygon" in refusal("stress", "p")


def test_a_failure_on_an_input_unlike_every_test_puts_the_validator_in_doubt():
    place = package(
        input_validators__valid_py=VALIDATOR.replace("1 <= min", "0 <= min"),
        submissions__accepted__divides_py=READ + "print(sum(x * x // x for x in a))",
    )
    said = joust(
        "stress", place, "--cases", 3000, "--variant", "accepted/divides.py", status=1
    ).stdout
    assert "validator may be too lax" in said and "no test has value 1 of line 2 below 1" in said


@pytest.mark.parametrize("status", [0, 40, 90])
def test_testlibs_part_marks_are_a_rejection(status):
    checker = (
        "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n"
        f"    print('partially correct (40)', file=sys.stderr); exit({status})"
    )
    sums = folder(checker_py=checker, mine_py=wrong_if("n > 3"))
    assert joust_json("check", sums, "mine.py", "--cases", 99, status=1)["verdict"] == "WA"


@pytest.mark.parametrize(
    "start, is_run",
    [
        ("def place(lat, long): return lat + long", True),
        ("def xrange(n): return range(n)\nxrange(1)", True),
        ("from math import floor as long\nlong(1)", True),
        ("class unicode: pass\nunicode()", True),
        ("try: input = raw_input\nexcept NameError: pass", True),
        ("import sys\nif sys.version_info[0] < 3: range = xrange", True),
        ("def place(): long = 1\nlong(1)", False),
        ("def count(): return xrange(1)", False),
    ],
)
def test_a_program_is_python_2_only_if_it_needs_a_name_of_python_2(start, is_run):
    said = joust("stress", package(submissions__accepted__a_py=f"{start}\n{SUM}"), *SOME).stdout
    assert ("a.py: it is not Python 3" not in said) == is_run


def test_constants_are_put_into_a_group_s_settings_before_they_are_read():
    place = package(
        "problem_format_version: 2025-09\nconstants: {eps: 0.01}",
        submissions__accepted__near_py=READ + "print(sum(a) + 0.001)",
    )
    settings = "output_validator_args: [float_tolerance, {{eps}}]"
    Path(place, "data/test_group.yaml").write_text(settings)
    assert "2 solutions on 3 tests" in joust("stress", place, *SOME).stdout


def test_a_solution_that_uses_a_constant_can_be_checked_by_its_own_path():
    place = package(
        "problem_format_version: 2025-09\nconstants: {nothing: 0}",
        submissions__accepted__own_py=READ + "print(sum(a) + {{nothing}})",
    )
    assert joust("check", place, f"{place}/submissions/accepted/own.py", *SOME).stdout[:2] == "AC"


def test_a_package_s_programs_may_have_endings_in_capitals():
    place = package(
        submissions__accepted__A_PY=SUM,
        submissions__accepted__two__main_Cpp="int all();\nint main() { return all(); }",
        submissions__accepted__two__all_Cc="#include <cstdio>\nint all() { int n, x, sum = 0;\n"
        'for (scanf("%d", &n); n--; sum += x) scanf("%d", &x);\nprintf("%d\\n", sum); return 0; }',
    )
    assert "ok, 3 solutions on 3 tests" in joust("stress", place, *SOME).stdout
