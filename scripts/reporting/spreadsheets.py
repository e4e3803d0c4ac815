"""summary.csv, with every median and gain and its interval; and laws.csv."""

import csv
import io
import math

from . import growth, selection
from .model import PROCESS, InputKind, Run, Timed
from .summary import Figures, figures_on_file, summary_of

COLUMNS = "problem,variant,family,size,part,median,low,high,baseline,gain,gain_low,gain_high"
MORE_COLUMNS = "settings,samples,peak_bytes,isa,format,cases"
LAW_COLUMNS = "problem,variant,family,law,basis,place"


def as_text(name: str) -> str:
    """So that a spreadsheet does not take it for a formula."""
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


def render_summary(run: Run) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(f"{COLUMNS},{MORE_COLUMNS}".split(","))
    for problem in selection.timed_problems(run):
        for each in selection.measurements_of(run, problem):
            figures = summary_of(run, problem).figures[each]
            more = [as_text(each.isa), as_text(each.kind.format), 1]
            writer.writerow(row(problem.name, each.kind, each.part, each, figures) + more)
        for file in (file for file in run.files if file.problem == problem.name):
            for timed, figures in figures_on_file(problem, file).items():
                more = [as_text(run.facts["isa"]), as_text(file.format), file.cases]
                writer.writerow(row(problem.name, file.kind, PROCESS, timed, figures) + more)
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
