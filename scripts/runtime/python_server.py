"""Starts one Python program again and again, by forking an interpreter that has only imported.

usage: python_server.py PROGRAM [ARGUMENT...]

bench/judging/server.h has the protocol. With JOUST_TRACE set, each run also counts its lines there.
Little is imported here, since every page of this process makes a fork slower.

A fork takes far longer than a run on a small input. So a child goes on to the next request if the
run can have left nothing behind: see LEAVE_NO_TRACE.
"""

from __future__ import annotations

import gc
import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType, ModuleType
    from typing import Any, Callable, NoReturn

REQUESTS, REPLIES = 3, 4

# Making and ending a process take longer than most runs. So one child waits while another runs,
# and a child that can answers for itself before it ends, with this exit status.
CHILDREN, HAS_REPLIED = 2, 253

# A program that uses only these modules is unlikely to change how its next run goes. The two usual
# ways, assigning to one of a module's names and changing a limit in `sys`, are looked for after
# each run. Any other way can at worst hide a mistake, since a failure needs an ordinary run too.
# Other modules keep settings, as `decimal` keeps its precision, or act on the whole process.
LEAVE_NO_TRACE = {
    *"__future__ abc array bisect builtins cmath collections copy dataclasses enum".split(),
    *"fractions functools heapq io itertools math numbers operator pprint random re".split(),
    *"sortedcontainers statistics string sys time types typing".split(),
}

# The server imports these before it forks, if the program does. Python has listed its own modules
# only since version 3.10, so the usual ones are named here too.
IMPORTED_AHEAD = {
    *getattr(sys, "stdlib_module_names", ()),
    *LEAVE_NO_TRACE,
    *"datetime decimal logging queue threading numpy scipy".split(),
}
ACT_ON_IMPORT = {"this", "antigravity", "turtle", "tkinter", "readline", "doctest", "unittest"}

# A child ends once its runs have used this much CPU time. That bounds the memory that it holds on
# to, and a new fork then costs little in comparison.
CHILD_SECONDS = 0.05


def layout(name: str) -> int:
    """One of the numbers that say where the parts of a trace lie (bench/judging/trace.h)."""
    return int(os.environ.get(f"JOUST_TRACE_{name}", 0))


PART, BRANCHES_AT, CODE_AT = layout("PART_SLOTS"), layout("BRANCHES_AT"), layout("CODE_AT")
STEPS = layout("STEPS_AT") // 8  # a place among the file's numbers of 8 bytes
MOST_TRACED_LINES = 100_000

# A program that uses one of these may run lines that the trace does not see.
ESCAPES_TRACING = (b"start_new_thread", b"settrace", b"multiprocessing")


def import_ahead(source: bytes, folder: str) -> None:
    """Only libraries: a module of the user's own may read the input as it is imported."""
    for line in source.decode("latin-1").replace(";", "\n").splitlines():
        words = line.partition("#")[0].replace(",", " ").split()
        names = words[1:2] if words[:1] == ["from"] else words[1:] * (words[:1] == ["import"])
        for name in names:
            top = name.partition(".")[0]
            shadowed = any(os.path.exists(os.path.join(folder, top + end)) for end in ("", ".py"))
            if top in IMPORTED_AHEAD - ACT_ON_IMPORT and not shadowed:
                try:
                    __import__(name)
                except ImportError:
                    pass  # the program will meet it too


def names_in(code: CodeType) -> set[str]:
    """The global names, attributes and imported modules that the code mentions."""
    inner = [names_in(each) for each in code.co_consts if isinstance(each, type(code))]
    return {name.partition(".")[0] for name in code.co_names}.union(*inner)


def modules_to_watch(code: CodeType) -> list[ModuleType]:
    """The modules that the program could change. Empty if every run needs a process of its own."""
    used = (names_in(code) | {"builtins", "sys"}) & sys.modules.keys()
    return [sys.modules[name] for name in used] if used <= LEAVE_NO_TRACE else []


def lines_with_code(code: CodeType) -> set[int]:
    from dis import findlinestarts

    inner = [lines_with_code(each) for each in code.co_consts if isinstance(each, type(code))]
    return {line for _, line in findlinestarts(code) if line}.union(*inner)


def start_tracing(counts: Any, numbers: Any, program: str, lines: set[int]) -> None:
    """Counts each line, and each step from one line to the next. Line 0 means that it gave up."""
    previous, left = 0, MOST_TRACED_LINES
    for line in lines:
        counts[CODE_AT + line % PART] = 1

    def trace(frame: FrameType, _event: str, _argument: Any) -> Any:
        nonlocal previous, left
        if frame.f_code.co_filename != program:
            return None
        line = frame.f_lineno or previous
        for slot in (line % PART or 1, BRANCHES_AT + (previous * 257 + line) % PART):
            counts[slot] = min(counts[slot] + 1, 255)
        previous, left = line, left - 1
        numbers[STEPS] += 1
        if left > 0:
            return trace
        counts[0] = 1
        sys.settrace(None)
        return None

    sys.settrace(trace)
    sys.modules["threading"].settrace(trace)


def execute(code: CodeType, may_open_files: bool) -> int:
    """Runs the program, does what an interpreter does as it ends, and gives the exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        if stop.code is not None and not isinstance(stop.code, int):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        # The first frame is this function's own, which would only puzzle the program's author.
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # Files that it left open are flushed when they are dropped.
    sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__
    module.__dict__.clear()
    if may_open_files:
        gc.collect()
    return status


def started_processes() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss > 0
    return True


def cpu_seconds(usage: resource.struct_rusage) -> float:
    return usage.ru_utime + usage.ru_stime


def reply(status: int, seconds: float) -> None:
    os.write(REPLIES, b"%d %d\n" % (status, seconds * 1e6))


def touch_usual_pages() -> None:
    """A fork copies each page as it is first written. This has that done while it waits anyway."""
    numbers = [int(word) for word in b"2 1".decode().split()]
    str(max(each for each in sorted(numbers))).encode()
    sys.stdout.flush()
    type(sys)("unused").__dict__.clear()
    started_processes()


def state_of(watched: list[ModuleType]) -> object:
    """What a run could change for the next one, apart from what `restore` puts right."""
    most_digits = getattr(sys, "get_int_max_str_digits", int)()
    return [vars(module).copy() for module in watched], len(sys.modules), most_digits


def restore(copies: list[int], recursion_limit: int) -> None:
    """Prepares for another run. `copies` are duplicates of the standard streams' descriptors, since
    the last run may have closed those. It may also have left unread input in a buffer."""
    sys.settrace(None)
    sys.setrecursionlimit(recursion_limit)
    for descriptor, copy in enumerate(copies):
        os.dup2(copy, descriptor)
    for descriptor, name, mode in (0, "stdin", "r"), (1, "stdout", "w"):
        old = getattr(sys, name)
        new = open(descriptor, mode, -1, old.encoding, old.errors, "\n", closefd=False)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def serve(program: str, server: int, run: Callable[[], int], watched: list[ModuleType]) -> NoReturn:
    """Answers requests in a child, until a run has changed something or the child's time is up."""
    status, own, spent = 1, os.getpid(), 0.0
    try:
        touch_usual_pages()
        if "numpy.random" in sys.modules:  # unlike Python's own, it does not notice a fork
            sys.modules["numpy.random"].seed()
        copies = [os.dup(descriptor) for descriptor in range(3) if watched]
        recursion_limit = sys.getrecursionlimit()
        goes_on = True
        while goes_on:
            status = 1
            request = os.read(REQUESTS, 1 << 16)
            sys.argv = [program, *os.fsdecode(request[:-1]).split("\t")[1:]]
            before = state_of(watched)
            status = run() & 0xFF if request else 1
            if os.getpid() != own:  # the program has forked
                break
            must_end = not request or started_processes()
            spent, spent_before = cpu_seconds(resource.getrusage(resource.RUSAGE_SELF)), spent
            may_go_on = bool(watched) and not must_end and spent < CHILD_SECONDS
            goes_on = may_go_on and state_of(watched) == before
            if goes_on:
                restore(copies, recursion_limit)
            reply(status << 8, spent - spent_before)
            status = HAS_REPLIED
            if must_end:  # and with the server, whatever the program left running
                os.kill(server, 9)
    finally:
        os._exit(status)


def main() -> None:
    program = sys.argv[1]
    with open(program, "rb") as file:
        source = file.read()
    code = compile(source, program, "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(program)
    import_ahead(source, sys.path[0])
    is_traced = "JOUST_TRACE" in os.environ
    if is_traced:
        from mmap import mmap

        __import__("threading")  # so that the program's threads are traced too

        counts = mmap(os.open(os.environ["JOUST_TRACE"], os.O_RDWR), 0)
        numbers = memoryview(counts).cast("q")
        lines = lines_with_code(code)
    may_open_files = b"open" in source or b"IO" in source
    watched = modules_to_watch(code)

    def run() -> int:
        if is_traced:
            start_tracing(counts, numbers, program, lines)
            counts[0] |= any(name in source for name in ESCAPES_TRACING)
        return execute(code, may_open_files)

    for _ in range(10):  # so that the interpreter has specialised it once and for all
        touch_usual_pages()
    getattr(gc, "freeze", gc.collect)()
    children: set[int] = set()
    server = os.getpid()
    while True:
        while len(children) < CHILDREN:
            children.add(os.fork() or serve(program, server, run, watched))
        child, status, usage = os.wait4(-1, 0)
        if child in children and status != HAS_REPLIED << 8:
            reply(status, cpu_seconds(usage))
        children.discard(child)


if __name__ == "__main__":
    main()
