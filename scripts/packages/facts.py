"""What the command is told of a package: bench/problems/package/package.c reads these."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from .programs import C_FAMILY, ENDINGS, CannotRun, entries_of, program_at
from .settings import Problem, Settings, as_map, as_words, read_yaml

Fact = tuple[object, ...]

VERSIONS = ("legacy", "2023-07", "2025-09")
ANY = "AC,WA,TLE,RTE"

# A folder of solutions: the verdicts that some test must give, and those that any may.
PROMISES = {
    "accepted": ("AC", "AC"),
    "wrong_answer": ("WA", "AC,WA"),
    "time_limit_exceeded": ("TLE", "AC,TLE"),
    "run_time_error": ("RTE", "AC,RTE"),
    "rejected": ("WA,TLE,RTE", ANY),
    "brute_force": ("TLE,RTE", "AC,TLE,RTE"),
}


def tests_in(folder: Path) -> Iterator[Path]:
    for path in entries_of(folder):
        if path.is_dir() and path.suffix != ".files":
            yield from tests_in(path)
        elif path.suffix == ".in":
            yield path


def limits(problem: Problem) -> Iterator[Fact]:
    multiplier = problem.limit(5 if problem.is_legacy else 2, "time_multiplier", "ac_to_time_limit")
    margin = problem.limit(
        2 if problem.is_legacy else 1.5, "time_safety_margin", "time_limit_to_tle"
    )
    yield "time", problem.time_limit, multiplier, margin, problem.limit(1, "time_resolution")
    yield "memory", int(problem.limit(2048, "memory"))
    if output := int(problem.limit(0, "output")):
        yield "output", output


def unsupported(problem: Problem, tests: dict[Path, Settings]) -> Iterator[Fact]:
    lacking = {
        f"version {problem.version} of the format": not problem.version.startswith(VERSIONS),
        "multi-pass problems": "multi-pass" in problem.kinds,
        "submit-answer problems": "submit-answer" in problem.kinds,
        "code in include/": bool(entries_of(problem.root / "include")),
        "tests with arguments or files": any(
            own.get("args") or test.with_suffix(".files").exists() for test, own in tests.items()
        ),
    }
    if needed := [name for name, is_needed in lacking.items() if is_needed]:
        yield "refusal", f"joust does not support {' or '.join(needed)}"
    if "scoring" in problem.kinds:
        yield "note", "scores and scoring groups are not supported: each test is passed or failed"


def output_validator(problem: Problem, work: Path) -> Iterator[Fact]:
    found = entries_of(problem.root / "output_validators")
    if problem.is_legacy and "custom" not in problem.kinds:
        return
    if (problem.root / "output_validator").is_dir():
        found = [problem.root / "output_validator"]
    if not found and not {"custom", "interactive"} & set(problem.kinds):
        return
    if len(found) != 1:
        yield "refusal", f"it needs one output validator, and has {len(found)}"
        return
    try:
        job = "interactor" if "interactive" in problem.kinds else "checker"
        yield (job, *program_at(problem, found[0], work))
    except CannotRun as reason:
        yield "refusal", f"its output validator {found[0].name} cannot be run: {reason}"


def input_validators(problem: Problem, settings: Settings, work: Path) -> Iterator[Fact]:
    found = entries_of(problem.root / "input_validators")
    found += entries_of(problem.root / "input_format_validators")
    found = [path for path in found if path.suffix not in (".h", ".hpp", ".md", ".txt")]
    if not found:
        yield "no-new-inputs", "it has no input validator"
    for path in found:
        try:
            flags = problem.flags_for(settings, "input", path.stem)
            yield ("validator", *program_at(problem, path, work), *flags)
        except CannotRun as reason:
            yield "note", f"the input validator {path.name} is not used: {reason}"
            yield "no-new-inputs", f"its input validator {path.name} cannot be run"


def promise_of(problem: Problem, name: str) -> tuple[str, str]:
    """Legacy's tools go by one failing test, so there any other verdict may come with it."""
    required, permitted = PROMISES.get(name.partition("/")[0], ("", ""))
    permitted = ANY if problem.is_legacy and permitted not in ("AC", "") else permitted
    for pattern, rules in read_yaml(problem.root / "submissions/submissions.yaml").items():
        if fnmatchcase(name, str(pattern)) or fnmatchcase(name, f"{pattern}/*"):
            own = as_map(rules, f"{pattern} in submissions.yaml")
            required = ",".join(as_words(own.get("required"))) or required
            permitted = ",".join(as_words(own.get("permitted"))) or permitted
    return (required or ANY, permitted or ANY) if required or permitted else ("", "")


def solutions(problem: Problem, work: Path) -> Iterator[Fact]:
    runnable = []
    for folder in entries_of(problem.root / "submissions"):
        for path in entries_of(folder):
            name = f"{folder.name}/{path.name}"
            try:
                required, permitted = promise_of(problem, name)
                if not required:
                    raise CannotRun(f"joust does not know what {folder.name} promises")
                runnable.append(
                    (name, folder.name, required, permitted, program_at(problem, path, work))
                )
            except CannotRun as reason:
                yield "not-run", f"{name}: {reason}"
    speed = {ending: max(place, len(C_FAMILY)) for place, ending in enumerate(ENDINGS)}
    runnable.sort(key=lambda each: (each[3] != "AC", each[1], speed.get(each[4].source.suffix, 99)))
    for *promise, program in runnable:
        yield ("solution", *promise, *program)


def facts_of(root: Path, work: Path) -> Iterator[Fact]:
    problem, data = Problem(root, read_yaml(root / "problem.yaml")), root / "data"
    paths = [*tests_in(data / "sample"), *tests_in(data / "secret")]
    tests = {path: problem.settings_of(path) for path in paths}
    # A new input is held to the rules of the last group, which are as a rule the widest.
    last = problem.settings_of((paths[-1] if paths else data / "secret/new").with_name("-.in"))
    flags = problem.flags_for(last, "output")
    yield "root", root
    yield from limits(problem)
    yield from output_validator(problem, work)
    yield from unsupported(problem, tests)
    yield ("flags", *flags)
    yield from input_validators(problem, last, work)
    yield from solutions(problem, work)
    for path, settings in tests.items():
        own = problem.flags_for(settings, "output")
        label = path.relative_to(data).with_suffix("")
        yield ("test", path, label, *["own flags", *own] * (own != flags))
