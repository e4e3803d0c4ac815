"""How each solver's work grows on each family: from its counted steps, or else from its times."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Optional

import numpy as np

from . import laws
from .estimates import Samples
from .exponents import LEAST_WORK, Exponent, exponent_of
from .model import Counted, Indexes, Line, Problem, Run
from .shapes import POOR, Shape
from .sweeps import Sweep, longer_sweeps
from .units import in_words

COUNTED, TIMED = "counted", "timed"


class Place(NamedTuple):
    line: Line
    share: float


@dataclass(frozen=True)
class Growth:
    variant: str
    family: str
    law: Optional[laws.Law]
    exponent: Optional[Exponent]
    along: list[str]  # numbers that grew with the law's own, and so cannot be told from it
    counted: Optional[Counted] = None
    places: tuple[Place, ...] = ()  # that of the leading term, and then any that takes far more

    @property
    def basis(self) -> str:
        return COUNTED if self.counted else TIMED

    @property
    def name(self) -> str:
        return laws.law_name(self.law) if self.law else ""

    @property
    def text(self) -> str:
        if not self.law and not self.exponent:
            return "too few sizes to tell"
        along = f", as {in_words(self.along)} grew too" * bool(self.along)
        return f"{self.name or self.exponent}{along}" + " (timed)" * (not self.counted)

    @property
    def why(self) -> str:
        if not self.counted or not self.places:
            return ""
        first, *others = self.places
        what = "time is" if self.counted.lines_are_timed else "steps are"
        function = f", in {first.line.function}" * (first.line.function not in ("", "<module>"))
        return f"{first.share:.0%} of the {what} at {first.line.place}{function}" + "".join(
            f", and {each.share:.0%} at {each.line.place}" for each in others
        )


def places_of(counted: Counted, law: Optional[laws.Law]) -> tuple[Place, ...]:
    """With their shares of the largest input."""
    lines, top = counted.lines, counted.top
    if not lines:
        return ()
    wholes = (
        np.sum([line.costs for line in lines], axis=0) if counted.lines_are_timed else counted.steps
    )

    def share(line: Line, at: int = top) -> float:
        return float(line.costs[at] / max(wholes[at], 1e-12))

    heaviest = max(lines, key=share)
    if counted.lines_are_timed:  # too rough to fit, so it is the line that gains on the others
        sweep = main_sweep(counted)[1]
        leading = max(lines, key=lambda line: 2 * share(line) - share(line, sweep[len(sweep) // 2]))
        return (Place(leading, share(leading)),)

    def leads(line: Line) -> bool:
        symbols = [symbol for symbol in counted.sweeps if any(symbol in dict(t) for t in law or ())]
        terms = laws.terms_of(counted, laws.without_digits(counted, line.costs), symbols, POOR)
        return next(iter(law or [None])) in (terms or ())

    leading = max(filter(leads, lines), key=share, default=heaviest)
    shown = [leading] + [heaviest] * (share(heaviest) > 2 * share(leading))
    return tuple(Place(line, share(line)) for line in shown)


def main_sweep(counted: Counted) -> tuple[str, Indexes]:
    """The first along which the steps grow."""
    growing = (
        s for s in counted.sweeps.items() if counted.steps[s[1][-1]] > 2 * counted.steps[s[1][0]]
    )
    return next(growing, next(iter(counted.sweeps.items())))


def counted_growth(variant: str, family: str, counted: Counted) -> Growth:
    law = laws.law_of(counted)
    symbol, at = main_sweep(counted)
    steps = counted.steps[at]
    exponent = exponent_of(symbol, counted.counts[symbol][at], steps, steps[0] / 2)
    return Growth(variant, family, law, exponent, counted.along, counted, places_of(counted, law))


def counts_along(sweep: Sweep, variant: str) -> dict[str, Samples]:
    """Those that grow, on the inputs on which the variant was timed."""
    each = [sweep.counts(timed.kind) for timed in sweep.lines[variant]]
    counts = {name: np.array([at.get(name, 1) for at in each], float) for name in each[0]}
    return {name: values for name, values in counts.items() if values[-1] > 2 * values[0]}


def startup_of(sweep: Sweep, variant: str) -> float:
    key = sweep.problem.name, variant, sweep.unordered[0].kind.format
    return min(sweep.run.startups.get(key, 0), *(m.time.median for m in sweep.lines[variant]))


def timed_growth(sweep: Sweep, variant: str) -> Growth:
    """A time in proportion to n is never named: reading the input can hide a logarithm."""
    counts, family = counts_along(sweep, variant), sweep.unordered[0].kind.family
    if not counts:
        return Growth(variant, family, None, None, [])
    symbol, *along = counts
    seconds = np.array([each.time.median for each in sweep.lines[variant]])
    exponent = exponent_of(symbol, counts[symbol], seconds, startup_of(sweep, variant))
    power = exponent and not along and exponent.whole
    law: Optional[laws.Law] = {((symbol, Shape(power=power)),): 1} if power and power > 1 else None
    return Growth(variant, family, law, exponent, along)


def size_sweeps(run: Run, problem: Problem) -> dict[str, Sweep]:
    """By family."""
    sweeps = [] if problem.has_fixed_tests else longer_sweeps(run, problem)
    plain = (sweep for sweep in reversed(sweeps) if not sweep.is_stage and not sweep.swept)
    return dict(reversed({sweep.unordered[0].kind.family: sweep for sweep in plain}.items()))


@lru_cache(maxsize=None)
def growths(run: Run, problem: Problem) -> list[Growth]:
    """For each solver: the families on which it was counted, then the others that were swept."""
    found = []
    for variant in (each.name for each in problem.variants):
        counted = {
            key[2]: at for key, at in run.counted.items() if key[:2] == (problem.name, variant)
        }
        found += [counted_growth(variant, family, own) for family, own in counted.items()]
        found += [
            timed_growth(sweep, variant)
            for family, sweep in size_sweeps(run, problem).items()
            if variant in sweep.lines and family not in counted
        ]
    return found


def steepest(run: Run, problem: Problem) -> dict[str, Growth]:
    """For each solver, of the families with the best evidence."""

    def rank(each: Growth) -> tuple[bool, float]:
        return bool(each.counted), each.exponent.value if each.exponent else -1

    known = [each for each in growths(run, problem) if each.law or each.exponent]
    names = dict.fromkeys(each.variant for each in known)
    return {name: max((each for each in known if each.variant == name), key=rank) for name in names}


def memory_text(run: Run, problem: Problem, growth: Growth) -> str:
    sweep = size_sweeps(run, problem).get(growth.family)
    if not sweep or growth.variant not in sweep.lines:
        return ""
    peaks = np.array([each.peak_bytes for each in sweep.lines[growth.variant]], float)
    counts = counts_along(sweep, growth.variant)
    if peaks.min() == 0 or not counts:
        return ""
    if peaks.max() < (1 + LEAST_WORK) * peaks.min():
        return "no growth"
    symbol = next(iter(counts))
    exponent = exponent_of(symbol, counts[symbol], peaks, peaks.min() * run.has_programs)
    if exponent and exponent.whole:
        return Shape(power=exponent.whole).name(symbol)
    return str(exponent or "")
