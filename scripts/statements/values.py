"""Writes what follows an item's name in input.spec: its count, its allowed values and their
order."""

import re
from dataclasses import dataclass
from typing import Optional

from .facts import Fact
from .layout import Item, Repeat
from .ranges import HIGH, LOW, MISSING, Group, Ranges

# For each rule on an array, the word for the same rule across the rounds of a repeat.
ACROSS_ROUNDS = {"distinct": "unique", "sorted": "rising", "descending": "falling"}


def quoted(characters: list[str]) -> str:
    """Return an alphabet in quotes. A hyphen goes last, since in the middle it would mean a
    range."""
    return '"' + "".join(sorted(characters, key=lambda each: each == "-")) + '"'


def is_characters(words: tuple[str, ...]) -> bool:
    """Whether there are words, and each is one character or a range such as a-z."""
    return bool(words) and all(re.fullmatch(r".|.-.", word) for word in words)


@dataclass
class Values:
    ranges: Ranges
    item: Item
    # True if the item may end with a `with` clause, which only the last item of a line can.
    may_count: bool = False

    def likely(self, form: str) -> list[str]:
        """Return the values that the statement's explanations mention and that match the pattern
        `form`. Return an empty list if they are too few to be all the possible values."""
        words = [word for fact in self.ranges.about(self.item, "likely") for word in fact.words]
        words = [word for word in dict.fromkeys(words) if re.fullmatch(form, word)]
        return words if len("".join(words)) > 1 + ("-1" in words) else []

    def characters(self) -> list[str]:
        """Return the item's alphabet, as characters and ranges. If several rules give an alphabet,
        the first is used, because the constraints are read before the story."""
        rules = self.ranges.take(self.item, "chars", "one of")
        ends = "-".join(self.ranges.end(self.item, side) for side in (LOW, HIGH))
        found = [ends] if self.item.count and len(ends) == 3 and MISSING not in ends else []
        if rules and is_characters(rules[0].words):
            found = [*rules[0].words, *self.likely(".")]
        found = list(dict.fromkeys(found or self.likely(".|.-.")))
        self.ranges.used.difference_update(a for a in rules if not set(a.words) <= set(found))
        spans = [each for each in found if len(each) == 3]
        return [a for a in found if a in spans or not any(b[0] <= a <= b[2] for b in spans)]

    def word(self, length: str) -> str:
        characters = self.characters()
        once = [word for fact in self.ranges.about(self.item, "once") for word in fact.words]
        if self.may_count and once and set(once) < set(characters):
            self.ranges.take(self.item, "once")
            rest = quoted([each for each in characters if each not in once])
            return f"[{length}] of {rest} with " + ", ".join(f'"{each}" 1' for each in once)
        distinct = self.may_count and self.ranges.take(self.item, "letters differ")
        alphabet = quoted(characters) if characters else MISSING
        return f"[{length}] of {alphabet}{' distinct' * bool(distinct)}"

    def text(self, group: Group = ()) -> str:
        ranges, item = self.ranges, self.item
        count = f"[{ranges.count(item.count)}]" if item.count else ""
        low, high = ranges.end(item, LOW, group), ranges.end(item, HIGH, group)
        choice, is_string = [*ranges.about(item, "one of"), Fact("")][0], ranges.is_string(item)
        ranges.take(item, "string")
        if item.is_joined and count:
            return self.word(count[1:-1])
        if is_string or any(re.fullmatch(".-.", word) for word in choice.words):
            self.may_count &= not count
            if not is_string:
                length = "1"
            elif low == high:
                length = low
            else:
                length = f"{low}..{high}"
            return f"{count} words" * bool(count) + self.word(length)
        ranges.used.add(choice)
        if words := choice.words or self.likely(r"-?\d") * (low == high == MISSING):
            listed = (each if re.fullmatch(r"-?\w+", each) else f'"{each}"' for each in words)
            return f"{count} in {{{', '.join(listed)}}}"
        decimals = [f" decimals {fact.words[0]}" for fact in ranges.take(item, "decimals")]
        ranges.take(item, *["real"] * bool(decimals))
        return f"{count} in {low}..{high}{''.join(decimals[:1])}"

    def order(self, repeat: Optional[Repeat], tree: list[Fact]) -> str:
        """Return rules such as " sorted", which relate the elements of an array to each other, or
        an item's values in the different rounds of a repeat."""
        ranges, item, words = self.ranges, self.item, []
        is_array = item.count and not item.is_joined
        if not is_array and (not repeat or item.tag or ranges.about(item, "one of")):
            return ""
        # The array gives the parents of vertices 2 to n.
        if tree and item.count and item.first == 2:
            ranges.used.update(tree)
            return " tree" * ("index" not in ranges.end(item, HIGH))
        for fact in ranges.take(item, "distinct", "rising", "falling"):
            words += ["distinct"] * (fact.kind == "distinct" or fact.words == ("<",))
            words += {"rising": ["sorted"], "falling": ["descending"]}.get(fact.kind, [])
        if repeat and repeat.count == item.count:
            words += sorted((fact.words[0] for fact in ranges.take(item, "matrix")), reverse=True)
        return "".join(f" {a if is_array else ACROSS_ROUNDS[a]}" for a in dict.fromkeys(words))
