"""Numbers and lists as people read them."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from .estimates import Estimate, round_to

TIME_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))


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


def keep_order(*estimates: Estimate) -> list[Estimate]:
    """Where rounding would swap two, as in "7 to 6.7", the coarser stands for both."""
    return [
        min(
            (b for b in estimates if (a.median - b.median) * (a.rounded - b.rounded) <= 0),
            key=lambda b: b.digits,
        )
        for a in estimates
    ]


def format_range(estimates: Iterable[Estimate], show: Callable[[Estimate], str]) -> str:
    ordered = sorted(estimates)
    return " to ".join(dict.fromkeys(map(show, keep_order(ordered[0], ordered[-1]))))


def in_words(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
