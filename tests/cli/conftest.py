import fcntl
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JOUST = ROOT / os.environ.get("JOUST", "build/joust")
os.environ["JOUST"] = str(JOUST)  # the report's modules ask it for their medians
sys.path.insert(0, str(ROOT / "scripts"))
PROGRAMS = ROOT / "tests/programs"
EXAMPLES = ROOT / "docs/examples"
FORMAT_1 = ROOT / "tests/fixtures/format-1"

IS_SANITIZED = b"__asan_init" in JOUST.read_bytes()

# A build with -U__linux__ runs the code that a Mac runs. The code that joust links into C and C++
# programs must then do without Linux too.
HAS_LINUX_CODE = b"/sys/fs/cgroup" in JOUST.read_bytes()
if sys.platform == "linux" and not HAS_LINUX_CODE:
    os.environ.update(CC="cc -U__linux__", CXX="c++ -U__linux__")

needs_plain_build = pytest.mark.skipif(IS_SANITIZED, reason="AddressSanitizer takes its own memory")


needs_hyperfine = pytest.mark.skipif(
    subprocess.run("hyperfine -N -r 2 true", shell=True, capture_output=True).returncode != 0,
    reason="hyperfine is missing or too old",
)


def needs(tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")


def needs_linux(reason):
    return pytest.mark.skipif(not HAS_LINUX_CODE, reason=f"only Linux {reason}")


def joust(*arguments, stdin=b"", status=0, env=None, command=JOUST, **options):
    """Runs the command and checks its exit status, unless that is None."""
    done = subprocess.run(
        [command, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        env={**os.environ, **(env or {})},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 1800, **options},
    )
    done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done


def joust_json(*arguments, **options):
    return json.loads(joust(*arguments, "--json", **options).stdout)


def refusal(*arguments, **options):
    """The one line with which a call is refused."""
    done = joust(*arguments, status=2, **options)
    assert done.stdout == "" and done.stderr.count("\n") == 1, done.stdout + done.stderr
    return done.stderr


def limit(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


def stand_in(path, script):
    """Writes a shell script that takes the place of a command."""
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).unlink(missing_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{script}\n")
    Path(path).chmod(0o755)


def wait_until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def longer_until(is_enough, attempt):
    """For a search that can be given only a time. Each attempt gets more seconds, until its result
    is enough, so that a slow machine gets as far as a fast one."""
    for seconds in (0.1, 0.4, 1.6, 6, 25, 100):
        if is_enough(result := attempt(seconds)):
            return result
    pytest.fail(f"no time was enough: {result}")


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


PROBLEMS = {problem["name"]: problem for problem in joust_json("list")["problems"]}
FORMATS = [(name, format) for name, problem in PROBLEMS.items() for format in problem["formats"]]


def variants(problem, *kinds):
    return [each["name"] for each in PROBLEMS[problem]["variants"] if each["kind"] in kinds]


def quick_for(quick, cases):
    """Parameters for a test. `make test` runs the cases that `quick` names by their first value,
    and leaves the others to `make test-full`."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    assert set(quick) <= {row[0] for row in rows}
    return [pytest.param(*row, marks=[] if row[0] in quick else pytest.mark.full) for row in rows]


def pytest_collection_modifyitems(items):
    """The campaigns of `stress` are the longest tests. If they came last, as their file's name has
    it, one core would work on alone."""
    items.sort(key=lambda item: "test_stress.py" not in item.nodeid)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all the workers of a parallel run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(autouse=True, scope="session")
def surroundings(shared_folder):
    os.environ["XDG_CACHE_HOME"] = str(shared_folder / "cache")  # so that the tests share builds
    # A version manager's stand-in for python3 would add its delay to every test.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # joust starts a worker for each core that it may use, so each of pytest's workers gets its
    # own share of the cores.
    if "PYTEST_XDIST_WORKER" in os.environ and hasattr(os, "sched_setaffinity"):
        cores, workers = sorted(os.sched_getaffinity(0)), os.environ["PYTEST_XDIST_WORKER_COUNT"]
        own = int(os.environ["PYTEST_XDIST_WORKER"].removeprefix("gw")) % len(cores)
        os.sched_setaffinity(0, cores[own :: int(workers)])


@pytest.fixture(scope="session")
def report(shared_folder):
    """The files of the report on the stored results of format 1. It is drawn once for all tests."""
    with open(shared_folder / "report.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared_folder / "report").exists():
            joust("report", FORMAT_1, "--out", shared_folder / "report")
    return contents(shared_folder / "report")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The folder in which the command makes its scratch folders."""
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    return tmp_path / "scratch"


@pytest.fixture
def results(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "results")


@pytest.fixture
def path_without(tmp_path):
    """Makes a PATH with the system's commands, but for those named."""

    def make(*names):
        folder = tmp_path / "path"
        folder.mkdir()
        commands = {each.name: each for top in ("/bin", "/usr/bin") for each in Path(top).iterdir()}
        for name in commands.keys() - set(names):
            (folder / name).symlink_to(commands[name])
        return str(folder)

    return make
