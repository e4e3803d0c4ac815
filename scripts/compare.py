"""joust compare: what is faster or slower in one results folder than in another."""

import argparse
import json
from pathlib import Path

from reporting.comparison import Change, Comparison, Verdict, compare_runs
from reporting.failure import Refusal, printable, run_main, warn
from reporting.model import Run
from reporting.results import load_run
from reporting.units import supported_time

SETTING_FACTS = ("cpu", "cores", "system", "isa", "compiler", "flags", "threads", "seed")


def parse_threshold(text: str) -> float:
    try:
        percent = float(text.removesuffix("%"))
    except ValueError:
        percent = -1
    if not 0 <= percent < 1e6:
        raise Refusal(f"--threshold must be a percentage, such as 10, not '{text}'")
    return percent / 100


def warn_of_differences(old: Run, new: Run) -> None:
    for fact in SETTING_FACTS:
        if old.facts.get(fact) != new.facts.get(fact):
            warn(f"the runs differ in {fact}: {old.facts.get(fact)} and {new.facts.get(fact)}")


def print_changes(changes: list[Change]) -> None:
    width = max(len(change.label) for change in changes)
    print(f"{'measurement':{width}} {'old':>9} {'new':>9} {'ratio':>8}  interval")
    for change in changes:
        interval = f"{change.low:.2f} to {change.high:.2f}"
        print(
            f"{printable(change.label):{width}} {supported_time(change.old):>9}"
            f" {supported_time(change.new):>9} {change.ratio:8.2f}"
            f"  {interval:14} {change.verdict.value}"
        )


def print_summary(comparison: Comparison, threshold: float) -> None:
    for name, labels in (("old", comparison.only_old), ("new", comparison.only_new)):
        if labels:
            print(f"\nOnly in the {name} run:", *map(printable, labels), sep="\n  ")
    verdicts = [change.verdict for change in comparison.changes]
    print(
        f"\nThe calibration workload took {comparison.drift:.2f} times as long in the new run;"
        f" the ratios allow for that.\nAt a threshold of {threshold:.0%}:",
        ", ".join(f"{verdicts.count(verdict)} {verdict.value}" for verdict in Verdict),
    )
    print(
        "Separate runs show only large changes. To see a few per cent, time two builds in turn:"
        " `joust compare OLD_JOUST NEW_JOUST`, or `make compare REV=...`."
    )


def print_json(changes: list[Change]) -> None:
    for change in changes:
        figures = {"ratio": change.ratio, "low": change.low, "high": change.high}
        print(json.dumps({**change.names, **figures, "verdict": change.verdict.name.lower()}))


def main() -> int:
    parser = argparse.ArgumentParser(prog="joust compare")
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--threshold", default="15")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    threshold = parse_threshold(options.threshold)
    old, new = load_run(options.old), load_run(options.new)
    warn_of_differences(old, new)
    comparison = compare_runs(old, new, threshold)
    if not comparison.changes:
        raise Refusal("the two runs have no measurement in common")
    if options.json:
        print_json(comparison.changes)
    else:
        print_changes(comparison.changes)
        print_summary(comparison, threshold)
    return int(any(change.verdict is Verdict.SLOWER for change in comparison.changes))


if __name__ == "__main__":
    run_main(main)
