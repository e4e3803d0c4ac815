"""joust report: plots, README.md and report.html from a results folder, and from nothing else."""

import argparse
from pathlib import Path

from reporting import pages, plots, publishing, style
from reporting.failure import run_main
from reporting.results import load_run
from reporting.selection import narrow


def main() -> int:
    parser = argparse.ArgumentParser(prog="joust report")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--variant")
    parser.add_argument("--family")
    parser.add_argument("--style")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()

    run = narrow(load_run(options.folder), options.variant, options.family)
    out = options.out or options.folder
    publishing.require_replaceable(out)
    style.apply(options.style)
    drawn = plots.draw_all(run)
    files = pages.render(run, drawn)
    for plot in drawn:
        files[f"plots/{plot.name}.svg"] = plot.svg
        files[f"plots/{plot.name}.png"] = plot.png
    publishing.publish(out, files, is_whole=not (options.variant or options.family))
    print(f"Wrote {out / 'report.html'}, README.md and {len(drawn)} plots in {out / 'plots'}")
    return 0


if __name__ == "__main__":
    run_main(main)
