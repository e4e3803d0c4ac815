"""Each solver's laws of time and memory, and what follows from them: crossings, and its reach."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Optional

import numpy as np

from . import laws
from .estimates import Samples, round_to
from .model import Measurement, Problem, Run
from .selection import group_by
from .sweeps import Sweep, longer_sweeps
from .units import format_seconds

FURTHEST = 100  # times the largest input: no law is followed further than this
FURTHEST_CROSSING = 10
CLEAR_LEAD = 1.2
LARGEST_FITTED = 5  # inputs of a sweep in process, where no start-up hides the lower terms


@dataclass(frozen=True)
class Growth:
    variant: str
    sweeps: list[Sweep]  # of one family
    time: Optional[laws.Fit]
    memory: Optional[laws.Fit]
    is_memory_flat: bool


def times_of(line: list[Measurement]) -> list[float]:
    """A time that a larger input has clearly beaten was noise."""
    times = [each.time.median for each in line]
    return [min(time, CLEAR_LEAD * min(times[at:])) for at, time in enumerate(times)]


def fit_variant(run: Run, sweeps: list[Sweep], variant: str) -> Growth:
    points: list[tuple[dict[str, int], float, float, float]] = []
    for sweep in sweeps:
        line = sweep.lines[variant][0 if run.has_programs else -LARGEST_FITTED :]
        last = sweep.place(line[-1].kind)
        points += [
            (
                sweep.counts(each.kind),
                seconds,
                each.peak_bytes,
                np.log2(last / sweep.place(each.kind)),
            )
            for each, seconds in zip(line, times_of(line))
        ]
    counts = {name: np.array([at[0].get(name, 1) for at in points], float) for name in points[0][0]}
    seconds, peaks, halvings = np.array([point[1:] for point in points], float).T
    key = sweeps[0].problem.name, variant, sweeps[0].unordered[0].kind.format
    startup = min(run.startups.get(key, 0), seconds.min())
    is_flat = peaks.min() > 0 and peaks.max() < (1 + laws.LEAST_WORK) * peaks.min()
    memory = None
    if peaks.min() > 0 and not is_flat:
        memory = laws.fit(counts, peaks, halvings, peaks.min() * run.has_programs)
    return Growth(variant, sweeps, laws.fit(counts, seconds, halvings, startup), memory, is_flat)


def growths(run: Run, problem: Problem) -> list[Growth]:
    """For each family that was swept, and each of its solvers."""
    whole = [sweep for sweep in longer_sweeps(run, problem) if not sweep.is_step]
    whole = [] if problem.has_fixed_tests else whole
    return [
        fit_variant(run, own, variant.name)
        for family in group_by(whole, lambda sweep: sweep.series).values()
        for variant in problem.variants
        if (own := [sweep for sweep in family if variant.name in sweep.lines])
    ]


def counts_along(sweep: Sweep, places: Samples) -> dict[str, Samples]:
    """Between the inputs as they were, and past the last as the last two went."""
    known = {sweep.place(each.kind): sweep.counts(each.kind) for each in sweep.measurements}
    xs, wanted, counts = np.log(list(known)), np.log(places), {}
    for name in next(iter(known.values())):
        ys = np.log([max(at.get(name, 1), 1) for at in known.values()])
        slope = (ys[-1] - ys[-2]) / (xs[-1] - xs[-2])
        counts[name] = np.exp(np.interp(wanted, xs, ys) + slope * np.maximum(wanted - xs[-1], 0))
    return counts


class Place(NamedTuple):
    value: float
    is_extrapolated: bool

    def text(self, sweep: Sweep) -> str:
        return sweep.describe(round_to(self.value, 2)) + " (extrapolated)" * bool(
            self.is_extrapolated
        )


def places_along(sweep: Sweep) -> Samples:
    return np.geomspace(sweep.places[0], FURTHEST * float(sweep.places[-1]), 800)


def last_timed(sweep: Sweep, variant: str) -> int:
    return sweep.place(sweep.lines[variant][-1].kind)


def reach(growth: Growth, limit: float) -> str:
    """The largest input of its first sweep that it can do in the time."""
    if not growth.time or not limit:
        return ""
    sweep = growth.sweeps[0]
    places = places_along(sweep)
    within = places[growth.time.laws[0].at(counts_along(sweep, places)) <= limit]
    if len(within) == 0:
        return "none"
    place = Place(within[-1], within[-1] > last_timed(sweep, growth.variant))
    return ("past " if len(within) == len(places) else "about ") + place.text(sweep)


def reach_heading(run: Run) -> str:
    return f"Largest in {format_seconds(run.time_limit or 1)}"


def crossings(sweep: Sweep, all_growths: list[Growth]) -> list[str]:
    """Where one solver's law takes the lead from another's, if each is somewhere clearly ahead."""
    places = places_along(sweep)
    counts = counts_along(sweep, places)
    times = {
        each.variant: each.time.laws[0].at(counts)
        for each in all_growths
        if each.time and any(own.name == sweep.name for own in each.sweeps)
    }
    if len(times) < max(len(sweep.lines), 2):
        return []
    names, table = list(times), np.array(list(times.values()))
    best, second = np.sort(table, axis=0)[:2]
    leaders = [names[at] for at in table.argmin(axis=0)[second > CLEAR_LEAD * best]]
    starts = np.flatnonzero(second > CLEAR_LEAD * best)
    spans = [next(span) for _, span in groupby(zip(leaders, starts), key=lambda pair: str(pair[0]))]
    sentences = []
    for (before, _), (after, clear) in zip(spans, spans[1:]):
        behind = np.flatnonzero(times[after][:clear] >= times[before][:clear])
        at = places[behind[-1] + 1]
        timed = min(last_timed(sweep, before), last_timed(sweep, after))
        if at <= FURTHEST_CROSSING * timed:
            sentences.append(
                f"{after} beats {before} from about {Place(at, at > timed).text(sweep)}"
            )
    return sentences


def law_text(fit: laws.Fit) -> str:
    return f"{fit}" + f" (as {' and '.join(fit.along)} grows too)" * bool(fit.along)


def steepness(growth: Growth) -> tuple[int, float]:
    """To choose among one solver's families: the most counts told apart, and then the most time."""
    assert growth.time
    sweep = growth.sweeps[0]
    largest = counts_along(sweep, np.array(sweep.places[-1:], float))
    return len(growth.sweeps) - len(growth.time.along), float(growth.time.laws[0].at(largest)[0])
