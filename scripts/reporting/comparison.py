"""Which measurements clearly differ between two runs. docs/results.md gives the method."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from .estimates import Samples, resampled_medians
from .model import Run

# The chance of any interval missing its ratio, shared out among all the rows.
ERROR_RATE = 0.05


class Verdict(Enum):
    SLOWER = "slower"
    FASTER = "faster"
    UNCLEAR = "no clear change"


class Row(NamedTuple):
    seconds: Samples
    yardstick: float  # the time of a fixed job, taken alongside


class Change(NamedTuple):
    label: str
    old: float
    new: float
    low: float
    high: float
    verdict: Verdict


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]
    only_old: list[str]
    only_new: list[str]
    drift: float


def rows_of(run: Run) -> dict[str, Row]:
    calibration = float(np.median(run.calibration))
    rows = {
        f"{m.problem} {m.name}: {m.kind.series}, size {m.kind.size:,}": Row(m.seconds, calibration)
        for m in run.measurements
    }
    for race in run.races:
        for each in race.contenders:
            label = f"{race.problem} {each.variant}, whole process: {race.label}"
            rows[label] = Row(each.seconds, race.floor.time.median)
    return rows


def judge(label: str, old: Row, new: Row, tail: float, drift: float, threshold: float) -> Change:
    ratios = resampled_medians(new.seconds, seed=1) / resampled_medians(old.seconds, seed=2)
    low, high = np.quantile(ratios, [tail, 1 - tail])
    # The machine's drift may have reached this measurement in full, or not at all.
    drifts = (1.0, drift, new.yardstick / old.yardstick)
    low, high = low / max(drifts), high / min(drifts)
    if low > 1 + threshold:
        verdict = Verdict.SLOWER
    elif high < 1 / (1 + threshold):
        verdict = Verdict.FASTER
    else:
        verdict = Verdict.UNCLEAR
    old_median, new_median = float(np.median(old.seconds)), float(np.median(new.seconds))
    return Change(label, old_median, new_median, low, high, verdict)


def compare_runs(old_run: Run, new_run: Run, threshold: float) -> Comparison:
    old, new = rows_of(old_run), rows_of(new_run)
    shared = [label for label in old if label in new]
    tail = ERROR_RATE / 2 / max(len(shared), 1)
    drift = float(np.median(new_run.calibration) / np.median(old_run.calibration))
    return Comparison(
        changes=[judge(label, old[label], new[label], tail, drift, threshold) for label in shared],
        only_old=[label for label in old if label not in new],
        only_new=[label for label in new if label not in old],
        drift=drift,
    )
