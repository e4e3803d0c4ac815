"""Reads a results folder (docs/results.md)."""

import re
from pathlib import Path
from typing import Any

from .counts import read_counted, read_input_hashes, read_work
from .exports import read_file
from .failure import Refusal, warn
from .fields import as_time, as_times, input_kind, read_json, reading
from .model import Headline, Input, InputKind, Measurement, Problem, Run, Stop, Variant
from .samples import read_samples

NEWEST_FORMAT = 1
FACTS = "joust date cpu cores system architecture isa compiler flags threads seed quick".split()


def read_variant(entry: dict[str, Any]) -> Variant:
    return Variant(
        str(entry["name"]),
        str(entry["kind"]),
        str(entry["cost"]),
        str(entry.get("summary", "")),
        bool(entry["vectorised"]),
        bool(entry.get("program")),
        str(entry.get("rejected", "")),
        f"{entry.get('tool', '')} {entry.get('flags', '')}".strip(),
        str(entry.get("fingerprint") or ""),
    )


def read_headline(entry: dict[str, Any]) -> Headline:
    return Headline(
        caption=str(entry["caption"]),
        slow=str(entry["slow"]),
        fast=str(entry["fast"]),
        tuned=str(entry.get("tuned") or ""),
        kind=input_kind(entry),
    )


def read_problem(entry: dict[str, Any]) -> Problem:
    return Problem(
        name=str(entry["name"]),
        variants=[read_variant(each) for each in entry["variants"]],
        families={name: str(reason) for name, reason in entry.get("families", {}).items()},
        summary=str(entry.get("summary", "")),
        size_meaning=str(entry["size_meaning"]),
        symbols=str(entry["symbols"]),
        baseline=str(entry["baseline"]),
        has_fixed_tests=bool(entry.get("fixed_tests")),
        headline=read_headline(entry["headline"]) if entry.get("headline") else None,
    )


def time_out_of(stop: dict[str, Any]) -> float:
    """The seconds after which a solver ran out of time on this input, or 0. Results from earlier
    releases give the seconds only in the reason's text, or give the seconds of a smaller input."""
    found = re.fullmatch(r"out of time: over ([\d.]+) (m?)s|.* measured", str(stop["reason"]))
    in_words = float(found[1]) / (1000 if found[2] else 1) if found and found[1] else 0
    return float(stop.get("at_least", in_words)) if found else 0


def read_inputs(record: dict[str, Any]) -> dict[tuple[str, InputKind], Input]:
    return {
        (each["problem"], input_kind(each)): Input(
            {str(name): int(value) for name, value in each["counts"].items()},
            str(each["swept"] or ""),
            str(each.get("caption", "")),
        )
        for each in record.get("inputs", [])
    }


def read_stops(record: dict[str, Any]) -> list[Stop]:
    stops = [
        Stop(
            at["problem"],
            str(at["variant"]),
            input_kind(at),
            str(at["part"]),
            str(at["reason"]),
            time_out_of(at),
        )
        for at in record["stops"]
    ]
    return stops + [
        Stop(file["problem"], str(each["name"]), input_kind(file), "file", str(each["skipped"]))
        for file in record["processes"]
        for each in file["commands"]
        if each["skipped"]
    ]


def with_unlisted(problems: list[Problem], measurements: list[Measurement]) -> list[Problem]:
    """Samples may be merged or renamed by hand, so run.json need not know every name."""
    known = {problem.name: problem for problem in problems}
    for each in measurements:
        problem = known.setdefault(each.problem, Problem(each.problem, [], {}))
        if all(variant.name != each.variant for variant in problem.variants):
            problem.variants.append(Variant(each.variant))
    return list(known.values())


def check_format(folder: Path, version: Any) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"{version!r} is not a format version")
    if version > NEWEST_FORMAT:
        raise Refusal(
            f"{folder} is in format {version}, from a later joust;"
            f" this one reads up to format {NEWEST_FORMAT}"
        )


def warn_of_count(path: Path, measurements: list[Measurement], written: int) -> None:
    found = sum(len(each.seconds) for each in measurements)
    if found != written:
        cause = "it is cut short, or rows were removed" if found < written else "rows were added"
        warn(f"{path} is damaged or edited: {found} samples, of {written} written; {cause}")


def load_run(folder: Path) -> Run:
    with reading(folder / "run.json"):
        record = read_json(folder / "run.json")
        check_format(folder, record["format"])
        problems = [read_problem(entry) for entry in record["problems"]]
        calibration = as_times(record["calibration"])
        with reading(path := folder / "samples.csv"):
            measurements = read_samples(path, problems, record.get("isa"), calibration)
        warn_of_count(path, measurements, record["samples"])
        facts = {name: str(record[name]) for name in FACTS}
        counted = {
            (str(each["problem"]), str(each["variant"]), str(each["family"])): each
            for each in record.get("counted", [])
        }
        reasons = {key: str(at["not_counted"]) for key, at in counted.items() if at["not_counted"]}
        return Run(
            facts={**facts, **{n: str(record.get(n) or "") for n in ("commit", "fingerprint")}},
            calibration=calibration,
            problems=with_unlisted(problems, measurements),
            measurements=measurements,
            files=[read_file(folder, entry) for entry in record["processes"]],
            stops=read_stops(record),
            startups={
                (each["problem"], each["variant"], input_kind(each).format): as_time(
                    each["seconds"]
                )
                for each in record.get("startups", [])
            },
            inputs=read_inputs(record),
            time_limit=float(record.get("time_limit", 0)),
            counted={key: read_counted(at) for key, at in counted.items() if key not in reasons},
            not_counted=reasons,
            work=read_work(record),
            input_hashes=read_input_hashes(record),
            system_shares={
                (each["problem"], each["variant"], input_kind(each)): float(each["share"])
                for each in record.get("system_shares", [])
            },
        )
