"""The plots of one problem. Each function gives none where the run has nothing for it."""

from functools import partial

from matplotlib.axes import Axes

from . import charts, selection, style
from .growth_plots import MOST_IN_A_ROW, gain_growth, memory_growth, step_growth
from .growth_plots import time_growth, time_label
from .layout import Panel, Plot
from .model import FLOOR, PROCESS, SOLVE, Measurement, Problem, Run, TimedFile
from .names import code
from .summary import Size, summary_of
from .units import brief_ratio, brief_time, format_megabytes, format_seconds, from_to


def draw_ranking(run: Run, problem: Problem, size: Size, axes: Axes, room: int) -> None:
    """A row for each solver, the best first."""
    timed = [
        (own, own.quickest.time, own.slowest.time)
        for own in size.standings.values()
        if own.quickest and own.slowest
    ]
    timed.sort(key=lambda row: (-row[0].timed_count, row[2]))
    charts.label_rows(axes, [own.name for own, _, _ in timed], room)
    notes = []
    for place, (own, least, most) in enumerate(timed):
        times = sorted(at[own.name].time.median for at in size.inputs.values() if own.name in at)
        axes.plot(times, [place] * len(times), **style.look(problem, own.name))
        note = from_to(brief_time(least), brief_time(most))
        if run.has_programs:
            note += f", {format_megabytes(own.peak_bytes)}"
        if own.timed_count < len(size.inputs):
            note += f"; timed on {own.timed_count} of {len(size.inputs)}"
        notes.append(note)
    charts.note_rows(axes, notes, room)
    charts.label_log_axis(axes.xaxis, time_label(run), format_seconds, room // 16)


def family_panel(run: Run, problem: Problem, size: Size, title: str) -> Panel:
    count = len(size.timed_names)
    if count > MOST_IN_A_ROW or (run.has_programs and count > 4):
        return Panel(title, 0.9 + 0.34 * count, partial(draw_ranking, run, problem, size))
    rows = [(kind.family, list(rivals.values())) for kind, rivals in size.inputs.items()]
    bounds = [
        (place, stop.variant, stop.at_least)
        for place, kind in enumerate(size.inputs)
        for stop in selection.stops_of(run, problem)
        if stop.at_least and stop.kind == kind and stop.part in (SOLVE, PROCESS)
    ]
    return charts.dot_panel(problem, rows, time_label(run), bounds, title)


def families(run: Run, problem: Problem) -> list[Plot]:
    plots = []
    main_sizes = summary_of(run, problem).main_sizes
    for format, sizes in selection.group_by(main_sizes, lambda size: size.featured.format).items():
        is_alone = len(sizes) == 1
        panels = [family_panel(run, problem, own, "" if is_alone else own.name) for own in sizes]
        title = f"{problem.name}: each family" + (f" at {sizes[0].name}" if is_alone else "")
        caption = "Each dot is one solver on one family, and further left is faster."
        if any(s.timed_count < len(size.inputs) for size in sizes for s in size.standings.values()):
            caption += " Where a solver has no dot, it was not timed."
        plots.append(Plot("-".join(filter(None, ["families", format])), title, caption, panels, 3))
    return plots


def draw_ladder(problem: Problem, ladder: list[Measurement], axes: Axes, room: int) -> None:
    vectorised = {each.variant for each in ladder if each.is_lower_isa}
    names = [f"{m.variant}, {m.isa}" if m.variant in vectorised else m.variant for m in ladder]
    charts.draw_dots(
        axes, problem, [(n, [m]) for n, m in zip(names, ladder)], "time per case", room
    )
    notes = [brief_time(ladder[0].time)] + [
        f"{brief_time(each.time)}, {brief_ratio(each.gain_over(above))}"
        for each, above in zip(ladder[1:], ladder)
    ]
    charts.note_rows(axes, notes, room)
    charts.label_log_axis(axes.xaxis, "time per case", format_seconds, room // 16)
    for line in axes.lines:
        line.set_label("")  # the rows are named already


def improvements(run: Run, problem: Problem) -> list[Plot]:
    """Plots the gain from each variant and instruction set, on the input that was timed with
    every instruction set. If there are several such inputs, the largest is used, since wide
    vectors matter most there."""
    whole = [each for each in selection.measurements_of(run, problem) if each.part == SOLVE]
    by_kind = selection.group_by(whole, lambda each: each.kind).values()
    ladders = [ladder for ladder in by_kind if any(each.is_lower_isa for each in ladder)]
    if not ladders:
        return []
    ladder = max(ladders, key=lambda each: (each[0].kind.size, each[0].time.median))
    kind = ladder[0].kind
    title = f"{problem.name}: gain over the row above ({kind.series}, size {kind.size:,})"
    caption = "Each row is a variant with one instruction set. Its gain is over the row above it."
    panel = Panel("", 0.9 + 0.55 * len(ladder), partial(draw_ladder, problem, ladder))
    return [Plot("steps", title, caption, [panel])]


def processes(run: Run, problem: Problem) -> list[Plot]:
    plots = []
    caption = (
        f"Each time runs from the program's start to its exit. {code(FLOOR)} only counts the lines"
        " of the same file, and is there for scale."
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
        f" {code(stop.variant)} stops at size {stop.kind.size:,} ({stop.reason})."
        for stop in selection.stops_of(run, problem)
        if stop.part == "file" and any(file.kind == stop.kind for file in files)
    )
    title = f"{problem.name}: far past the usual size"
    return [Plot("scale", title, caption, panels, across=2)] if files else []


def plots_of(run: Run, problem: Problem) -> list[Plot]:
    """All of a problem's plots. The first two go on the report's first page."""
    makers = [families, time_growth, gain_growth, step_growth, memory_growth]
    makers += [improvements, processes, scale]
    return [plot for make in makers for plot in make(run, problem)]
