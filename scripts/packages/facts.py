"""Produces the records that tell the joust command what a package contains. They are read by
bench/problems/package/package.c."""

import re
from collections.abc import Iterator
from pathlib import Path

from .descriptions import described_inputs, validator_for
from .programs import C_FAMILY, ENDINGS, CannotRun, ending_of, entries_of, program_at, programs_in
from .promises import demands_on, matches, rules_for
from .settings import Fact, Problem, Settings, read_yaml

VERSIONS = ("legacy", "2023-07", "2025-09")
PLAIN_FLAGS = ("case_sensitive", "space_change_sensitive")
TOLERANCES = ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance")


def tests_in(folder: Path) -> Iterator[Path]:
    for path in entries_of(folder):
        if path.is_dir() and path.suffix != ".files":
            yield from tests_in(path)
        elif path.suffix.lower() == ".in":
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
        yield "note", "scores are not worked out: each test, and each group, is passed or failed"


def output_validators(problem: Problem) -> list[Path]:
    if problem.is_legacy and "custom" not in problem.kinds:
        return []
    single = problem.root / "output_validator"
    return [single] if single.is_dir() else programs_in(problem.root / "output_validators")


def judges(problem: Problem, work: Path) -> Iterator[Fact]:
    found, is_interactive = output_validators(problem), "interactive" in problem.kinds
    if is_interactive:
        has_wrong_number = len(found) != 1
    else:
        has_wrong_number = "custom" in problem.kinds and not found
    if has_wrong_number:
        yield "refusal", f"it needs one output validator, and has {len(found)}"
        return
    for path in found:
        try:
            yield ("interactor" if is_interactive else "checker", *program_at(problem, path, work))
        except CannotRun as reason:
            yield "refusal", f"its output validator {path.name} cannot be run: {reason}"


def faults_in_flags(flags: list[str]) -> Iterator[Fact]:
    """Yield a refusal for flags that the default output validator would reject, since a judge would
    stop on them too."""
    words = iter(flags)
    for flag in words:
        if flag in TOLERANCES:
            value = next(words, "")
            if not re.fullmatch(r"\+?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", value):
                yield "refusal", f"{flag} needs a number such as 1e-6, not '{value}'"
        elif flag not in PLAIN_FLAGS:
            yield "refusal", f"the default output validator has no flag '{flag}'"
            return


def input_validators(
    problem: Problem, paths: list[Path], settings: Settings, work: Path
) -> Iterator[Fact]:
    if not paths:
        yield "no-new-inputs", "it has no input validator"
    for path in paths:
        try:
            program = validator_for(problem, path, work)
            yield ("validator", *program, *problem.flags_for(settings, "input", path.stem))
        except CannotRun as reason:
            yield "note", f"the input validator {path.name} is not used: {reason}"
            yield "no-new-inputs", f"its input validator {path.name} cannot be run"


def solution(problem: Problem, path: Path, labels: list[str], work: Path) -> Iterator[Fact]:
    """Yield the records for one solution. `labels` holds the tests' names, and each demand has a 1
    or a 0 for each test, which says whether the demand covers that test."""
    name = f"{path.parent.name}/{path.name}"
    rules: Settings = {}
    for _, own in rules_for(problem, name):
        rules |= own
    if not (demands := demands_on(problem, name)):
        raise CannotRun(f"joust does not know what {path.parent.name} promises")
    if str(rules.get("language")).startswith("python2"):
        raise CannotRun("it is not Python 3")
    program = program_at(problem, path, work, rules.get("entrypoint"))
    sets_limit = rules.get("use_for_time_limit") is not False
    yield ("solution", name, path.parent.name, int(sets_limit), *program)
    for required, permitted, tests in demands:
        scope = "".join(str(int(not tests or matches(tests, label))) for label in labels)
        yield "demand", required, permitted, scope
        if labels and "1" not in scope:
            yield "note", f"submissions.yaml names {tests} for {name}, and there is no such test"
    for key in sorted(rules.keys() & {"score", "message"}):
        yield "note", f"the {key} that submissions.yaml gives for {name} is not checked"


def solutions(problem: Problem, labels: list[str], work: Path) -> Iterator[Fact]:
    """Yield the records of all solutions, in the order in which they are preferred as the
    reference."""
    speed = {ending: max(place, len(C_FAMILY)) for place, ending in enumerate(ENDINGS)}
    runnable = []
    for folder in entries_of(problem.root / "submissions"):
        for path in programs_in(folder):
            name = f"{folder.name}/{path.name}"
            try:
                facts = list(solution(problem, path, labels, work))
            except CannotRun as reason:
                yield "not-run", f"{name}: {reason}"
                continue
            is_model = any(rules.get("model_solution") for _, rules in rules_for(problem, name))
            ending = ending_of(Path(str(facts[0][4])))
            runnable.append(
                (
                    folder.name != "accepted",
                    folder.name,
                    not is_model,
                    speed.get(ending, 99),
                    name,
                    facts,
                )
            )
    for *_, facts in sorted(runnable, key=lambda each: each[:-1]):
        yield from facts


def facts_of(root: Path, work: Path) -> Iterator[Fact]:
    problem, data = Problem(root, read_yaml(root / "problem.yaml")), root / "data"
    paths = [*tests_in(data / "sample"), *tests_in(data / "secret")]
    tests = {path: problem.settings_of(path) for path in paths}
    labels = [str(path.relative_to(data).with_suffix("")) for path in paths]
    # A new input must obey the settings of the last group, which usually allow the most.
    last = problem.settings_of((paths[-1] if paths else data / "secret/new").with_name("-.in"))
    flags = problem.flags_for(last, "output")
    validators = programs_in(root / "input_validators") + programs_in(
        root / "input_format_validators"
    )
    yield "root", root
    yield from limits(problem)
    yield from judges(problem, work)
    yield from unsupported(problem, tests)
    yield ("flags", *flags)
    yield from input_validators(problem, validators, last, work)
    yield from solutions(problem, labels, work)
    for (path, settings), label in zip(tests.items(), labels):
        own = problem.flags_for(settings, "output")
        yield ("test", path, label, *["own flags", *own] * (own != flags))
        yield from faults_in_flags(own * (not output_validators(problem)))
    if paths and validators and not (root / "input.spec").exists():
        yield from described_inputs(problem, validators, paths, work)
