"""The items of a description, and the functions that make an item for an INT, a FLOAT or a
REGEX."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import Optional

from ..describing import alphabet_of, quoted
from .patterns import BadPattern, Piece, parse_pattern
from .terms import MOST_DECIMALS, MOST_VALUE, LeftOut, Term, constant, word

# For a word whose length has no bound, USUAL_LENGTH is the bound that the description states, and
# ANY_LENGTH stands for infinity in calculations.
USUAL_LENGTH, ANY_LENGTH = 100, 10**9
# The most words in a list of choices, and the most branches of an `either`.
MOST_WORDS, MOST_FORKS = 100, 8


@dataclass(eq=False)
class Item:
    """One value or array of a description. `form` is text (fixed text), number, long (a number that
    does not fit in 64 bits), choice or word."""

    form: str
    domain: str  # such as `in 1..n`; for a text, that text in quotes
    name: str = ""
    number: int = 0  # items are numbered in the order of the input
    line: int = 0  # the line of the Checktestdata file that reads the item
    value: Optional[Term] = None  # what its variable stands for, if an expression can use it
    choices: list[Term] = field(default_factory=list)  # all its values, if it has few
    shortest: Term = constant(0)  # the least length of a word; `longest` is the greatest
    longest: Optional[Term] = None
    count: Optional[Term] = None  # the number of elements, if the item is an array
    has_separator: bool = False  # the spaces round the array are read even if it is empty
    rules: list[str] = field(default_factory=list)
    # Conditions that each element of an array must meet.
    conditions: list[Term] = field(default_factory=list)
    shortfall: str = ""  # how the item differs from the command that it stands for, if it does

    @property
    def has_spaces(self) -> bool:
        return self.form == "word" and self.domain.startswith('of " ')

    @property
    def may_be_empty(self) -> bool:
        is_empty_array = self.has_separator and self.count is not None and self.count.low < 1
        return is_empty_array or (self.form == "word" and self.shortest.low < 1)

    def lengths(self) -> str:
        longest = self.longest or constant(max(USUAL_LENGTH, int(self.shortest.high)))
        return "..".join(dict.fromkeys([self.shortest.bare, longest.bare]))

    def __str__(self) -> str:
        head = f"{self.name}[{self.count.bare}]" if self.count else self.name
        if self.form == "word":
            head += f"{' words' if self.count else ''}[{self.lengths()}]"
        conditions = " and ".join(each.text for each in self.conditions)
        parts = [
            head,
            self.domain,
            *dict.fromkeys(self.rules),
            conditions and f"where {conditions}",
        ]
        return " ".join(filter(None, parts))


def whole_item(name: str, number: int, low: Term, high: Term) -> Item:
    if not low.kind == high.kind == "whole" or low.low > high.high:
        raise LeftOut
    item = Item("number", f"in {low.bare}..{high.bare}", name, number)
    is_constant = low.is_constant and high.is_constant
    if low.fits(MOST_VALUE, 0) and high.fits(MOST_VALUE, 0):
        item.value = Term("whole", name, low.low, high.high, newest=number)
    elif is_constant:
        item.form = "long"
    else:
        raise LeftOut
    if is_constant and high.high - low.low < MOST_FORKS:
        item.choices = [constant(each) for each in range(int(low.low), int(high.high) + 1)]
    return item


def real_item(name: str, number: int, low: Term, high: Term, decimals: int) -> Item:
    if decimals > MOST_DECIMALS or "word" in (low.kind, high.kind):
        raise LeftOut
    if low.is_constant:
        low = constant(Fraction(ceil(low.low * 10**decimals), 10**decimals))
    if high.is_constant:
        high = constant(Fraction(floor(high.low * 10**decimals), 10**decimals))
    can_be_stated = (
        each.decimals <= decimals and each.fits(MOST_VALUE, decimals) for each in (low, high)
    )
    if not all(can_be_stated) or low.low > high.high:
        raise LeftOut
    value = Term("real", name, low.low, high.high, decimals, number)
    return Item(
        "number", f"in {low.bare}..{high.bare} decimals {decimals}", name, number, value=value
    )


def characters_in(piece: Piece) -> frozenset[str]:
    inner = (characters_in(each) for option in piece.options for each in option)
    return (piece.characters or frozenset()).union(*inner)


def lengths_of(piece: Piece) -> tuple[int, int]:
    """Return the least and the greatest length of a match. ANY_LENGTH stands for no limit."""
    options = [[lengths_of(each) for each in option] for option in piece.options]
    own = int(not piece.anchor)
    least = min((sum(low for low, _ in option) for option in options), default=own)
    most = max((sum(high for _, high in option) for option in options), default=own)
    times = ANY_LENGTH if piece.most is None else piece.most
    return least * piece.least, min(most * times, ANY_LENGTH)


def words_of(piece: Piece) -> list[str]:
    """Return all the strings that the piece matches. Raise LeftOut if there are too many, or if the
    piece has an anchor."""

    def sequences(parts: list[list[str]]) -> list[str]:
        words = [""]
        for part in parts:
            if len(words := [a + b for a, b in product(words, part)]) > MOST_WORDS:
                raise LeftOut
        return words

    if piece.anchor or piece.most is None or piece.most > MOST_WORDS:
        raise LeftOut
    once = sorted(piece.characters or ())
    once += [each for option in piece.options for each in sequences([*map(words_of, option)])]
    counts = range(piece.least, piece.most + 1)
    return list(dict.fromkeys(each for count in counts for each in sequences([once] * count)))


def choice_item(name: str, number: int, words: list[str]) -> Item:
    if len(words) > MOST_WORDS or not all(
        re.fullmatch(r"(?!.*\.\.)[!-~]+", each) for each in words
    ):
        raise LeftOut
    listed = ", ".join(each if each.isalnum() else quoted(each) for each in words)
    choices = [word(each) for each in words] if len(words) <= MOST_FORKS else []
    return Item("choice", f"in {{{listed}}}", name, number, choices=choices)


def pattern_item(name: str, number: int, pattern: Term) -> Item:
    if pattern.word is None:
        raise LeftOut
    try:
        piece = parse_pattern(pattern.word)
    except BadPattern:
        raise LeftOut from None
    characters, (least, most) = characters_in(piece), lengths_of(piece)
    printable = sorted(each for each in characters if " " <= each <= "~")
    # A pattern that can match a line's end, and is free to go on, would take the next line too.
    if printable in ([], [" "]) or not most or ("\n" in characters and least != most):
        raise LeftOut
    if piece.characters is None:
        try:
            return choice_item(name, number, words_of(piece))
        except LeftOut:
            pass
    item = Item("word", f"of {alphabet_of(printable)}", name, number, shortest=constant(least))
    item.longest = constant(most) if most < ANY_LENGTH else None
    item.value = Term("word", name, Fraction(least), Fraction(most), newest=number)
    if piece.characters is None:
        item.shortfall = "only the pattern's characters and lengths are stated"
    elif len(printable) < len(characters):
        item.shortfall = "only printable ASCII characters are stated"
    elif most == least == 1 and len(printable) <= MOST_FORKS and not item.has_spaces:
        item.choices = [word(each) for each in printable]
    return item
