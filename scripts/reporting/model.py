"""What a results folder holds."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Optional

from .estimates import Estimate, Samples, estimate

WHOLE_SOLVE = "solve"
FLOOR = "wc -l"


class InputKind(NamedTuple):
    family: str
    settings: str
    size: int

    @property
    def series(self) -> str:
        """Its name without the size."""
        return f"{self.family} {self.settings}".strip()


@dataclass(frozen=True)
class Timed:
    variant: str
    seconds: Samples

    @cached_property
    def time(self) -> Estimate:
        return estimate(self.seconds)


@dataclass(frozen=True)
class Measurement(Timed):
    """In process."""

    problem: str
    kind: InputKind
    part: str
    isa: str
    is_lower_isa: bool  # an extra measurement, below the run's own instruction set
    calibration: Samples  # the fixed workload's time in the round of each sample

    @property
    def name(self) -> str:
        name = f"{self.variant} ({self.isa})" if self.is_lower_isa else self.variant
        return name if self.part == WHOLE_SOLVE else f"{name}, {self.part} alone"


@dataclass(frozen=True)
class Contender(Timed):
    """A whole process."""

    peak_bytes: int


@dataclass(frozen=True)
class Race:
    """Whole processes on one file."""

    problem: str
    purpose: str
    format: str
    kind: InputKind
    cases: int
    floor: Contender
    contenders: list[Contender]

    @property
    def label(self) -> str:
        cases = f", {self.cases} cases" if self.cases > 1 else ""
        return f"{self.format}, {self.kind.series}, size {self.kind.size:,}{cases}"


class Variant(NamedTuple):
    name: str
    kind: str
    cost: str
    vectorised: bool


class Headline(NamedTuple):
    caption: str
    slow: str
    fast: str
    kind: InputKind


@dataclass(frozen=True)
class Problem:
    name: str
    size_meaning: str
    symbols: str
    baseline: str
    variants: list[Variant]
    headline: Optional[Headline]


class Stop(NamedTuple):
    problem: str
    variant: str
    where: str
    family: str
    reason: str


@dataclass(frozen=True)
class Run:
    facts: dict[str, str]
    calibration: Samples
    problems: list[Problem]
    measurements: list[Measurement]
    races: list[Race]
    stops: list[Stop]
