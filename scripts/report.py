"""joust report: plots, README.md and report.html from a results folder, and from nothing else."""

import argparse
from pathlib import Path
from typing import Optional

from reporting import causes, growth, images, pages, publishing, selection, spreadsheets
from reporting import style, trackers
from reporting.failure import printable, run_main
from reporting.findings import laws_found
from reporting.headline import headline
from reporting.layout import Plot
from reporting.model import Run
from reporting.names import unmarked
from reporting.plots import plots_of
from reporting.results import load_run


def print_laws(run: Run) -> None:
    for problem in selection.timed_problems(run):
        if run.has_programs:
            for sentence in laws_found(run, problem) + causes.of_programs(run, problem):
                print(printable(unmarked(sentence)))
            continue
        found = growth.steepest(run, problem).values()
        for family, own in selection.group_by(found, lambda each: each.family).items():
            texts = "; ".join(f"{each.variant} {each.text}" for each in own)
            print(printable(f"{problem.name}, on {family}, grows as: {texts}"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="joust report")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--problem")
    parser.add_argument("--baseline")
    parser.add_argument("--variant")
    parser.add_argument("--family")
    parser.add_argument("--size")
    parser.add_argument("--style")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()

    # As in `joust bench`, the baseline is kept even if --variant does not list it.
    variants = options.variant and ",".join(filter(None, [options.variant, options.baseline]))
    filters = variants, options.family, options.size
    run = selection.with_problems(load_run(options.folder), options.problem)
    run = selection.narrow(selection.with_baseline(run, options.baseline), *filters)
    out = options.out or options.folder
    publishing.require_replaceable(out)
    style.apply(options.style)
    style.warn_of_missing_letters(run)
    plots: list[tuple[Plot, Optional[str]]] = [(slide, None)] if (slide := headline(run)) else []
    for problem in selection.timed_problems(run):
        plots += [(plot, problem.name) for plot in plots_of(run, problem)]
    drawn = images.render(plots)
    files = pages.render(run, drawn)
    files.update(spreadsheets.render(run))
    files["benchmarks.json"] = trackers.render(run)
    for plot in drawn:
        files.update(plot.files)
    publishing.publish(out, files, is_whole=not any([*filters, options.problem]))
    print_laws(run)
    print(f"Wrote {out / 'report.html'}, README.md and {len(drawn)} plots in {out / 'plots'}")
    return 0


if __name__ == "__main__":
    run_main(main)
