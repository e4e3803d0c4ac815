"""The series of inputs in which one thing grows: the size, or a single count."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .estimates import Samples
from .model import InputKind, Measurement, Problem, Run, Stop
from .names import code
from .selection import group_by, measurements_of, stops_of
from .units import in_words


def settings_of(kind: InputKind) -> dict[str, str]:
    return dict(setting.partition("=")[::2] for setting in kind.settings.split())


def sweep_key(run: Run, problem: str, kind: InputKind) -> tuple[str, str, int]:
    """The name of the series, the setting that is swept, and the size at which it is."""
    swept = run.input_of(problem, kind).swept
    others = [f"{name}={value}" for name, value in settings_of(kind).items() if name != swept]
    return " ".join([kind.family, *others]), swept, kind.size if swept else 0


@dataclass(frozen=True)
class Sweep:
    run: Run
    problem: Problem
    series: str
    swept: str
    unordered: list[Measurement]
    stops: list[Stop]

    def counts(self, kind: InputKind) -> dict[str, int]:
        return self.run.input_of(self.problem.name, kind).counts

    def counts_of(self, line: list[Measurement]) -> dict[str, Samples]:
        """Each count, with its value on each of these measurements' inputs."""
        each = [self.counts(timed.kind) for timed in line]
        return {name: np.array([max(at.get(name, 1), 1) for at in each], float) for name in each[0]}

    @cached_property
    def growing(self) -> list[str]:
        """The counts of a user's problem that change. A built-in one says what its size means."""
        all_counts = [self.counts(each.kind) for each in self.unordered]
        names = [name for name in all_counts[0] if len({at.get(name) for at in all_counts}) > 1]
        is_plain = self.problem.symbols or self.problem.has_fixed_tests or names == ["size"]
        return [] if is_plain else names

    def place(self, kind: InputKind) -> int:
        """Where an input lies on the axis."""
        if self.swept:
            return int(settings_of(kind).get(self.swept, 0))
        return max((self.counts(kind).get(name, 0) for name in self.growing), default=kind.size)

    @property
    def symbol(self) -> str:
        return self.swept or next(iter(self.growing), "size")

    def describe(self, place: float) -> str:
        return f"size {place:,.0f}" if self.symbol == "size" else f"{self.symbol} = {place:,.0f}"

    @property
    def axis_name(self) -> str:
        if self.swept and not self.growing:
            return f"{self.swept}, at size {self.unordered[0].kind.size:,}"
        if not self.growing:
            return f"size ({self.problem.size_meaning})"
        counts = self.counts(self.unordered[0].kind)
        steady = [
            f"{name} = {value:,}" for name, value in counts.items() if name not in self.growing
        ]
        names = self.swept or in_words(self.growing) + " together" * (len(self.growing) > 1)
        return names + f", with {in_words(steady)}" * bool(steady)

    @cached_property
    def measurements(self) -> list[Measurement]:
        return sorted(self.unordered, key=lambda each: self.place(each.kind))

    @cached_property
    def lines(self) -> dict[str, list[Measurement]]:
        return group_by(self.measurements, lambda each: each.variant)

    @property
    def places(self) -> list[int]:
        return sorted({self.place(each.kind) for each in self.unordered})

    @property
    def is_stage(self) -> bool:
        return self.unordered[0].is_stage

    @property
    def in_words(self) -> str:
        if not self.swept:
            return code(self.series)
        size = "" if self.growing else f" at size {self.unordered[0].kind.size:,},"
        return f"{code(self.series)}{size} with {code(self.swept)} varied"

    @property
    def name(self) -> str:
        name = self.series + f", by {self.swept}" * bool(self.swept)
        return name + f": {self.unordered[0].part} alone" * self.is_stage


def sweeps_of(run: Run, problem: Problem) -> list[Sweep]:
    """The problem's sweeps that have more than one input. Sweeps that time only a stage come
    last."""
    usual = [each for each in measurements_of(run, problem) if not each.is_lower_isa]
    groups = group_by(usual, lambda each: (sweep_key(run, problem.name, each.kind), each.part))
    stops = group_by(
        stops_of(run, problem), lambda s: (sweep_key(run, problem.name, s.kind), s.part)
    )
    found = [
        Sweep(run, problem, key[0][0], key[0][1], own, stops.get(key, []))
        for key, own in groups.items()
    ]
    several = [sweep for sweep in found if len(sweep.places) > 1 and sweep.places[0] > 0]
    return sorted(several, key=lambda sweep: sweep.is_stage)


def longer_sweeps(run: Run, problem: Problem) -> list[Sweep]:
    sweeps = sweeps_of(run, problem)
    return [sweep for sweep in sweeps if len(sweep.places) > 2] or sweeps
