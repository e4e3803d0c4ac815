"""How steeply something grows, where no law can be named from counts."""

from typing import NamedTuple, Optional

import numpy as np

from .estimates import Samples

# Less work than this, beside the start-up, is lost in its noise.
LEAST_WORK = 0.4
LARGEST_FITTED = 4

# Caches bend a curve more than a logarithm does, and a logarithm adds 0.07 or more to the exponent.
# So only slopes that all lie this near a whole number give it its name.
BELOW, ABOVE = 0.1, 0.06


class Exponent(NamedTuple):
    """The slope on logarithmic axes, with its least and greatest between two inputs in a row."""

    symbol: str
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        value, low, high = (f"{each:.1f}".replace("-0.0", "0.0") for each in self[1:])
        spread = "" if low == high else f" ({low} to {high})"
        return f"exponent {value}{spread} in {self.symbol}"

    @property
    def whole(self) -> Optional[int]:
        nearest = round(self.value)
        return nearest if nearest - BELOW < self.low and self.high < nearest + ABOVE else None


def exponent_of(symbol: str, n: Samples, values: Samples, startup: float) -> Optional[Exponent]:
    """Over the largest inputs. None if fewer than three stand out from the start-up."""
    is_telling = (values - startup > LEAST_WORK * startup) & (np.diff(n, prepend=0) > 0)
    xs, ys = (np.log(each[is_telling][-LARGEST_FITTED:]) for each in (n, values - startup))
    if len(xs) < 3:
        return None
    slopes = np.diff(ys) / np.diff(xs)
    return Exponent(symbol, float(np.polyfit(xs, ys, 1)[0]), slopes.min(), slopes.max())
