"""The plots of one problem. Each function gives none where the run has nothing for it."""

from functools import partial

from matplotlib.axes import Axes

from . import charts, gains, selection, style
from .growth_plots import MOST_IN_A_ROW, gain_growth, memory_growth, step_growth
from .growth_plots import time_growth, time_label
from .layout import Panel, Plot
from .model import FLOOR, PROCESS, SOLVE, Measurement, Problem, Run, TimedFile
from .selection import Inputs
from .units import format_megabytes, format_range, format_seconds, supported_ratio, supported_time


def draw_ranking(run: Run, problem: Problem, inputs: Inputs, axes: Axes, room: int) -> None:
    timed = [each for rivals in inputs.values() for each in rivals.values()]
    groups = selection.group_by(timed, lambda each: each.variant).values()
    rows = sorted(groups, key=lambda own: (-len(own), max(each.time.median for each in own)))
    charts.label_rows(axes, [own[0].variant for own in rows], room)
    for place, own in enumerate(rows):
        times = sorted(each.time.median for each in own)
        axes.plot(times, [place] * len(own), **style.look(problem, own[0].variant))
    notes = [
        format_range((each.time for each in own), supported_time)
        + f", {format_megabytes(max(each.peak_bytes for each in own))}" * run.has_programs
        + f"; timed on {len(own)} of {len(inputs)}" * (len(own) < len(inputs))
        for own in rows
    ]
    charts.note_rows(axes, notes, room)
    charts.label_log_axis(axes.xaxis, time_label(run), format_seconds, room // 16)


def family_panel(run: Run, problem: Problem, inputs: Inputs, title: str) -> Panel:
    count = len(gains.timed_variants(problem, inputs))
    if count > MOST_IN_A_ROW or (run.has_programs and count > 4):
        return Panel(title, 0.9 + 0.34 * count, partial(draw_ranking, run, problem, inputs))
    rows = [(kind.family, list(rivals.values())) for kind, rivals in inputs.items()]
    bounds = [
        (place, stop.variant, stop.at_least)
        for place, kind in enumerate(inputs)
        for stop in selection.stops_of(run, problem)
        if stop.at_least and stop.kind == kind and stop.part in (SOLVE, PROCESS)
    ]
    return charts.dot_panel(problem, rows, time_label(run), bounds, title)


def families(run: Run, problem: Problem) -> list[Plot]:
    plots = []
    sizes = selection.main_sizes(run, problem)
    for format, own in selection.group_by(sizes, lambda inputs: next(iter(inputs)).format).items():
        names = [selection.size_name(run, problem, inputs) for inputs in own]
        panels = [family_panel(run, problem, at, n * (len(own) > 1)) for at, n in zip(own, names)]
        title = f"{problem.name}: each family" + f" at {names[0]}" * (len(own) == 1)
        caption = "Each dot is one solver on one family, and further left is faster."
        caption += " Where a solver has no dot, it was not timed." * any(
            len(rivals) < len(gains.timed_variants(problem, own[0]))
            for at in own
            for rivals in at.values()
        )
        plots.append(Plot("-".join(filter(None, ["families", format])), title, caption, panels, 3))
    return plots


def draw_steps(problem: Problem, ladder: list[Measurement], axes: Axes, room: int) -> None:
    vectorised = {each.variant for each in ladder if each.is_lower_isa}
    names = [f"{m.variant}, {m.isa}" if m.variant in vectorised else m.variant for m in ladder]
    charts.draw_dots(
        axes, problem, [(n, [m]) for n, m in zip(names, ladder)], "time per case", room
    )
    notes = [supported_time(ladder[0].time)] + [
        f"{supported_time(each.time)}, {supported_ratio(each.gain_over(above))} as fast as {name}"
        for each, above, name in zip(ladder[1:], ladder, names)
    ]
    charts.note_rows(axes, notes, room)
    charts.label_log_axis(axes.xaxis, "time per case", format_seconds, room // 16)
    for line in axes.lines:
        line.set_label("")  # the rows are named already


def steps(run: Run, problem: Problem) -> list[Plot]:
    """On the input that was timed at every instruction set, and has the most and slowest steps."""
    whole = [each for each in selection.measurements_of(run, problem) if each.part == SOLVE]
    by_kind = selection.group_by(whole, lambda each: each.kind).values()
    ladders = [ladder for ladder in by_kind if any(each.is_lower_isa for each in ladder)]
    if not ladders:
        return []
    ladder = max(ladders, key=lambda each: (len(each), each[0].time.median))
    kind = ladder[0].kind
    title = f"{problem.name}: what each step buys ({kind.series}, size {kind.size:,})"
    caption = "Each method and instruction set beside the one above it."
    caption += " Of the inputs that were timed so, the first is slowest on this one." * (
        len(ladders) > 1
    )
    panel = Panel("", 0.9 + 0.55 * len(ladder), partial(draw_steps, problem, ladder))
    return [Plot("steps", title, caption, [panel])]


def processes(run: Run, problem: Problem) -> list[Plot]:
    plots = []
    caption = (
        f"From start to exit. {FLOOR} only reads the same file, so it is about the least possible."
    )
    for name, purpose, inputs in (
        ("process", "judge", "the judges' largest inputs"),
        ("targets", "target", "large files"),
    ):
        files = selection.files_of(run, problem, purpose)
        files.sort(key=lambda file: file.kind.size if purpose == "target" else 0)
        if rows := [(file.label, [*file.variants, *file.floors]) for file in files]:
            panel = charts.dot_panel(problem, rows, "time of the whole process")
            plots.append(
                Plot(name, f"{problem.name}: whole processes on {inputs}", caption, [panel])
            )
    return plots


def draw_scale(problem: Problem, files: list[TimedFile], part: str, axes: Axes, room: int) -> None:
    by_series = selection.group_by(files, lambda file: file.kind.series)
    for index, (series, own) in enumerate(by_series.items()):
        entries = [(file.kind.size, each) for file in own for each in file.variants]
        for variant, points in selection.group_by(entries, lambda pair: pair[1].variant).items():
            look = {
                "label": style.plain(f"{variant} on {series}"),
                "linestyle": "--" if index else "-",
            }
            sizes, peaks = zip(
                *[(size, max(each.peak_bytes, 1) / 2**20) for size, each in points]
            )
            if part == "time":
                charts.time_line(axes, problem, points, **look)
            else:
                axes.loglog(sizes, peaks, **{**style.look(problem, variant), **look})
    if part == "time":
        charts.label_log_axis(axes.yaxis, "time of the whole process", format_seconds)
    else:
        charts.label_log_axis(axes.yaxis, "peak memory", lambda mb: format_megabytes(mb * 2**20))
    charts.label_sizes(axes, f"size ({problem.size_meaning})", room)


def scale(run: Run, problem: Problem) -> list[Plot]:
    files = selection.files_of(run, problem, "growth")
    panels = [Panel(p, 3.4, partial(draw_scale, problem, files, p)) for p in ("time", "memory")]
    caption = "Whole processes, on inputs larger than any judge sends."
    caption += "".join(
        f" {stop.variant} stops at size {stop.kind.size:,} ({stop.reason})."
        for stop in selection.stops_of(run, problem)
        if stop.part == "file" and any(file.kind == stop.kind for file in files)
    )
    title = f"{problem.name}: far past the usual size"
    return [Plot("scale", title, caption, panels, across=2)] * bool(files)


def plots_of(run: Run, problem: Problem) -> list[Plot]:
    """The first two are on the first page."""
    makers = families, time_growth, gain_growth, step_growth, memory_growth, steps, processes, scale
    return [plot for make in makers for plot in make(run, problem)]
