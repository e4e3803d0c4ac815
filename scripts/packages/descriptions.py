"""Makes descriptions for a package that has no input.spec, by translating its Checktestdata file
and by guessing from its tests."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .checktestdata.description import description_of
from .checktestdata.syntax import NotUnderstood, parse
from .checktestdata.validator import program_for
from .inference import descriptions_of
from .programs import CannotRun, Program, entries_of, new_folder, program_at, text_of
from .settings import Fact, Problem

MOST_QUOTED = 200  # the most characters that are quoted from a line of Checktestdata
MOST_BYTES_READ = 1 << 15  # the limit on the total size of the tests used for guessing


def checktestdata_in(path: Path) -> list[Path]:
    return [each for each in entries_of(path) or [path] if each.suffix.lower() == ".ctd"]


def written(path: Path, lines: list[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def validator_for(problem: Problem, path: Path, work: Path) -> Program:
    for rules in checktestdata_in(path):
        try:
            program = program_for(parse(problem.with_constants(text_of(rules))))
        except NotUnderstood as error:
            raise CannotRun(f"it is not Checktestdata that joust can read: {error}") from None
        return Program(written(new_folder(work) / f"{rules.name}.py", [program]), "", path)
    return program_at(problem, path, work)


def translation_of(problem: Problem, rules: Path, tests: Iterable[str]) -> list[str]:
    """Translate the Checktestdata file `rules` into the lines of a description. The first lines are
    comments that name the rules which the description does not state exactly."""
    text = problem.with_constants(text_of(rules))
    commands = parse(text)
    program_for(commands)  # this raises an error if the file cannot be made into a validator
    decimals, height = 3, 100
    for test in tests if re.search(r"FLOAT\b|WHILE", text) else []:
        decimals = max([decimals, *map(len, re.findall(r"\.(\d+)", test))])
        height = max(height, test.count("\n"))
    lines, notes = description_of(commands, decimals, height)
    source = [" ".join(line.split())[:MOST_QUOTED] for line in text.split("\n")]
    return [
        f"# Not understood: {rules.name}, line {line}: {source[line - 1]} ({reason})"
        for line, reason in notes
    ] + lines


def texts_of(paths: list[Path]) -> list[str]:
    """Read the tests, the shortest first, up to MOST_BYTES_READ in total. The shortest test is read
    whatever its size."""
    tests: list[str] = []
    for path in sorted(paths, key=lambda each: each.stat().st_size):
        if tests and sum(map(len, tests)) + path.stat().st_size > MOST_BYTES_READ:
            break
        tests.append(text_of(path))
    return tests


def described_inputs(
    problem: Problem, validators: list[Path], paths: list[Path], work: Path
) -> Iterator[Fact]:
    tests, folder = texts_of(paths), new_folder(work)
    for rules in [each for path in validators for each in checktestdata_in(path)][:1]:
        try:
            lines = translation_of(problem, rules, map(text_of, paths))
            yield "translation", written(folder / "input.spec", lines), rules.name
        except NotUnderstood as error:
            yield "note", f"{rules.name} is not translated ({error}), so the tests are edited"
    for number, lines in enumerate(descriptions_of(tests)):
        yield "layout", written(folder / f"layout-{number}.spec", lines)
