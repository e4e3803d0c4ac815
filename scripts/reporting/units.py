"""Numbers as people read them."""

import numpy as np

TIME_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))


def three_figures(value: float) -> str:
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else np.format_float_positional(rounded, trim="-")


def time_unit(seconds: float) -> tuple[float, str]:
    return next((unit for unit in TIME_UNITS if seconds >= 0.9995 * unit[0]), TIME_UNITS[-1])


def format_seconds(seconds: float) -> str:
    scale, name = time_unit(seconds)
    return f"{three_figures(seconds / scale)} {name}"


def format_ratio(ratio: float) -> str:
    return f"{three_figures(ratio)}×"


def format_megabytes(size: float) -> str:
    return f"{three_figures(size / 2**20)} MB"
