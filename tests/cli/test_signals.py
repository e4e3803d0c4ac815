"""Work can be stopped and paused. Each case would otherwise run for minutes, or for ever."""
import fcntl
import os
import pty
import resource
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest
from conftest import (
    EXAMPLES,
    FORMAT_1,
    JOUST,
    joust,
    limit,
    needs_linux,
    needs_plain_build,
    quick_for,
    refusal,
    wait_until,
)

ENDLESS = "camelot --variant layered --family uniform --size 2000 --set knights=5000"
PATIENCE = 120  # far above the second that it should take, so that a busy machine passes


def start(*arguments, **options):
    call = [JOUST, *map(str, arguments)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen(call, text=True, start_new_session=True, **streams)


def is_at_work(running):
    """Whether it has come as far as starting a copy of itself, to work or to run programs."""
    assert running.poll() is None
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,comm="], text=True)
    rows = [line.split(maxsplit=2) for line in table.splitlines()]
    (name,) = [name for own, _, name in rows if int(own) == running.pid]
    is_shell = Path(name).name == "sh"
    return not is_shell and [str(running.pid), name] in [row[1:] for row in rows]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "call",
    [
        f"bench {ENDLESS} --out out".split(),
        f"hunt {ENDLESS} --seconds 999".split(),
        "stress --seconds 999".split(),
        ("stress", EXAMPLES / "pair-sum", "--seconds", 999),
        ("compare", JOUST, JOUST, "--threshold", 0, "--seconds", 999),
        ("report", FORMAT_1, "--out", "out"),
    ],
    ids=lambda call: call[0],
)
def test_a_signal_ends_it_quietly(call, number, scratch):
    with start(*call) as running:
        wait_until(lambda: is_at_work(running))
        if call[0] != "report":  # the others would go on for minutes, so they can get well into it
            time.sleep(0.4)
        running.send_signal(number)
        errors = running.communicate(timeout=PATIENCE)[1]
    assert running.returncode == -number and "Traceback" not in errors
    assert not any(scratch.iterdir()) and not list(Path().glob("out/.*"))


def test_a_hunt_ends_on_time_in_the_middle_of_a_solve():
    done = joust("hunt", *ENDLESS.split(), "--seconds", 0.5, timeout=PATIENCE)
    assert "did not finish" in done.stderr and done.stdout.startswith("2000 2000")


@needs_plain_build
@needs_linux("applies a limit on address space")
def test_draw_refuses_before_it_solves():
    """There is not the memory to solve it."""
    little = limit(resource.RLIMIT_AS, 100 << 20)
    said = refusal("draw", "camelot", "-o", "a.png", stdin="5000 5000 A1 B2", preexec_fn=little)
    assert "readable up to" in said


def test_a_second_bench_is_refused_and_a_later_one_clears_what_a_killed_one_left():
    small = ("bench", "snakes", "--quick", "--family", "long", "--size", 10, "--out", "out")
    with start("bench", *ENDLESS.split(), "--out", "out") as running:
        wait_until(lambda: list(Path().glob("out/.joust-*")))
        assert "another joust bench" in refusal(*small)
        left = next(Path().glob("out/.joust-*"))
        # Its other processes end a moment after it does. Paused, they last until they are killed.
        os.killpg(running.pid, signal.SIGSTOP)
        try:
            running.kill()
            running.wait()
            joust(*small)
        finally:
            os.killpg(running.pid, signal.SIGKILL)
    with open(left / "joust.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # it is free once the last of them has ended
    joust(*small)
    assert not list(Path().glob("out/.*"))


@pytest.mark.full
def test_a_suspended_stress_reports_no_disagreement():
    with start("stress", "snakes", "--seconds", 6, "--time-limit", 3) as running:
        time.sleep(0.5)
        os.killpg(running.pid, signal.SIGSTOP)
        time.sleep(4)
        os.killpg(running.pid, signal.SIGCONT)
        assert "ok" in running.communicate()[0]


@needs_linux("shows a process's state in /proc")
def test_ctrl_z_pauses_the_checked_program():
    pid_file = Path("pid").absolute()
    command = ("sh", "-c", 'echo $$ >"$0"; while :; do :; done', pid_file)
    call = [JOUST, "check", "duel", "--format", "poi", "--time-limit", "999", "--", *command]
    with subprocess.Popen(call, preexec_fn=os.setpgrp) as running:
        wait_until(lambda: pid_file.exists() and pid_file.read_text().endswith("\n"))
        stat = Path("/proc", pid_file.read_text().strip(), "stat")
        for number, state in ((signal.SIGTSTP, "T"), (signal.SIGCONT, "R")):
            os.killpg(running.pid, number)
            wait_until(lambda: stat.read_text().split()[2] == state)
        running.terminate()


def on_a_terminal(columns, *arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    text = b""
    with start(*arguments, stdout=theirs, stderr=theirs):
        os.close(theirs)
        try:
            while more := os.read(ours, 9999):
                text += more
        except OSError:
            pass  # on Linux, that is how a terminal ends
    os.close(ours)
    return text.decode()


@pytest.mark.parametrize("columns", quick_for([70], [30, 70, 200]))
def test_the_progress_bar_is_shown_and_fits(columns):
    parts = on_a_terminal(columns, "stress", "snakes", "--seconds", 1).split("\r")
    bars = [part for part in parts if part.startswith(("[.", "[#"))]
    assert bars and all(len(bar) < columns for bar in bars)


def test_a_terminal_gets_the_summary_alone_unless_all_is_asked_for():
    call = ("bench", "snakes", "--quick", "--family", "long", "--size", 10)
    text = on_a_terminal(80, *call)
    assert "snakes at size 10" in text and "solving only" not in text
    assert "solving only" in on_a_terminal(80, *call, "--all")
