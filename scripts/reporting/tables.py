"""The report's tables, as text that either page can lay out."""

from typing import NamedTuple, Optional

from . import gains, growth, selection
from .estimates import Estimate, typical
from .model import PROCESS, SOLVE, Problem, Run, Stop, TimedFile
from .selection import Inputs
from .units import (
    figures,
    format_megabytes,
    format_seconds,
    supported_ratio,
    supported_time,
    time_unit,
)
from .worst_cases import worst_cases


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
    return [format_seconds(time.median), interval]


def stop_place(stop: Stop) -> str:
    parts = {SOLVE: "", PROCESS: "", "file": " (whole process)"}
    part = parts.get(stop.part, f" ({stop.part} alone)")
    return f"{stop.kind.series}, size {stop.kind.size:,}{part}"


def worst_overview(run: Run, problem: Problem, inputs: Inputs) -> Table:
    cases, found = worst_cases(run, problem, inputs), growth.steepest(run, problem)
    best, summaries = next(iter(cases)), {each.name: each.summary for each in problem.variants}
    rows = []
    for name, worst in cases.items():
        own = [rivals[name] for rivals in inputs.values() if name in rivals]
        peak = max((each.peak_bytes for each in own), default=0)
        rows.append(
            [
                name,
                summaries[name],
                worst.text,
                worst.kind.family,
                worst.beside(best) * (name != best),
            ]
            + [supported_time(min(each.time for each in own)) if own and len(inputs) > 1 else ""]
            + [f"{len(own)} of {len(inputs)}" * (len(own) < len(inputs))]
            + [format_megabytes(peak) * bool(peak), found[name].text if name in found else ""]
        )
    columns = ["Variant", "What it is", "Worst time", "On", f"Time beside {best}'s there"]
    columns += ["Best time", "Families timed", "Memory", "Growth"]
    families = f"{len(inputs)} families" if len(inputs) > 1 else next(iter(inputs)).family
    title = f"At {selection.size_name(run, problem, inputs)}, on {families}"
    return without_empty_columns(Table(title, "", columns, rows))


def size_cell(inputs: Inputs, variant: str, baseline: str) -> str:
    """A median over some of the families could not be set beside one over all of them."""
    own = [rivals[variant] for rivals in inputs.values() if variant in rivals]
    if len(own) < len(inputs):
        return f"on only {len(own)} of {len(inputs)} families" if own else "not timed"
    found = gains.gains(inputs, variant, baseline) if variant != baseline else []
    gain = f", {supported_ratio(typical(found))}" if len(found) == len(inputs) else ""
    return supported_time(typical(each.time for each in own)) + gain


def pace_cells(pace: Optional[growth.Pace]) -> list[str]:
    return [figures(pace.steps, 2), figures(pace.seconds_per_step * 1e9, 2)] if pace else ["", ""]


def overview(run: Run, problem: Problem) -> Table:
    sizes, found = selection.main_sizes(run, problem), growth.steepest(run, problem)
    baselines = [gains.common_baseline(problem, inputs) for inputs in sizes]
    timed = {each.variant for each in selection.measurements_of(run, problem)}
    rows = []
    for variant in (each for each in problem.variants if each.name in timed):
        own = found.get(variant.name)
        pace = growth.pace_of(run, problem, own) if own else None
        rows.append(
            [variant.name, variant.summary]
            + [size_cell(inputs, variant.name, base) for inputs, base in zip(sizes, baselines)]
            + [own.text if own else "", *pace_cells(pace)]
        )
    note = "Times per case and gains are those of the median family."
    counted = [
        each.counted.timed[0] for each in found.values() if each.counted and each.counted.timed
    ]
    for inputs in (inputs for inputs in sizes if counted and counted[0] in inputs):
        note += (
            f" Growth and steps are counted on {counted[0].family}, the steps at"
            f" {selection.size_name(run, problem, inputs)}. Fewer steps are the method's gain, and"
            " less time for each is the machine's."
        )
    columns = ["Variant", "What it is"] + [
        f"{selection.size_name(run, problem, inputs)}: time, gain over {baseline}"
        for inputs, baseline in zip(sizes, baselines)
    ]
    columns += ["Growth", "Steps per case", "ns per step"]
    return without_empty_columns(Table("The variants", f"{note} {problem.symbols}", columns, rows))


def overviews(run: Run, problem: Problem) -> list[Table]:
    if not run.has_programs:
        return [overview(run, problem)]
    return [worst_overview(run, problem, inputs) for inputs in selection.main_sizes(run, problem)]


def family_table(run: Run, problem: Problem) -> Table:
    timed = {each.kind.family for each in selection.measurements_of(run, problem)}
    timed |= {file.kind.family for file in run.files if file.problem == problem.name}
    rows = [[name, reason] for name, reason in problem.families.items() if name in timed]
    return Table("Families", "", ["Family", "What its inputs are"], rows)


def growth_table(run: Run, problem: Problem) -> Table:
    costs = {each.name: "" if each.is_program else each.cost for each in problem.variants}
    rows = [
        [each.variant, costs[each.variant], each.family, each.text, each.why]
        + [growth.memory_text(run, problem, each)]
        for each in growth.growths(run, problem)
    ]
    note = "A stated cost is a bound for the worst input; the rest is what this family showed."
    columns = [
        "Variant",
        "Stated cost",
        "Family",
        "Growth",
        "Where, on the largest input",
        "Memory",
    ]
    return without_empty_columns(Table("Growth", f"{note} {problem.symbols}", columns, rows))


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
    return without_empty_columns(Table("The fastest variant on large files", note, columns, rows))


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
