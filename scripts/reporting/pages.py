"""The pages: Markdown and HTML. Every value is escaped, so a results folder's text stays text."""

import base64
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from . import selection
from .estimates import THRESHOLD, estimate
from .findings import findings
from .images import Images
from .markdown import Markdown, as_markdown
from .model import Run
from .names import code, split_at_names, unmarked
from .overviews import overviews
from .publishing import PAGES, SIGNATURE
from .tables import tables
from .units import format_seconds

FIRST_PLOTS = 2


def as_html(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    in_code_font = Markup("<code>{}</code>").format
    pieces = split_at_names(str(value))
    return Markup().join(in_code_font(t) if is_name else escape(t) for t, is_name in pieces)


def machine_rows(run: Run) -> list[tuple[str, str]]:
    facts, calibration = run.facts, estimate(run.calibration)
    variants = [each for problem in run.problems for each in problem.variants]
    only_programs = all(each.toolchain for each in variants if each.kind != "wrong")
    return [
        ("Date", facts["date"]),
        ("CPU", f"{facts['cpu']}, {facts['cores']} cores"),
        ("System", f"{facts['system']} {facts['architecture']}"),
        ("Instruction set", facts["isa"]),
        ("Threads per solve", facts["threads"]),
        *([] if only_programs else [("Compiler", f"{facts['compiler']} {facts['flags']}")]),
        *((code(v.name), v.toolchain) for v in variants if v.toolchain and not v.rejected),
        (
            "joust",
            facts["joust"]
            + f" at commit {facts['commit']}" * bool(facts["commit"])
            + f", seed {facts['seed']}"
            + ", quick run" * (facts["quick"] == "True"),
        ),
        (
            "Calibration workload",
            f"{format_seconds(calibration.median)}; from {format_seconds(run.calibration.min())}"
            f" to {format_seconds(run.calibration.max())} over {len(run.calibration)} rounds",
        ),
    ]


def render(run: Run, plots: list[Images]) -> dict[str, bytes]:
    context = {
        "signature": SIGNATURE,
        "code": code,
        "headline": next((plot for plot in plots if plot.problem is None), None),
        "sections": [
            {
                "name": problem.name,
                "summary": problem.summary,
                "overviews": overviews(run, problem),
                "findings": findings(run, problem),
                "plots": [plot for plot in plots if plot.problem == problem.name][:FIRST_PLOTS],
                "more_plots": [plot for plot in plots if plot.problem == problem.name][
                    FIRST_PLOTS:
                ],
                "tables": tables(run, problem),
            }
            for problem in selection.timed_problems(run)
        ],
        "machine": machine_rows(run),
        "has_programs": run.has_programs,
        "has_files": bool(run.files),
        "in_bursts": all(file.in_bursts for file in run.files),
        "threshold": f"{THRESHOLD:.0%}",
        "has_work": any(each.cache_misses is not None for each in run.work),
        "has_counts": bool(run.counted or run.work),
        "base64": lambda data: base64.b64encode(data).decode(),
    }
    html = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        finalize=as_html,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    html.filters.update(as_it_is=Markdown, unmarked=unmarked)
    markdown = html.overlay(autoescape=False, finalize=as_markdown, cache_size=0)
    return {
        name: (html if name.endswith(".html") else markdown)
        .get_template(f"{name}.jinja")
        .render(context)
        .encode(errors="replace")
        for name in PAGES
    }
