"""Time, gains, steps and memory against the size, and against each count."""

from collections.abc import Callable
from functools import partial
from typing import Optional

import numpy as np
from matplotlib.axes import Axes

from . import charts, growth, laws, predictions, style
from .estimates import Samples
from .exponents import LEAST_WORK
from .layout import Panel, Plot, wrap
from .model import Counted, Measurement, Problem, Run
from .names import code, code_list
from .selection import group_by
from .sweeps import Sweep, longer_sweeps
from .units import figures, format_seconds, in_words

MOST_IN_A_ROW = 6  # variants; with more, each gets a row of its own
CLOSE_TO_THE_DOTS = 1.4  # the factor by which fitted dashes may miss a dot


def time_label(run: Run) -> str:
    return "time of a run" if run.has_programs else "time per case"


def lines_to_show(
    sweep: Sweep, value: Callable[[Measurement], float]
) -> dict[str, list[Measurement]]:
    """Each variant's measurements to plot. For programs, most of the small inputs that show only
    the cost of starting a process are left out."""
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


def fitted_work(found: growth.Growth, counts: dict[str, Samples]) -> Optional[Samples]:
    """The value of the law at these counts, up to a constant factor. If there is no law, the
    fitted exponent is used."""
    if found.law and found.counted:
        return predictions.steps_by_law(found.counted, found.law, counts)
    if found.law:
        return np.array(np.sum([laws.value_of(term, counts) for term in found.law], axis=0))
    if found.exponent and found.exponent.symbol in counts:
        return np.array(counts[found.exponent.symbol] ** found.exponent.value)
    return None


def draw_fitted(
    axes: Axes, colour: str, places: Samples, values: Samples, work: Samples, floor: float
) -> None:
    """Draws the fitted curve in dashes. It is scaled to the two largest inputs, and extends to
    smaller inputs only while it stays close to the dots."""
    if not work[-1] > work[0] > 0:
        return
    fitted = floor + work * np.exp(np.mean(np.log(np.maximum(values - floor, 1e-12) / work)[-2:]))
    far_off = np.flatnonzero(np.abs(np.log(fitted / values)) > np.log(CLOSE_TO_THE_DOTS))
    first = far_off[-1] + 1 if len(far_off) else 0
    if len(places) - first < 3:
        return
    limits = axes.get_ylim()
    axes.plot(places[first:], fitted[first:], color=colour, linestyle="--", linewidth=1, zorder=1.5)
    axes.plot([], [], color=style.GREY, linestyle="--", linewidth=1, label="fitted growth")
    axes.set_ylim(limits, auto=None)


def draw_fitted_times(sweep: Sweep, lines: dict[str, list[Measurement]], axes: Axes) -> None:
    for found in growth.growths(sweep.run, sweep.problem):
        line = lines.get(found.variant, [])
        if len(line) < 3 or sweep.is_stage or found.family != line[0].kind.family:
            continue
        work = None if sweep.swept else fitted_work(found, sweep.counts_of(line))
        if work is not None:
            places = np.array([sweep.place(timed.kind) for timed in line])
            seconds = np.array([timed.time.median for timed in line])
            colour = style.look(sweep.problem, found.variant)["color"]
            draw_fitted(
                axes, colour, places, seconds, work, growth.startup_of(sweep, found.variant)
            )


def draw_time(sweep: Sweep, axes: Axes, room: int) -> None:
    run, problem, lines = sweep.run, sweep.problem, lines_to_show(sweep, lambda m: m.time.median)
    for line in lines.values():
        charts.time_line(axes, problem, [(sweep.place(each.kind), each) for each in line])
    time_outs = [stop for stop in sweep.stops if stop.at_least]
    for stop in time_outs:
        path = [(sweep.place(m.kind), m.time.median) for m in lines.get(stop.variant, [])[-1:]]
        path.append((sweep.place(stop.kind), stop.at_least))
        charts.mark_time_out(axes, problem, stop.variant, path)
    format = sweep.unordered[0].kind.format
    startups = [run.startups.get((problem.name, variant, format), 0) for variant in lines]
    for variant, startup in zip(lines, startups):
        if startup:
            colour = style.look(problem, variant)["color"]
            axes.axhline(startup, color=colour, linestyle=":", linewidth=1, zorder=1)
    if any(startups):
        axes.plot([], [], color=style.GREY, linestyle=":", linewidth=1, label="start-up")
    if run.time_limit and (run.has_programs or time_outs):
        charts.mark_level(
            axes, run.time_limit, f"time limit, {format_seconds(run.time_limit)}", "-."
        )
    axes.margins(y=0.08)
    draw_fitted_times(sweep, lines, axes)
    axes.set_title(wrap(sweep.name, room - 10))
    charts.label_sizes(axes, sweep.axis_name, room)
    charts.label_log_axis(axes.yaxis, time_label(run), format_seconds)


def gains_along(sweep: Sweep) -> dict[str, list[tuple[int, float]]]:
    """Each variant's gains over the baseline, on the inputs on which both were timed."""
    baseline = {each.kind: each for each in sweep.lines.get(sweep.problem.baseline, [])}
    found = {
        variant: [
            (sweep.place(m.kind), m.gain_over(baseline[m.kind]).median)
            for m in line
            if m.kind in baseline
        ]
        for variant, line in sweep.lines.items()
        if variant != sweep.problem.baseline
    }
    return {variant: points for variant, points in found.items() if len(points) > 1}


def draw_gains(sweep: Sweep, axes: Axes, room: int) -> None:
    for variant, points in gains_along(sweep).items():
        axes.loglog(*zip(*points), label=style.plain(variant), **style.look(sweep.problem, variant))
    axes.axhline(1, color=style.GREY, linewidth=1, zorder=1)
    axes.set_title(wrap(sweep.name, room - 10))
    charts.label_sizes(axes, sweep.axis_name, room)
    label = wrap(f"times as fast as {sweep.problem.baseline}", 30)
    charts.label_log_axis(axes.yaxis, label, lambda gain: f"{figures(gain)}×")


def steady_numbers(counted: Counted) -> list[str]:
    """The numbers that stay fixed along the first sweep. Their values were chosen for each
    solver separately."""
    return [symbol for symbol in list(counted.sweeps)[1:] if symbol not in counted.bounds]


def draw_steps(
    problem: Problem, own: list[tuple[growth.Growth, Counted]], axes: Axes, room: int
) -> None:
    fitted = []
    for found, counted in own:
        symbol, at = next(iter(counted.sweeps.items()))
        look = {**style.look(problem, found.variant), "linestyle": ""}
        steady = [f"{n} = {counted.counts[n][at[0]]:,.0f}" for n in steady_numbers(counted)]
        settings = f", with {in_words(steady)}" if steady else ""
        label = style.plain(f"{found.variant}{settings}: {found.name or 'no law'}")
        axes.loglog(counted.counts[symbol][at], counted.steps[at], label=label, **look)
        work = fitted_work(found, {name: each[at] for name, each in counted.counts.items()})
        if work is not None:
            fitted.append((look["color"], counted.counts[symbol][at], counted.steps[at], work))
    for colour, places, steps, work in fitted:
        draw_fitted(axes, colour, places, steps, work, 0)
    others = dict.fromkeys(name for _, each in own for name in steady_numbers(each))
    but = f", but with {in_words(list(others))} as each curve's label says" if others else ""
    axes.set_title(wrap(own[0][0].family + but, room - 10))
    charts.label_sizes(axes, symbol, room)
    charts.label_log_axis(axes.yaxis, "steps", lambda steps: f"{steps:,.0f}")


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
    if is_crowded:
        height = 5.2
    else:
        height = 4.2 if len(sweeps) == 1 else 3.1
    panels = [Panel(sweep.name, height, partial(draw, sweep)) for sweep in sweeps]
    across = 2 if is_crowded or len(sweeps) == 4 else 3
    return [Plot(name, title, caption, panels, across, shares_y=True)] if panels else []


def time_growth(run: Run, problem: Problem) -> list[Plot]:
    sweeps = longer_sweeps(run, problem)
    caption = "Both axes are logarithmic, so a steeper line is a higher power of the size."
    stops = [stop for sweep in sweeps for stop in sweep.stops if not sweep.swept]
    short = group_by((stop for stop in stops if not stop.at_least), lambda stop: stop.variant)
    if short:
        caption += (
            f" Where a line of {code_list(short)} ends early, larger sizes were not tried."
        )
    return plot_of("growth", f"{problem.name}: time against size", caption, sweeps, draw_time)


def gain_growth(run: Run, problem: Problem) -> list[Plot]:
    sweeps = [sweep for sweep in longer_sweeps(run, problem) if gains_along(sweep)]
    sweeps = [sweep for sweep in sweeps if not sweep.swept][: 3 if run.has_programs else 1]
    caption = f"Only on the inputs on which {code(problem.baseline)} was timed too."
    return plot_of("gains", f"{problem.name}: speed-up against size", caption, sweeps, draw_gains)


def step_growth(run: Run, problem: Problem) -> list[Plot]:
    counted = [(each, each.counted) for each in growth.growths(run, problem) if each.counted]
    panels = [
        Panel(family, 4.2, partial(draw_steps, problem, own))
        for family, own in group_by(counted, lambda pair: pair[0].family).items()
    ]
    caption = "Each dot is a count. Dashes show the law or the exponent, where it is near the dots."
    if any(steady_numbers(own) for _, own in counted):
        caption += (
            " The curves are for different inputs, so compare their slopes and not their heights."
        )
    title = f"{problem.name}: steps against size"
    return [Plot("counted", title, caption, panels, across=2)] if panels else []


def memory_growth(run: Run, problem: Problem) -> list[Plot]:
    """On the first family: memory seldom depends on the values."""
    known = [s for s in longer_sweeps(run, problem) if any(m.peak_bytes for m in s.unordered)]
    sweeps = [sweep for sweep in known if sweep.series == known[0].series and not sweep.is_stage]
    sweeps = sweeps if run.has_programs else sweeps[:1]
    whole = "the program" if run.has_programs else "solving one case"
    caption = f"The most memory that {whole} used at any one time."
    return plot_of("memory", f"{problem.name}: memory against size", caption, sweeps, draw_memory)
