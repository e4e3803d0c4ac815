"""The fullest description that the samples obey, and what it leaves unsaid."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .facts import Reader, Rule
from .fitting import Samples, nearest_formats
from .guesses import factors, lengths, prefer_formulas, trees
from .layout import Block, Unreadable, items_in
from .sections import Statement
from .writing import Writer

MOST_FORMATS = 24
MOST_TRIALS = 12
PLAIN_KINDS = ("<=", "<", "chars", "string", "one of", "likely")
TRIED_SIZES = ("6", "60")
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

    @property
    def faults(self) -> tuple[bool, int, bool]:
        return bool(self.trouble), len(self.not_understood), self.lacks_bounds


class Trial:
    """Asks the command, whose reader is the one that will count."""

    def __init__(self, statement: Statement, work: Path) -> None:
        self.work = work
        self.shapes = Samples([given for given, _ in statement.samples])
        self.samples = [f"sample-{number}" for number in range(1, len(statement.samples) + 1)]
        for name, (given, _) in zip(self.samples, statement.samples):
            (work / name).write_text(given, "utf-8")

    def objection_of(self, *arguments: str) -> str:
        command = [os.environ["JOUST"], arguments[0], ".", *arguments[1:]]
        done = subprocess.run(
            command, cwd=self.work, capture_output=True, encoding="utf-8", errors="replace"
        )
        said = [line for line in done.stdout.splitlines() if ": invalid" in line]
        said += [line for line in done.stderr.splitlines() if done.returncode or "warning" in line]
        return said[0] if said else "joust refuses it" * bool(done.returncode)

    def objection(self, draft: Draft) -> str:
        text = "\n".join(draft.lines) + "\n"
        for gap, widest in WIDEST.items():
            text = re.sub(gap, widest, text)
        (self.work / "input.spec").write_text(text, "utf-8")
        found = self.objection_of("validate", *self.samples) if self.samples else ""
        for size in () if draft.lacks_bounds else TRIED_SIZES:
            found = found or self.objection_of("gen", "--size", size)
        return found


def with_facts(blocks: list[Block], rules: list[Rule], samples: Samples) -> list[Rule]:
    reader = Reader(items_in(blocks), rules)
    for rule in rules:
        reader.read(rule)
    prefer_formulas(rules)
    facts, seen = [fact for rule in rules for fact in rule.facts], samples.lengths_by(blocks)
    guesses = dict.fromkeys([*trees(blocks), *factors(facts), *lengths(blocks, facts, seen)])
    return rules + [Rule("", facts=[fact], is_hint=True) for fact in guesses]


def attempt(blocks: list[Block], rules: list[Rule], left_out: list[Rule]) -> Draft:
    facts = [fact for rule in rules if rule not in left_out for fact in rule.facts]
    try:
        writer = Writer(blocks, facts)
    except Unreadable as reason:
        return Draft(trouble=str(reason))

    def is_said(rule: Rule) -> bool:
        is_used = rule not in left_out and writer.ranges.used.issuperset(rule.facts)
        has_words = all(re.search(word, writer.text_for(rule.place)) for word in rule.needs)
        return has_words and (rule.is_hint or rule.is_whole and is_used)

    return Draft(writer.lines, [*dict.fromkeys(a.sentence for a in rules if not is_said(a))])


def is_plain_bound(rule: Rule) -> bool:
    lefts = [term for fact in rule.facts for term in fact.terms][::2]
    has_total = any(term.kind in ("+", "*", "sum") and term.value is None for term in lefts)
    return not has_total and all(fact.kind in PLAIN_KINDS for fact in rule.facts)


def best_attempt(blocks: list[Block], rules: list[Rule], trial: Trial) -> Draft:
    """Leaves out as little as it can. What it leaves out is then listed as not understood."""
    rules = with_facts(blocks, rules, trial.shapes)
    told = [rule for rule in rules if rule.facts]
    doubtful = [rule for rule in told if not is_plain_bound(rule)]
    choices: list[list[Rule]] = [[], *([rule] for rule in reversed(doubtful)), doubtful]
    choices += [[rule] for rule in told if rule not in doubtful]
    first, tried = None, list[list[str]]()
    for left_out in choices[: 4 * MOST_TRIALS]:
        draft = attempt(blocks, rules, left_out)
        if draft.trouble:
            return first or draft
        if draft.lines in tried or len(tried) == MOST_TRIALS:
            continue
        if first and draft.lacks_bounds > first.lacks_bounds and "invalid" not in first.trouble:
            continue  # it would pass only since no input can be made from it
        tried.append(draft.lines)
        draft.trouble = trial.objection(draft)
        if not draft.trouble:
            return draft
        draft.trouble = f"its reading of the format fails: {draft.trouble.removeprefix('joust: ')}"
        first = first or draft
    assert first
    return first


def fitted(blocks: list[Block], rules: list[Rule], trial: Trial) -> Draft:
    """The format as it is told or, if the samples refuse that, the one nearest that they settle."""
    told = best_attempt(blocks, rules, trial)
    nearest = nearest_formats(blocks, trial.shapes) if told.trouble else []
    others = [best_attempt(each, rules, trial) for each in nearest if len(nearest) <= MOST_FORMATS]
    best = min([told, *others], key=lambda each: each.faults)
    if best.trouble or any(a.faults == best.faults and a.lines != best.lines for a in others):
        return told
    best.assumed += ["where the lines break and repeat is in part from the samples"] * bool(others)
    return best
