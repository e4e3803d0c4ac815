"""Runs one Python program again and again, without starting an interpreter each time.

usage: warm_start.py PROGRAM INPUT_FILE OUTPUT_FILE

A request is a line with a time limit and the program's arguments, between tabs. The reply is its
status, as from waitpid, and its CPU time. A fork of this interpreter serves requests for as long as
the program leaves it fit for the next, and is then replaced.
"""

import gc
import os
import sys
import time
from _signal import ITIMER_REAL, setitimer  # type: ignore
from types import CodeType
from typing import Any, TextIO

IMPORTED_AHEAD = {*getattr(sys, "stdlib_module_names", ()), "numpy", "scipy", "sortedcontainers"}
ACT_ON_IMPORT = {"this", "antigravity", "turtle", "tkinter", "readline", "doctest", "unittest"}


def import_ahead(source: bytes, folder: str) -> None:
    """Only libraries: a module of the user's own may read the input as it is imported."""
    for line in source.decode("latin-1").splitlines():
        words = line.partition("#")[0].replace(",", " ").replace(";", " ").split()
        names = words[1:2] if words[:1] == ["from"] else words[1:] * (words[:1] == ["import"])
        for name in names:
            top = name.partition(".")[0]
            shadowed = any(os.path.exists(os.path.join(folder, top + end)) for end in ("", ".py"))
            if top in IMPORTED_AHEAD - ACT_ON_IMPORT and not shadowed:
                try:
                    __import__(name)
                except ImportError:
                    pass  # the program will meet it too


def reopen(descriptor: int, path: str, mode: str, like: TextIO) -> Any:
    opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT, 0o666)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
    return open(descriptor, mode, -1, like.encoding, like.errors, "\n", closefd=False)


def has_threads() -> bool:
    return "threading" in sys.modules and sys.modules["threading"].active_count() > 1


def execute(code: CodeType) -> tuple[int, bool]:
    """Its exit status, and whether threads had to be shut down, which works only once."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    # What an interpreter does as it ends.
    if threaded := has_threads():
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    module.__dict__.clear()
    return status, threaded


def serve(code: CodeType, program: str, input_path: str, output_path: str) -> int:
    """Returns the status of the last run, to which it has not replied."""
    requests, replies = os.dup(0), os.dup(1)
    stdin, stdout = sys.stdin, sys.stdout
    modules, recursion_limit = len(sys.modules), sys.getrecursionlimit()
    repeats = sys.implementation.name == "cpython"  # PyPy closes a dropped file whenever it likes
    while request := os.read(requests, 1 << 16):
        seconds, *arguments = os.fsdecode(request[:-1]).split("\t")
        started = time.process_time()
        setitimer(ITIMER_REAL, float(seconds))
        sys.argv = [program, *arguments]
        sys.stdin = sys.__stdin__ = reopen(0, input_path, "r", stdin)
        sys.stdout = sys.__stdout__ = reopen(1, output_path, "w", stdout)
        status, threaded = execute(code)
        sys.stdin, sys.stdout = stdin, stdout  # files that it put there are closed now
        gc.collect()
        # A module that it imported would not be run again.
        if status != 0 or threaded or not repeats or len(sys.modules) != modules:
            return status
        setitimer(ITIMER_REAL, 0)
        sys.setrecursionlimit(recursion_limit)
        os.write(replies, b"0 %f\n" % (time.process_time() - started))
    return 0


def main() -> None:
    program, input_path, output_path = sys.argv[1:]
    with open(program, "rb") as file:
        source = file.read()
    code = compile(source, program, "exec")
    sys.path[0] = os.path.dirname(program)
    import_ahead(source, sys.path[0])
    getattr(gc, "freeze", gc.collect)()
    while True:  # until a reply finds nobody listening
        child = os.fork()
        if child == 0:
            status = 1
            try:
                status = serve(code, program, input_path, output_path)
            finally:
                os._exit(status & 0xFF)
        _, status, usage = os.wait4(child, 0)
        os.write(1, b"%d %f\n" % (status, usage.ru_utime + usage.ru_stime))


if __name__ == "__main__":
    main()
