"""Only proof blames: a legal input, a sound reference, and one right answer or a checker."""
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import joust, joust_json, needs_linux, quick_for, refusal
from folders import GEN, LEARNING, NO_TIME, READ, SPEC, SUM, folder, wrong_if

FEW = ("--cases", 60)
RULE = '"The first number is never 1."'
DRAFT = f"# Not understood: {RULE}\n{SPEC}"
SAMPLE = {"tests/1_in": "2\n3 4\n", "tests/1_ans": "7\n"}


def crash_if(condition):
    return f"{READ}assert not ({condition})\nprint(sum(a))\n"


# ---- A rule that the draft does not state


@pytest.mark.parametrize("program, verdict", [(wrong_if, "WA"), (crash_if, "RE")])
def test_a_failure_on_a_doubtful_input_is_disputed_until_the_input_is_confirmed(program, verdict):
    sums = folder(input_spec=DRAFT, mine_py=program("a[0] == 1"), **SAMPLE)
    said = joust("check", sums, "mine.py", *FEW, status=1).stdout
    first = "\n".join(said.splitlines()[:5])
    assert first.startswith("DISPUTED") and RULE in first and "validator.py" in first
    assert "copy it into sum/tests/" in first and f"then {verdict}." in first
    (saved,) = Path().glob("*.in")
    assert saved.read_text() == "1\n1\n"
    assert joust("check", sums, "mine.py", "--input", saved, status=1).stdout.startswith("DISPUTED")
    shutil.copy(saved, "sum/tests")
    assert joust("check", sums, "mine.py", *FEW, status=1).stdout.startswith(verdict)


def test_a_failure_on_an_example_is_a_rejection_and_is_not_shrunk_into_a_doubt():
    sums = folder(input_spec=DRAFT, mine_py=wrong_if("True"), **SAMPLE)
    found = joust_json("check", sums, "mine.py", *FEW, status=1)
    assert (found["verdict"], found["input"]) == ("WA", "2\n3 4\n")


def test_a_file_with_its_answer_beside_it_is_legal():
    Path("own.in").write_text("1\n1\n")
    Path("own.ans").write_text("1\n")
    sums = folder(input_spec=DRAFT, mine_py=wrong_if("True"))
    assert joust_json("check", sums, "mine.py", "--input", "own.in", status=1)["verdict"] == "WA"


def test_a_reference_that_crashes_on_a_doubtful_input_is_not_said_to_fail():
    done = joust("check", folder(input_spec=DRAFT, brute_py=crash_if("a[0] == 1")), "mine.py", *FEW)
    assert "that may be illegal" in done.stdout and "Mend the reference" not in done.stdout


def test_a_crash_on_a_short_input_that_crashes_the_reference_too_is_disputed():
    both = crash_if("n == 4")
    sums = folder(brute_py=both, mine_py=both + "# another program\n", **SAMPLE)
    said = joust("check", sums, "mine.py", *FEW, status=1).stdout
    assert said.startswith("DISPUTED") and "The reference crashes on this input too" in said
    shutil.copy(next(Path().glob("sum-*.in")), "sum/tests")
    assert joust("check", sums, "mine.py", *FEW, status=1).stdout.startswith("RE")


def test_a_crash_is_not_shrunk_into_an_input_that_crashes_the_reference_too():
    sums = folder(brute_py=crash_if("n == 3"), mine_py=crash_if("n >= 3"), **SAMPLE)
    Path("own.in").write_text("6\n1 2 3 4 5 6\n")
    found = joust_json("check", sums, "mine.py", "--input", "own.in", "--shrink", status=1)
    assert found["verdict"] == "RE" and found["input"].startswith("4\n")


@pytest.mark.parametrize("answer, advice", [("7.000000", "--tolerance"), ("8", "needs a checker")])
def test_a_reference_that_differs_from_an_example_is_told_of_other_causes(answer, advice):
    sums = folder(**SAMPLE | {"tests/1_ans": answer})
    assert advice in joust("check", sums, "mine.py", *FEW, status=2).stderr


def test_a_checker_that_crashes_on_a_well_formed_output_blames_no_program():
    checker = (
        "import sys\noutput, answer = (open(path).read().split() for path in sys.argv[2:4])\n"
        "sys.exit(0 if output == answer or int(output[1]) else 1)\n"
    )
    sums = folder(checker_py=checker, mine_py=wrong_if("True"))
    said = joust("check", sums, "mine.py", *FEW, status=2).stderr
    assert "checker.py, failed" in said and "python_server" not in said
    Path(sums, "silent.py").write_text("")
    assert joust_json("check", sums, "silent.py", *FEW, status=1)["verdict"] == "WA"


def test_a_generator_beside_a_draft_with_no_description_vouches_for_its_own_inputs():
    unfilled = f"# Not understood: {RULE}\n# No description: it gives no format\n"
    sums = folder(input_spec=unfilled, gen_py=GEN, mine_py=wrong_if("True"))
    assert joust_json("check", sums, "mine.py", *FEW, status=1)["verdict"] == "WA"


@pytest.mark.full
def test_compare_blames_neither_version_on_a_doubtful_input():
    sums = folder(input_spec=DRAFT, new_py=wrong_if("n > 40"))
    said = joust("compare", "sum/mine.py", "sum/new.py", sums, status=1).stdout
    assert "may be illegal" in said and "wrongly" not in said


def test_no_package_is_made_of_doubtful_inputs():
    done = joust("export", folder(input_spec=DRAFT), "--out", "package", status=2)
    assert RULE in done.stderr and not Path("package").exists()


# ---- A checker that the draft asks for

ANY_ORDER = f"# To add: several answers may be right, so it needs a checker.*\n{SPEC}"
RISING, FALLING = READ + "print(*sorted(a))", READ + "print(*sorted(a)[::-1])"
ORDERS = {"input_spec": ANY_ORDER, "brute_py": RISING, "tests/1_in": "3\n2 3 1\n"}
ORDERS["tests/1_ans"] = "2 3 1\n"


def test_another_output_is_disputed_until_the_skeleton_of_a_checker_is_filled_in():
    done = joust("check", folder(**ORDERS, mine_py=FALLING), "mine.py", *FEW, status=1)
    assert done.stdout.startswith("DISPUTED") and "sum/checker.py" in done.stdout.splitlines()[1]
    assert "fails" not in done.stdout + done.stderr
    skeleton = done.stdout[done.stdout.index("import sys") :]
    Path("sum/checker.py").write_text(skeleton)
    assert "FILL_IN" in joust("check", "sum", "mine.py", *FEW, status=2).stderr
    filled_in = skeleton.replace("FILL_IN", "sorted(output) == sorted(answer)")
    Path("sum/checker.py").write_text(filled_in)
    joust("check", "sum", "mine.py", *FEW)


def test_the_search_for_a_crash_goes_on_without_the_checker():
    orders = folder(**ORDERS, mine_py=FALLING + "\nassert n < 30")
    found = joust_json("check", orders, "mine.py", *LEARNING, status=1)
    assert found["verdict"] == "RE" and found["input"].startswith("30\n")


def test_marks_and_exports_wait_for_the_checker_too():
    orders = folder(**ORDERS, mine_py=FALLING)
    assert "DISPUTED" in joust("check", orders, "mine.py", "--tests-only", status=1).stdout
    assert "without a checker" in refusal("export", orders, "--out", "package")


def test_nobody_is_judged_without_the_interactor_that_the_draft_asks_for():
    draft = f"# To add: the problem is interactive, so it needs an interactor.*\n{SPEC}"
    assert "interactor.py" in refusal("check", folder(input_spec=draft), "mine.py")


# ---- The reference

C_SUM = """#include <stdio.h>
struct { int a[3], more[50]; } all;
int main(void) {
    int n, total = 0, unset[2];
    scanf("%d", &n);
    for (int i = 0, x; i < n && scanf("%d", &x); i++) total += x;
    printf("%d", total + (n == 3 ? FAULT : 0));
}"""


def test_a_reference_that_reads_out_of_bounds_cannot_blame():
    sums = folder(brute_py=None, brute_c=C_SUM.replace("FAULT", "1 + all.a[n]"))
    said = joust("check", sums, "mine.py", *FEW, status=1).stdout.splitlines()
    assert said[0].startswith("DISPUTED") and "brute.c:7: index 3 out of bounds" in said[2]


def test_such_a_reference_still_blames_where_it_is_sound():
    reference = C_SUM.replace("FAULT", "1 + all.a[n]")
    sums = folder(brute_py=None, brute_c=reference, mine_py=wrong_if("n > 20"))
    found = joust_json("check", sums, "mine.py", *LEARNING, status=1)
    assert found["verdict"] == "WA" and found["input"].startswith("21\n")


@pytest.mark.full
@pytest.mark.parametrize("status, fault", [(2, "1 + all.a[n]"), (0, "all.a[n]")])
def test_such_a_reference_answers_a_test_only_if_another_solution_agrees(fault, status):
    reference = C_SUM.replace("FAULT", fault)
    sums = folder(input_spec="n in 1..3\na[n] in 1..9\n", brute_py=None, brute_c=reference)
    done = joust("export", sums, "--out", "package", "--tests", 4, *FEW, status=status)
    assert ("brute.c:7: index 3 out of bounds" in done.stderr) == bool(status)


def test_a_reference_that_reads_unset_memory_cannot_blame():
    reference = C_SUM.replace("FAULT", "1 + ((volatile int *)unset)[1] / 2")
    sums = folder(brute_py=None, brute_c=reference)
    found = joust_json("check", sums, "mine.py", "--cases", 300, status=1)
    assert found["verdict"] == "DISPUTED" and "reference" in found["reason"]


def test_another_solution_only_disputes_also_when_the_output_varies():
    """It is wrong in every third run, so an ordinary run follows a quick one that differed."""
    varies = f"""{READ}with open({str(Path("runs").absolute())!r}, "a") as runs:
    print(sum(a) + (runs.tell() % 3 == 2))
    runs.write(".")
"""
    sums = folder(brute_py=None, other_py=SUM, mine_py=varies)
    found = joust_json("check", sums, "mine.py", *FEW, "--jobs", 1, status=1)
    assert found["verdict"] == "DISPUTED"


# ---- Inputs of earlier runs

POSITIVE = READ + "print(sum(map(abs, a)))"


def test_a_mistyped_example_is_forgotten_once_it_is_corrected():
    sums = folder(input_spec=None, gen_py=GEN, mine_py=POSITIVE, **{"tests/1_in": "1\n-5\n"})
    joust("check", sums, "mine.py", *NO_TIME, status=1)
    Path("sum/tests/1.in").write_text("1\n5\n")
    joust("check", sums, "mine.py", *NO_TIME)


def test_an_input_is_forgotten_with_the_description_that_vouched_for_it():
    sums = folder(input_spec="n in 1..1000\na[n] in -9..100\n", gen_py=GEN, mine_py=POSITIVE)
    Path("own.in").write_text("1\n-5\n")
    joust("check", sums, "mine.py", "--input", "own.in", status=1)
    Path("sum/input.spec").unlink()
    joust("check", sums, "mine.py", *NO_TIME)


# ---- Time


def working_for(*seconds):
    """On the input 3 4, its first run uses the first of these CPU times, and so on. The last
    of them holds for all later runs. Each notes how many runs on other inputs ended meanwhile."""
    return f"""import os, time
{READ}os.chdir({os.getcwd()!r})
def noted(name, text=""):
    with open(name, "a") as file:
        print(text, end="", file=file)
        return file.tell()
if a == [3, 4]:
    times, before = {seconds}, noted("others")
    wanted = times[min(noted("runs", "."), len(times)) - 1]
    while time.process_time() < wanted:
        pass
    noted("meanwhile", f"{{noted('others') - before}} ")
else:
    noted("others", ".")
print(sum(a), flush=True)
os._exit(0)
"""


@pytest.mark.full
def test_a_run_just_over_the_limit_counts_only_if_it_is_so_again_alone():
    others = {f"tests/{n}_in": f"1\n{n}\n" for n in range(2, 100)}
    sums = folder(mine_py=working_for(2.1, 0.5), **SAMPLE, **others)
    said = joust("check", sums, "mine.py", "--tests-only", "--time-limit", 2, "--jobs", 2).stdout
    assert "99/99" in said and Path("meanwhile").read_text().split()[1:] == ["0"]


@pytest.mark.parametrize("seconds, said", quick_for([2.1], [(2.1, "took"), (99, "stopped after")]))
@pytest.mark.full
def test_a_time_out_gives_the_time_that_was_measured(seconds, said):
    Path("own.in").write_text("2\n3 4\n")
    sums = folder(mine_py=working_for(seconds))
    done = joust("check", sums, "mine.py", "--input", "own.in", "--time-limit", 2, status=1)
    measured = re.search(rf"{said} (\S+) s of CPU time, and the limit is 2 s", done.stdout)
    assert float(measured[1]) >= min(seconds, 3)
    is_left_open = seconds < 3 and "the machine is busy" in done.stdout
    assert done.stdout.startswith("DISPUTED" if is_left_open else "TLE")
    assert ("a second one" in done.stdout) == (seconds < 3 and not is_left_open)


@pytest.mark.full
@needs_linux("shows whether a program waits for a core")
@pytest.mark.parametrize("seconds, verdict", [(0.52, "DISPUTED"), (99, "TLE")])
def test_only_a_clear_time_out_is_blamed_on_a_busy_machine(seconds, verdict):
    Path("own.in").write_text("2\n3 4\n")
    sums = folder(mine_py=working_for(seconds))
    core = {min(os.sched_getaffinity(0))}
    pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
    # Each rival has a session of its own, since Linux may share a core equally between sessions.
    spin = ["sh", "-c", "while :; do :; done"]
    rivals = [subprocess.Popen(spin, start_new_session=True, **pinned) for _ in range(2)]
    try:
        options = ("--input", "own.in", "--time-limit", 0.5)
        found = joust_json("check", sums, "mine.py", *options, status=1, **pinned)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert found["verdict"] == verdict


def test_a_difference_in_the_case_of_letters_alone_is_named():
    words = folder(brute_py="print('Yes')", mine_py="print('YES')")
    assert "--ignore-case" in joust("check", words, "mine.py", status=1).stdout


@pytest.mark.full
def test_a_clear_time_out_is_not_shrunk_to_one_that_is_only_just_over_the_limit():
    slow = f"{READ}import time\nwhile n == 50 or n >= 20 and time.process_time() < 1.2: pass\n"
    place = folder(mine_py=slow + "print(sum(a))")
    Path("long.in").write_text(joust("gen", place).stdout)
    call = ("check", place, "mine.py", "--input", "long.in", "--shrink", "--time-limit", 1)
    assert joust_json(*call, status=1)["input"].split()[0] == "50"


@pytest.mark.full
@pytest.mark.parametrize("call", [FEW, ("--input", "long.in", "--shrink", "--seconds", 1)])
def test_a_crash_is_shown_on_an_input_that_gives_it_every_time(call):
    unsteady = f"""{READ}with open({str(Path("runs").absolute())!r}, "a") as runs:
    assert n < 1200 or n < 3000 and runs.write(".") and runs.tell() % 3 == 0
print(sum(a))"""
    place = folder(input_spec="n in 1..8000\na[n] in 1..100\n", mine_py=unsteady)
    Path("long.in").write_text(joust("gen", place).stdout)
    found = joust_json("check", place, "mine.py", *call, status=1)
    assert found["verdict"] == "RE" and int(Path(found["file"]).read_text().split()[0]) >= 3000
