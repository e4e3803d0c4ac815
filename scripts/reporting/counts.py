"""Reads the counted steps of run.json."""

from typing import Any

import numpy as np

from .fields import input_kind
from .model import Counted, Line
from .selection import group_by

# A count with no sweep of its own is tied to the others if it grows with them by more than this.
TIED_GROWTH = 2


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
    timed = entry.get("timed")
    return Counted(
        isa=str(entry["isa"]),
        counts=counts,
        bounds=list(map(str, entry["bounds"])),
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
        timed=(input_kind({**entry, **timed}), float(timed["steps"])) if timed else None,
    )
