"""The report's detailed tables, as text that either page can lay out."""

from typing import NamedTuple

from . import growth, selection
from .estimates import Estimate
from .model import FLOOR, PROCESS, SOLVE, WORD_FLOOR, Problem, Run, Stop, Timed, TimedFile
from .names import code
from .summary import summary_of
from .units import (
    brief_ratio,
    figures,
    format_megabytes,
    format_seconds,
    supported_ratio,
    time_unit,
)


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


def time_cells(timed: Timed) -> list[str]:
    time = timed.time
    scale, unit = time_unit(time.median)
    interval = f"{figures(time.low / scale)}–{figures(time.high / scale)} {unit}"
    interval = interval if len(timed.seconds) > 1 else "none"
    return [format_seconds(time.median), interval]


def stop_place(stop: Stop) -> str:
    parts = {SOLVE: "", PROCESS: "", "file": " (whole process)"}
    part = parts.get(stop.part, f" ({stop.part} alone)")
    return f"{stop.kind.series}, size {stop.kind.size:,}{part}"


def family_table(run: Run, problem: Problem) -> Table:
    timed = {each.kind.family for each in selection.measurements_of(run, problem)}
    timed |= {file.kind.family for file in run.files if file.problem == problem.name}
    rows = [[code(name), reason] for name, reason in problem.families.items() if name in timed]
    return Table("Families", "", ["Family", "What its inputs are"], rows)


def growth_table(run: Run, problem: Problem) -> Table:
    costs = {each.name: "" if each.is_program else each.cost for each in problem.variants}
    rows = [
        [code(each.variant), costs[each.variant], code(each.family), each.text, each.why]
        + [growth.memory_text(run, problem, each)]
        for each in growth.growths(run, problem)
    ]
    note = "Each row is what the inputs of one family showed."
    if any(costs.values()):
        note += " The stated cost is the variant's own bound, for the worst input of all."
    columns = [
        "Variant",
        "Stated cost",
        "Family",
        "Growth",
        "Where the work is, on the largest input that was counted",
        "Memory",
    ]
    return without_empty_columns(Table("Growth", f"{note} {problem.symbols}", columns, rows))


def over_families(ratios: dict[str, Estimate]) -> str:
    """The smallest and the largest ratio as text, each with its family."""
    ordered = sorted(ratios, key=lambda family: ratios[family])
    ends = dict.fromkeys(ordered[:1] + ordered[-1:])
    return " to ".join(f"{brief_ratio(ratios[family])} on {code(family)}" for family in ends)


def target_row(files: list[TimedFile], families: list[str]) -> list[str]:
    """One size and setting over several families, for the last variant on each file."""
    first = min(files, key=lambda file: families.index(file.kind.family))
    by_family = {file.kind.family: file for file in files}
    to_floor = {name: f.floors[-1].gain_over(f.variants[-1]) for name, f in by_family.items()}
    rivals = {name: f.variants for name, f in by_family.items() if len(f.variants) > 1}
    gain = over_families({n: v[-1].gain_over(v[0]) for n, v in rivals.items()})
    slowest = max(files, key=lambda file: file.variants[-1].time.median)
    spread = slowest.variants[-1].time.median / first.variants[-1].time.median
    cases = f", {first.cases} cases" if first.cases > 1 else ""
    return [
        f"{code(first.variants[-1].variant)}, size {first.kind.size:,}{cases}"
        f" {first.kind.settings}",
        ", ".join(map(code, by_family)) if len(files) < 6 else f"{len(files)} families",
        f"{over_families(to_floor)} ({code(first.floors[-1].variant)})",
        gain and f"over {code(next(iter(rivals.values()))[0].variant)}: {gain}",
        f"{code(slowest.kind.family)}: {figures(spread, 2)}× that on {code(first.kind.family)}"
        * (slowest is not first),
    ]


def target_table(run: Run, problem: Problem) -> Table:
    files = selection.files_of(run, problem, "target")
    groups = selection.group_by(files, lambda f: (f.kind.size, f.kind.settings, f.cases))
    note = (
        "These are whole processes. Two ratios in a cell are the least and the most."
        f" {code(FLOOR)} counts a file's lines, and {code(WORD_FLOOR)} its words, which is closer"
        " to reading many numbers."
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
    for each in selection.measurements_of(run, problem):
        reference, ratio, _ = summary_of(run, problem).figures[each]
        gain = f"{supported_ratio(ratio)} {reference.variant}"
        rows.append(
            [each.kind.series, f"{each.kind.size:,}", each.name, *time_cells(each)]
            + [str(len(each.seconds)), "" if each is reference else gain]
            + [format_megabytes(each.peak_bytes)] * run.has_programs
        )
    columns = ["Family", "Size", "Variant", "Median", "95% interval", "Samples", "Speed"]
    title = "Whole process, per run" if run.has_programs else "Solving only, per case"
    return Table(title, "", columns + ["Peak memory"] * run.has_programs, rows, is_long=True)


def file_table(run: Run, problem: Problem) -> Table:
    rows = [
        [file.label if each is file.floors[0] else "", each.variant, *time_cells(each)]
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
