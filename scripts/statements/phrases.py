"""The phrases in which a statement tells its input's format, one class for each kind.

The grammar finds a phrase, names its kind with an action, and keeps some of its words under single
letters. This file turns those into the phrase's class. prose.py then builds the format from the
phrases."""

from dataclasses import dataclass
from enum import Enum
from typing import Optional, Union

from .tokens import Tokens, text_of

# The words that the grammar has kept, by their letters.
Captured = dict[str, Tokens]


class ValueKind(Enum):
    NUMBERS = "values"  # "two integers n and m"
    STRINGS = "strings"  # "a string s"
    ARRAY = "array"  # "n integers"
    CHARACTERS = "characters"  # "m characters"
    WORDS = "words"  # "n words"


class WhichLine(Enum):
    FIRST = "first line"
    NEXT = "line"  # "the second line", "the next line"
    SOME = "a line"  # "a line that holds", which may be each of the lines just spoken of


@dataclass
class Values:
    """What a line holds. A part that the phrase does not have is None."""

    kind: ValueKind
    names: Optional[Tokens] = None
    run: Optional[Tokens] = None  # the names in "a[1], ..., a[n]"
    count: Optional[Tokens] = None


@dataclass
class Lines:
    """As in "each of the next m lines"."""

    count: Tokens


@dataclass
class OneLine:
    which: WhichLine


@dataclass
class Branch:
    """As in "if t = 1", where the name is t and the value is 1."""

    name: str
    value: str


@dataclass
class Form:
    """A line that is shown, such as "1 x y"."""

    tokens: Tokens


@dataclass
class ManyCases:
    """As in "there are several test cases", which may go on with "at most 20"."""

    most: Optional[Tokens] = None


@dataclass
class ClosingZeros:
    """As in "the input ends with two zeros"."""

    count: Tokens


@dataclass
class ClosingLine:
    """As in "the input ends with -1"."""

    words: list[str]


class Cue(Enum):
    """A phrase that carries no names or numbers, so that only its kind matters."""

    EACH = "each"  # "each of them contains"
    MORE = "more"  # "followed by", so that the latest line goes on
    CASE = "case"  # "each test case"
    COUNTS_CASES = "counts cases"  # "the number of test cases"
    SAME = "same"  # "the next line has the same format"
    TOLD = "told"  # the phrase adds nothing, but shows that its sentence is about the format


Phrase = Union[Values, Lines, OneLine, Branch, Form, ManyCases, ClosingZeros, ClosingLine, Cue]

VALUE_KINDS = {each.value: each for each in ValueKind}
WHICH_LINES = {each.value: each for each in WhichLine}
CUES = {each.value: each for each in Cue}


def phrase_of(action: str, captured: Captured) -> Optional[Phrase]:
    """Return the phrase for an action of the grammar, or None if the action is not about the
    format. A count or a run is removed from `captured`, so that no later phrase of the sentence
    uses it too."""
    if action in VALUE_KINDS:
        run, count = captured.pop("R", None), captured.pop("N", None)
        return Values(VALUE_KINDS[action], names=captured.get("X"), run=run, count=count)
    if action in WHICH_LINES:
        return OneLine(WHICH_LINES[action])
    if action == "lines":
        return Lines(captured.pop("N"))
    if action == "branch":
        return Branch("".join(captured["Y"]), "".join(captured["V"]).strip("`"))
    if action == "form":
        return Form(captured["F"])
    if action in ("many", "most"):
        return ManyCases(captured["B"] if action == "most" else None)
    if action == "zeros":
        return ClosingZeros(captured["N"])
    if action == "end 0":
        return ClosingLine(["0"])
    if action == "end":
        return ClosingLine(text_of(captured["E"]).replace("`", "").split())
    return CUES.get(action)
