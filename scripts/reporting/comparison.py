"""Which measurements clearly differ between two runs. docs/results.md gives the method."""

from dataclasses import dataclass
from enum import Enum
from statistics import NormalDist
from typing import NamedTuple, Optional

import numpy as np

from .estimates import Estimate, Samples, estimate
from .exact_changes import Key, is_same_input
from .model import PROCESS, Run
from .selection import group_by

# The chance of any interval missing its ratio, shared out among all the rows.
ERROR_RATE = 0.05

# The calibration is a fixed piece of work that is timed in every round. When it slows by a
# factor f, a solver slows by f ** sensitivity. A row is assumed to have the usual sensitivity,
# give or take the spread, until its own samples say otherwise.
USUAL_SENSITIVITY, SENSITIVITY_SPREAD = 0.8, 0.12

# A whole process may have been timed in one burst, which a busy neighbour can slow this much.
ONE_BURST_ALLOWANCE = 1.6

# The scatter between runs has longer tails than a normal one, so its spread counts this many times.
SCATTER_TAILS = 1.5
FEWEST_FOR_SCATTER = 8

# A variant has plainly changed if its median row moves by PLAIN_CHANGE and three in four of its
# rows move by PLAIN_IN_MOST_ROWS, since noise never does that. Such a change is left out of the
# scatter, and the scatter may widen those rows' intervals only to a factor of PLAIN_ALLOWANCE.
PLAIN_CHANGE, PLAIN_IN_MOST_ROWS, PLAIN_ALLOWANCE = 1.6, 1.4, 1.3


class Verdict(Enum):
    SLOWER = "slower"
    FASTER = "faster"
    UNCLEAR = "no clear change"


class Row(NamedTuple):
    key: Key
    more_names: dict[str, object]  # for JSON
    seconds: Samples
    calibration: Optional[Samples]  # in the round of each sample; None for one of hyperfine's
    allowance: float = 1


class Change(NamedTuple):
    label: str
    key: Key
    more_names: dict[str, object]
    old: Estimate
    new: Estimate
    ratio: float  # with the drift taken out
    low: float
    high: float
    verdict: Verdict


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]
    only_old: list[str]
    only_new: list[str]
    on_other_inputs: list[str]  # in both runs by name, but the inputs differ
    drift: float


def rows_of(run: Run) -> dict[str, Row]:
    rows = {}
    for m in run.measurements:
        name = m.name + ", whole process" * (m.part == PROCESS)
        key = Key(m.problem, m.variant, m.kind, m.part)
        label = f"{m.problem} {name}: {m.kind.series}, size {m.kind.size:,}"
        rows[label] = Row(key, {"isa": m.isa}, m.seconds, m.calibration)
    for file in run.files:
        for each in file.variants:
            key = Key(file.problem, each.variant, file.kind, PROCESS)
            label = f"{file.problem} {each.variant}, whole process: {file.label}"
            allowance = 1 if file.in_bursts else ONE_BURST_ALLOWANCE
            rows[label] = Row(key, {"format": file.format}, each.seconds, None, allowance)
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


def scatter_of(changes: list[float]) -> float:
    """Estimates how far noise moves a row between runs, assuming that most rows have not really
    changed."""
    if len(changes) < FEWEST_FOR_SCATTER:
        return 0
    deviation = np.median(np.abs(np.array(changes) - np.median(changes)))
    return SCATTER_TAILS * float(deviation) / NormalDist().inv_cdf(0.75)


def plain_change(changes: list[float]) -> float:
    """The median change in log time of one variant's rows, if it is large and most of the rows
    share it. Otherwise 0."""
    middle = float(np.median(changes))
    least = np.quantile(np.sign(middle) * np.array(changes), 0.25)
    is_plain = abs(middle) > np.log(PLAIN_CHANGE) and least > np.log(PLAIN_IN_MOST_ROWS)
    return middle if is_plain and len(changes) >= 3 else 0


def verdict_of(low: float, high: float, threshold: float) -> Verdict:
    if low > 1 + threshold:
        return Verdict.SLOWER
    return Verdict.FASTER if high < 1 / (1 + threshold) else Verdict.UNCLEAR


def compare_runs(old_run: Run, new_run: Run, threshold: float) -> Comparison:
    old, new = rows_of(old_run), rows_of(new_run)
    common = {label: row.key for label, row in old.items() if label in new}
    fits = {
        label: fit_change(old[label], new[label])
        for label, key in common.items()
        if is_same_input(old_run, new_run, key.problem, key.kind)
    }
    z = NormalDist().inv_cdf(1 - ERROR_RATE / 2 / max(len(fits), 1))
    drift = float(np.mean(new_run.calibration) / np.mean(old_run.calibration))
    variants = group_by(fits, lambda at: old[at].key[:2])
    plain = {at: plain_change([fits[a][0] for a in own]) for own in variants.values() for at in own}
    scatters = {
        is_file: scatter_of(
            [fits[at][0] - plain[at] for at in fits if (old[at].calibration is None) == is_file]
        )
        for is_file in (False, True)
    }
    changes = []
    for label, (change, error) in fits.items():
        before, after = old[label], new[label]
        # Student's t, to first order, since slow variants have few samples.
        freedom = max(len(before.seconds) + len(after.seconds) - 2, 1)
        own = error * (1 + (z**2 + 1) / (4 * freedom))
        reach = z * np.hypot(own, scatters[before.calibration is None])
        if plain[label]:
            reach = min(reach, max(z * own, np.log(PLAIN_ALLOWANCE)))
        reach += np.log(max(before.allowance, after.allowance))
        ratio, low, high = np.exp([change, change - reach, change + reach])
        if before.calibration is None:
            low, high = low / max(drift, 1), high / min(drift, 1)
        times = estimate(before.seconds), estimate(after.seconds)
        verdict = verdict_of(low, high, threshold)
        names = label, before.key, before.more_names
        changes.append(Change(*names, *times, ratio, low, high, verdict))
    return Comparison(
        changes=changes,
        only_old=[label for label in old if label not in new],
        only_new=[label for label in new if label not in old],
        on_other_inputs=[label for label in common if label not in fits],
        drift=drift,
    )
