"""The start of the program that a Checktestdata file is turned into. Its commands follow.

A whole number is an int, any other number is a Fraction, and a string is a Text. A mistake in the
rules, such as the sum of two strings, raises an exception that `give_up` reports with its line.
"""

import re
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NoReturn, Optional

WHOLE = re.compile(r"(?:0|-?[1-9][0-9]*)(?![0-9])")
FIXED_POINT = re.compile(r"-?(0|[1-9][0-9]*)(?:\.([0-9]+)|(?!\.))(?![0-9])")
EXPONENT = re.compile(r"[eE][+-]?(?:0|[1-9][0-9]*)(?![0-9])")
# A longer exponent is cut to this one, which is past any bound, so that its power can be computed.
MOST_EXPONENT = 10**6

getattr(sys, "set_int_max_str_digits", int)(0)
text, at, line = sys.stdin.buffer.read().decode("latin-1"), 0, 0


class Text(str):
    """A string that can be compared with other strings, and takes part in nothing else."""

    def refuse(self, other: object) -> NoReturn:
        raise TypeError

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) if isinstance(other, str) else self.refuse(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __add__ = __mul__ = __rmul__ = refuse


class Variable(dict[tuple[int, ...], Any]):
    """Its values by their subscripts. A value with no subscript is at ()."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, subscripts: tuple[int, ...]) -> NoReturn:
        raise ValueError(f"{self.name}{list(subscripts) or ''} has no value")

    def defined(self) -> "Variable":
        return self if self else self.__missing__(())


class SearchedVariable(Variable):
    """One that INARRAY looks in. As in the real tool, an overwritten value is still found."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.held: set[Any] = set()

    def __setitem__(self, subscripts: tuple[int, ...], value: Any) -> None:
        super().__setitem__(subscripts, value)
        self.held.add(value)

    def clear(self) -> None:
        super().clear()
        self.held.clear()

    def has_held(self, value: Any) -> bool:
        self.defined()
        return value in self.held


def reject() -> NoReturn:
    where = f"of the rules fails, on line {text.count(chr(10), 0, at) + 1} of the input"
    print(f"line {line} {where}" if line else "the input goes on too long", file=sys.stderr)
    sys.exit(43)


def give_up(error: Exception) -> NoReturn:
    causes = {TypeError: "it mixes strings and numbers", ZeroDivisionError: "it divides by zero"}
    sys.exit(f"line {line} of the rules has a mistake: {causes.get(type(error), error)}")


def need(holds: object) -> None:
    if not holds:
        reject()


def as_whole(value: Any) -> int:
    if not isinstance(value, int):
        raise ValueError("a whole number is needed")
    return value


def as_count(value: Any) -> int:
    if not 0 <= as_whole(value) < 1 << 64:
        raise ValueError("a count or an exponent is negative, or too large")
    return int(value)


def as_text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def number(digits: str) -> Fraction:
    mantissa, _, exponent = digits.lower().partition("e")
    before, _, after = mantissa.partition(".")
    shift = max(-MOST_EXPONENT, min(int(exponent or 0), MOST_EXPONENT)) - len(after)
    return Fraction(int(before + after) * 10 ** max(shift, 0), 10 ** max(-shift, 0))


def taken(pattern: "re.Pattern[str]") -> "re.Match[str]":
    global at
    found = pattern.match(text, at) or reject()
    at = found.end()
    return found


def literal(wanted: str) -> None:
    global at
    if not text.startswith(wanted, at):
        reject()
    at += len(wanted)


def whole(least: int, most: int) -> int:
    value = int(taken(WHOLE)[0])
    return value if least <= value <= most else reject()


def real(least: Fraction, most: Fraction, *decimals: int, notation: str = "") -> Fraction:
    found = taken(FIXED_POINT)
    has_exponent = notation == "SCIENTIFIC" or (not notation and is_next("eE"))
    value = number(found[0] + (taken(EXPONENT)[0] if has_exponent else ""))
    if decimals:
        need(as_count(decimals[0]) <= len(found[2] or "") <= as_count(decimals[1]))
        need(not has_exponent or (len(found[1]) == 1 and found[1] != "0" and found[2]))
    return value if least <= value <= most else reject()


def matched(end_of_match: Callable[[str, int], Optional[int]]) -> Text:
    global at
    start, end = at, end_of_match(text, at)
    at = reject() if end is None else end
    return Text(text[start:at])


def is_at_end() -> bool:
    return at == len(text)


def is_next(characters: str) -> bool:
    return at < len(text) and text[at] in characters


def are_unique(*columns: Variable) -> bool:
    """It is never false: the real tool rejects the input at once, even under a `!`."""
    need(all([column.defined().keys() == columns[0].keys() for column in columns]))
    need(len({tuple(column[key] for column in columns) for key in columns[0]}) == len(columns[0]))
    return True


def divided(a: Any, b: Any) -> Any:
    """Whole numbers round towards zero."""
    if isinstance(a, int) and isinstance(b, int):
        return a // b if (a < 0) == (b < 0) else -(-a // b)
    return a / b


def remainder(a: Any, b: Any) -> Any:
    return as_whole(a) - as_whole(b) * divided(a, b)
