"""The report's tables, as text that either page can lay out."""

from typing import NamedTuple

import numpy as np

from . import selection
from .estimates import Estimate, growth_exponent
from .model import WHOLE_SOLVE, Problem, Race, Run
from .units import format_megabytes, format_ratio, format_seconds, three_figures, time_unit

# Small sizes show fixed costs rather than growth, so only the largest few are fitted.
SIZES_FITTED = 4


class Table(NamedTuple):
    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    is_long: bool = False


def time_cells(time: Estimate) -> list[str]:
    scale, unit = time_unit(time.median)
    interval = f"{three_figures(time.low / scale)}–{three_figures(time.high / scale)} {unit}"
    return [format_seconds(time.median), interval + " (unstable)" * time.is_unstable]


def growth_table(run: Run, problem: Problem) -> Table:
    rows = []
    for variant in problem.variants:
        fits = []
        for (series, part), sweep in selection.sweeps(run, problem).items():
            own = [each for each in sweep if each.variant == variant.name][-SIZES_FITTED:]
            if len(own) >= 3 and part == WHOLE_SOLVE:
                sizes = [each.kind.size for each in own]
                exponent = growth_exponent(sizes, [each.time.median for each in own])
                fits.append(f"{exponent:.1f} on {series} ({sizes[0]:,}–{sizes[-1]:,})")
        if any(each.variant == variant.name for each in selection.measurements_of(run, problem)):
            rows.append([variant.name, variant.cost, "; ".join(fits) or "too few sizes"])
    note = f"The exponent is k in time = c × size^k, over the sizes shown. {problem.symbols}"
    return Table("Growth", note, ["Variant", "Stated cost", "Fitted exponent"], rows)


def spread_over_families(ratios: dict[str, float], worst_is_high: bool = True) -> str:
    if not ratios:
        return ""
    worst = (max if worst_is_high else min)(ratios, key=lambda family: ratios[family])
    median = float(np.median(list(ratios.values())))
    return f"{format_ratio(median)}; {format_ratio(ratios[worst])} on {worst}"


def target_row(races: list[Race], all_races: list[Race]) -> list[str]:
    """One size and setting over several families, for the last variant of each race."""
    first = races[0]
    to_floor, gains, growths = {}, {}, {}
    for race in races:
        family, time = race.kind.family, race.contenders[-1].time.median
        to_floor[family] = time / race.floor.time.median
        if len(race.contenders) > 1:
            gains[family] = race.contenders[0].time.median / time
        for other in all_races:
            alike = other.kind.series == race.kind.series and other.cases == race.cases
            if alike and other.kind.size < race.kind.size:
                growths[family] = time / other.contenders[-1].time.median
    cases = f", {first.cases} cases" if first.cases > 1 else ""
    gain = spread_over_families(gains, worst_is_high=False)
    return [
        f"{first.contenders[-1].variant}, size {first.kind.size:,}{cases} {first.kind.settings}",
        str(len(races)),
        spread_over_families(to_floor),
        gain and f"over {first.contenders[0].variant}: {gain}",
        spread_over_families(growths),
    ]


def target_table(run: Run, problem: Problem) -> Table:
    races = selection.races_of(run, problem, "target")
    groups = selection.group_by(
        races, lambda race: (race.kind.size, race.kind.settings, race.cases)
    )
    columns = ["Work", "Families", "Time over wc -l", "Gain", "Time over the smaller size"]
    rows = [target_row(group, races) for group in groups.values()]
    used = [index for index in range(len(columns)) if any(row[index] for row in rows)]
    return Table(
        "Speed targets",
        "Whole processes. Each cell gives the median family, then the worst.",
        [columns[index] for index in used],
        [[row[index] for index in used] for row in rows],
    )


def stop_table(run: Run, problem: Problem) -> Table:
    own = [stop for stop in run.stops if stop.problem == problem.name]
    rows = [
        [variant, "; ".join(stop.where for stop in stops), reason]
        for (variant, reason), stops in selection.group_by(
            own, lambda stop: (stop.variant, stop.reason)
        ).items()
    ]
    columns = ["Variant", "First input not timed", "Why"]
    return Table("Where variants stopped", "", columns, sorted(rows), is_long=True)


def solving_table(run: Run, problem: Problem) -> Table:
    rows = []
    own = selection.measurements_of(run, problem)
    for (kind, _), rivals in selection.group_by(own, lambda m: (m.kind, m.part)).items():
        reference = selection.reference_among(
            problem, [m for m in rivals if not m.is_lower_isa] or rivals
        )
        for each in rivals:
            gain = f"{format_ratio(reference.time.median / each.time.median)} {reference.variant}"
            rows.append(
                [kind.series, f"{kind.size:,}", each.name, *time_cells(each.time)]
                + [str(each.time.count), "" if each is reference else gain]
            )
    columns = ["Family", "Size", "Variant", "Median", "95% interval", "Samples", "Speed"]
    return Table("Solving only, per case", "", columns, rows, is_long=True)


def process_table(run: Run, problem: Problem) -> Table:
    rows = [
        [race.label if each is race.floor else "", each.variant, *time_cells(each.time)]
        + [
            format_ratio(each.time.median / race.floor.time.median),
            format_megabytes(each.peak_bytes),
        ]
        for race in run.races
        if race.problem == problem.name
        for each in (race.floor, *race.contenders)
    ]
    columns = ["Input", "Command", "Median", "95% interval", "Over wc -l", "Peak memory"]
    return Table("Whole process, per file", "", columns, rows, is_long=True)


def tables(run: Run, problem: Problem) -> list[Table]:
    makers = (growth_table, target_table, solving_table, process_table, stop_table)
    return [table for make in makers if (table := make(run, problem)).rows]
