"""summary.csv, with every median and gain and its interval; and laws.csv."""

import csv
import io
import math

from . import growth, selection
from .model import PROCESS, InputKind, Run, Timed

COLUMNS = "problem,variant,family,size,part,median,low,high,baseline,gain,gain_low,gain_high"
MORE_COLUMNS = "settings,samples,peak_bytes,isa,format,cases"
LAW_COLUMNS = "problem,variant,family,law,basis,place"


def as_text(name: str) -> str:
    """So that a spreadsheet does not take it for a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@\t\r")) else name


def as_numbers(*values: float) -> list[str]:
    return [f"{value:.5g}" if math.isfinite(value) else "inf" for value in values]


def row(problem: str, kind: InputKind, part: str, each: Timed, reference: Timed) -> list[object]:
    time, gain = each.time, each.gain_over(reference)
    return [
        *map(as_text, (problem, each.variant, kind.family)),
        kind.size,
        as_text(part),
        *as_numbers(time.median, time.low, time.high),
        as_text(reference.variant),
        *as_numbers(gain.median, gain.low, gain.high),
        as_text(kind.settings),
        time.count,
        each.peak_bytes or "",
    ]


def render(run: Run) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(f"{COLUMNS},{MORE_COLUMNS}".split(","))
    for problem in selection.timed_problems(run):
        for each, base in selection.side_by_side(run, problem):
            more = [as_text(each.isa), as_text(each.kind.format), 1]
            writer.writerow(row(problem.name, each.kind, each.part, each, base) + more)
        for file in (file for file in run.files if file.problem == problem.name):
            for timed in file.variants:
                first = selection.reference_among(problem, file.variants)
                more = [as_text(run.facts["isa"]), as_text(file.format), file.cases]
                writer.writerow(row(problem.name, file.kind, PROCESS, timed, first) + more)
    return text.getvalue().encode(errors="replace")


def render_laws(run: Run) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(f"{LAW_COLUMNS},share,exponent,exponent_low,exponent_high".split(","))
    for problem in selection.timed_problems(run):
        for each in growth.growths(run, problem):
            place = each.places[0] if each.places else None
            names = problem.name, each.variant, each.family, each.name, each.basis
            writer.writerow(
                [*map(as_text, names), as_text(place.line.place) if place else ""]
                + [f"{place.share:.3f}" if place else ""]
                + ([f"{value:.2f}" for value in each.exponent[1:]] if each.exponent else [""] * 3)
            )
    return text.getvalue().encode(errors="replace")
