"""Numbers and lists as people read them."""

from collections.abc import Sequence
from decimal import ROUND_DOWN, Context

import numpy as np

from .estimates import Estimate

TIME_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))

# A summary shows two digits of everything, so that its figures can be divided by each other.
BRIEF_DIGITS = 2


def round_to(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def figures(value: float, digits: int = 3) -> str:
    rounded = round_to(value, digits)
    return f"{rounded:,.0f}" if rounded >= 100 else np.format_float_positional(rounded, trim="-")


def time_unit(seconds: float) -> tuple[float, str]:
    return next((unit for unit in TIME_UNITS if seconds >= 0.9995 * unit[0]), TIME_UNITS[-1])


def format_seconds(seconds: float, digits: int = 3) -> str:
    scale, name = time_unit(round_to(seconds, digits))
    return f"{figures(seconds / scale, digits)} {name}"


def format_megabytes(size: float) -> str:
    return f"{figures(size / 2**20, 2)} MB" if size >= 1e5 else f"{figures(size / 2**10, 2)} KB"


def supported_time(time: Estimate) -> str:
    return format_seconds(time.median, time.digits)


def supported_ratio(ratio: Estimate) -> str:
    return f"{figures(ratio.median, ratio.digits)}×"


def brief_time(time: Estimate) -> str:
    return format_seconds(time.median, BRIEF_DIGITS)


def brief_ratio(ratio: Estimate) -> str:
    return f"{figures(ratio.median, BRIEF_DIGITS)}×"


def rounded_down(value: float) -> float:
    """Rounds down a figure that follows the word "over", so that the sentence stays true."""
    return float(Context(BRIEF_DIGITS, ROUND_DOWN).create_decimal(repr(value)))


def bound_of_time(seconds: float) -> str:
    return format_seconds(rounded_down(seconds))


def bound_of_ratio(ratio: float) -> str:
    return f"{figures(rounded_down(ratio))}×"


def from_to(least: str, most: str) -> str:
    return least if least == most else f"{least} to {most}"


def in_words(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
