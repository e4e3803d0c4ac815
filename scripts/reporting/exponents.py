"""How steeply something grows, where no law can be named from counts."""

from typing import NamedTuple, Optional

import numpy as np

from .estimates import Samples

# Work that is less than this fraction of the start-up cost is lost in the start-up's noise.
LEAST_WORK = 0.4
LARGEST_FITTED = 4

# An exponent counts as a whole number only if every slope is within these distances below and
# above that number. They are tight because a logarithm adds 0.07 or more to the exponent, and
# caches bend a curve even more.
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
    """Fits an exponent to the largest inputs. Returns None if fewer than three values are
    clearly above the start-up cost."""
    is_telling = (values - startup > LEAST_WORK * startup) & (np.diff(n, prepend=0) > 0)
    xs, ys = (np.log(each[is_telling][-LARGEST_FITTED:]) for each in (n, values - startup))
    if len(xs) < 3:
        return None
    slopes = np.diff(ys) / np.diff(xs)
    return Exponent(symbol, float(np.polyfit(xs, ys, 1)[0]), slopes.min(), slopes.max())
