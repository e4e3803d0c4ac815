"""Writes an exported package, in the `legacy` version of the problem package format."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from .sources import Files, standing_alone, validator_of_description, wrapped

Manifest = dict[str, Any]

KNOWN_TESTS = '''#!/usr/bin/env python3
"""Accepts only the exported tests."""
import hashlib
import sys

TESTS = [
{}]
sys.exit(42 if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() in TESTS else 43)
'''

STATEMENT = b"\\problemname{%s}\n\nThe statement goes here.\n"


def as_yaml(settings: dict[str, Any]) -> bytes:
    stated = {key: value for key, value in settings.items() if value}
    text: str = yaml.safe_dump(stated, sort_keys=False, allow_unicode=True) if stated else ""
    return text.encode()


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def programs_for(manifest: Manifest, *jobs: str) -> list[dict[str, Any]]:
    return [each for each in manifest["programs"] if each["job"] in jobs]


def has_groups(manifest: Manifest) -> bool:
    """Whether some test has output validator flags that differ from the problem's flags."""
    return any(test["flags"] != manifest["flags"] for test in manifest["tests"])


def settings(manifest: Manifest) -> Files:
    kind = "custom interactive" if programs_for(manifest, "interactor") else "custom"
    title = re.sub(r"[^-.A-Za-z0-9]", " ", manifest["name"])
    arguments = {
        each["arguments"] for each in programs_for(manifest, "validator") if each["origin"]
    }
    return {
        "problem.yaml": as_yaml(
            {
                "name": manifest["name"],
                "validation": programs_for(manifest, "checker", "interactor") and kind,
                "validator_flags": not has_groups(manifest) and manifest["flags"],
                "limits": {"memory": manifest["memory"], "output": manifest["output"]},
            }
        ),
        # The `legacy` format has no key for the time limit. Kattis derives the limit from the
        # solutions, and DOMjudge reads this file.
        "domjudge-problem.ini": f"timelimit='{manifest['seconds']:g}'\n".encode(),
        "problem_statement/problem.en.tex": STATEMENT % title.encode(),
        "data/testdata.yaml": as_yaml({"input_validator_flags": max(arguments, default="")}),
    }


def tests(manifest: Manifest) -> Files:
    """Return the files of the tests. Flags are set for a whole group, so secret tests with
    different flags go into different groups."""
    files, kinds = {}, sorted({test["flags"] for test in manifest["tests"]})
    for test in manifest["tests"]:
        group = "data/sample" if test["is_sample"] else "data/secret"
        if has_groups(manifest):
            group += "" if test["is_sample"] else f"/group{kinds.index(test['flags']) + 1}"
            files[f"{group}/testdata.yaml"] = as_yaml({"output_validator_flags": test["flags"]})
        names = (f"{group}/{test['name']}" + f"-{copy}" * (copy > 1) for copy in range(1, 9999))
        name = next(each for each in names if f"{each}.in" not in files)
        files |= {
            f"{name}.{end}": Path(f"{test['path']}.{end}").read_bytes() for end in ("in", "ans")
        }
    return files


def validators(manifest: Manifest, *jobs: str) -> Files:
    programs = programs_for(manifest, *jobs)
    files: dict[str, bytes] = {}
    for program in (each for each in programs if each["origin"]):
        files |= standing_alone(program)
    own = [each for each in programs if not each["origin"]]
    if own:
        folder = "own" if "validator" in jobs else "judge"
        files |= within(folder, wrapped(own, manifest["exception_signs"]))
    return files


def solutions(manifest: Manifest) -> Files:
    files: Files = {}
    for number, program in enumerate(programs_for(manifest, "solution"), 1):
        own = within(program["folder"], standing_alone(program))
        files |= (
            within(f"{program['folder']}/other-{number}", standing_alone(program))
            if own.keys() & files.keys()
            else own
        )
    return files


def write_package(manifest: Manifest, folder: Path) -> Iterator[str]:
    """Write the package into the folder, and yield remarks on how a judge will treat it."""
    data, checks = tests(manifest), validators(manifest, "validator")
    if manifest["description"]:
        checks["description.c"] = validator_of_description(
            Path(manifest["description"]), Path(manifest["sources"])
        )
    if not checks:
        digests = (hashlib.sha256(data[name]).hexdigest() for name in data if name.endswith(".in"))
        checks["known_tests.py"] = KNOWN_TESTS.format(
            "".join(f'    "{each}",\n' for each in digests)
        ).encode()
        yield "With no input.spec and no validator, its input validator accepts only these tests."
    judges = validators(manifest, "checker", "interactor")
    if has_groups(manifest):
        yield "Its groups have their own validator flags. Kattis reads them; DOMjudge does not."
    if len({Path(name).parts[0] for name in judges}) > 1 or any(
        name.count("/") > 1 for name in judges
    ):
        yield "DOMjudge takes one output validator with no folders in it; this package has more."
    files = settings(manifest) | data | within("submissions", solutions(manifest))
    for name, content in (
        files | within("input_validators", checks) | within("output_validators", judges)
    ).items():
        if content or not name.endswith(".yaml"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            if content.startswith(b"#!") and not name.startswith("data/"):
                (folder / name).chmod(0o755)
