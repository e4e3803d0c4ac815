"""Reads a results folder (docs/results.md), and says what is wrong with a damaged one."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .estimates import Samples
from .failure import Refusal, warn
from .model import (
    FLOOR,
    WHOLE_SOLVE,
    Contender,
    Headline,
    InputKind,
    Measurement,
    Problem,
    Race,
    Run,
    Stop,
    Variant,
)

NEWEST_FORMAT = 1
FACTS = "joust date cpu cores system architecture isa compiler flags threads seed quick".split()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong with one file into a message that names it."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(f"{path.parent} is damaged or not a results folder: no {path.name}") from None
    except KeyError as error:
        raise Refusal(f"{path} is damaged: {error} is missing") from None
    except (ValueError, TypeError, AttributeError, OverflowError, csv.Error) as error:
        raise Refusal(f"{path} is damaged: {error}") from None


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


def as_time(value: Any) -> float:
    if not 1e-15 < float(value) < 1e9:
        raise ValueError(f"{value!r} is not a time")
    return float(value)


def as_times(values: Iterable[Any]) -> Samples:
    times = np.array([as_time(value) for value in values])
    if times.size == 0:
        raise ValueError("a list of times is empty")
    return times


def input_kind(entry: dict[str, Any]) -> InputKind:
    if not 0 < int(entry["size"]) < 2**63:
        raise ValueError(f"{entry['size']!r} is not a size")
    return InputKind(str(entry["family"]), str(entry.get("settings", "")), int(entry["size"]))


def read_problem(entry: dict[str, Any]) -> Problem:
    pair = entry.get("headline")
    return Problem(
        name=str(entry["name"]),
        size_meaning=str(entry["size_meaning"]),
        symbols=str(entry["symbols"]),
        baseline=str(entry["baseline"]),
        variants=[
            Variant(str(each["name"]), str(each["kind"]), str(each["cost"]), each["vectorised"])
            for each in entry["variants"]
        ],
        headline=Headline(str(pair["caption"]), pair["slow"], pair["fast"], input_kind(pair))
        if pair
        else None,
    )


def read_stop(entry: dict[str, Any]) -> Stop:
    kind = input_kind(entry)
    part = "" if entry["part"] == WHOLE_SOLVE else f" ({entry['part']} alone)"
    where = f"{kind.series}, size {kind.size:,}{part}"
    return Stop(entry["problem"], str(entry["variant"]), where, kind.family, str(entry["reason"]))


def calibration_in(row: dict[str, str], calibration: Samples) -> float:
    if "round" not in row:
        return float(np.mean(calibration))
    if not 0 <= int(row["round"]) < len(calibration):
        raise ValueError(f"run.json has no round {row['round']}")
    return float(calibration[int(row["round"])])


def read_samples(
    path: Path, problems: list[Problem], run_isa: str, calibration: Samples
) -> list[Measurement]:
    groups: dict[tuple[str, str, InputKind, str, str], list[tuple[float, float]]] = defaultdict(
        list
    )
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file)
        for row in rows:
            try:
                if None in row or None in row.values():
                    raise ValueError("the wrong number of fields")
                part = row.get("part", WHOLE_SOLVE)
                key = (row["problem"], row["variant"], input_kind(row), part, row["isa"])
                groups[key].append((as_time(row["seconds"]), calibration_in(row, calibration)))
            except ValueError as error:
                raise ValueError(f"line {rows.line_num}: {error}") from None
    if not groups:
        raise ValueError("it has no samples")
    vectorised = {(p.name, v.name) for p in problems for v in p.variants if v.vectorised}
    return [
        Measurement(
            variant,
            np.array(pairs)[:, 0],
            problem,
            kind,
            part,
            isa,
            is_lower_isa=(problem, variant) in vectorised and isa != run_isa,
            calibration=np.array(pairs)[:, 1],
        )
        for (problem, variant, kind, part, isa), pairs in groups.items()
    ]


def read_race(folder: Path, entry: dict[str, Any]) -> Race:
    path = folder / "process" / Path(entry["file"]).name
    peaks = {str(each["name"]): int(each["peak_bytes"]) for each in entry["commands"]}
    with reading(path):
        timed = {
            each["command"]: Contender(
                each["command"], as_times(each["times"]), peaks.get(each["command"], 0)
            )
            for each in read_json(path)["results"]
        }
        floor = timed.pop(FLOOR)
    return Race(
        str(entry["problem"]),
        str(entry["purpose"]),
        str(entry["format"]),
        input_kind(entry),
        int(entry["cases"]),
        floor,
        list(timed.values()),
    )


def skipped_contenders(entry: dict[str, Any]) -> list[Stop]:
    kind = input_kind(entry)
    where = f"{kind.series}, size {kind.size:,} (whole process)"
    return [
        Stop(entry["problem"], str(each["name"]), where, kind.family, str(each["skipped"]))
        for each in entry["commands"]
        if each["skipped"]
    ]


def with_unlisted(problems: list[Problem], measurements: list[Measurement]) -> list[Problem]:
    """Samples may be merged or renamed by hand, so run.json need not know every name."""
    known = {problem.name: problem for problem in problems}
    for each in measurements:
        problem = known.setdefault(each.problem, Problem(each.problem, "size", "", "", [], None))
        if all(variant.name != each.variant for variant in problem.variants):
            problem.variants.append(Variant(each.variant, "unknown", "not stated", False))
    return list(known.values())


def check_format(folder: Path, version: Any) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"{version!r} is not a format version")
    if version > NEWEST_FORMAT:
        raise Refusal(
            f"{folder} is in format {version}, from a later joust;"
            f" this one reads up to format {NEWEST_FORMAT}"
        )


def load_run(folder: Path) -> Run:
    with reading(folder / "run.json"):
        record = read_json(folder / "run.json")
        check_format(folder, record["format"])
        problems = [read_problem(entry) for entry in record["problems"]]
        calibration = as_times(record["calibration"])
        with reading(folder / "samples.csv"):
            measurements = read_samples(
                folder / "samples.csv", problems, record.get("isa"), calibration
            )
        found = sum(len(each.seconds) for each in measurements)
        if found != record["samples"]:
            warn(f"{folder} is damaged or edited: {found} samples, of {record['samples']} written")
        return Run(
            facts={name: str(record[name]) for name in FACTS},
            calibration=calibration,
            problems=with_unlisted(problems, measurements),
            measurements=measurements,
            races=[read_race(folder, entry) for entry in record["processes"]],
            stops=[read_stop(entry) for entry in record["stops"]]
            + [stop for entry in record["processes"] for stop in skipped_contenders(entry)],
        )
