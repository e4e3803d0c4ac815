"""Finds the fullest description that the samples obey, and lists the sentences that it leaves
out."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Optional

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
# Very wide ranges that replace the missing bounds, only while a draft is being tested.
WIDEST = {r"\?\.\.": "-9e18..", r"\.\.\?\]": "..1e6]", r"\.\.\?": "..9e18", r"of \?": 'of "!-~"'}


@dataclass
class Draft:
    lines: list[str] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    # Why no description could be made. If this is set, `lines` is only an attempt.
    trouble: str = ""

    @property
    def lacks_bounds(self) -> bool:
        return any(re.search(gap, line) for gap in WIDEST for line in self.lines)

    @property
    def faults(self) -> tuple[bool, int, bool]:
        """A key for comparing drafts: the draft with the smaller key is the better one."""
        return bool(self.trouble), len(self.not_understood), self.lacks_bounds


class Objection(NamedTuple):
    """Why a draft cannot be right."""

    text: str
    is_invalid_sample: bool = False


def refusal_in(done: subprocess.CompletedProcess[str]) -> Optional[Objection]:
    if done.returncode == 0:
        return None
    said = done.stderr.splitlines() or ["joust refuses it"]
    return Objection(said[0].removeprefix("joust: "))


class Trial:
    """Tests drafts by running the joust command, since that command will read the final draft."""

    def __init__(self, statement: Statement, work: Path) -> None:
        self.work = work
        self.shapes = Samples([given for given, _ in statement.samples])
        self.samples = [f"sample-{number}" for number in range(1, len(statement.samples) + 1)]
        for name, (given, _) in zip(self.samples, statement.samples):
            (work / name).write_text(given, "utf-8")

    def run(self, command: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        call = [os.environ["JOUST"], command, ".", *arguments]
        return subprocess.run(
            call, cwd=self.work, capture_output=True, encoding="utf-8", errors="replace"
        )

    def objection_to_samples(self) -> Optional[Objection]:
        """Validate the samples. A sample whose lines break in other places than the draft says is
        an objection too."""
        done = self.run("validate", "--json", *self.samples)
        files = [json.loads(line) for line in done.stdout.splitlines()]
        for file in files:
            if not file["valid"]:
                return Objection(f"{file['file']}: invalid: {file['objection']}", True)
        warnings = [Objection(file["warning"]) for file in files if file["warning"]]
        return warnings[0] if warnings else refusal_in(done)

    def objection(self, draft: Draft) -> Optional[Objection]:
        text = "\n".join(draft.lines) + "\n"
        for gap, widest in WIDEST.items():
            text = re.sub(gap, widest, text)
        (self.work / "input.spec").write_text(text, "utf-8")
        found = self.objection_to_samples() if self.samples else None
        for size in () if draft.lacks_bounds else TRIED_SIZES:
            found = found or refusal_in(self.run("gen", "--size", size))
        return found


def with_facts(blocks: list[Block], rules: list[Rule], samples: Samples) -> list[Rule]:
    """Fill in the facts of each rule, and return the rules followed by those of guesses.py."""
    reader = Reader(items_in(blocks), rules)
    for rule in rules:
        reader.read(rule)
    prefer_formulas(rules)
    facts, seen = [fact for rule in rules for fact in rule.facts], samples.lengths_by(blocks)
    guesses = dict.fromkeys([*trees(blocks), *factors(facts), *lengths(blocks, facts, seen)])
    return rules + [Rule("", facts=[fact], is_hint=True) for fact in guesses]


def attempt(blocks: list[Block], rules: list[Rule], left_out: list[Rule]) -> Draft:
    """Write a draft from all the rules except those in `left_out`."""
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
    """Return a draft that passes the trial with as few rules left out as possible. Those rules are
    listed as not understood. If no draft passes, return the first, with `trouble` set."""
    rules = with_facts(blocks, rules, trial.shapes)
    told = [rule for rule in rules if rule.facts]
    doubtful = [rule for rule in told if not is_plain_bound(rule)]
    choices: list[list[Rule]] = [[], *([rule] for rule in reversed(doubtful)), doubtful]
    choices += [[rule] for rule in told if rule not in doubtful]
    first, first_refuses_a_sample, tried = None, False, list[list[str]]()
    for left_out in choices[: 4 * MOST_TRIALS]:
        draft = attempt(blocks, rules, left_out)
        if draft.trouble:
            return first or draft
        if draft.lines in tried or len(tried) == MOST_TRIALS:
            continue
        if first and draft.lacks_bounds > first.lacks_bounds and not first_refuses_a_sample:
            continue  # this draft would pass only because no input can be made from it
        tried.append(draft.lines)
        objection = trial.objection(draft)
        if not objection:
            return draft
        draft.trouble = f"its reading of the format fails: {objection.text}"
        if not first:
            first, first_refuses_a_sample = draft, objection.is_invalid_sample
    assert first
    return first


def fitted(blocks: list[Block], rules: list[Rule], trial: Trial) -> Draft:
    """Return a draft with the format that the statement gives. If that draft fails, use the nearest
    format that fits the samples, provided that one such format is clearly the best."""
    told = best_attempt(blocks, rules, trial)
    nearest = nearest_formats(blocks, trial.shapes) if told.trouble else []
    others = [best_attempt(each, rules, trial) for each in nearest if len(nearest) <= MOST_FORMATS]
    best = min([told, *others], key=lambda each: each.faults)
    if best.trouble or any(a.faults == best.faults and a.lines != best.lines for a in others):
        return told
    if others:
        best.assumed.append("the line breaks and the repeats were partly guessed from the samples")
    return best
