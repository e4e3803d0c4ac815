"""The fullest description that the samples obey, and what it leaves unsaid."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from . import phrases
from .budget import at_most, cpu_seconds, end_after
from .constraints import Fact, Reader, Rule
from .diagrams import drawn_layout
from .formulas import Term, plus
from .layout import Block, Unreadable, items_in, lines_in
from .notation import plain, sentences_of, with_lost_subscripts, with_lost_superscripts
from .prose import Prose, told_layout
from .sections import Statement
from .writing import Writer

MOST_SECONDS = 1.0  # for trying drafts
TRIED_SIZES = ("6", "300")
# What stands for a missing bound, only while the samples are read.
WIDEST = {r"\?\.\.": "-9e18..", r"\.\.\?\]": "..1e6]", r"\.\.\?": "..9e18", r"of \?": 'of "!-~"'}


@dataclass
class Draft:
    lines: list[str] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    trouble: str = ""  # why there is no description, in which case the lines are only an attempt

    @property
    def lacks_bounds(self) -> bool:
        return any(re.search(gap, line) for gap in WIDEST for line in self.lines)


class Trial:
    """Asks the command, whose reader is the one that will count."""

    def __init__(self, statement: Statement, work: Path) -> None:
        self.work = work
        self.samples = [f"sample-{number}" for number in range(1, len(statement.samples) + 1)]
        self.deadline = cpu_seconds() + MOST_SECONDS
        for name, (given, _) in zip(self.samples, statement.samples):
            (work / name).write_text(given, "utf-8")

    def objection_of(self, *arguments: str) -> str:
        command = [os.environ["JOUST"], arguments[0], ".", *arguments[1:]]
        done = subprocess.run(
            command,
            cwd=self.work,
            capture_output=True,
            preexec_fn=lambda: end_after(MOST_SECONDS / 2),
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode == -signal.SIGPROF:
            return "inputs that obey it are too hard to find"
        said = [line for line in done.stdout.splitlines() if ": invalid" in line]
        return (
            (said or done.stderr.splitlines() or ["joust refuses it"])[0] if done.returncode else ""
        )

    def objection(self, draft: Draft) -> str:
        text = "\n".join(draft.lines) + "\n"
        for gap, widest in WIDEST.items():
            text = re.sub(gap, widest, text)
        (self.work / "input.spec").write_text(text, "utf-8")
        found = self.objection_of("validate", *self.samples) if self.samples else ""
        for size in () if draft.lacks_bounds else TRIED_SIZES:
            found = found or self.objection_of("gen", "--size", size)
        return found


def texts_of(statement: Statement) -> tuple[str, str, list[str]]:
    """The input section, the constraints, and the numbers in them that were taken for powers."""
    text = plain(statement.part("input")) + "\f" + plain(statement.part("constraints"))
    powers: list[str] = []
    if statement.is_pasted:
        text, powers = with_lost_superscripts(with_lost_subscripts(text))
    told, _, constraints = text.partition("\f")
    return told, constraints, powers


def layout_of(told: str, story: str) -> Prose:
    if not re.search(r"following format|format below|as follows:\s*\n.{,20}\n", told) or re.search(
        r"first (?:input )?line (?:has|contains)", told
    ):
        return told_layout(told)
    blocks, others = drawn_layout(told, story)
    rules = [
        each
        for each in sentences_of("\n".join(others))
        if not re.search(phrases.EXPLANATION, each, re.I) or "<" in each
    ]
    return Prose(blocks, rules)


def usual_guesses(blocks: list[Block]) -> Iterator[Rule]:
    """A narrower description is never wrong, and n - 1 pairs are nearly always a tree."""
    for line, repeat in lines_in(blocks):
        if repeat and len(line.items) > 1 and plus(repeat.count, 1).kind == "name":
            yield Rule("", [Fact("graph", (), ("tree",))], is_hint=True)
        if repeat and len(line.items) > 1:
            return


def rules_of(prose: Prose, constraints: str, story: str) -> list[Rule]:
    items = items_in(prose.blocks)
    strings = [
        item.name for item in items if item.is_string and item.name not in prose.lengths.values()
    ]
    for length, string in zip("nm", strings):  # where only the constraints name a string's length
        if length not in {item.name for item in items} | prose.lengths.keys() and len(
            strings
        ) == len(items):
            prose.lengths[length] = string
    for string, length in re.findall(r"\|(\w)\|=([A-Za-z]) *$", constraints, re.M):
        if length not in {item.name for item in items}:
            prose.lengths[length] = string
            for item in items:
                item.is_string |= item.name == string
    reader = Reader(items, prose.lengths)
    rules = [reader.rule(sentence) for sentence in sentences_of(constraints) + prose.rules]
    rules += [
        rule for remark in prose.remarks for rule in reader.rules_in_story(remark, is_remark=True)
    ]
    rules += [rule for sentence in sentences_of(story) for rule in reader.rules_in_story(sentence)]
    return rules + list(usual_guesses(prose.blocks))


def attempt(
    blocks: list[Block], rules: list[Rule], left_out: list[Rule], joins: Optional[bool]
) -> Draft:
    writer = Writer(
        blocks, [fact for rule in rules if rule not in left_out for fact in rule.facts], joins
    )
    text = "\n".join(writer.lines)

    def is_unsaid(rule: Rule) -> bool:
        if rule.is_hint:
            return not all(re.search(word, text) for word in rule.calls_for)
        return (
            rule in left_out or not rule.is_whole or not writer.ranges.used.issuperset(rule.facts)
        )

    return Draft(
        writer.lines, list(dict.fromkeys(rule.sentence for rule in filter(is_unsaid, rules)))
    )


def is_plain_bound(rule: Rule) -> bool:
    terms: list[Term] = [term for fact in rule.facts for term in fact.terms]
    return all(
        fact.kind in ("<=", "<", "chars", "string", "one of") for fact in rule.facts
    ) and not any(term.kind in ("+", "*", "sum") and term.value is None for term in terms[::2])


def best_attempt(blocks: list[Block], rules: list[Rule], trial: Trial) -> Draft:
    """Leaves out as little as it can. What it leaves out is then listed as not understood."""
    told = [rule for rule in rules if rule.facts]
    doubtful = [rule for rule in told if not is_plain_bound(rule)]
    choices: list[tuple[list[Rule], Optional[bool]]] = [([], None), ([], True), ([], False)]
    choices += [([rule], None) for rule in reversed(doubtful)] + [(doubtful, None)]
    choices += [([rule], None) for rule in told if rule not in doubtful]
    first, tried = None, []
    for left_out, joins in choices:
        draft = attempt(blocks, rules, left_out, joins)
        if draft.lines in tried or (first and cpu_seconds() > trial.deadline):
            continue
        if first and draft.lacks_bounds > first.lacks_bounds and "invalid" not in first.trouble:
            continue  # it would pass only since no input can be made from it
        tried.append(draft.lines)
        draft.trouble = trial.objection(draft)
        if not draft.trouble:
            return draft
        first = first or draft
    assert first
    first.trouble = f"its reading of the format fails: {first.trouble.removeprefix('joust: ')}"
    return first


def draft_of(statement: Statement, work: Path) -> Draft:
    told, constraints, powers = texts_of(statement)
    story = plain(statement.part("story"))
    try:
        if statement.is_interactive or not told.strip():
            raise Unreadable(
                "an interactive problem has a hidden case for its input"
                if statement.is_interactive
                else "the statement does not give the format"
            )
        with at_most(MOST_SECONDS, Unreadable("its sentences take too long to read")):
            prose = layout_of(told, story)
            draft = best_attempt(
                prose.blocks, rules_of(prose, constraints, story), Trial(statement, work)
            )
    except Unreadable as reason:
        draft = Draft([], sentences_of(constraints), trouble=str(reason))
    if powers:
        draft.assumed = [f"the copy has lost its superscripts, so it reads {', '.join(powers)}"]
    return draft
