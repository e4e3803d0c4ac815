"""`joust check` on the right and faulty programs in tests/programs."""
import json
import os
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

import judges
import pytest
from conftest import FORMATS, JOUST, PROGRAMS, joust, joust_json, needs_linux, quick_for, refusal
from folders import LEARNING, NO_TIME


def check(problem, source, flags, *more, status=1):
    return joust_json(
        "check", problem, PROGRAMS / source, f"--cflags={flags}", *more, status=status
    )


def check_command(problem, *arguments, status=1):
    done = joust("check", problem, "--json", *arguments, status=status)
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def misbehave(tmp_path_factory):
    binary = tmp_path_factory.mktemp("programs") / "misbehave"
    subprocess.run(["cc", PROGRAMS / "misbehave.c", "-o", binary], check=True)
    return binary


@pytest.mark.parametrize(
    "problem, source, format",
    [
        ("duel", "duel_poi.cpp", "poi"),
        ("camelot", "camelot.c", "usaco"),
        ("snakes", "snakes.c", "anarc"),
        ("snakes", "snakes_boj.py", "boj"),
    ],
)
def test_a_right_program_is_accepted_in_its_own_format(problem, source, format, scratch):
    result = check(problem, source, "", "--seconds", 0.5, "--jobs", 2, status=0)
    assert (result["verdict"], result["format"], result["warning"]) == ("AC", format, None)
    assert result["cases"] > 1 and result["input"] is None
    assert not any(scratch.iterdir())


def test_acceptance_states_its_limits_and_a_ranking():
    done = joust("check", "snakes", PROGRAMS / "snakes.c", "--cases", 2000, "--memory-limit", 64)
    assert "-O2" in done.stderr and "speaks the anarc format" in done.stderr
    for words in ("10 s, 64 MB", "slowest on the family", "your program", "sparse"):
        assert words in done.stdout


def test_acceptance_states_what_the_time_did_not_allow():
    assert "The time ran out" in joust("check", "snakes", PROGRAMS / "snakes.c", *NO_TIME).stdout


@pytest.mark.parametrize(
    "problem, source, flags, most_values",
    [
        ("camelot", "camelot.c", "-DWINDOW=2", 12),
        ("camelot", "camelot.c", "-DWINDOW=6", 14),
        ("duel", "duel.c", "-DNOT_CLEARED", 30),
        ("duel", "duel_poi.cpp", "-DSHIFT_32", 40),
        ("snakes", "snakes.c", "-DDEPTH=66", 8),
        ("snakes", "snakes.c", "-DNOT_CLEARED", 20),
    ],
)
def test_a_subtle_mistake_is_found_shrunk_and_repeatable(problem, source, flags, most_values):
    found = check(problem, source, flags, *LEARNING)
    assert found["verdict"] == "WA" and found["got"] != found["expected"]
    assert len(found["input"].split()) <= most_values
    solved = joust("solve", problem, found["file"], "--format", found["format"])
    assert solved.stdout == found["expected"]
    assert joust_json(*shlex.split(found["repeat"])[1:], status=1)["got"] == found["got"]


@pytest.mark.full
def test_an_array_one_too_small_is_found_and_the_large_input_only_named():
    call = (
        "check",
        "duel",
        PROGRAMS / "duel.c",
        "--cflags=-DMOST=499 -fsanitize=bounds -fsanitize-undefined-trap-on-error",
        *NO_TIME,
    )
    said = joust(*call, status=1).stdout
    assert said.startswith("RE") and "too large to show" in said and "--files" not in said


def test_a_rejection_shows_the_solution_that_was_missed():
    call = ("check", "camelot", PROGRAMS / "camelot.c", "--cflags=-DWINDOW=2", *LEARNING)
    said = joust(*call, status=1).stdout
    assert all(words in said for words in ("Expected:", "Got:", "picks the king up on"))


def test_a_read_past_the_end_is_undefined_behaviour_with_file_and_line():
    result = check("snakes", "snakes.c", "-DREADS_PAST_THE_END", *NO_TIME, status=1)
    source = (PROGRAMS / "snakes.c").read_text().splitlines()
    line = 1 + next(i for i, text in enumerate(source) if "kept = leads_to" in text)
    assert result["verdict"] == "UB" and f"snakes.c:{line}:" in result["warning"]


def test_a_crash_comes_with_its_line():
    Path("crash.c").write_text("int main(void) {\n  *(volatile int *)0 = 1;\n}\n")
    result = joust_json("check", "duel", "crash.c", status=1)
    assert result["verdict"] == "RE" and result["warning"].startswith("crash.c:2:")


def test_old_cpp_is_tried_again():
    call = ("check", "duel", PROGRAMS / "duel_poi.cpp", "--cflags=-DGETS", *NO_TIME)
    assert "trying once more with what the judges' libraries declare" in joust(*call).stderr


def test_a_compile_error_is_short_and_exits_2():
    Path("broken.c").write_text("".join(f"int f{i}(void) {{ return x{i}; }}\n" for i in range(500)))
    done = joust("check", "duel", "broken.c", "--json", status=2)
    assert '"verdict": "CE"' in done.stdout
    assert "x0" in done.stderr and done.stderr.count("\n") < 20


def test_the_compiler_can_be_named():
    done = joust("check", "duel", PROGRAMS / "duel.c", env={"CC": "no-such-cc"}, status=2)
    assert "cannot run the compiler no-such-cc" in done.stderr


def test_a_name_is_never_read_by_a_shell():
    name = "-a b;$(touch made).c"
    shutil.copy(PROGRAMS / "snakes.c", name)
    joust("check", "snakes", f"./{name}", *NO_TIME)
    assert os.listdir() == [name]


def test_other_file_names_are_suggested_and_then_work():
    flags = r'--cflags=-DINPUT=\"input.txt\" -DOUTPUT=\"output.txt\"'
    call = ("check", "camelot", PROGRAMS / "camelot.c", flags, *NO_TIME)
    said = joust(*call, status=1).stdout
    assert "name them with --files" in said and "--format will not help" in said
    joust(*call, "--files", "input.txt,output.txt")


def test_a_command_with_relative_paths_and_other_spacing():
    Path("bin").mkdir()
    Path("bin/joust").symlink_to(JOUST)
    Path("run.sh").write_text("bin/joust solve snakes | tr '\\n' '\\t'")
    found = check_command("snakes", *NO_TIME, "--", "sh", "run.sh", "bin", status=0)
    assert found["verdict"] == "AC"


def test_a_command_that_cannot_start_is_a_bad_call():
    assert "cannot run ./absent" in refusal("check", "duel", "--", "./absent")


@pytest.mark.parametrize(
    "way, verdict",
    [
        ("abort", "RE"),
        ("exit", "RE"),
        pytest.param("hoard", "MLE", marks=needs_linux("lets memory be watched")),
        ("flood", "OLE"),
        pytest.param("recurse", "WA", marks=needs_linux("grants a 100 MB stack")),
    ],
)
def test_verdicts(way, verdict, misbehave):
    """`recurse` needs 100 MB of stack, and then gets as far as a wrong answer."""
    Path("case").write_text("D4A3A8H1H8")
    given = ("--format", "ioi", "--input", "case")
    assert check_command("camelot", *given, "--", misbehave, way)["verdict"] == verdict


def is_running(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    return True


@needs_linux("can end a process that left its group")
def test_a_time_out_leaves_nothing_behind(misbehave, scratch):
    pids = Path("pids").absolute()
    Path("case").write_text("D4A3A8H1H8")
    given = ("--format", "ioi", "--input", "case", "--time-limit", 0.3)
    result = check_command("camelot", *given, "--", misbehave, "linger", pids)
    assert result["verdict"] == "TLE" and len(pids.read_text().split()) >= 2
    assert not any(map(is_running, pids.read_text().split())) and not any(scratch.iterdir())


@needs_linux("can end a process that left its group")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing_behind(number, misbehave, scratch):
    pids = Path("pids").absolute()
    pids.touch()
    call = [JOUST, "check", "duel", "--format", "poi", "--", misbehave, "linger", pids]
    with subprocess.Popen(call) as checker:
        while len(pids.read_text().split()) < 2 and checker.poll() is None:
            time.sleep(0.01)
        checker.send_signal(number)
    assert checker.returncode == -number
    assert not any(map(is_running, pids.read_text().split())) and not any(scratch.iterdir())


@pytest.mark.parametrize("problem, format", quick_for(["camelot"], FORMATS))
def test_only_what_the_judge_may_send_is_sent_while_shrinking_too(problem, format):
    """The spy keeps each input and answers rightly, but fails once it has seen enough."""
    Path("sent").mkdir()
    spy = """cp "$2.in" "$(mktemp "$0/XXXXXXXX")"
        [ "$(ls "$0" | wc -l)" -lt 60 ] && "$1" solve "$2" --format "$3" """
    command = ("sh", "-c", spy, Path("sent").absolute(), JOUST, problem, format)
    check_command(problem, "--format", format, *LEARNING, "--", *command)
    for path in Path("sent").iterdir():
        getattr(judges, format)(path.read_text())
        answers = joust("solve", problem, path, "--format", format).stdout.split()
        assert format in ("hackerrank", "leetcode") or "-1" not in answers
        path.unlink()
