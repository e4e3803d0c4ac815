"""Reads problem.yaml, and the settings that tests inherit from their groups."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

Settings = dict[str, Any]
# One record for the joust command: a word that names its kind, followed by its fields.
Fact = tuple[object, ...]


class Fault(Exception):
    """Something in the package that stops it from being read."""


def read_yaml(path: Path, prepare: Callable[[str], str] = str) -> Settings:
    """Read a YAML map, which is empty if the file is missing. `prepare` may change the text before
    it is parsed, and receives one character for each byte."""
    try:
        text = prepare(path.read_bytes().decode("latin-1")) if path.is_file() else ""
        settings = yaml.safe_load(text.encode("latin-1"))
    except yaml.YAMLError as error:
        raise Fault(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    return as_map(settings, str(path))


def as_map(value: Any, what: str) -> Settings:
    if value is not None and not isinstance(value, dict):
        raise Fault(f"{what} should be a map of keys to values")
    return value or {}


def as_words(value: Any) -> list[str]:
    """Return a setting as a list of words. Versions of the package format differ in whether they
    give a list or a single string."""
    return [str(word) for word in value] if isinstance(value, list) else str(value or "").split()


def positive(value: Any, what: str) -> float:
    try:
        if 0 < float(value) < 1e7:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise Fault(f"{what} should be a positive number, not {value!r}")


@dataclass(frozen=True)
class Problem:
    root: Path
    settings: Settings

    @property
    def version(self) -> str:
        return str(self.settings.get("problem_format_version", "legacy"))

    @property
    def is_legacy(self) -> bool:
        return self.version.startswith("legacy")

    @property
    def kinds(self) -> list[str]:
        return as_words(self.settings.get("type")) + as_words(self.settings.get("validation"))

    def limit(self, default: float, *names: str) -> float:
        """Return the first of the named settings that problem.yaml has under `limits` or under
        `time_multipliers`, or else the default."""
        limits = as_map(self.settings.get("limits"), "limits in problem.yaml")
        limits = {**limits, **as_map(limits.get("time_multipliers"), "time_multipliers")}
        stated = [name for name in names if limits.get(name) is not None]
        return positive(limits[stated[0]], f"{stated[0]} in problem.yaml") if stated else default

    @property
    def time_limit(self) -> float:
        """The time limit in seconds, or 0 if there is none. A legacy package states its limit only
        in one of DOMjudge's files."""
        patterns = {".timelimit": r"(\S+)", "domjudge-problem.ini": r"(?m)^timelimit\W+([\d.]+)"}
        for name, pattern in patterns.items():
            path = self.root / name
            if path.is_file() and (found := re.search(pattern, path.read_text("utf-8-sig"))):
                return self.limit(positive(found[1], f"the limit in {path}"), "time_limit")
        return self.limit(0, "time_limit")

    def with_constants(self, text: str) -> str:
        """Replace each {{name}} with the value of that constant. The text has one character for
        each byte, and the values are inserted as UTF-8 bytes."""
        constants = as_map(self.settings.get("constants"), "constants in problem.yaml")

        def value_of(found: re.Match[str]) -> str:
            given = constants.get(found[1], {})
            variants = given if isinstance(given, dict) else {"value": given}
            if (variant := found[2] or "value") not in variants:
                return found[0]
            return str(variants[variant]).encode().decode("latin-1")

        return re.sub(r"\{\{(\w+)(?:\.(\w+))?\}\}", value_of, text)

    def settings_of(self, test: Path) -> Settings:
        """Return the settings of the test's groups, overridden by the test's own settings. Only a
        group's settings may use constants."""
        data = self.root / "data"
        merged: Settings = {}
        for group in reversed([folder for folder in test.parents if folder.is_relative_to(data)]):
            for name in "testdata.yaml", "test_group.yaml":
                merged |= read_yaml(group / name, self.with_constants)
        return merged | read_yaml(test.with_suffix(".yaml"))

    def flags_for(self, settings: Settings, side: str, program: str = "") -> list[str]:
        """Return the arguments for a validator. `side` is "input" or "output"."""
        given = settings.get(f"{side}_validator_args", settings.get(f"{side}_validator_flags"))
        if isinstance(given, dict):
            given = given.get(program, given.get("flags") if given.get("name") == program else "")
        common = as_words(self.settings.get("validator_flags")) if side == "output" else []
        return common + as_words(given)
