"""The headline slide: each problem's named pair, and its fastest variant, over all the families."""

from functools import partial
from typing import Optional

from matplotlib.axes import Axes

from . import charts, gains, selection, style
from .estimates import typical
from .layout import Panel, Plot, wrap
from .model import Headline, Problem, Run
from .selection import Inputs
from .units import figures


def draw_gains(problem: Problem, pair: Headline, inputs: Inputs, axes: Axes, room: int) -> None:
    names = list(dict.fromkeys([pair.fast, gains.fastest_overall(problem, inputs)]))
    found = {name: gains.gains(inputs, name, pair.slow) for name in names if name != pair.slow}
    charts.label_rows(axes, list(found), room)
    notes = []
    for place, (name, own) in enumerate(found.items()):
        colour, middle = style.look(problem, name)["color"], typical(own)
        each = sorted(gain.median for gain in own)
        axes.plot(each, [place] * len(each), marker="o", color=colour, alpha=0.45)
        axes.plot(middle.median, place, marker="D", markersize=12, color=colour)
        interval = f" (interval {figures(middle.low, 2)} to {figures(middle.high, 2)})"
        notes.append(gains.describe_gains(own) + interval * (len(own) == 1 and middle.count > 1))
    charts.note_rows(axes, notes, room)
    for label in axes.get_yticklabels() + axes.child_axes[0].get_yticklabels():
        label.set_fontweight("bold")
    axes.axvline(1, color=style.GREY)
    on = f"{len(inputs)} families" if len(inputs) > 1 else f"family {next(iter(inputs)).family}"
    axes.set_title(wrap(f"{pair.caption}: times as fast as {pair.slow}, on {on}", room * 0.8))
    charts.label_log_axis(axes.xaxis, "", lambda gain: f"{figures(gain)}×", room // 16)


def headline(run: Run) -> Optional[Plot]:
    panels = []
    for problem in run.problems:
        if (pair := problem.headline) and not run.has_programs:
            alike = (
                {kind: at for kind, at in size.items() if {pair.slow, pair.fast} <= set(at)}
                for size in selection.sizes_of(run, problem)
                if next(iter(size)).size == pair.size
            )
            if inputs := max(alike, key=len, default=None):
                panels.append(Panel(problem.name, 1.7, partial(draw_gains, problem, pair, inputs)))
    caption = "Each dot is a family of inputs, and the diamond is their median."
    return (
        Plot("headline", "The same answers, a better method", caption, panels) if panels else None
    )
