"""The tables of the first page: each solver at the main sizes."""

from . import causes, growth, selection
from .findings import worst_beside_best, worst_cases, worst_time
from .model import Problem, Run
from .names import code, code_list
from .summary import Size, Standing, summary_of
from .tables import Table, without_empty_columns
from .units import brief_ratio, brief_time, format_megabytes, from_to

TOLERATED_QUOTIENT = 1.15
WIDE_RANGE = 1.25
SMALL_SHARE = 0.5  # a law whose terms have less of the steps than this gets a remark


def growth_cells(run: Run, problem: Problem) -> dict[str, str]:
    cells = {}
    for name, each in growth.steepest(run, problem).items():
        cells[name] = f"on {code(each.family)}: {each.text}"
        if each.law_share < SMALL_SHARE:
            rest = f"{1 - each.law_share:.0%} of the steps"
            cells[name] += f" (at the sizes counted, parts that grow more slowly are still {rest})"
    return cells


def worst_overview(run: Run, problem: Problem, size: Size) -> Table:
    summaries = {each.name: each.summary for each in problem.variants}
    laws, count = growth_cells(run, problem), len(size.inputs)
    rows = [
        [
            code(own.name),
            summaries[own.name],
            worst_time(size, own),
            code(kind.family),
            worst_beside_best(own),
            brief_time(own.quickest.time) if own.quickest and count > 1 else "",
            brief_time(own.featured_stage.time) if own.featured_stage else "",
            f"{own.timed_count} of {count}" if own.timed_count < count else "",
            format_megabytes(own.peak_bytes) if own.peak_bytes else "",
            laws.get(own.name, ""),
        ]
        for own, kind in worst_cases(size)
    ]
    columns = ["Solver", "What it is", "Worst time", "On"]
    columns += [f"Times as long as {code(size.best)} on that input"]
    columns += ["Best time", f"Marked part, on {code(size.featured.family)}"]
    columns += ["Families timed", "Memory", "Growth"]
    families = f"{count} families" if count > 1 else code(size.featured.family)
    return without_empty_columns(Table(f"At {size.name}, on {families}", "", columns, rows))


def range_cells(size: Size, own: Standing) -> list[str]:
    if len(size.inputs) == 1 or not (own.quickest and own.slowest):
        return ["", ""]
    times = from_to(brief_time(own.quickest.time), brief_time(own.slowest.time))
    if own.timed_count < len(size.inputs):
        times += f" (on only {own.timed_count} of them)"
    if not (own.least_gain and own.most_gain):
        return [times, ""]
    return [times, from_to(brief_ratio(own.least_gain.ratio), brief_ratio(own.most_gain.ratio))]


def unsteadiness(size: Size) -> str:
    """A note, if a reader who divides two times would not get the gain that stands beside them."""
    base = size.standings[size.baseline].featured
    quotients = [
        base.time.median / own.featured.time.median / own.gain.ratio.median
        for own in size.standings.values()
        if base and own.featured and own.gain
    ]
    if all(1 / TOLERATED_QUOTIENT < each < TOLERATED_QUOTIENT for each in quotients):
        return ""
    return (
        "The machine's speed changed during this run, so dividing two times gives a different"
        " figure from the gain. Trust the gain, which compares samples that were taken together."
    )


def noisy_ranges(size: Size) -> str:
    """A note on the variants whose range of times is wide, although its two ends may be equal."""
    noisy = [
        own.name
        for own in size.standings.values()
        if own.quickest and own.slowest and own.slowest.time.low <= own.quickest.time.high
        if own.slowest.time.median > WIDE_RANGE * own.quickest.time.median
    ]
    if not noisy:
        return ""
    gains = " That noise widens the ranges of the gains too." if size.baseline in noisy else ""
    return (
        f"For {code_list(noisy)}, the range of times may be only noise: the confidence intervals of"
        f" its two ends overlap.{gains}"
    )


def size_overview(size: Size) -> Table:
    rows = [
        [
            code(own.name),
            brief_time(own.featured.time) if own.featured else "not timed",
            brief_ratio(own.gain.ratio) if own.gain else "",
            *range_cells(size, own),
        ]
        for own in size.standings.values()
        if own.timed_count
    ]
    family, count = code(size.featured.family), len(size.inputs)
    columns = ["Variant", f"Time per case on {family}", f"Gain over {code(size.baseline)} there"]
    columns += [f"Range of times, {count} families", f"Range of gains, {count} families"]
    note = f"{unsteadiness(size)} {noisy_ranges(size)}".strip()
    return without_empty_columns(Table(f"At {size.name}", note, columns, rows))


def variant_overview(run: Run, problem: Problem) -> Table:
    timed = {each.variant for each in selection.measurements_of(run, problem)}
    laws = growth_cells(run, problem)
    rows = [
        [code(variant.name), variant.summary, laws.get(variant.name, "")]
        for variant in problem.variants
        if variant.name in timed
    ]
    note = problem.symbols if laws else ""
    if any(len(own.sweeps) > 1 for key, own in run.counted.items() if key[0] == problem.name):
        note += " To find a law each of these numbers was varied, even one that the family fixes."
    columns = ["Variant", "What it is", "How its work grows"]
    return without_empty_columns(Table("The variants", note, columns, rows))


def overviews(run: Run, problem: Problem) -> list[Table]:
    sizes = summary_of(run, problem).main_sizes
    if run.has_programs:
        tables = [worst_overview(run, problem, size) for size in sizes]
    else:
        tables = [variant_overview(run, problem), *map(size_overview, sizes)]
    return tables + causes.work_table(run, problem)
