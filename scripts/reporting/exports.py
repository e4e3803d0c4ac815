"""Reads hyperfine's exports, in either of its schemas."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from .estimates import Samples
from .failure import Refusal
from .fields import as_times, input_kind, read_json, reading
from .model import FLOOR, WORD_FLOOR, Timed, TimedFile


def read_bursts(path: Path) -> dict[str, list[Samples]]:
    """A command is listed once for each burst of runs."""
    export = read_json(path)
    schema = export.get("schema_version", 1)
    if schema not in (1, 2):
        raise Refusal(f"{path} is in hyperfine's schema {schema}; this joust reads 1 and 2")
    bursts = defaultdict(list)
    for result in export["results"]:
        if schema == 1:
            bursts[result["command"]].append(as_times(result["times"]))
        else:
            times = (each["time_wall_clock"]["value"] for each in result["measurements"])
            bursts[result.get("name") or result["command"]].append(as_times(times))
    return bursts


def as_timed(name: str, bursts: list[Samples], listed: dict[str, Any]) -> Timed:
    seconds = bursts[0] if len(bursts) == 1 else np.array([np.median(each) for each in bursts])
    rounds = listed.get("rounds", [])
    rounds = rounds if len(rounds) == len(seconds) else range(len(seconds))
    return Timed(name, seconds, np.array(rounds, float), int(listed.get("peak_bytes", 0)))


def read_file(folder: Path, entry: dict[str, Any]) -> TimedFile:
    path = folder / "process" / Path(entry["file"]).name
    listed = {str(each["name"]): each for each in entry["commands"]}
    with reading(path):
        bursts = read_bursts(path)
        timed = {name: as_timed(name, own, listed.get(name, {})) for name, own in bursts.items()}
        floors = [timed.pop(FLOOR), *([timed.pop(WORD_FLOOR)] if WORD_FLOOR in timed else [])]
    return TimedFile(
        str(entry["problem"]),
        str(entry["purpose"]),
        str(entry["format"]),
        input_kind(entry),
        int(entry["cases"]),
        floors,
        [timed[name] for name in {**listed, **timed} if name in timed],
        in_bursts=len(bursts[FLOOR]) > 1,
    )
