"""The kinds of chart that the panels are made of."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FixedLocator, FuncFormatter, NullLocator

from . import style
from .layout import Panel, wrap
from .model import Problem, Timed
from .units import format_seconds

Row = tuple[str, Sequence[Timed]]
Bound = tuple[int, str, float]  # a row, a variant that ran out of time there, and after how long


def label_log_axis(
    axis: Axis, label: str, text_of: Callable[[float], str], most: int = 9, whole: bool = False
) -> None:
    """Labels a logarithmic axis, with ticks at the roundest values that give enough ticks."""
    low, high = sorted(axis.get_view_interval())
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    for steps in (
        (1,),
        (1, 2, 5),
        (1, 1.5, 2, 3, 5, 7),
        [tenths / 10 for tenths in range(10, 100)],
    ):
        ticks = [
            tick for p in powers for step in steps if low <= (tick := step * 10.0**p) <= high
        ]
        ticks = [tick for tick in ticks if not whole or abs(tick - round(tick)) < 1e-6]
        if len(ticks) >= (3 if most > 4 else 2):
            break
    axis.set_major_locator(FixedLocator(ticks[:: -(-len(ticks) // max(most, 2)) or 1]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: text_of(value)))
    axis.set_minor_locator(NullLocator())  # minor ticks are many, and slow to draw
    axis.set_label_text(label)


def label_sizes(axes: Axes, label: str, characters: int) -> None:
    def text_of(size: float) -> str:
        return (
            f"{size:,.0f}" if size < 1e7 else f"{size:.0e}".replace("e+0", "e").replace("e+", "e")
        )

    most = (characters - 10) // (len(text_of(axes.get_xlim()[1])) + 2)
    label_log_axis(axes.xaxis, wrap(label, characters - 8), text_of, max(most, 2), whole=True)


def time_line(
    axes: Axes, problem: Problem, points: Sequence[tuple[int, Timed]], **extra: Any
) -> None:
    """One variant's medians against size, with their intervals as a band."""
    sizes, times = [size for size, _ in points], [timed.time for _, timed in points]
    variant = points[0][1].variant
    look = {"label": style.plain(variant), **style.look(problem, variant), **extra}
    axes.loglog(sizes, [time.median for time in times], **look)
    # Three samples can give an interval that would stretch the axis.
    lows = [max(time.low, time.median / 2) for time in times]
    highs = [min(time.high, time.median * 2) for time in times]
    axes.fill_between(sizes, lows, highs, color=look["color"], alpha=0.15, linewidth=0)


def mark_level(axes: Axes, seconds: float, label: str, linestyle: str) -> None:
    axes.axhline(
        seconds, color=style.GREY, linestyle=linestyle, linewidth=1.2, label=label, zorder=1
    )


def mark_time_out(
    axes: Axes, problem: Problem, variant: str, path: list[tuple[int, float]]
) -> None:
    """Draws a dotted line from a variant's last time to the point at which it ran out of time.
    An arrow there shows that the true time is longer."""
    colour = style.look(problem, variant)["color"]
    axes.plot(*zip(*path), color=colour, linestyle=":")
    arrow = {"marker": "$↑$", "markersize": style.marker_size(2), "linestyle": ""}
    axes.plot(*path[-1], color=colour, **arrow)
    axes.plot([], [], color=matplotlib.rcParams["text.color"], label="ran out of time", **arrow)


def label_rows(axes: Axes, labels: Sequence[str], characters: int) -> None:
    axes.set_yticks(range(len(labels)), [wrap(label, characters / 2.6) for label in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xscale("log")


def draw_dots(
    axes: Axes,
    problem: Problem,
    rows: Sequence[Row],
    label: str,
    characters: int,
    bounds: Sequence[Bound] = (),
) -> None:
    """A row per input and a dot per variant: a bar's length means nothing on a log axis."""
    label_rows(axes, [name for name, _ in rows], characters)
    for place, (_, rivals) in enumerate(rows):
        for each in rivals:
            look, time = style.look(problem, each.variant), each.time
            ends = [max(time.low, time.median / 2), min(time.high, time.median * 2)]
            axes.plot(ends, [place, place], color=look["color"])
            size = style.marker_size(2.3 if look["marker"] == "|" else 1.15)
            look.update(linestyle="", markersize=size)
            axes.plot(time.median, place, label=style.plain(each.variant), **look)
    for place, variant, seconds in bounds:
        colour, name = style.look(problem, variant)["color"], style.plain(f"{variant}: longer")
        arrow = {"marker": "$→$", "markersize": style.marker_size(2.3), "linestyle": ""}
        axes.plot(seconds, place, color=colour, label=name, **arrow)
    low, high = axes.get_xlim()
    axes.set_xlim(low / 1.3, high * 1.3)
    label_log_axis(axes.xaxis, label, format_seconds, characters // 12)


def dot_panel(
    problem: Problem, rows: Sequence[Row], label: str, bounds: Sequence[Bound] = (), title: str = ""
) -> Panel:
    def draw(axes: Axes, room: int) -> None:
        draw_dots(axes, problem, rows, label, room, bounds)
        axes.set_title(wrap(title, room - 10))

    each = 0.32 if max(len(name) for name, _ in rows) < 18 else 0.45
    return Panel(title, 0.9 + each * len(rows), draw)


def note_rows(axes: Axes, notes: Sequence[str], characters: int) -> None:
    """Text for each row, in a column to the right of the chart."""
    side = axes.secondary_yaxis("right")
    side.set_yticks(range(len(notes)), [wrap(note, characters / 3) for note in notes])
    side.tick_params(length=0)
    side.spines["right"].set_visible(False)
