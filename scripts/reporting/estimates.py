"""Medians and ratios with their intervals, by the rule of bench/timing/estimates.c."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

ERROR_RATE = 0.05
THRESHOLD = 0.02
UNSTABLE_WIDTH = 0.2
STUDENT = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776}


def round_to(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


@dataclass(frozen=True, order=True)
class Estimate:
    """A median and its 95% interval."""

    median: float
    low: float
    high: float
    count: int

    @property
    def is_unstable(self) -> bool:
        return self.count < 3 or self.high - self.low > UNSTABLE_WIDTH * self.median

    @property
    def digits(self) -> int:
        """How many the interval supports, and one more if rounding would leave it."""
        width = self.high - self.low
        if not 0 < width < math.inf:
            return 1 if width else 3
        digits = max(1, math.floor(math.log10(self.median)) - math.floor(math.log10(width)) + 1)
        shown = round_to(self.median, digits)
        return min(digits + (not self.low <= shown <= self.high), 3)

    @property
    def rounded(self) -> float:
        return round_to(self.median, self.digits)

    @property
    def is_clear_gain(self) -> bool:
        return self.low > 1 + THRESHOLD


@lru_cache(maxsize=None)
def values_outside(count: int) -> int:
    """Each value falls below the true median as a coin falls heads."""
    ways = heads = 0
    while 2 * (ways := ways + math.comb(count, heads)) / 2**count <= ERROR_RATE:
        heads += 1
    return heads - 1


def estimate(samples: Samples) -> Estimate:
    values, count = sorted(map(float, samples)), len(samples)
    median, outside = float(np.median(values)), values_outside(count)
    if outside >= 0:
        return Estimate(median, values[outside], values[-1 - outside], count)
    if count == 1:
        return Estimate(median, 0, math.inf, count)
    if values[0] == values[-1]:
        return Estimate(median, median, median, count)
    logs = np.log(values)
    reach = STUDENT[count] * logs.std(ddof=1) / math.sqrt(count)
    low, high = math.exp(logs.mean() - reach), math.exp(logs.mean() + reach)
    return Estimate(median, min(values[0], low), max(values[-1], high), count)


def in_rounds(seconds: Samples, own_rounds: Samples, wanted: Samples) -> Samples:
    """For each round that is wanted, the sample of the nearest one."""
    nearest = [int(np.argmin(np.abs(own_rounds - each))) for each in wanted]
    return np.array(seconds[nearest])
