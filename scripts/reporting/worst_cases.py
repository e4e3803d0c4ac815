"""Each solver's worst time over the families, as a judge sees it. A time-out is a bound on it."""

from typing import NamedTuple, Optional

from .estimates import round_to
from .model import PROCESS, SOLVE, Measurement, Problem, Run
from .selection import Inputs, stops_of
from .units import figures, format_seconds, supported_ratio, supported_time


class Worst(NamedTuple):
    seconds: float
    family: str
    timed: Optional[Measurement]  # None if it stopped, and takes longer than that

    @property
    def text(self) -> str:
        if self.timed:
            return supported_time(self.timed.time)
        return f"over {format_seconds(self.seconds, 2)}"

    def beside(self, other: "Worst") -> str:
        """Its time over the other's; "" if neither is known."""
        if self.timed and other.timed:
            return supported_ratio(other.timed.gain_over(self.timed))
        if not self.timed and not other.timed:
            return ""
        ratio = round_to(self.seconds / other.seconds, 2)
        return f"{'under' if self.timed else 'over'} {figures(ratio)}×"


def worst_of(run: Run, problem: Problem, inputs: Inputs, variant: str) -> Optional[Worst]:
    """A stop at a smaller size counts too: the larger input would have taken longer still."""
    main = next(iter(inputs))
    found = [
        Worst(at[variant].time.median, kind.family, at[variant])
        for kind, at in inputs.items()
        if variant in at
    ]
    found += [
        Worst(stop.at_least, stop.kind.family, None)
        for stop in stops_of(run, problem)
        if stop.variant == variant and stop.part in (SOLVE, PROCESS)
        if stop.kind.settings == main.settings and stop.kind.size <= main.size
    ]
    worst = max((each for each in found if each.seconds), key=lambda at: at.seconds, default=None)
    has_stopped = any(not each.timed for each in found)
    return worst._replace(timed=None) if worst and has_stopped else worst


def worst_cases(run: Run, problem: Problem, inputs: Inputs) -> dict[str, Worst]:
    """The best first."""
    found = {
        v.name: worst for v in problem.variants if (worst := worst_of(run, problem, inputs, v.name))
    }
    return dict(sorted(found.items(), key=lambda item: (not item[1].timed, item[1].seconds)))
