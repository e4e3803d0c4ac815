"""joust compare: what is faster or slower in one results folder than in another."""

import argparse
import sys
from pathlib import Path
from typing import Optional

from reporting import exact_changes
from reporting.comparison import Comparison, Verdict, compare_runs
from reporting.comparison_text import Exact, Findings, print_findings, print_json
from reporting.exact_changes import Failure
from reporting.failure import Refusal, run_main, warn
from reporting.model import Run
from reporting.results import load_run

SETTING_FACTS = ("cpu", "cores", "system", "isa", "compiler", "flags", "threads", "seed")
THRESHOLDS = {"time": 0.15, "steps": 0.02, "memory": 0.1}
# Under --by steps, a time with no count behind it decides only if it is this many times slower.
PLAINLY_SLOWER = 2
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


def is_unchanged(old: Run, new: Run, variant: str) -> bool:
    """Whether both runs record the same code for it."""
    codes = [
        (each.fingerprint, each.toolchain) if each.is_program else (run.facts["fingerprint"], "")
        for run in (old, new)
        for problem in run.problems
        for each in problem.variants
        if each.name == variant
    ]
    return len(set(codes)) == 1 and bool(codes[0][0])


def uncounted_slowdowns(old: Run, new: Run, times: Comparison, steps: Exact) -> list[Failure]:
    """Failures for large slowdowns on inputs that no count of steps covers. Steps are counted on
    only a few inputs, and `--by steps` must not pass an obvious slowdown on the others."""
    return [
        Failure(
            change.key,
            f"it takes {change.ratio:.1f} times as long. No steps were counted on an input of this"
            " family that is as large, so the time decides",
            change.low,
        )
        for change in times.changes
        if change.verdict is Verdict.SLOWER and change.ratio > PLAINLY_SLOWER
        if not steps.covers(change.key) and not is_unchanged(old, new, change.key.variant)
    ]


def find_all(old: Run, new: Run, by: str, threshold: Optional[str]) -> Findings:
    """Compares the runs. The user's threshold applies only to the measure that `by` names."""
    thresholds = {**THRESHOLDS, by: parse_threshold(threshold)} if threshold else THRESHOLDS
    times = compare_runs(old, new, thresholds["time"])
    steps = Exact("steps", exact_changes.changes_in_steps(old, new), thresholds["steps"])
    failures = exact_changes.failures(old, new)
    if by == "steps" and steps.changes:
        failures += uncounted_slowdowns(old, new, times, steps)
    return Findings(
        by=by,
        failures=failures,
        times=times,
        time_threshold=thresholds["time"],
        steps=steps,
        memory=Exact("memory", exact_changes.changes_in_memory(old, new), thresholds["memory"]),
    )


def require_something_to_compare(findings: Findings) -> None:
    if findings.failures:
        return
    compared = findings.deciding.changes if findings.deciding else findings.times.changes
    if not compared and findings.times.on_other_inputs:
        raise Refusal(
            "the two runs' inputs differ, so nothing can be compared;"
            " input.spec, a generator or the seed has changed"
        )
    if not findings.times.changes:
        raise Refusal("the two runs have no measurement in common")
    if findings.deciding and not findings.deciding.changes:
        advice = "; steps are counted only with valgrind" if findings.by == "steps" else ""
        raise Refusal(f"the two runs have no figures for {findings.by} in common{advice}")


def warn_of_uncounted(findings: Findings) -> None:
    timed = {change.key[:2] for change in findings.times.changes}
    for problem, variant in sorted(timed - {each.key[:2] for each in findings.steps.changes}):
        warn(f"the steps of {problem} {variant} are not compared: no input was counted in both")
    failed = {each.key for each in findings.failures}
    for change in (each for each in findings.time_changes if each.key not in failed):
        if change.verdict is Verdict.SLOWER and not findings.steps.covers(change.key):
            warn(f"{change.label} is slower in time, and its steps were not counted in both runs")


def main() -> int:
    parser = argparse.ArgumentParser(prog="joust compare")
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--threshold")
    parser.add_argument("--by", default="time")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--markdown", action="store_true")
    options = parser.parse_args()

    old, new = load_run(options.old), load_run(options.new)
    findings = find_all(old, new, options.by, options.threshold)
    warn_of_differences(old, new)
    require_something_to_compare(findings)
    if options.by == "steps":
        warn_of_uncounted(findings)
    is_same_build = build_of(old) and build_of(old) == build_of(new)
    if is_same_build and not findings.times.on_other_inputs and not findings.failures:
        print(SAME_BUILD, file=sys.stderr if options.json or options.markdown else sys.stdout)
    if options.json:
        print_json(findings)
    else:
        print_findings(findings, options.markdown)
    return int(findings.is_worse)


if __name__ == "__main__":
    run_main(main)
