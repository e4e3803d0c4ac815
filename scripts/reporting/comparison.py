"""Which measurements clearly differ between two runs. docs/results.md gives the method."""

from dataclasses import dataclass
from enum import Enum
from statistics import NormalDist
from typing import NamedTuple, Optional

import numpy as np

from .estimates import Samples
from .model import Run

# The chance of any interval missing its ratio, shared out among all the rows.
ERROR_RATE = 0.05

# When the calibration slows by a factor f, a solver slows by f ** sensitivity. This is what is
# assumed of a row until its own samples say otherwise.
USUAL_SENSITIVITY, SENSITIVITY_SPREAD = 0.8, 0.12

# A whole process is timed in one short burst, all of which a busy neighbour can slow by this much.
BURST_ALLOWANCE = 1.6


class Verdict(Enum):
    SLOWER = "slower"
    FASTER = "faster"
    UNCLEAR = "no clear change"


class Row(NamedTuple):
    seconds: Samples
    calibration: Optional[Samples]  # in the round of each sample; None for a whole process


class Change(NamedTuple):
    label: str
    old: float
    new: float
    ratio: float  # with the drift taken out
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
    rows = {
        f"{m.problem} {m.name}: {m.kind.series}, size {m.kind.size:,}": Row(
            m.seconds, m.calibration
        )
        for m in run.measurements
    }
    for race in run.races:
        for each in race.contenders:
            label = f"{race.problem} {each.variant}, whole process: {race.label}"
            rows[label] = Row(each.seconds, None)
    return rows


def fit_change(old: Row, new: Row) -> tuple[float, float]:
    """Fits log time = base + change * is_new + sensitivity * log calibration.

    Returns the change and its standard error."""
    is_new = np.repeat([0.0, 1.0], [len(old.seconds), len(new.seconds)])
    pace = np.zeros_like(is_new)
    if old.calibration is not None and new.calibration is not None:
        pace = np.log(np.concatenate([old.calibration, new.calibration]))
    times = np.log(np.concatenate([old.seconds, new.seconds])) - USUAL_SENSITIVITY * pace
    terms = np.column_stack([is_new, 1 - is_new, pace - pace.mean()])
    within_runs = np.linalg.lstsq(terms[:, :2], times, rcond=None)[0]
    noise = max(np.sum((times - terms[:, :2] @ within_runs) ** 2) / max(len(times) - 2, 1), 1e-8)
    # Ridge regression: the third term is how far the sensitivity is from the usual.
    covariance = np.linalg.inv(terms.T @ terms / noise + np.diag([0, 0, SENSITIVITY_SPREAD**-2]))
    new_minus_old = np.array([1, -1, 0])
    change = new_minus_old @ covariance @ terms.T @ times / noise
    return float(change), float(np.sqrt(new_minus_old @ covariance @ new_minus_old))


def judge(label: str, old: Row, new: Row, tail: float, drift: float, threshold: float) -> Change:
    change, error = fit_change(old, new)
    # Student's t, to first order, since slow variants have few samples.
    z, freedom = NormalDist().inv_cdf(1 - tail), max(len(old.seconds) + len(new.seconds) - 2, 1)
    reach = error * z * (1 + (z**2 + 1) / (4 * freedom))
    ratio, low, high = np.exp([change, change - reach, change + reach])
    if old.calibration is None:
        low, high = low / BURST_ALLOWANCE / max(drift, 1), high * BURST_ALLOWANCE / min(drift, 1)
    if low > 1 + threshold:
        verdict = Verdict.SLOWER
    elif high < 1 / (1 + threshold):
        verdict = Verdict.FASTER
    else:
        verdict = Verdict.UNCLEAR
    old_median, new_median = float(np.median(old.seconds)), float(np.median(new.seconds))
    return Change(label, old_median, new_median, ratio, low, high, verdict)


def compare_runs(old_run: Run, new_run: Run, threshold: float) -> Comparison:
    old, new = rows_of(old_run), rows_of(new_run)
    shared = [label for label in old if label in new]
    tail = ERROR_RATE / 2 / max(len(shared), 1)
    drift = float(np.mean(new_run.calibration) / np.mean(old_run.calibration))
    return Comparison(
        changes=[judge(label, old[label], new[label], tail, drift, threshold) for label in shared],
        only_old=[label for label in old if label not in new],
        only_new=[label for label in new if label not in old],
        drift=drift,
    )
