"""Medians with their intervals, and growth exponents."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RESAMPLES = 4000
UNSTABLE_WIDTH = 0.2


@dataclass(frozen=True)
class Estimate:
    """A median and its 95% interval."""

    median: float
    low: float
    high: float
    count: int

    @property
    def is_unstable(self) -> bool:
        return self.count < 3 or self.high - self.low > UNSTABLE_WIDTH * self.median


def estimate(samples: Samples) -> Estimate:
    """By the bootstrap. RandomState's stream is frozen, so every numpy gives the same numbers."""
    drawn = np.random.RandomState(0).choice(np.sort(samples), (RESAMPLES, len(samples)))
    low, high = np.quantile(np.median(drawn, axis=1), [0.025, 0.975])
    return Estimate(float(np.median(samples)), float(low), float(high), len(samples))


def growth_exponent(sizes: Sequence[int], seconds: Sequence[float]) -> float:
    """The k of time = c * size^k, by least squares on log axes."""
    return float(np.polyfit(np.log(sizes), np.log(seconds), 1)[0])
