"""A problem's headline: what a better algorithm gains over the textbook one, and what tuning gains.

The plan only names the variants. Whether either of them gains anything is read from the run."""

from typing import Optional

from .estimates import Estimate
from .model import Headline, Problem, Run
from .names import code
from .summary import Size, summary_of
from .units import brief_ratio, brief_time


def headline_size(run: Run, problem: Problem, over: str) -> Optional[Size]:
    """The size that the headline is about, with the gains over the variant `over`. None if
    that variant was not timed there."""
    if not problem.headline or run.has_programs:
        return None
    wanted = problem.headline.kind.size
    sizes = summary_of(run, problem, over).sizes
    alike = [size for size in sizes if size.featured.size == wanted and size.baseline == over]
    alike.sort(key=lambda size: (size.is_main, len(size.inputs)))
    return alike[-1] if alike else None


def featured_gain(size: Optional[Size], name: str) -> Optional[Estimate]:
    standing = size.standings.get(name) if size else None
    return standing.gain.ratio if standing and standing.gain else None


def as_fast(gain: Estimate) -> str:
    if gain.is_clear_gain:
        return f"is {brief_ratio(gain)} as fast"
    if gain.is_clear_loss:
        return f"is slower here, at {brief_ratio(gain)} the speed"
    return "is not clearly faster here"


def who_wins(headline: Headline, gain: Estimate) -> str:
    """Says which of the better algorithm and the tuned variant is faster. `gain` is the better
    algorithm's gain over the tuned variant."""
    fast, tuned = code(headline.fast), code(headline.tuned)
    if gain.is_clear_gain:
        return f"The better algorithm still wins: {fast} {as_fast(gain)} as {tuned}."
    if gain.is_clear_loss:
        return f"On this input tuning wins: {fast} has {brief_ratio(gain)} the speed of {tuned}."
    return f"This run cannot tell which of {fast} and {tuned} is faster."


def lesson(run: Run, problem: Problem) -> list[str]:
    """One paragraph, or none if the run lacks the variants or the size."""
    headline = problem.headline
    size = headline_size(run, problem, headline.slow) if headline else None
    if not headline or not size or not (slow := size.standings[headline.slow].featured):
        return []
    fast_gain, tuned_gain = featured_gain(size, headline.fast), featured_gain(size, headline.tuned)
    if not fast_gain and not tuned_gain:
        return []
    family = size.featured.family
    meaning = f" ({problem.families[family]})" if problem.families.get(family) else ""
    sentences = [
        f"At {size.name}, on the family {code(family)}{meaning}, {code(headline.slow)} takes"
        f" {brief_time(slow.time)}."
    ]
    if fast_gain:
        role = ", which is a better algorithm," if headline.tuned else ""
        sentences.append(f"{code(headline.fast)}{role} {as_fast(fast_gain)}.")
    if tuned_gain:
        sentences.append(
            f"{code(headline.tuned)}, which is the same algorithm as {code(headline.slow)} but"
            f" tuned for the machine, {as_fast(tuned_gain)}."
        )
    beside_tuned = headline_size(run, problem, headline.tuned) if tuned_gain else None
    if beside_tuned and beside_tuned.featured == size.featured:
        if gain := featured_gain(beside_tuned, headline.fast):
            sentences.append(who_wins(headline, gain))
    return [" ".join(sentences)]
