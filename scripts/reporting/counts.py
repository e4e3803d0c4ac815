"""Reads the counted steps of run.json."""

from typing import Any

import numpy as np

from .fields import input_kind
from .model import SOLVE, Counted, InputKind, Line, Work
from .selection import group_by

# A number of the input that has no sweep of its own is tied to the other numbers if it grows by
# more than this factor as they all grow together.
TIED_GROWTH = 2


def kind_of(family: str, entry: dict[str, Any]) -> InputKind:
    """Version 1.3 stored only the counts, so the first of those stands for the size."""
    counts = entry["counts"]
    settings = entry.get("settings", ",".join(f"{name}={n}" for name, n in counts.items()))
    size = entry.get("size", next(iter(counts.values())))
    return InputKind(family, str(settings).replace(",", " "), int(size))


def read_input_hashes(record: dict[str, Any]) -> dict[tuple[str, InputKind], str]:
    """The hashes of the inputs that were timed as files or whose steps were counted."""
    hashes = {
        (str(entry["problem"]), kind_of(str(entry["family"]), each)): str(each["hash"])
        for entry in record.get("counted", [])
        for each in entry.get("inputs", [])
        if "hash" in each
    }
    for each in record.get("input_hashes", []):
        hashes[str(each["problem"]), input_kind(each)] = str(each["hash"])
    return hashes


def read_work(record: dict[str, Any]) -> list[Work]:
    """Version 1.3 counted only the instructions, and stored them with the counted steps."""
    entries = [each for each in record.get("work", []) if not each["not_counted"]]
    entries += [
        {**each, **each["timed"], "instructions": each["timed"]["steps"]}
        for each in record.get("counted", [])
        if "timed" in each
    ]
    return [
        Work(
            problem=str(each["problem"]),
            variant=str(each["variant"]),
            kind=input_kind(each),
            part=str(each.get("part", SOLVE)),
            isa=str(each["isa"]),
            instructions=max(float(each["instructions"]), 1),
            cache_misses=float(each["cache_misses"]) if "cache_misses" in each else None,
            mispredictions=float(each["mispredictions"]) if "mispredictions" in each else None,
            system_calls=float(each["system_calls"]) if "system_calls" in each else None,
            reading_share=float(each.get("reading_share", 0)),
            slower_than=str(each.get("slower", {}).get("than", "")),
            why_slower=str(each.get("slower", {}).get("text", "")),
        )
        for each in entries
    ]


def read_counted(entry: dict[str, Any]) -> Counted:
    inputs = entry["inputs"]

    def series(values: list[Any]) -> Any:
        found = np.array(values, float)
        if len(found) != len(inputs) or not np.all(found >= 0) or not np.all(found < 1e19):
            raise ValueError(f"the steps of {entry['variant']} do not match its inputs")
        return found

    counts = {str(n): series([each["counts"][n] for each in inputs]) for n in inputs[0]["counts"]}
    groups = group_by(range(len(inputs)), lambda at: str(inputs[at]["swept"]))
    together = np.array(groups.pop("", []), int)
    sweeps = {symbol: np.array(groups[symbol]) for symbol in counts if symbol in groups}
    growing = [
        n
        for n, all in counts.items()
        if len(together) and all[together[-1]] > TIED_GROWTH * all[together[0]]
    ]
    along = []
    if not sweeps or (len(together) > 4 and set(growing) - set(sweeps)):
        first, *along = growing or counts
        sweeps = {first: together}
    return Counted(
        isa=str(entry["isa"]),
        counts=counts,
        bounds=list(map(str, entry["bounds"])),
        greatest={str(n): float(most) for n, most in entry.get("greatest", {}).items()},
        sweeps=sweeps,
        together=together,
        along=along,
        steps=series([each["steps"] for each in inputs]),
        texts=[
            (series([each[text][0] for each in inputs]), series([each[text][1] for each in inputs]))
            for text in ("read", "written")
        ],
        blocks=[(int(width), series(visits)) for width, *visits in entry["blocks"]],
        lines=[
            Line(str(line["place"]), str(line["function"]), series(line["costs"]))
            for line in entry["lines"]
        ],
        lines_are_timed=bool(entry["lines_are_timed"]),
        kinds=[kind_of(str(entry["family"]), each) for each in inputs],
    )
