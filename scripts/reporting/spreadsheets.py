"""The CSV files: summary.csv has the times and gains, steps.csv the counts, laws.csv the laws."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence

from . import growth, selection
from .model import PROCESS, SOLVE, InputKind, Problem, Run, Timed
from .summary import Figures, figures_on_file, summary_of

COLUMNS = "problem,variant,family,size,part,median,low,high,baseline,gain,gain_low,gain_high"
MORE_COLUMNS = "settings,samples,peak_bytes,isa,format,cases"
STEP_COLUMNS = "problem,variant,family,size,settings,instructions"
LAW_COLUMNS = "problem,variant,family,law,basis,place"


def as_text(name: str) -> str:
    """Adds an apostrophe before a name that a spreadsheet would take for a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@\t\r")) else name


def as_numbers(*values: float) -> list[str]:
    return [f"{value:.5g}" if math.isfinite(value) else "inf" for value in values]


def row(problem: str, kind: InputKind, part: str, each: Timed, figures: Figures) -> list[object]:
    time, gain = each.time, figures.gain
    return [
        *map(as_text, (problem, each.variant, kind.family)),
        kind.size,
        as_text(part),
        *as_numbers(time.median, time.low, time.high),
        as_text(figures.reference.variant),
        *as_numbers(gain.median, gain.low, gain.high),
        as_text(kind.settings),
        len(each.seconds),
        each.peak_bytes or "",
    ]


def as_csv(columns: str, rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([columns.split(","), *rows])
    return text.getvalue().encode(errors="replace")


def summary_rows(run: Run, problem: Problem) -> Iterator[list[object]]:
    for each in selection.measurements_of(run, problem):
        figures = summary_of(run, problem).figures[each]
        more = [as_text(each.isa), as_text(each.kind.format), 1]
        yield row(problem.name, each.kind, each.part, each, figures) + more
    # One file can serve two purposes, and is then timed twice. Its first timing stands for both.
    listed = set()
    for file in (file for file in run.files if file.problem == problem.name):
        more = [as_text(run.facts["isa"]), as_text(file.format), file.cases]
        for timed, figures in figures_on_file(problem, file).items():
            if (key := (timed.variant, file.kind, file.format, file.cases)) not in listed:
                yield row(problem.name, file.kind, PROCESS, timed, figures) + more
            listed.add(key)


def step_rows(run: Run, problem: Problem) -> Iterator[list[object]]:
    def names(variant: str, kind: InputKind) -> list[object]:
        texts = map(as_text, (problem.name, variant, kind.family))
        return [*texts, kind.size, as_text(kind.settings)]

    timed = {each.variant for each in selection.measurements_of(run, problem)}
    for work in (w for w in run.work if w.problem == problem.name and w.variant in timed):
        counts = work.instructions, work.cache_misses, work.mispredictions
        cells = ["" if count is None else round(count) for count in counts]
        more = [as_text(work.isa), "timed", as_text(work.part)]
        yield [*names(work.variant, work.kind), *cells, *more]
    for (name, variant, _), counted in run.counted.items():
        # An input can lie on two sweeps.
        for kind, steps in dict(zip(counted.kinds, counted.steps)).items():
            if name == problem.name:
                more = [as_text(counted.isa), "sweep", PROCESS if run.has_programs else SOLVE]
                yield [*names(variant, kind), round(steps), "", "", *more]


def law_rows(run: Run, problem: Problem) -> Iterator[list[object]]:
    for each in growth.growths(run, problem):
        place = each.growing_place or each.heaviest_place
        names = problem.name, each.variant, each.family, each.name, each.basis
        where = [as_text(place.line.place), f"{place.share:.3f}"] if place else ["", ""]
        exponents = [f"{value:.2f}" for value in each.exponent[1:]] if each.exponent else [""] * 3
        yield [*map(as_text, names), *where, *exponents]


def render(run: Run) -> dict[str, bytes]:
    problems = selection.timed_problems(run)
    sheets = {
        "summary.csv": (f"{COLUMNS},{MORE_COLUMNS}", summary_rows),
        "steps.csv": (f"{STEP_COLUMNS},cache_misses,mispredictions,isa,input,part", step_rows),
        "laws.csv": (f"{LAW_COLUMNS},share,exponent,exponent_low,exponent_high", law_rows),
    }
    return {
        name: as_csv(columns, (cells for problem in problems for cells in rows_of(run, problem)))
        for name, (columns, rows_of) in sheets.items()
    }
