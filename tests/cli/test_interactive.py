"""Problems in which an interactor talks to the solution."""
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import EXAMPLES, HAS_LINUX_CODE, joust, joust_json

GUESS = EXAMPLES / "guess"


def test_a_rejection_shows_the_shrunk_hidden_case_and_the_dialogue():
    joust("check", GUESS, GUESS / "fast.cpp", "--cases", 20)
    said = joust("check", GUESS, GUESS / "wrong-last.cpp", "--save", ".", status=1).stdout
    assert "The hidden case:\n    2 2\n" in said and "< 2\n    > 1\n    < higher" in said


def test_a_solution_that_does_not_flush_is_told_so():
    Path("mine.py").write_text("import os\nos.read(0, 99)\nprint(1)\nos.read(0, 99)")
    limit = 600 if HAS_LINUX_CODE else 0.5  # only Linux shows that both sides wait
    call = ("check", GUESS, "mine.py", "--time-limit", limit, "--input", "-")
    assert "flush" in joust(*call, stdin="5 1\n", status=1, timeout=300).stdout


# The solution, and its verdict whichever of the two processes ends first.
ENDINGS = {
    "rejected, and then crashes": ("echo 0; read reply || kill -SEGV $$", "WA"),
    "crashes at once": ("kill -SEGV $$", "RE"),
    "ends at once": ("exit 0", "WA"),
    "is right, and then crashes": ("echo 1; read reply; exit 3", "RE"),
    "is right, and does not wait": ("echo 1", "AC"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_blame_does_not_depend_on_which_process_ends_first(name):
    script, verdict = ENDINGS[name]
    Path("case.in").write_text("5 1\n")
    call = ("check", GUESS, "--json", "--input", "case.in", "--", "sh", "-c", f"read n; {script}")
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: joust(*call, status=None).stdout, range(12)))
    assert all(f'"verdict": "{verdict}"' in run for run in runs), runs


def test_an_interactor_s_own_failure_blames_nobody():
    shutil.copytree(GUESS, "p")
    Path("p/interactor.py").write_text("print(1 / 0)")
    done = joust("check", "p", "p/fast.cpp", status=2)
    assert "the interactor" in done.stderr and "WA" not in done.stdout


def test_stress_and_bench_take_an_interactive_problem():
    assert joust_json("stress", GUESS, "--cases", 20)["ok"]
    assert "fast" in joust("bench", GUESS, "--quick", "--size", "5,9", "--out", "out").stdout


def interactive(interactor, mine):
    Path("p").mkdir()
    Path("p/input.spec").write_text("n in 1..9\n")
    Path("p/interactor.py").write_text(interactor)
    Path("mine.py").write_text(mine)
    return "check", "p", "mine.py", "--time-limit", 0.1, "--input", "-"


def test_a_program_that_naps_between_endless_questions_runs_out_of_time():
    naps = "import time\nwhile True:\n    print(0, flush=True); input(); time.sleep(0.2)"
    call = interactive("while True:\n    input(); print('no', flush=True)", naps)
    assert joust_json(*call, stdin="1\n", status=1)["verdict"] == "TLE"


def test_one_large_write_gets_through_in_each_direction():
    judge = "print('a' * 2**21, flush=True)\nexit(input() != 'b' * 2**21)"
    call = interactive(judge, "print(input().replace('a', 'b'))")
    assert joust_json(*call, "--time-limit", 60, stdin="1\n")["verdict"] == "AC"


def test_an_interactor_that_floods_has_to_wait_for_its_listener():
    floods = "while True:\n    print('a' * 2**20, flush=True)\n"
    floods += f"    print(end='.', file=open({str(Path('sent').absolute())!r}, 'a'))"
    call = interactive(floods, "import time\ntime.sleep(99)")
    assert joust_json(*call, stdin="1\n", status=1)["verdict"] == "TLE"
    assert len(Path("sent").read_text()) < 20
