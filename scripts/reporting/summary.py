"""The command's summary of a problem's timings (bench/summary/summary.h), with names for indexes.

Nothing is chosen or worked out here, so the pages say what the terminal said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Optional

from .estimates import Estimate, ask, estimate_from, sample_words
from .model import PROCESS, SOLVE, InputKind, Measurement, Problem, Run, Stop, Timed, TimedFile
from .selection import measurements_of, stops_of

NONE = -1
ROW_WHOLE, ROW_STAGE, ROW_LOWER_ISA = range(3)

# The solvers that were timed side by side on each input.
Inputs = dict[InputKind, dict[str, Measurement]]


class Figures(NamedTuple):
    """How one measurement compares with the others on its input."""

    reference: Timed  # what the gain is over
    gain: Estimate
    is_front_runner: bool


class RatioOn(NamedTuple):
    kind: InputKind
    ratio: Estimate


@dataclass(frozen=True)
class Standing:
    """One solver at one size. bench/summary/standings.h explains the fields."""

    name: str
    timed_count: int
    featured: Optional[Measurement]
    featured_stage: Optional[Measurement]
    quickest: Optional[Measurement]
    slowest: Optional[Measurement]
    gain: Optional[RatioOn]
    least_gain: Optional[RatioOn]
    most_gain: Optional[RatioOn]
    peak_bytes: int
    stop: Optional[Stop]
    time_out: Optional[Stop]
    worst_beside_best: Optional[RatioOn]


@dataclass(frozen=True)
class StagePair:
    kind: InputKind
    stage: str
    first: str
    second: str
    gain_alone: Estimate
    gain_whole: Estimate
    first_share: float
    second_share: float


@dataclass(frozen=True)
class Size:
    """The inputs that differ only in their families."""

    name: str
    inputs: Inputs
    untimed_count: int  # of further families, on which nobody was timed
    is_main: bool
    featured: InputKind
    baseline: str
    best: str
    recommended: str  # "" if there is none
    standings: dict[str, Standing]
    stages: list[StagePair]

    @property
    def timed_names(self) -> list[str]:
        return [name for name, standing in self.standings.items() if standing.timed_count]


@dataclass(frozen=True)
class Summary:
    figures: dict[Timed, Figures]
    sizes: list[Size]

    @property
    def main_sizes(self) -> list[Size]:
        return [size for size in self.sizes if size.is_main]

    def front_runners(self, rivals: Iterable[Measurement]) -> list[str]:
        return [each.variant for each in rivals if self.figures[each].is_front_runner]


def with_count(items: Sequence[Sequence[object]]) -> list[object]:
    return [len(items), *(word for item in items for word in item)]


def figures_from(reply: Any, rows: Sequence[Timed]) -> dict[Timed, Figures]:
    return {
        row: Figures(rows[own["reference"]], estimate_from(own["gain"]), own["is_front_runner"])
        for row, own in zip(rows, reply["rows"])
    }


class Request:
    """One problem's lists. The request and its reply name things by their places in them."""

    def __init__(self, run: Run, problem: Problem) -> None:
        self.run, self.problem = run, problem
        self.rows = measurements_of(run, problem)
        self.solvers = [variant.name for variant in problem.variants]
        self.stops = [
            stop
            for stop in stops_of(run, problem)
            if stop.part in (SOLVE, PROCESS) and stop.variant in self.solvers
        ]
        kinds = [each.kind for each in self.rows] + [stop.kind for stop in self.stops]
        self.kinds = list(dict.fromkeys(kinds))
        self.numbers: dict[str, int] = {}

    def number_for(self, text: str) -> int:
        """The command only compares texts, so each is sent as a number that stands for it."""
        return self.numbers.setdefault(text, len(self.numbers))

    def input_words(self, kind: InputKind) -> list[object]:
        known, headline = self.run.input_of(self.problem.name, kind), self.problem.headline
        counts = list(known.counts.values())
        return [
            *map(self.number_for, (kind.family, kind.settings, kind.format)),
            kind.size,
            counts[0] if self.problem.symbols else 0,
            sum(counts),
            int(bool(known.caption)),
            int(headline is not None and headline.kind.family == kind.family),
            int(bool(known.swept)),
        ]

    def row_words(self, row: Measurement) -> list[object]:
        if row.is_stage:
            kind = ROW_STAGE
        else:
            kind = ROW_LOWER_ISA if row.is_lower_isa else ROW_WHOLE
        places = self.kinds.index(row.kind), self.solvers.index(row.variant)
        return [*places, kind, *sample_words(row.rounds, row.seconds), row.peak_bytes]

    def stop_words(self, stop: Stop) -> list[object]:
        return [self.kinds.index(stop.kind), self.solvers.index(stop.variant), stop.at_least]

    def send(self, baseline: str) -> Any:
        return ask(
            "summary",
            len(self.solvers),
            self.solvers.index(baseline) if baseline in self.solvers else NONE,
            int(self.run.has_programs),
            *with_count([self.input_words(kind) for kind in self.kinds]),
            *with_count([self.row_words(row) for row in self.rows]),
            *with_count([self.stop_words(stop) for stop in self.stops]),
        )

    def standing_from(self, reply: Any) -> Standing:
        def row(key: str) -> Optional[Measurement]:
            return self.rows[reply[key]] if reply[key] != NONE else None

        def stop(key: str) -> Optional[Stop]:
            return self.stops[reply[key]] if reply[key] != NONE else None

        def ratio(key: str) -> Optional[RatioOn]:
            if key not in reply:
                return None
            return RatioOn(self.kinds[reply[key]["input"]], estimate_from(reply[key]["ratio"]))

        return Standing(
            name=self.solvers[reply["solver"]],
            timed_count=reply["timed_count"],
            featured=row("featured"),
            featured_stage=row("featured_stage"),
            quickest=row("quickest"),
            slowest=row("slowest"),
            gain=ratio("gain"),
            least_gain=ratio("least_gain"),
            most_gain=ratio("most_gain"),
            peak_bytes=reply["peak_bytes"],
            stop=stop("stop"),
            time_out=stop("time_out"),
            worst_beside_best=ratio("worst_beside_best"),
        )

    def stage_pair_from(self, reply: Any) -> StagePair:
        kind = self.kinds[reply["input"]]
        return StagePair(
            kind=kind,
            stage=next(row.part for row in self.rows if row.kind == kind and row.is_stage),
            first=self.solvers[reply["first"]],
            second=self.solvers[reply["second"]],
            gain_alone=estimate_from(reply["gain_alone"]),
            gain_whole=estimate_from(reply["gain_whole"]),
            first_share=reply["first_share"],
            second_share=reply["second_share"],
        )

    def size_from(self, reply: Any) -> Size:
        inputs: Inputs = {self.kinds[index]: {} for index in reply["inputs"]}
        for row in self.rows:
            if row.kind in inputs and not row.is_stage and not row.is_lower_isa:
                inputs[row.kind][row.variant] = row
        featured = self.kinds[reply["featured"]]
        caption = max(self.run.input_of(self.problem.name, kind).caption for kind in inputs)
        settings = f" ({featured.settings})" if featured.settings else ""
        standings = map(self.standing_from, reply["standings"])
        return Size(
            name=caption or f"size {featured.size:,}{settings}",
            inputs=inputs,
            untimed_count=reply["untimed_count"],
            is_main=reply["is_main"],
            featured=featured,
            baseline=self.solvers[reply["baseline"]],
            best=self.solvers[reply["best"]],
            recommended=self.solvers[reply["recommended"]] if reply["recommended"] != NONE else "",
            standings={standing.name: standing for standing in standings},
            stages=[self.stage_pair_from(pair) for pair in reply["stages"]],
        )


@lru_cache(maxsize=None)
def summary_of(run: Run, problem: Problem, baseline: str = "") -> Summary:
    """The gains are over the problem's baseline, unless another is named here."""
    request = Request(run, problem)
    reply = request.send(baseline or problem.baseline)
    sizes = [request.size_from(size) for size in reply["sizes"]]
    return Summary(figures_from(reply, request.rows), sizes)


def figures_on_file(problem: Problem, file: TimedFile) -> dict[Timed, Figures]:
    """A file that hyperfine timed is summarised as a problem with that one input."""
    names = [each.variant for each in file.variants]
    rows = [
        [0, solver, ROW_WHOLE, *sample_words(each.rounds, each.seconds), each.peak_bytes]
        for solver, each in enumerate(file.variants)
    ]
    baseline = names.index(problem.baseline) if problem.baseline in names else NONE
    nameless_input = [0] * 9
    lists = *with_count([nameless_input]), *with_count(rows), *with_count([])
    return figures_from(ask("summary", len(names), baseline, 1, *lists), file.variants)
