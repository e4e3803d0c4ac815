"""The headline slide: for each problem, the gains over the textbook variant on every family."""

from functools import partial
from typing import Optional

from matplotlib.axes import Axes

from . import charts, style
from .layout import Panel, Plot, wrap
from .lessons import headline_size
from .model import Headline, Problem, Run
from .summary import Size
from .units import brief_ratio, figures, from_to


def rows_of(headline: Headline, size: Size) -> dict[str, str]:
    """The variants to show, each with its label."""
    labels = {size.recommended: f"{size.recommended} (the fastest)"}
    if headline.tuned:
        labels[headline.tuned] = f"{headline.tuned} (tuned)"
        labels[headline.fast] = f"{headline.fast} (better algorithm)"
    names = dict.fromkeys([headline.tuned, headline.fast, size.recommended])
    return {n: labels.get(n, n) for n in names if n in size.standings and size.standings[n].gain}


def draw_gains(problem: Problem, headline: Headline, size: Size, axes: Axes, room: int) -> None:
    rows = rows_of(headline, size)
    charts.label_rows(axes, list(rows.values()), room)
    notes = []
    for place, name in enumerate(rows):
        own, colour = size.standings[name], style.look(problem, name)["color"]
        assert own.gain and own.least_gain and own.most_gain
        timed = (rivals for rivals in size.inputs.values() if {name, size.baseline} <= set(rivals))
        gains = sorted(rivals[name].gain_over(rivals[size.baseline]).median for rivals in timed)
        axes.plot(gains, [place] * len(gains), marker="o", color=colour, alpha=0.45)
        diamond = {"marker": "D", "markersize": style.marker_size(2), "clip_on": False}
        axes.plot(own.gain.ratio.median, place, color=colour, **diamond)
        span = from_to(brief_ratio(own.least_gain.ratio), brief_ratio(own.most_gain.ratio))
        notes.append(brief_ratio(own.gain.ratio) + (f" (all: {span})" if len(gains) > 1 else ""))
    charts.note_rows(axes, notes, room)
    for label in axes.get_yticklabels() + axes.child_axes[0].get_yticklabels():
        label.set_fontweight("bold")
    axes.axvline(1, color=style.GREY)
    title = f"{headline.caption}: gain over {size.baseline}, on {size.featured.family}"
    axes.set_title(wrap(title, room * 0.8))
    charts.label_log_axis(axes.xaxis, "", lambda gain: f"{figures(gain)}×", room // 16)


def headline(run: Run) -> Optional[Plot]:
    panels, has_several_families = [], False
    for problem in run.problems:
        named = problem.headline
        size = headline_size(run, problem, named.slow) if named else None
        if named and size and (rows := rows_of(named, size)):
            draw = partial(draw_gains, problem, named, size)
            panels.append(Panel(problem.name, 1.1 + 0.35 * len(rows), draw))
            has_several_families |= len(size.inputs) > 1
    caption = "The diamond is the gain on the family that the title names."
    if has_several_families:
        caption += (
            " Each dot is the gain on one family, and the figures in brackets are the least and the"
            " most of those."
        )
    title = "The same answers, by different methods"
    return Plot("headline", title, caption, panels) if panels else None
