"""How variants stand to each other over several inputs."""

from collections.abc import Iterable

import numpy as np

from .estimates import Estimate, typical
from .model import Measurement, Problem
from .selection import Inputs
from .units import format_range, keep_order, supported_ratio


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
