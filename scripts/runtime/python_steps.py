"""Runs one Python program on many inputs in one interpreter, for bench/timing/steps.c.

usage: python_steps.py PROGRAM INPUT_NAME FOLDER COUNT [--lines]

It reads FOLDER/input-0 and so on, and writes FOLDER/output-0. With --lines it prints the time that
each line of the program took on each input.
"""

from __future__ import annotations

import gc
import os
import sys
import time
from _thread import get_ident

from python_server import execute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

Lines = dict[tuple[int, str], float]  # seconds, by the line and its function


def time_lines(program: str, seconds: Lines) -> None:
    """The clock stands still while this function's own tracer runs."""
    current, since = (0, ""), 0.0
    main_thread = last_thread = get_ident()

    def trace(frame: FrameType, event: str, _argument: Any) -> Any:
        nonlocal current, since, last_thread
        now = time.perf_counter()
        if frame.f_code.co_filename != program:
            return None
        # The wait for another thread to begin is no work of the line that started it.
        was_waiting = last_thread == main_thread != get_ident()
        last_thread = get_ident()
        # Another thread may have set `since` after this one read the clock.
        seconds[current] = seconds.get(current, 0) + (0 if was_waiting else max(now - since, 0))
        running = frame.f_back if event == "return" and frame.f_back else frame
        if running.f_code.co_filename == program:
            current = running.f_lineno, running.f_code.co_name
        since = time.perf_counter()
        return trace

    sys.settrace(trace)
    if "threading" in sys.modules:
        sys.modules["threading"].settrace(trace)


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def forget_modules(folder: str) -> None:
    """The program's own modules, and its threads, must start afresh. `threading` is imported again
    at once, so that its threads can be traced and the import is not charged to the program."""
    uses_threads = "threading" in sys.modules
    for name, module in list(sys.modules.items()):
        if name == "threading" or os.path.dirname(getattr(module, "__file__", "") or "") == folder:
            del sys.modules[name]
    if uses_threads:
        __import__("threading")


def run(program: str, input_name: str, folder: str, index: int, lines: Lines | None) -> None:
    with open(f"{folder}/input-{index}", "rb") as given, open(input_name, "wb") as named:
        named.write(given.read())
    with open(program, "rb") as file:
        code = compile(file.read(), program, "exec", dont_inherit=True)
    redirect(0, input_name, os.O_RDONLY)
    redirect(1, f"{folder}/output-{index}", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    forget_modules(sys.path[0])
    gc.collect()
    gc.disable()  # it works in bursts that only larger inputs reach, which looks like a logarithm
    if lines is not None:
        time_lines(program, lines)
    os.getpgrp()
    status = execute(code, False)
    sys.settrace(None)
    if status:
        sys.exit(status)


def least_times(program: str, input_name: str, folder: str, index: int) -> Lines:
    """On a busy machine any line may be held up, but hardly the same one in every run."""
    runs: list[Lines] = [{}, {}, {}]
    for lines in runs:
        run(program, input_name, folder, index, lines)
    return {place: min(lines.get(place, 0) for lines in runs) for place in runs[0]}


def main() -> None:
    program, input_name, folder, count, *wants_lines = sys.argv[1:]
    if sys.implementation.name != "cpython":
        sys.exit("the instructions of a compiler at run time follow no law")
    report = os.dup(1)
    sys.argv, sys.path[0] = [program], os.path.dirname(program)
    for _ in range(2):  # so that no count has the imports in it, nor freeing what they left
        run(program, input_name, folder, 0, None)
        gc.freeze()
    os.getppid()  # callgrind cannot clear all of the counts so far, so they get a file of their own
    timed: list[Lines] = []
    for index in range(int(count)):
        if wants_lines:
            timed.append(least_times(program, input_name, folder, index))
        else:
            run(program, input_name, folder, index, None)
            os.getppid()
    with open(report, "w") as out:
        for place in sorted({place for lines in timed for place in lines if place[0]}):
            print(*place, *(f"{lines.get(place, 0):.3g}" for lines in timed), file=out)


if __name__ == "__main__":
    main()
