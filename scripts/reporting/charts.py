"""The kinds of chart that the plots are made of."""

from collections.abc import Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter, NullLocator

from . import style
from .model import Problem, Timed
from .units import format_seconds


def label_log_axis(axis: Axis, label: str, text_of: Callable[[float], str]) -> None:
    low, high = sorted(axis.get_view_interval())
    steps = (1,) if high / low > 300 else (1, 2, 5) if high / low > 4 else (1, 1.5, 2, 3, 5, 7)
    axis.set_major_locator(LogLocator(subs=steps, numticks=12))
    axis.set_major_formatter(FuncFormatter(lambda value, _: text_of(value)))
    axis.set_minor_formatter(NullFormatter())
    axis.set_label_text(label)


def label_sizes(axes: Axes, problem: Problem, sizes: Sequence[int]) -> None:
    shown: list[int] = []
    for size in sorted(set(sizes), reverse=True):
        if not shown or shown[-1] / size > (max(sizes) / min(sizes)) ** 0.17:
            shown.append(size)
    axes.set_xticks(shown, [f"{size:,}" for size in shown])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xlabel(f"size ({problem.size_meaning})")


def time_line(
    axes: Axes, problem: Problem, points: Sequence[tuple[int, Timed]], **extra: str
) -> None:
    """One variant's medians against size, with their intervals as a band."""
    sizes, times = [size for size, _ in points], [timed.time for _, timed in points]
    variant = points[0][1].variant
    look = style.look(problem, variant)
    axes.loglog(sizes, [time.median for time in times], **{"label": variant, **look, **extra})
    lows, highs = [time.low for time in times], [time.high for time in times]
    axes.fill_between(sizes, lows, highs, color=look["color"], alpha=0.2, linewidth=0)


def add_legend(figure: Figure) -> None:
    """One entry per label, in a strip that is kept clear below the charts."""
    entries = {
        label: handle
        for axes in figure.axes
        for handle, label in zip(*axes.get_legend_handles_labels())
    }
    columns = min(len(entries), 5)
    strip = (0.12 + 0.22 * -(-len(entries) // columns)) / figure.get_figheight()
    figure.get_layout_engine().set(rect=(0, strip, 1, 1 - strip))
    figure.legend(entries.values(), entries.keys(), loc="lower center", ncol=columns)


def dot_chart(
    title: str, problem: Problem, rows: Sequence[tuple[str, Sequence[Timed]]], axis_label: str
) -> Figure:
    """A row per input and a dot per variant: a bar's length means nothing on a log axis."""
    figure = style.new_figure(9, 1.7 + 0.34 * len(rows), title)
    axes = figure.subplots()
    axes.set_xscale("log")
    for place, (_, rivals) in enumerate(rows):
        for each in rivals:
            look = style.look(problem, each.variant)
            size = 14 if look["marker"] == "|" else 7
            axes.plot([each.time.low, each.time.high], [place, place], color=look["color"])
            axes.plot(
                each.time.median, place, linestyle="", markersize=size, label=each.variant, **look
            )
    axes.set_yticks(range(len(rows)), [label for label, _ in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    low, high = axes.get_xlim()
    axes.set_xlim(low / 1.3, high * 1.3)
    label_log_axis(axes.xaxis, axis_label, format_seconds)
    add_legend(figure)
    return figure
