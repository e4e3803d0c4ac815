"""Each solver's worst time over the families, as a judge sees it. A time-out is worse than any."""

from typing import NamedTuple, Optional

from .estimates import round_to
from .model import PROCESS, SOLVE, InputKind, Measurement, Problem, Run
from .selection import Inputs, solves, stops_of
from .units import figures, format_seconds, supported_ratio, supported_time


class Worst(NamedTuple):
    seconds: float
    kind: InputKind
    timed: Optional[Measurement]  # None if it ran out of time there
    is_smaller: bool = False  # that happened before the size in question
    rivals: dict[str, Measurement] = {}  # on the same input

    @property
    def text(self) -> str:
        if self.timed:
            return supported_time(self.timed.time)
        already = f", already at size {self.kind.size:,}" * self.is_smaller
        return f"over {format_seconds(self.seconds, 2)}{already}"

    def beside(self, name: str) -> str:
        """Its time over that solver's on the same input; "" if that was not timed there."""
        if name not in self.rivals:
            return ""
        if self.timed:
            return supported_ratio(self.rivals[name].gain_over(self.timed))
        return f"over {figures(round_to(self.seconds / self.rivals[name].time.median, 2))}×"


def worst_of(run: Run, problem: Problem, inputs: Inputs, variant: str) -> Optional[Worst]:
    main, everywhere = next(iter(inputs)), solves(run, problem)
    time_outs = [
        Worst(
            stop.at_least,
            stop.kind,
            None,
            stop.kind.size < main.size,
            everywhere.get(stop.kind, {}),
        )
        for stop in stops_of(run, problem)
        if stop.variant == variant and stop.part in (SOLVE, PROCESS) and stop.at_least
        if stop.kind.settings == main.settings and stop.kind.size <= main.size
    ]
    timed = [
        Worst(at[variant].time.median, kind, at[variant], rivals=at)
        for kind, at in inputs.items()
        if variant in at
    ]
    if time_outs:
        return min(time_outs, key=lambda each: each.kind.size)
    return max(timed, key=lambda each: each.seconds) if timed else None


def worst_cases(run: Run, problem: Problem, inputs: Inputs) -> dict[str, Worst]:
    """The best first."""
    found = {
        v.name: worst for v in problem.variants if (worst := worst_of(run, problem, inputs, v.name))
    }

    def badness(name: str) -> tuple[bool, float]:
        worst = found[name]
        return not worst.timed, worst.seconds if worst.timed else -worst.kind.size

    return {name: found[name] for name in sorted(found, key=badness)}
