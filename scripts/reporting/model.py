"""What a results folder holds."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Optional

import numpy as np
from numpy.typing import NDArray

from .estimates import Estimate, Samples, estimate, paired_ratio

SOLVE, PROCESS, MARKED = "solve", "process", "marked"
FLOOR, WORD_FLOOR = "wc -l", "wc -w"


class InputKind(NamedTuple):
    family: str
    settings: str
    size: int

    @property
    def series(self) -> str:
        """Its name without the size."""
        return f"{self.family} {self.settings}".strip()

    @property
    def format(self) -> str:
        """The format named in the settings, which some programs need, or "" for the problem's
        usual format."""
        return f" {self.settings}".partition(" format=")[2]


@dataclass(frozen=True, eq=False)
class Timed:
    variant: str
    seconds: Samples
    rounds: Samples
    peak_bytes: int  # of a process, or of the heap for one solve; 0 if it is not known

    @cached_property
    def time(self) -> Estimate:
        return estimate(self.seconds)

    def gain_over(self, other: "Timed") -> Estimate:
        """The other's time over this one's, from the samples of the same rounds."""
        return paired_ratio((other.rounds, other.seconds), (self.rounds, self.seconds))


@dataclass(frozen=True, eq=False)
class Measurement(Timed):
    """One solver's timings on one kind of input, read from samples.csv."""

    problem: str
    kind: InputKind
    part: str
    isa: str
    is_lower_isa: bool  # an extra measurement, below the run's own instruction set
    calibration: Samples  # the fixed workload's time in the round of each sample

    @property
    def is_stage(self) -> bool:
        return self.part not in (SOLVE, PROCESS)

    @property
    def name(self) -> str:
        name = f"{self.variant} ({self.isa})" if self.is_lower_isa else self.variant
        return f"{name}, {self.part} alone" if self.is_stage else name


@dataclass(frozen=True)
class TimedFile:
    """Whole processes on one file, from an export of hyperfine's."""

    problem: str
    purpose: str
    format: str
    kind: InputKind
    cases: int
    floors: list[Timed]  # FLOOR first
    variants: list[Timed]
    in_bursts: bool  # otherwise each command's runs came in one go

    @property
    def label(self) -> str:
        cases = f", {self.cases} cases" if self.cases > 1 else ""
        return f"{self.format}, {self.kind.series}, size {self.kind.size:,}{cases}"


class Variant(NamedTuple):
    name: str
    kind: str = "unknown"
    cost: str = "not stated"
    summary: str = ""
    vectorised: bool = False
    is_program: bool = False
    rejected: str = ""  # why it was not timed
    toolchain: str = ""  # a program's compiler or interpreter, with its flags
    fingerprint: str = ""


class Headline(NamedTuple):
    caption: str
    slow: str  # the textbook variant
    fast: str  # a better algorithm
    tuned: str  # the textbook algorithm, tuned for the machine; "" if there is none
    kind: InputKind


@dataclass(frozen=True, eq=False)
class Problem:
    name: str
    variants: list[Variant]
    families: dict[str, str]  # each with its reason
    summary: str = ""
    size_meaning: str = "size"
    symbols: str = ""
    baseline: str = ""
    headline: Optional[Headline] = None
    has_fixed_tests: bool = False  # they differ in more than size, so no law is fitted


class Stop(NamedTuple):
    """The first input of a series on which a variant was not timed."""

    problem: str
    variant: str
    kind: InputKind
    part: str  # "file" for one of hyperfine's
    reason: str
    at_least: float = 0  # if it ran out of time on this very input: after how many seconds

    @property
    def is_failure(self) -> bool:
        """Whether a program was tried, and ran out of memory or crashed."""
        return not self.reason.startswith(("out of time", "not tried", "not done"))


class Input(NamedTuple):
    counts: dict[str, int]  # by their symbols
    swept: str = ""  # the setting, if this input is part of a sweep of one
    caption: str = ""  # if the report opens with this size


Indexes = NDArray[np.int_]


class Line(NamedTuple):
    place: str
    function: str
    costs: Samples  # steps, or for an interpreter seconds


@dataclass(frozen=True, eq=False)
class Counted:
    """One solver's steps on one family. Each array has an entry for each input."""

    isa: str
    counts: dict[str, Samples]  # by their symbols
    bounds: list[str]  # the symbols that are only a bound on some values
    greatest: dict[str, float]  # the most that each number can be, if it is no count
    sweeps: dict[str, Indexes]  # the inputs on which that number grows
    together: Indexes  # the inputs on which all the numbers grow
    along: list[str]  # symbols that could grow only along with the first
    steps: Samples
    texts: list[tuple[Samples, Samples]]  # read and written: in bytes, and with a number as one
    blocks: list[tuple[int, Samples]]  # how many instructions, and how often each ran
    lines: list[Line]
    lines_are_timed: bool
    kinds: list[InputKind]

    @property
    def is_of_cpython(self) -> bool:
        """Whether the solver ran in CPython. Only an interpreter's lines are timed, and CPython
        is the only interpreter whose steps are counted."""
        return self.lines_are_timed

    @property
    def top(self) -> int:
        """The input on which every number is largest."""
        return int((self.together if len(self.together) else next(iter(self.sweeps.values())))[-1])

    def without_top(self) -> "Counted":
        """The same counts with that input left out."""
        return self.without_inputs([self.top])

    def without_inputs(self, dropped: Collection[int]) -> "Counted":
        kept = np.array([index for index in range(len(self.steps)) if index not in dropped])

        def renumbered(indexes: Indexes) -> Indexes:
            return np.array(np.searchsorted(kept, indexes[np.isin(indexes, kept)]))

        return replace(
            self,
            counts={symbol: values[kept] for symbol, values in self.counts.items()},
            sweeps={symbol: renumbered(indexes) for symbol, indexes in self.sweeps.items()},
            together=renumbered(self.together),
            steps=self.steps[kept],
            texts=[(size[kept], numbers[kept]) for size, numbers in self.texts],
            blocks=[(width, visits[kept]) for width, visits in self.blocks],
            lines=[line._replace(costs=line.costs[kept]) for line in self.lines],
            kinds=[self.kinds[index] for index in kept],
        )

    def without_number(self, symbol: str) -> "Counted":
        """The same counts without this number's sweep. If only one other number can grow, the
        inputs on which both grew are left out too."""
        growing = [each for each in self.sweeps if each != symbol and each not in self.bounds]
        dropped = [*self.sweeps[symbol], *(list(self.together) if len(growing) == 1 else [])]
        rest = self.without_inputs(dropped)
        return replace(rest, sweeps={n: at for n, at in rest.sweeps.items() if n != symbol})


class Work(NamedTuple):
    """What one case takes of the simulated CPU, on an input that was timed too."""

    problem: str
    variant: str
    kind: InputKind
    part: str
    isa: str
    instructions: float
    cache_misses: Optional[float]  # each of these three is None if it was not counted
    mispredictions: Optional[float]
    system_calls: Optional[float]
    reading_share: float  # of a program's instructions, those in functions that read input
    slower_than: str  # the fastest program on this input, if this one is clearly slower
    why_slower: str


@dataclass(frozen=True, eq=False)
class Run:
    facts: dict[str, str]
    calibration: Samples
    problems: list[Problem]
    measurements: list[Measurement]
    files: list[TimedFile]
    stops: list[Stop]
    startups: dict[tuple[str, str, str], float]  # by problem, variant and format
    inputs: dict[tuple[str, InputKind], Input]  # by problem too
    time_limit: float  # 0 if it is not known
    counted: dict[tuple[str, str, str], Counted]  # by problem, variant and family
    not_counted: dict[tuple[str, str, str], str]  # why not
    work: list[Work]
    input_hashes: dict[tuple[str, InputKind], str]  # by problem too; for whole processes
    # Of a process's CPU time, the part in the operating system. By problem, variant and input.
    system_shares: dict[tuple[str, str, InputKind], float]

    def input_of(self, problem: str, kind: InputKind) -> Input:
        return self.inputs.get((problem, kind), Input({"size": kind.size}))

    @property
    def has_programs(self) -> bool:
        return any(each.part == PROCESS for each in self.measurements)
