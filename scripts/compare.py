"""joust compare: what is faster or slower in one results folder than in another."""

import argparse
import json
import math
import sys
from pathlib import Path
from typing import Optional

from reporting.comparison import Change, Comparison, Verdict, compare_runs
from reporting.failure import Refusal, printable, run_main, warn
from reporting.model import Run
from reporting.results import load_run
from reporting.units import supported_time

SETTING_FACTS = ("cpu", "cores", "system", "isa", "compiler", "flags", "threads", "seed")
MOST_NAMED = 3  # of the measurements that are in only one run
SAME_BUILD = "Both runs are of the same build, so any difference is the machine's."


def parse_threshold(text: str) -> float:
    try:
        percent = float(text.removesuffix("%"))
    except ValueError:
        percent = -1
    if not 0 <= percent < 1e6:
        raise Refusal(f"--threshold must be a percentage, such as 10, not '{text}'")
    return percent / 100


def toolchains(run: Run) -> dict[str, str]:
    return {v.name: v.toolchain for p in run.problems for v in p.variants if v.toolchain}


def warn_of_differences(old: Run, new: Run) -> None:
    for fact in SETTING_FACTS:
        if old.facts.get(fact) != new.facts.get(fact):
            warn(f"the runs differ in {fact}: {old.facts.get(fact)} and {new.facts.get(fact)}")
    for name, before in toolchains(old).items():
        if (after := toolchains(new).get(name, before)) != before:
            warn(f"the runs differ in how {name} is built or run: {before} and {after}")


def build_of(run: Run) -> Optional[list[str]]:
    """Whatever tells one build from another; None if the run does not record enough."""
    commit = run.facts["commit"]
    stated = f"{commit} {run.facts['compiler']} {run.facts['flags']}"
    own = run.facts["fingerprint"] or stated * bool(commit and not commit.endswith("dirty"))
    timed = {each.variant for each in run.measurements}
    programs = [v for p in run.problems for v in p.variants if v.is_program and v.name in timed]
    if not own or not all(each.fingerprint for each in programs):
        return None
    return [own, run.facts["isa"], run.facts["seed"]] + sorted(
        f"{each.name} {each.fingerprint} {each.toolchain}" for each in programs
    )


def by_size_of_change(changes: list[Change]) -> list[Change]:
    """The clear ones first."""
    return sorted(changes, key=lambda c: (c.verdict is Verdict.UNCLEAR, -abs(math.log(c.ratio))))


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
    print()


def print_summary(comparison: Comparison, threshold: float) -> None:
    for name, labels in (("old", comparison.only_old), ("new", comparison.only_new)):
        if labels:
            more = [f"and {len(labels) - MOST_NAMED} more"] * (len(labels) > MOST_NAMED)
            print(
                f"Only in the {name} run:", *map(printable, labels[:MOST_NAMED]), *more, sep="\n  "
            )
    verdicts = [change.verdict for change in comparison.changes]
    print(
        f"The calibration workload took {comparison.drift:.2f} times as long in the new run;"
        f" the ratios allow for that.\nAt a threshold of {threshold:.0%}:",
        ", ".join(f"{verdicts.count(verdict)} {verdict.value}" for verdict in Verdict),
    )
    print(
        "Separate runs show only large changes. To see a few per cent, time two things in turn:"
        " `joust compare old.cpp new.cpp PROBLEM`, or `joust compare OLD_JOUST NEW_JOUST`."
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
    changes = by_size_of_change(comparison.changes)
    if build_of(old) and build_of(old) == build_of(new):
        print(SAME_BUILD, file=sys.stderr if options.json else sys.stdout)
    if options.json:
        print_json(changes)
    else:
        if clear := [change for change in changes if change.verdict is not Verdict.UNCLEAR]:
            print_changes(clear)
        print_summary(comparison, threshold)
    return int(any(change.verdict is Verdict.SLOWER for change in comparison.changes))


if __name__ == "__main__":
    run_main(main)
