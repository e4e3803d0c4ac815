"""The comparison of two runs as a terminal shows it, as Markdown, and as JSON."""

import json
import math
from dataclasses import dataclass
from typing import Optional

from .comparison import Change, Comparison, Verdict
from .exact_changes import ExactChange, Failure, Key
from .failure import printable
from .markdown import as_markdown
from .units import figures, format_megabytes, supported_time

MOST_NAMED = 3  # of the measurements that are in only one run
MOST_EXACT_ROWS = 10  # of the changes in steps, and of those in memory

Table = list[list[str]]  # the first row has the headings


@dataclass(frozen=True)
class Exact:
    """The changes in steps, or those in memory."""

    what: str
    changes: list[ExactChange]
    threshold: float

    @property
    def clear(self) -> list[ExactChange]:
        """The changes that pass the threshold, the largest first."""
        found = (each for each in self.changes if each.direction(self.threshold))
        return sorted(found, key=lambda each: -abs(math.log(each.ratio)))

    def count(self, direction: int) -> int:
        return sum(each.direction(self.threshold) == direction for each in self.changes)

    def change_at(self, key: Key) -> Optional[ExactChange]:
        return next((each for each in self.changes if each.key == key), None)

    def covers(self, key: Key) -> bool:
        """Whether there are figures for that solver and family, on an input at least as large."""
        own = [each.key for each in self.changes if each.key.series == key.series]
        return any(each.kind.size >= key.kind.size for each in own)


@dataclass(frozen=True)
class Findings:
    by: str  # "time", "steps" or "memory": which of them decides
    failures: list[Failure]
    times: Comparison
    time_threshold: float
    steps: Exact
    memory: Exact

    @property
    def deciding(self) -> Optional[Exact]:
        return {"steps": self.steps, "memory": self.memory}.get(self.by)

    @property
    def time_changes(self) -> list[Change]:
        """All the changes in time. The clear changes come first, and each group is sorted from
        largest to smallest."""
        by_size = sorted(self.times.changes, key=lambda change: -abs(math.log(change.ratio)))
        return sorted(by_size, key=lambda change: change.verdict is Verdict.UNCLEAR)

    @property
    def is_worse(self) -> bool:
        if self.failures:
            return True
        if self.deciding:
            return self.deciding.count(1) > 0
        return any(change.verdict is Verdict.SLOWER for change in self.times.changes)


def time_table(findings: Findings) -> Table:
    return [["measurement", "old", "new", "ratio", "interval", ""]] + [
        [change.label, supported_time(change.old), supported_time(change.new)]
        + [f"{change.ratio:.2f}", f"{change.low:.2f} to {change.high:.2f}", change.verdict.value]
        for change in findings.time_changes
        if change.verdict is not Verdict.UNCLEAR
    ]


def exact_table(exact: Exact) -> Table:
    def show(value: float) -> str:
        return figures(value) if exact.what == "steps" else format_megabytes(value)

    rows = [
        [each.key.label, show(each.old), show(each.new), f"{each.ratio - 1:+.1%}"]
        for each in exact.clear[:MOST_EXACT_ROWS]
    ]
    if len(exact.clear) > MOST_EXACT_ROWS:
        rows.append([f"and {len(exact.clear) - MOST_EXACT_ROWS} more", "", "", ""])
    return [[exact.what, "old", "new", "change"], *rows]


def print_table(table: Table, as_a_page: bool) -> None:
    if len(table) == 1:
        return
    widths = [max(map(len, column)) for column in zip(*table)]
    for index, row in enumerate(table):
        if as_a_page:
            print("|", " | ".join(map(as_markdown, row)), "|")
        else:
            cells = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:]))
            print(printable("  ".join([row[0].ljust(widths[0]), *cells]).rstrip()))
        if as_a_page and index == 0:
            print("|---" * len(row) + "|")
    print()


def left_out(findings: Findings) -> list[list[str]]:
    """The measurements that were not compared. Each list is a reason, followed by a few labels."""
    times = findings.times
    groups = {
        "Not compared, since the inputs differ between the runs, as after an edit to input.spec": (
            times.on_other_inputs
        ),
        "Only in the old run": times.only_old,
        "Only in the new run": times.only_new,
    }
    return [
        [f"{heading}:", *labels[:MOST_NAMED]]
        + [f"and {len(labels) - MOST_NAMED} more"] * (len(labels) > MOST_NAMED)
        for heading, labels in groups.items()
        if labels
    ]


def totals(findings: Findings) -> list[str]:
    verdicts = [change.verdict for change in findings.times.changes]
    counts = [f"{verdicts.count(verdict)} {verdict.value}" for verdict in Verdict]
    if findings.failures:
        counts.append(f"{len(findings.failures)} FAILED")
    lines = [
        "A fixed piece of work that shows how fast the computer ran took"
        f" {findings.times.drift:.2f} times as long in the new run; the ratios allow for that.",
        f"Times, at a threshold of {100 * findings.time_threshold:g}%: {', '.join(counts)}.",
    ]
    for exact in (findings.steps, findings.memory):
        name, percent = exact.what.capitalize(), 100 * exact.threshold
        lines.append(
            f"{name}, at a threshold of {percent:g}%: {exact.count(1)} more,"
            f" {exact.count(-1)} less, {exact.count(0)} the same."
            if exact.changes
            else f"{name}: the runs have no such figures in common."
        )
    if findings.by != "time":
        counted = "; ".join(each.key.label for each in findings.steps.changes)
        if findings.by == "steps":
            lines.append(f"The steps were compared only on: {counted}.")
        return [*lines, f"The exit status goes by the {findings.by}."]
    return lines + [
        "Separate runs show only large changes in time. To see a few per cent, use --by steps, or"
        " time two things in turn: `joust compare old.cpp new.cpp PROBLEM`, or"
        " `joust compare OLD_JOUST NEW_JOUST`."
    ]


def print_findings(findings: Findings, as_a_page: bool) -> None:
    def say(text: str) -> None:
        print(as_markdown(text) + "\n" if as_a_page else printable(text))

    for failure in findings.failures:
        say(failure.sentence)
    for table in (time_table(findings), exact_table(findings.steps), exact_table(findings.memory)):
        print_table(table, as_a_page)
    for heading, *labels in left_out(findings):
        say(heading)
        for label in labels:
            say(f"  {label}")
    for line in totals(findings):
        say(line)


def json_row(findings: Findings, key: Key, **fields: object) -> dict[str, object]:
    steps, memory = findings.steps.change_at(key), findings.memory.change_at(key)
    row = key.names
    row.update(ratio=None, low=None, high=None, verdict="unclear")
    row.update(fields)
    if exact := findings.deciding:
        own = exact.change_at(key)
        direction = own.direction(exact.threshold) if own else 0
        row["verdict"] = {1: "slower", 0: "unclear", -1: "faster"}[direction]
    ratios = {"steps_ratio": steps and steps.ratio, "memory_ratio": memory and memory.ratio}
    return {**row, **ratios, "cause": None}


def print_json(findings: Findings) -> None:
    rows = [
        json_row(findings, each.key, ratio=each.least_ratio, low=each.least_ratio)
        | {"verdict": "slower", "failure": each.text}
        for each in findings.failures
    ]
    failed = {each.key for each in findings.failures}
    for each in (change for change in findings.time_changes if change.key not in failed):
        own = dict(each.more_names, ratio=each.ratio, low=each.low, high=each.high)
        rows.append(json_row(findings, each.key, verdict=each.verdict.name.lower(), **own))
    # Steps are also counted on inputs that are not timed. Those rows have no ratio of times.
    if findings.by == "steps":
        timed = {each.key for each in findings.times.changes}
        rows += [json_row(findings, c.key) for c in findings.steps.changes if c.key not in timed]
    for row in rows:
        print(json.dumps(row))
