"""The report's plots. Each function gives None where the run has nothing for it."""

import re
from dataclasses import dataclass
from typing import Optional

from matplotlib.figure import Figure

from . import charts, selection, style
from .model import WHOLE_SOLVE, Measurement, Problem, Run
from .units import format_megabytes, format_ratio, format_seconds, time_unit

PANELS_ACROSS = 3


@dataclass(frozen=True)
class Plot:
    name: str
    problem: Optional[str]
    title: str
    svg: bytes
    png: bytes


def growth(run: Run, problem: Problem) -> Optional[Figure]:
    sweeps = selection.sweeps(run, problem)
    if not sweeps:
        return None
    across, down = min(len(sweeps), PANELS_ACROSS), -(-len(sweeps) // PANELS_ACROSS)
    title = f"{problem.name}: time against size"
    figure = style.new_figure(max(7, 3.6 * across), 0.9 + 3.1 * down, title)
    panels = figure.subplots(down, across, sharey=True, squeeze=False).flatten()
    for axes, ((series, part), sweep) in zip(panels, sweeps.items()):
        for own in selection.group_by(sweep, lambda each: each.variant).values():
            charts.time_line(axes, problem, [(each.kind.size, each) for each in own])
        axes.set_title(series if part == WHOLE_SOLVE else f"{series}: {part} alone")
        charts.label_sizes(axes, problem, [each.kind.size for each in sweep])
    for axes in panels[::across]:
        charts.label_log_axis(axes.yaxis, "time per case", format_seconds)
    for axes in panels[len(sweeps) :]:
        axes.remove()
    charts.add_legend(figure)
    return figure


def families(run: Run, problem: Problem) -> Optional[Figure]:
    inputs = selection.main_size(run, problem)
    if not inputs:
        return None
    title = f"{problem.name}: each family at size {next(iter(inputs)).size:,}"
    rows = [(kind.series, rivals) for kind, rivals in inputs.items()]
    return charts.dot_chart(title, problem, rows, "time per case")


def races(run: Run, problem: Problem, purpose: str, title: str) -> Optional[Figure]:
    found = selection.races_of(run, problem, purpose)
    found.sort(key=lambda race: race.kind.size if purpose == "target" else 0)
    rows = [(race.label, [*race.contenders, race.floor]) for race in found]
    if not rows:
        return None
    return charts.dot_chart(f"{problem.name}: {title}", problem, rows, "time of the whole process")


def process(run: Run, problem: Problem) -> Optional[Figure]:
    return races(run, problem, "judge", "whole processes on the judges' largest inputs")


def targets(run: Run, problem: Problem) -> Optional[Figure]:
    return races(run, problem, "target", "whole processes on the speed targets")


def steps(run: Run, problem: Problem) -> Optional[Figure]:
    """On the input that was timed at every instruction set and has the slowest first step."""
    whole = [each for each in selection.measurements_of(run, problem) if each.part == WHOLE_SOLVE]
    ladders = [
        ladder
        for ladder in selection.group_by(whole, lambda each: each.kind).values()
        if any(each.is_lower_isa for each in ladder)
    ]
    if not ladders:
        return None
    ladder = max(ladders, key=lambda each: each[0].time.median)
    kind, vectorised = ladder[0].kind, {each.variant for each in ladder if each.is_lower_isa}
    rows = [
        (f"{m.variant}, {m.isa}" if m.variant in vectorised else m.variant, [m]) for m in ladder
    ]
    title = f"{problem.name}: what each step buys ({kind.series}, size {kind.size:,})"
    figure = charts.dot_chart(title, problem, rows, "time per case")
    axes = figure.axes[0]
    for place, each in enumerate(ladder):
        text = format_seconds(each.time.median)
        if place > 0:
            text += f", {format_ratio(ladder[place - 1].time.median / each.time.median)} as fast"
        axes.annotate(
            text, (each.time.high, place), xytext=(10, 0), textcoords="offset points", va="center"
        )
    axes.set_xlim(right=axes.get_xlim()[1] * 2)
    axes.grid(axis="y", visible=False)
    return figure


def scale(run: Run, problem: Problem) -> Optional[Figure]:
    found = selection.races_of(run, problem, "growth")
    if not found:
        return None
    figure = style.new_figure(9, 4.2, f"{problem.name}: far past the usual size")
    time, memory = figure.subplots(1, 2)
    by_series = selection.group_by(found, lambda race: race.kind.series)
    for index, (series, own) in enumerate(by_series.items()):
        entries = [(race.kind.size, each) for race in own for each in race.contenders]
        for variant, points in selection.group_by(entries, lambda pair: pair[1].variant).items():
            dashes = "--" if index else "-"
            charts.time_line(
                time, problem, points, label=f"{variant} on {series}", linestyle=dashes
            )
            sizes, peaks = zip(
                *[(size, max(each.peak_bytes, 1) / 2**20) for size, each in points]
            )
            memory.loglog(sizes, peaks, linestyle=dashes, **style.look(problem, variant))
    charts.label_log_axis(time.yaxis, "time of the whole process", format_seconds)
    charts.label_log_axis(
        memory.yaxis, "peak memory", lambda value: format_megabytes(value * 2**20)
    )
    for axes in (time, memory):
        charts.label_sizes(axes, problem, [race.kind.size for race in found])
    charts.add_legend(figure)
    return figure


def headline_pairs(run: Run) -> list[tuple[Problem, str, Measurement, Measurement]]:
    pairs = []
    for problem in run.problems:
        if wanted := problem.headline:
            timed = {m.variant: m for m in selection.solves(run, problem).get(wanted.kind, [])}
            if wanted.slow in timed and wanted.fast in timed:
                pairs.append((problem, wanted.caption, timed[wanted.slow], timed[wanted.fast]))
    return pairs


def headline(run: Run) -> Optional[Figure]:
    pairs = headline_pairs(run)
    if not pairs:
        return None
    figure = style.new_figure(12.8, 7.2, "The same answers, a better method")
    figure.texts[0].set_fontsize(26)
    figure.get_layout_engine().set(w_pad=0.25, h_pad=0.15)
    panels = figure.subplots(1, len(pairs), squeeze=False)[0]
    for axes, (problem, caption, slow, fast) in zip(panels, pairs):
        unit, unit_name = time_unit(slow.time.median)
        heights = [each.time.median / unit for each in (slow, fast)]
        colours = [style.look(problem, each.variant)["color"] for each in (slow, fast)]
        bars = axes.bar([slow.variant, fast.variant], heights, color=colours, width=0.6)
        labels = [format_seconds(each.time.median) for each in (slow, fast)]
        axes.bar_label(bars, labels, padding=5, fontsize=18)
        axes.annotate(
            f"{format_ratio(heights[0] / heights[1])}\nas fast",
            (1, heights[1]),
            xytext=(0, 50),
            textcoords="offset points",
            ha="center",
            fontsize=32,
            weight="bold",
            color=colours[1],
        )
        axes.set_title(f"{caption}\nfamily: {slow.kind.family}", fontsize=17, pad=12)
        axes.set_ylabel(f"time per case ({unit_name})", fontsize=15)
        axes.set_ylim(0, 1.12 * max(heights))
        axes.tick_params(axis="x", labelsize=20)
        axes.tick_params(axis="y", labelsize=13)
        axes.grid(axis="x", visible=False)
    return figure


def finish(name: str, problem: Optional[str], figure: Figure) -> Plot:
    png = style.render(figure, "png")
    figure.set_layout_engine("none")  # it is laid out now, and that is the slow part
    file_name = re.sub(r"[^\w-]", "_", name, flags=re.ASCII)
    return Plot(file_name, problem, figure.texts[0].get_text(), style.render(figure, "svg"), png)


def draw_all(run: Run) -> list[Plot]:
    plots = [finish("headline", None, figure)] if (figure := headline(run)) else []
    for problem in selection.timed_problems(run):
        for draw in (growth, families, steps, process, targets, scale):
            if figure := draw(run, problem):
                plots.append(finish(f"{problem.name}-{draw.__name__}", problem.name, figure))
    return plots
