"""Runs one Python program again and again, each time in a fork of this interpreter.

usage: warm_start.py PROGRAM INPUT_FILE OUTPUT_FILE

A request is a line with a time limit and the program's arguments, between tabs. The reply is its
status, as from waitpid. Every module imported here makes each fork slower, so few are.
"""

import gc
import os
import sys
from _signal import ITIMER_REAL, setitimer  # type: ignore
from types import CodeType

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


def execute(code: CodeType) -> int:
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    # What an interpreter does as it ends.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    module.__dict__.clear()
    return status


def main() -> None:
    program, input_path, output_path = sys.argv[1:]
    with open(program, "rb") as file:
        source = file.read()
    code = compile(source, program, "exec")
    sys.path[0] = os.path.dirname(program)
    import_ahead(source, sys.path[0])
    getattr(gc, "freeze", gc.collect)()
    while request := os.read(0, 1 << 16):
        seconds, *arguments = os.fsdecode(request[:-1]).split("\t")
        child = os.fork()
        if child == 0:
            status = 1
            try:
                setitimer(ITIMER_REAL, float(seconds))
                os.dup2(os.open(input_path, os.O_RDONLY), 0)
                os.dup2(os.open(output_path, os.O_WRONLY | os.O_CREAT, 0o666), 1)
                sys.argv = [program, *arguments]
                status = execute(code)
            finally:
                os._exit(status & 0xFF)
        os.write(1, b"%d\n" % os.waitpid(child, 0)[1])


if __name__ == "__main__":
    main()
