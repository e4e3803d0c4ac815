"""The report's tables, as text that either page can lay out."""

from typing import NamedTuple

from . import gains, growth, selection
from .estimates import Estimate, typical
from .findings import where
from .model import PROCESS, SOLVE, Problem, Run, Stop, TimedFile
from .selection import Inputs
from .units import (
    figures,
    format_megabytes,
    format_range,
    format_seconds,
    supported_ratio,
    supported_time,
    time_unit,
)
from .worst_cases import Worst, worst_cases


class Table(NamedTuple):
    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    is_long: bool = False


def without_empty_columns(table: Table) -> Table:
    used = [index for index in range(len(table.columns)) if any(row[index] for row in table.rows)]
    return table._replace(
        columns=[table.columns[index] for index in used],
        rows=[[row[index] for index in used] for row in table.rows],
    )


def time_cells(time: Estimate) -> list[str]:
    scale, unit = time_unit(time.median)
    interval = f"{figures(time.low / scale)}–{figures(time.high / scale)} {unit}"
    interval = interval if time.count > 1 else "none"
    return [format_seconds(time.median), interval + " (unstable)" * time.is_unstable]


def stop_place(stop: Stop) -> str:
    parts = {SOLVE: "", PROCESS: "", "file": " (whole process)"}
    part = parts.get(stop.part, f" ({stop.part} alone)")
    return f"{stop.kind.series}, size {stop.kind.size:,}{part}"


def overview_title(inputs: Inputs) -> str:
    families = f"{len(inputs)} families" if len(inputs) > 1 else next(iter(inputs)).family
    return f"At {where(inputs)}, on {families}"


def worst_overview(problem: Problem, inputs: Inputs, cases: dict[str, Worst]) -> Table:
    best, summaries = next(iter(cases)), {each.name: each.summary for each in problem.variants}
    rows = []
    for name, worst in cases.items():
        own = [rivals[name] for rivals in inputs.values() if name in rivals]
        peak = max((each.peak_bytes for each in own), default=0)
        rows.append(
            [name, summaries[name], worst.text, worst.family]
            + [supported_time(min(each.time for each in own)) if own and len(inputs) > 1 else ""]
            + [format_megabytes(peak) * bool(peak), worst.beside(cases[best]) * (name != best)]
        )
    columns = ["Variant", "What it is", "Worst time", "On", "Best time", "Memory"]
    columns.append(f"Worst time beside {best}'s")
    return without_empty_columns(Table(overview_title(inputs), "", columns, rows))


def overview(run: Run, problem: Problem, inputs: Inputs) -> Table:
    cases = worst_cases(run, problem, inputs)
    if run.has_programs:
        return worst_overview(problem, inputs, cases)
    baseline, format = gains.common_baseline(problem, inputs), next(iter(inputs)).format
    stops = [s for s in selection.stops_of(run, problem) if s.part in (SOLVE, PROCESS)]
    rows = []
    for variant in problem.variants:
        own = [rivals[variant.name] for rivals in inputs.values() if variant.name in rivals]
        found = gains.gains(inputs, variant.name, baseline) if variant.name != baseline else []
        stopped = [s for s in stops if s.variant == variant.name and s.kind.format == format]
        if own:
            time = format_range((each.time for each in own), supported_time)
            time += f" (on {len(own)} of them)" * (len(own) < len(inputs))
            peak = max(each.peak_bytes for each in own)
            more = [format_megabytes(peak) if peak else "", found and gains.describe_gains(found)]
            worst, base = cases[variant.name], cases.get(baseline)
            if not worst.timed and base and base.timed:
                time += f"; {worst.text} on {worst.family}"
                more[1] = f"at worst {base.beside(worst)}"
            rows.append([variant.name, variant.summary, time, *(cell or "" for cell in more)])
        elif stopped:
            first = min(stop.kind.size for stop in stopped)
            rows.append([variant.name, variant.summary, f"stopped at size {first:,}", "", ""])
    columns = ["Variant", "What it is", "Time per case", "Memory", f"Speed beside {baseline}"]
    return without_empty_columns(Table(overview_title(inputs), "", columns, rows))


def overviews(run: Run, problem: Problem) -> list[Table]:
    return [overview(run, problem, inputs) for inputs in selection.main_sizes(run, problem)]


def family_table(run: Run, problem: Problem) -> Table:
    timed = {each.kind.family for each in selection.measurements_of(run, problem)}
    timed |= {file.kind.family for file in run.files if file.problem == problem.name}
    rows = [[name, reason] for name, reason in problem.families.items() if name in timed]
    return Table("Families", "", ["Family", "What its inputs are"], rows)


def growth_table(run: Run, problem: Problem) -> Table:
    lack = "too few sizes" + " that take longer than starting up" * run.has_programs
    found = growth.growths(run, problem)
    rows = [
        [variant.name, "" if variant.is_program else variant.cost, each.sweeps[0].series]
        + [growth.law_text(each.time) if each.time else lack]
        + [
            str(each.memory or ("no growth" if each.is_memory_flat else "")),
            growth.reach(each, run.time_limit),
        ]
        for variant in problem.variants
        for each in found
        if each.variant == variant.name
    ]
    note = "Where two laws are named, the measurements cannot tell them apart."
    note += f" The start-up is left out. {problem.symbols}"
    columns = ["Variant", "Stated cost", "Family", "Time", "Memory", growth.reach_heading(run)]
    return without_empty_columns(Table("Growth", note, columns, rows))


def over_families(ratios: dict[str, Estimate], worst_is_high: bool = True) -> str:
    if len(ratios) < 2:
        return "".join(f"{supported_ratio(ratio)} on {name}" for name, ratio in ratios.items())
    worst = (max if worst_is_high else min)(ratios, key=lambda family: ratios[family])
    middle = typical(ratios.values())
    return f"{supported_ratio(middle)}; {supported_ratio(ratios[worst])} on {worst}"


def target_row(files: list[TimedFile], families: list[str]) -> list[str]:
    """One size and setting over several families, for the last variant on each file."""
    first = min(files, key=lambda file: families.index(file.kind.family))
    by_family = {file.kind.family: file for file in files}
    to_floor = {name: f.floors[-1].gain_over(f.variants[-1]) for name, f in by_family.items()}
    rivals = {name: f.variants for name, f in by_family.items() if len(f.variants) > 1}
    gain = over_families({n: v[-1].gain_over(v[0]) for n, v in rivals.items()}, worst_is_high=False)
    slowest = max(files, key=lambda file: file.variants[-1].time.median)
    spread = slowest.variants[-1].time.median / first.variants[-1].time.median
    cases = f", {first.cases} cases" if first.cases > 1 else ""
    return [
        f"{first.variants[-1].variant}, size {first.kind.size:,}{cases} {first.kind.settings}",
        ", ".join(by_family) if len(files) < 6 else f"{len(files)} families",
        f"{over_families(to_floor)} ({first.floors[-1].variant})",
        gain and f"over {next(iter(rivals.values()))[0].variant}: {gain}",
        f"{slowest.kind.family}: {figures(spread, 2)}× {first.kind.family}"
        * (slowest is not first),
    ]


def target_table(run: Run, problem: Problem) -> Table:
    files = selection.files_of(run, problem, "target")
    groups = selection.group_by(files, lambda f: (f.kind.size, f.kind.settings, f.cases))
    note = (
        "Whole processes. Two ratios in a cell are the median over the families and the worst."
        " The last column compares files that were timed one after the other, so it is rough."
    )
    columns = ["Work", "Families", "Time over wc", "Gain", "Slowest family"]
    families = [*problem.families, *(file.kind.family for file in files)]
    rows = [target_row(group, families) for group in groups.values()]
    return without_empty_columns(Table("Speed targets", note, columns, rows))


def stop_table(run: Run, problem: Problem) -> Table:
    groups = selection.group_by(selection.stops_of(run, problem), lambda s: (s.variant, s.reason))
    rows = [
        [variant, "; ".join(map(stop_place, stops)), reason]
        for (variant, reason), stops in groups.items()
    ]
    columns = ["Variant", "First input not timed", "Why"]
    return Table("Where variants stopped", "", columns, sorted(rows), is_long=True)


def measurement_table(run: Run, problem: Problem) -> Table:
    rows = []
    for each, reference in selection.side_by_side(run, problem):
        gain = f"{supported_ratio(each.gain_over(reference))} {reference.variant}"
        rows.append(
            [each.kind.series, f"{each.kind.size:,}", each.name, *time_cells(each.time)]
            + [str(each.time.count), "" if each is reference else gain]
            + [format_megabytes(each.peak_bytes)] * run.has_programs
        )
    columns = ["Family", "Size", "Variant", "Median", "95% interval", "Samples", "Speed"]
    title = "Whole process, per run" if run.has_programs else "Solving only, per case"
    return Table(title, "", columns + ["Peak memory"] * run.has_programs, rows, is_long=True)


def file_table(run: Run, problem: Problem) -> Table:
    rows = [
        [file.label if each is file.floors[0] else "", each.variant, *time_cells(each.time)]
        + [supported_ratio(file.floors[0].gain_over(each)), format_megabytes(each.peak_bytes)]
        for file in run.files
        if file.problem == problem.name
        for each in (*file.floors, *file.variants)
    ]
    columns = ["Input", "Command", "Median", "95% interval", "Over wc -l", "Peak memory"]
    return Table("Whole process, per file", "", columns, rows, is_long=True)


def tables(run: Run, problem: Problem) -> list[Table]:
    makers = (family_table, growth_table, target_table, measurement_table, file_table, stop_table)
    return [table for make in makers if (table := make(run, problem)).rows]
