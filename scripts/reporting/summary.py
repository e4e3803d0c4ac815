"""summary.csv: every median and gain, with its interval."""

import csv
import io
import math

from . import selection
from .model import PROCESS, InputKind, Run, Timed

COLUMNS = "problem,variant,family,size,part,median,low,high,baseline,gain,gain_low,gain_high"
MORE_COLUMNS = "settings,samples,peak_bytes,isa,format,cases"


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
