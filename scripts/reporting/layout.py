"""Lays a plot's panels out for a page, a phone or a slide. Lengths are in inches."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from . import style

PAGE_WIDTH, PHONE_WIDTH, SLIDE_WIDTH = 10.5, 4.4, 12.8
SLIDE_ZOOM = 1.4  # a slide is laid out smaller, and enlarged
SLIDE_SHAPE = 9 / 16
LOWEST_PANEL = 1.6  # with its title and its axis, at the usual size of text

# The sizes that the lengths here are for. A style's larger text gets a larger figure, by less.
FONTS: dict[Any, float] = {
    "font.size": 10,
    "axes.titlesize": 11,
    "axes.labelsize": 10,
    "xtick.labelsize": 10,
    "ytick.labelsize": 10,
    "legend.fontsize": 10,
    "figure.titlesize": 13,
}
CHARACTER = 0.086


class Panel(NamedTuple):
    name: str
    height: float
    draw: Callable[[Axes, int], None]  # it is told how many characters fit across


@dataclass(frozen=True)
class Plot:
    name: str
    title: str
    caption: str
    panels: list[Panel]
    across: int = 1
    shares_y: bool = False


def font_sizes() -> dict[Any, float]:
    return {key: float(FontProperties(size=matplotlib.rcParams[key]).get_size()) for key in FONTS}


def text_scale() -> float:
    return max(points / FONTS[key] for key, points in font_sizes().items())


def wrap(text: str, characters: float) -> str:
    return style.plain(textwrap.fill(text, max(int(characters), 8)))


def add_legend(figure: Figure, characters: int) -> int:
    """One entry per label, below the panels. Returns how many lines it has."""
    entries: dict[str, Any] = {
        label: handle
        for axes in figure.axes
        for handle, label in zip(*axes.get_legend_handles_labels())
    }
    if not entries:
        return 0
    labels = sorted(
        entries, key=lambda label: label.startswith(("ran out", "fitted", "start-up", "time limit"))
    )
    texts = [textwrap.fill(label, characters - 8) for label in labels]
    columns = max(1, min(len(texts), characters // (max(map(len, texts)) + 9)))
    handles = [entries[label] for label in labels]
    figure.legend(handles, texts, loc="lower center", ncol=columns, handlelength=3)
    return -(-len(texts) // columns) + sum(text.count("\n") for text in texts)


def lay_out(
    plot: Plot,
    panels: list[Panel],
    width: float,
    across: int,
    least_height: float,
    is_exact: bool = False,
) -> Figure:
    """Draws the panels in one figure. `least_height` is a fraction of the width. Unless
    `is_exact` is set, the figure grows to fit its text."""
    scale = text_scale() if is_exact else max(text_scale(), 1)
    width *= 1 if is_exact else scale**0.6
    characters = int(width / scale / CHARACTER)
    down = -(-len(panels) // across)
    heights = [max(p.height for p in panels[row * across :][:across]) for row in range(down)]
    heights = [height * (1.25 if characters < 60 else 1) for height in heights]

    figure = Figure(figsize=(width, 1))
    grid = figure.subplots(
        down,
        across,
        squeeze=False,
        sharey=plot.shares_y,
        gridspec_kw={"height_ratios": heights},
    ).flatten()
    for axes, panel in zip(grid, panels):
        panel.draw(axes, characters // across)
    for index, axes in enumerate(grid):
        if index >= len(panels):
            axes.remove()
        elif plot.shares_y and index % across:
            axes.set_ylabel("")

    title = wrap(plot.title, characters / 1.5)
    above = scale * (0.15 + 0.23 * (title.count("\n") + 1))
    below = scale * 0.22 * add_legend(figure, characters) + 0.05
    height = max(scale * sum(heights) + above + below, least_height * width)
    height = least_height * width if is_exact else height
    figure.set_size_inches(width, height)
    room = 0, below / height, 1, 1 - above / height
    figure.tight_layout(rect=room, pad=0.4 if is_exact else 1.08, h_pad=1.6)
    top = 1 - 0.12 * min(scale, 1) / height
    heading = figure.suptitle(title, x=0.1 / width, y=top, ha="left", va="top")
    heading.set_in_layout(False)
    return figure


def for_page(plot: Plot) -> Figure:
    across = min(plot.across, len(plot.panels))
    return lay_out(plot, plot.panels, PAGE_WIDTH if across > 1 else 9, across, 0)


def for_phone(plot: Plot) -> Figure:
    return lay_out(plot, plot.panels, PHONE_WIDTH, 1, 0)


def for_slide(plot: Plot, panels: list[Panel]) -> Figure:
    """At least as high as a 16:9 slide, and higher if that leaves no room for everything."""
    squeezed = [panel._replace(height=0.7 * panel.height) for panel in panels]
    return lay_out(plot, squeezed, SLIDE_WIDTH / SLIDE_ZOOM, 1, SLIDE_SHAPE)


def sizes_that_fit(plot: Plot, panel: Panel, width: float, height: float) -> dict[Any, float]:
    """The style's text and lines, made smaller if the panel would not otherwise fit."""
    scale = min(text_scale(), width / PHONE_WIDTH)
    lowest = panel._replace(height=max(0.5 * panel.height, min(panel.height, LOWEST_PANEL)))
    with matplotlib.rc_context(FONTS):
        trial = lay_out(plot, [lowest], width / scale, 1, 0)
    shrink = min(scale, height / trial.get_figheight()) / text_scale()
    lines: list[Any] = ["lines.linewidth", "lines.markersize"]
    sizes = {**font_sizes(), **{key: matplotlib.rcParams[key] for key in lines}}
    return {key: shrink * size for key, size in sizes.items()}


def in_exact_size(plot: Plot, panel: Panel, width: float, height: float) -> Figure:
    return lay_out(plot, [panel], width, 1, height / width, is_exact=True)
