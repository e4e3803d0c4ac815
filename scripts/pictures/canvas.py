"""What the pictures share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

Point = tuple[float, float]
Scene = dict[str, Any]

GREY = "#999999"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def new_canvas(width: float, height: float, title: str) -> Axes:
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, x=0.01, horizontalalignment="left")
    axes = figure.subplots()
    axes.set_aspect("equal")
    axes.grid(False)
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    return axes


def chequer(axes: Axes, rows: int, columns: int) -> None:
    """Squares one unit wide, centred on whole coordinates from (0, 0) at the bottom left."""
    shades = np.indices((rows, columns)).sum(axis=0) % 2
    edges = (np.arange(columns + 1) - 0.5, np.arange(rows + 1) - 0.5)
    axes.pcolormesh(*edges, shades, cmap=ListedColormap(["#e4e4e4", "#f8f8f8"]), vmin=0, vmax=1)


def arrow(axes: Axes, start: Point, end: Point, bend: float = 0, **look: Any) -> None:
    defaults = {"arrowstyle": "-|>", "mutation_scale": 12, "shrinkA": 0, "shrinkB": 2, "zorder": 3}
    axes.add_patch(
        FancyArrowPatch(start, end, connectionstyle=f"arc3,rad={bend}", **{**defaults, **look})
    )


def add_legend(axes: Axes) -> None:
    """One entry per label, below the picture."""
    entries = {label: handle for handle, label in zip(*axes.get_legend_handles_labels())}
    place = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.05), "ncol": min(len(entries), 4)}
    axes.legend(entries.values(), entries.keys(), **place)
