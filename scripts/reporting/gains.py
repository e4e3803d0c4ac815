"""How variants stand to each other over several inputs, and how their times grow."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import NamedTuple, Optional

import numpy as np

from .estimates import Estimate
from .model import Measurement, Problem, Run
from .selection import Inputs
from .units import format_range, keep_order, supported_ratio

# Small sizes show fixed costs rather than growth, so only the largest few are fitted.
SIZES_FITTED = 4

# Less work than this, beside the start-up, is lost in its noise.
LEAST_WORK = 0.4


def typical(estimates: Iterable[Estimate]) -> Estimate:
    """That of the middle family, or the geometric mean of the two in the middle."""
    ordered = sorted(estimates)
    lower, upper = ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]
    median, low, high = np.sqrt(np.multiply(astuple(lower)[:3], astuple(upper)[:3])).tolist()
    return Estimate(median, low, high, min(lower.count, upper.count))


def gains(inputs: Inputs, variant: str, over: str) -> list[Estimate]:
    both = (rivals for rivals in inputs.values() if variant in rivals and over in rivals)
    return [rivals[variant].gain_over(rivals[over]) for rivals in both]


def describe_gains(found: list[Estimate]) -> str:
    if len(found) < 3:
        return format_range(found, supported_ratio)
    least, middle, most = map(supported_ratio, keep_order(min(found), typical(found), max(found)))
    return least if least == most else f"typically {middle} ({least} to {most})"


def timed_variants(problem: Problem, inputs: Inputs) -> list[str]:
    names = [variant.name for variant in problem.variants]
    return [name for name in names if any(name in rivals for rivals in inputs.values())]


def count_timed(inputs: Inputs, variant: str) -> int:
    return sum(variant in rivals for rivals in inputs.values())


def common_baseline(problem: Problem, inputs: Inputs) -> str:
    """The baseline, unless another variant was timed on more of the inputs."""
    names = [problem.baseline, *timed_variants(problem, inputs)]
    return max(names, key=lambda name: count_timed(inputs, name))


def fastest_overall(problem: Problem, inputs: Inputs) -> str:
    """Of those timed on the most inputs, the one with the least geometric mean."""

    def merit(name: str) -> tuple[int, float]:
        times = [rivals[name].time.median for rivals in inputs.values() if name in rivals]
        return len(times), -float(np.mean(np.log(times)))

    return max(timed_variants(problem, inputs), key=merit)


def front_runners(rivals: Iterable[Measurement]) -> list[str]:
    """The fastest, and any that it is not clearly faster than."""
    best, *rest = sorted(rivals, key=lambda each: each.time.median)
    return [best.variant, *(m.variant for m in rest if not best.gain_over(m).is_clear_gain)]


class Growth(NamedTuple):
    exponent: float
    sizes: list[int]


def fit_growth(run: Run, sweep: Sequence[Measurement]) -> Optional[Growth]:
    """The k of time = start-up + c * size^k, by least squares on log axes.

    A process has few samples, and a busy machine only ever adds to them, so its least is taken."""
    startup = run.startups.get((sweep[0].problem, sweep[0].variant, sweep[0].kind.format), 0)
    times = {m.kind.size: float(m.seconds.min()) if startup else m.time.median for m in sweep}
    if startup:  # what a larger size has beaten was noise
        times = {size: min(times[at] for at in times if at >= size) for size in times}
        startup = min(startup, *times.values())
    sizes = [size for size in times if times[size] > (1 + LEAST_WORK) * startup][-SIZES_FITTED:]
    if len(sizes) < (2 if startup else 3):
        return None
    work = np.array([times[size] - startup for size in sizes])
    weights = work / (work + startup)
    return Growth(float(np.polyfit(np.log(sizes), np.log(work), 1, w=weights)[0]), sizes)
