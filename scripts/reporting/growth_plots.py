"""Time and memory against the size, and against each count."""

from collections.abc import Callable
from functools import partial

from matplotlib.axes import Axes

from . import charts, style
from .laws import LEAST_WORK
from .layout import Panel, Plot, wrap
from .model import Measurement, Problem, Run
from .selection import group_by
from .sweeps import Sweep, longer_sweeps
from .units import format_seconds

MOST_IN_A_ROW = 6  # variants; with more, each gets a row of its own


def time_label(run: Run) -> str:
    return "time of a run" if run.has_programs else "time per case"


def lines_to_show(
    sweep: Sweep, value: Callable[[Measurement], float]
) -> dict[str, list[Measurement]]:
    """Of the inputs on which every process only starts and ends, the last two are enough."""
    risen = [
        sweep.place(each.kind)
        for line in sweep.lines.values()
        for each in line
        if value(each) > (1 + LEAST_WORK) * min(map(value, line))
        and all(value(later) >= value(each) for later in line[line.index(each) :])
    ]
    flat = [place for place in sweep.places if place < min(risen, default=0)]
    first = min(flat[-2:] + sweep.places[-4:]) if flat and sweep.run.has_programs else 0
    shown = {
        v: [m for m in line if sweep.place(m.kind) >= first] for v, line in sweep.lines.items()
    }
    return {variant: line for variant, line in shown.items() if line}


def draw_time(sweep: Sweep, axes: Axes, room: int) -> None:
    run, problem, lines = sweep.run, sweep.problem, lines_to_show(sweep, lambda m: m.time.median)
    for line in lines.values():
        charts.time_line(axes, problem, [(sweep.place(each.kind), each) for each in line])
    for stop in sweep.stops:
        path = [(sweep.place(m.kind), m.time.median) for m in lines.get(stop.variant, [])[-1:]]
        if stop.reason.startswith("out of time") and stop.at_least:
            path.append((sweep.place(stop.kind), stop.at_least))
            charts.mark_time_out(axes, problem, stop.variant, path)
        elif path:
            charts.mark_stop(axes, stop, *path[0])
    format = sweep.unordered[0].kind.format
    startups = [run.startups.get((problem.name, variant, format), 0) for variant in lines]
    for variant, startup in zip(lines, startups):
        if startup:
            colour = style.look(problem, variant)["color"]
            axes.axhline(startup, color=colour, linestyle=":", linewidth=1, zorder=1)
    if any(startups):
        axes.plot([], [], color=style.GREY, linestyle=":", linewidth=1, label="start-up")
    if run.time_limit and (run.has_programs or sweep.stops):
        charts.mark_level(
            axes, run.time_limit, f"time limit, {format_seconds(run.time_limit)}", "--"
        )
    axes.margins(y=0.08)
    axes.set_title(wrap(sweep.name, room - 10))
    charts.label_sizes(axes, sweep.axis_name, room)
    charts.label_log_axis(axes.yaxis, time_label(run), format_seconds)


def draw_memory(sweep: Sweep, axes: Axes, room: int) -> None:
    for variant, line in lines_to_show(sweep, lambda each: each.peak_bytes).items():
        known = [(sweep.place(m.kind), m.peak_bytes / 2**20) for m in line if m.peak_bytes]
        if known:
            look = style.look(sweep.problem, variant)
            axes.loglog(*zip(*known), label=style.plain(variant), **look)
    axes.set_title(wrap(sweep.name, room - 10))
    charts.label_sizes(axes, sweep.axis_name, room)
    label = "peak memory" if sweep.run.has_programs else "peak heap"
    charts.label_log_axis(axes.yaxis, label, lambda size: f"{size:g} MB")


def plot_of(
    name: str, title: str, caption: str, sweeps: list[Sweep], draw: Callable[..., None]
) -> list[Plot]:
    is_crowded = len({variant for sweep in sweeps for variant in sweep.lines}) > MOST_IN_A_ROW
    height = 5.2 if is_crowded else 4.2 if len(sweeps) == 1 else 3.1
    panels = [Panel(sweep.name, height, partial(draw, sweep)) for sweep in sweeps]
    across = 2 if is_crowded or len(sweeps) == 4 else 3
    return [Plot(name, title, caption, panels, across, shares_y=True)] * bool(panels)


def time_growth(run: Run, problem: Problem) -> list[Plot]:
    sweeps = longer_sweeps(run, problem)
    caption = "Both axes are logarithmic, so a steeper line is a higher power of the size."
    stops = [(stop, sweep) for sweep in sweeps for stop in sweep.stops if not sweep.swept]
    for variant, own in group_by(stops, lambda pair: pair[0].variant).items():
        first, sweep = min(own, key=lambda pair: pair[0].kind.size)
        place = f"size {first.kind.size:,} on {sweep.series}"
        caption += f" {variant} first stops at {place} ({first.reason})."
    return plot_of("growth", f"{problem.name}: time against size", caption, sweeps, draw_time)


def memory_growth(run: Run, problem: Problem) -> list[Plot]:
    """On the first family: memory seldom depends on the values."""
    known = [s for s in longer_sweeps(run, problem) if any(m.peak_bytes for m in s.unordered)]
    sweeps = [sweep for sweep in known if sweep.series == known[0].series and not sweep.is_step]
    caption = "The most that a run had resident." if run.has_programs else "For solving one case."
    return plot_of("memory", f"{problem.name}: memory against size", caption, sweeps, draw_memory)
