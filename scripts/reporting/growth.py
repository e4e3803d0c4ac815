"""How each solver's work grows on each family: from its counted steps, or else from its times."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Optional

import numpy as np

from . import fitting, laws, predictions
from .digits import without_digits
from .estimates import Samples
from .exponents import LEAST_WORK, Exponent, exponent_of
from .model import Counted, Indexes, Line, Problem, Run
from .names import code
from .shapes import POOR, Shape
from .sweeps import Sweep, longer_sweeps
from .units import in_words

COUNTED, TIMED = "counted", "timed"
NOTHING_KNOWN = "too few sizes to tell"

NOTABLE_SYSTEM_SHARE = 0.4
# A timed source line counts as the one that grows if its share of the time rises by this much. A
# logarithm would raise the share by less.
CLEAR_GAIN_IN_SHARE = 0.2
# The operating system's share of the time is reported only for a run this many times as long as
# the start-up, since starting a process is also the system's work.
WELL_PAST_STARTUP = 5
# On a busy machine a process may wait this many seconds for a core. So a program's time must be
# that far past its start-up before it can speak against a law.
SECONDS_OF_WAITING = 0.005


class Place(NamedTuple):
    line: Line
    share: float

    @property
    def text(self) -> str:
        function = self.line.function
        return code(self.line.place) + ("" if function[:1] in "<" else f", in {code(function)}")


@dataclass(frozen=True)
class Growth:
    variant: str
    family: str
    law: Optional[laws.Law]
    exponent: Optional[Exponent]
    along: list[str]  # numbers that grew with the law's own, and so cannot be told from it
    counted: Optional[Counted] = None
    heaviest_place: Optional[Place] = None
    growing_place: Optional[Place] = None  # the heaviest of those that follow the steepest term
    is_contradicted: bool = False  # the steps had a law, which the times did not bear out
    system_share: float = 0  # of the CPU time on the largest input that was timed
    other_exponents: tuple[Exponent, ...] = ()  # of the other numbers that had a sweep
    why_no_law: str = ""

    @property
    def basis(self) -> str:
        return COUNTED if self.counted else TIMED

    @property
    def name(self) -> str:
        return laws.law_name(self.law) if self.law else ""

    @property
    def text(self) -> str:
        along = f", as {in_words(self.along)} grew too" if self.along else ""
        basis = "" if self.counted else " (timed)"
        if self.law:
            return f"{self.name}{along}{basis}"
        if self.exponent:
            exponents = in_words([str(each) for each in (self.exponent, *self.other_exponents)])
            return f"no law, but {exponents}{along}{basis}"
        return "no law" if self.is_contradicted or self.heaviest_place else NOTHING_KNOWN

    @property
    def law_share(self) -> float:
        """How much of the steps the law's terms are, on the largest input that it was fitted to."""
        if not self.law or not self.counted:
            return 1
        seen = self.counted.without_top()
        return float(sum(self.law.values()) / seen.steps[seen.top])

    @property
    def where(self) -> str:
        if not self.counted or not (heaviest := self.heaviest_place):
            return ""
        what = "time is" if self.counted.lines_are_timed else "steps are"
        text = f"{heaviest.share:.0%} of the {what} at {heaviest.text}"
        if (growing := self.growing_place) and growing.line.place != heaviest.line.place:
            text += f", but what grows fastest is at {growing.text}, with {growing.share:.0%}"
        counted = self.counted
        swept = [name for name in counted.counts if name not in counted.bounds]
        values = [f"{name} = {counted.counts[name][counted.top]:,.0f}" for name in swept]
        return f"{text} (measured at {in_words(values)})" if values else text

    @property
    def why(self) -> str:
        clauses = [self.why_no_law, self.where]
        if self.is_contradicted:
            clauses.append(
                "the law fits its steps on small inputs, but not its times on larger ones"
            )
        if self.system_share > NOTABLE_SYSTEM_SHARE:
            clauses.append(
                f"on the largest input {self.system_share:.0%} of its time is in the operating"
                " system, where no steps are counted: in system calls, such as a flush after every"
                " line, or in getting memory"
            )
        return "; ".join(filter(None, clauses))


def places_of(counted: Counted, law: Optional[laws.Law]) -> tuple[Optional[Place], Optional[Place]]:
    """The line with the most steps, and the one with the most of the law's steepest term. Their
    shares are those on the largest input."""
    lines, top = counted.lines, counted.top
    if not lines:
        return None, None
    wholes = (
        np.sum([line.costs for line in lines], axis=0) if counted.lines_are_timed else counted.steps
    )

    def share(line: Line, at: int = top) -> float:
        return float(line.costs[at] / max(wholes[at], 1e-12))

    steepest = max(map(laws.steepness, law or ()), default=None)

    def follows_the_law(line: Line) -> bool:
        symbols = [symbol for symbol in counted.sweeps if any(symbol in dict(t) for t in law or ())]
        terms = fitting.terms_of(counted, without_digits(counted, line.costs), symbols, POOR)
        return any(laws.steepness(term) == steepest for term in set(law or ()) & set(terms or ()))

    heaviest = max(lines, key=share)
    if share(heaviest) > 1.001:  # version 1.3 could count a line's steps many times over
        return None, None
    growing: Optional[Line]
    if counted.lines_are_timed:  # too rough to fit, so it is the line that gains on the others
        sweep = main_sweep(counted)[1]
        gains = {line.place: share(line) - share(line, sweep[len(sweep) // 2]) for line in lines}
        gainer = max(lines, key=lambda line: gains[line.place])
        growing = gainer if gains[gainer.place] > CLEAR_GAIN_IN_SHARE else None
    else:
        following = [line for line in lines if follows_the_law(line)]
        growing = max(following, key=share) if following else None
    return Place(heaviest, share(heaviest)), Place(growing, share(growing)) if growing else None


def main_sweep(counted: Counted) -> tuple[str, Indexes]:
    """The first sweep along which the steps more than double, or else the first sweep."""
    growing = (
        s for s in counted.sweeps.items() if counted.steps[s[1][-1]] > 2 * counted.steps[s[1][0]]
    )
    return next(growing, next(iter(counted.sweeps.items())))


def exponent_along(counted: Counted, symbol: str) -> Optional[Exponent]:
    at = counted.sweeps[symbol]
    steps = counted.steps[at]
    return exponent_of(symbol, counted.counts[symbol][at], steps, steps[0] / 2)


def why_no_law(tested: predictions.Tested) -> str:
    if tested.holds:
        return ""
    if not tested.law:
        return "no formula that joust knows fits all of its steps"
    return "the formula that fits its smaller inputs did not predict the largest"


def counted_growth(variant: str, family: str, counted: Counted) -> Growth:
    counted = predictions.without_idle_numbers(counted)
    tested = predictions.tested_law(counted)
    law = tested.law if tested.holds else None
    main = main_sweep(counted)[0]
    others = [name for name in counted.sweeps if name != main and name not in counted.bounds]
    heaviest_place, growing_place = places_of(counted, law)
    return Growth(
        variant,
        family,
        law,
        exponent_along(counted, main),
        counted.along,
        counted,
        heaviest_place,
        growing_place,
        other_exponents=tuple(filter(None, (exponent_along(counted, name) for name in others))),
        why_no_law=why_no_law(tested),
    )


def counts_along(sweep: Sweep, variant: str) -> dict[str, Samples]:
    """The input's numbers that more than double over the inputs on which the variant was timed."""
    counts = sweep.counts_of(sweep.lines[variant])
    return {name: values for name, values in counts.items() if values[-1] > 2 * values[0]}


def startup_of(sweep: Sweep, variant: str) -> float:
    key = sweep.problem.name, variant, sweep.unordered[0].kind.format
    return min(sweep.run.startups.get(key, 0), *(m.time.median for m in sweep.lines[variant]))


def timed_growth(sweep: Sweep, variant: str) -> Growth:
    """Estimates growth from times alone. A linear law is never named, since the time to read the
    input can hide a logarithm."""
    counts, family = counts_along(sweep, variant), sweep.unordered[0].kind.family
    if not counts:
        return Growth(variant, family, None, None, [])
    symbol, *along = counts
    seconds = np.array([each.time.median for each in sweep.lines[variant]])
    exponent = exponent_of(symbol, counts[symbol], seconds, startup_of(sweep, variant))
    power = exponent and not along and exponent.whole
    law: Optional[laws.Law] = {((symbol, Shape(power=power)),): 1} if power and power > 1 else None
    return Growth(variant, family, law, exponent, along)


def is_contradicted(found: Growth, sweep: Sweep) -> bool:
    if not found.law or not found.counted:
        return False
    line, startup = sweep.lines[found.variant], startup_of(sweep, found.variant)
    steps = predictions.steps_by_law(found.counted, found.law, sweep.counts_of(line))
    if len(steps) < 2 or not steps[-1] > steps[0] > 0:
        return False
    seconds = np.array([each.time.median for each in line])
    # A small input's time may stand out by chance, but then a larger one's does not.
    least_from_here = np.minimum.accumulate(seconds[::-1])[::-1]
    is_telling = least_from_here > 2 * max(startup, seconds.min())
    if sweep.run.has_programs:
        is_telling &= least_from_here > startup + SECONDS_OF_WAITING
    if seconds[-1] / steps[-1] < predictions.LEAST_SECONDS_PER_STEP:
        return True
    lower_steps = sum(found.law.values()) * max(1 / found.law_share - 1, 0)
    return predictions.times_contradict(steps, lower_steps, seconds - startup, is_telling)


def beside_times(found: Growth, sweep: Optional[Sweep]) -> Growth:
    """Checks the counted growth against the times. If they contradict the law, the counted
    inputs are unlike the large ones, so the law and the source lines are dropped and only the
    exponent of the times is given."""
    if not sweep or found.variant not in sweep.lines:
        return found
    if is_contradicted(found, sweep):
        found = replace(timed_growth(sweep, found.variant), law=None, is_contradicted=True)
    largest = sweep.lines[found.variant][-1]
    if largest.time.median < WELL_PAST_STARTUP * startup_of(sweep, found.variant):
        return found
    key = sweep.problem.name, found.variant, largest.kind
    return replace(found, system_share=sweep.run.system_shares.get(key, 0))


def size_sweeps(run: Run, problem: Problem) -> dict[str, Sweep]:
    """The first sweep of the size for each family, by the family's name."""
    sweeps = [] if problem.has_fixed_tests else longer_sweeps(run, problem)
    plain = (sweep for sweep in reversed(sweeps) if not sweep.is_stage and not sweep.swept)
    return dict(reversed({sweep.unordered[0].kind.family: sweep for sweep in plain}.items()))


@lru_cache(maxsize=None)
def growths(run: Run, problem: Problem) -> list[Growth]:
    """For each solver: the families on which it was counted, then the others that were swept."""
    found, sweeps = [], size_sweeps(run, problem)
    for variant in (each.name for each in problem.variants):
        counted = {
            key[2]: at for key, at in run.counted.items() if key[:2] == (problem.name, variant)
        }
        found += [counted_growth(variant, family, own) for family, own in counted.items()]
        found += [
            timed_growth(sweep, variant)
            for family, sweep in sweeps.items()
            if variant in sweep.lines and family not in counted
        ]
    return [beside_times(each, sweeps.get(each.family)) for each in found]


def steepest(run: Run, problem: Problem) -> dict[str, Growth]:
    """Each solver's steepest growth, by its name. Families whose steps were counted are
    preferred to families that were only timed."""

    def rank(each: Growth) -> tuple[bool, float]:
        was_counted = bool(each.counted) or each.is_contradicted
        return was_counted, each.exponent.value if each.exponent else -1

    known = [each for each in growths(run, problem) if each.text != NOTHING_KNOWN]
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
