"""The start of the program that a Checktestdata file is turned into. Its commands follow."""

import re
import sys
from collections import defaultdict
from fractions import Fraction
from typing import Any, Optional

WHOLE = re.compile(r"0|-?[1-9][0-9]*")
REAL = re.compile(r"-?([0-9]+)(?:\.([0-9]+))?([eE][+-]?[0-9]{1,4})?")
CLASSES = {"alpha": "a-zA-Z", "digit": "0-9", "alnum": "a-zA-Z0-9", "lower": "a-z", "upper": "A-Z"}

getattr(sys, "set_int_max_str_digits", int)(0)
text, at, line = sys.stdin.buffer.read().decode("latin-1"), 0, 0
arrays: "defaultdict[str, dict[Any, Any]]" = defaultdict(dict)
patterns: "dict[str, re.Pattern[str]]" = {}


def need(holds: object) -> None:
    if not holds:
        where = f"of the rules fails, on line {text.count(chr(10), 0, at) + 1} of the input"
        print(f"line {line} {where}" if line else "the input goes on too long", file=sys.stderr)
        sys.exit(43)


def taken(pattern: "re.Pattern[str]") -> "re.Match[str]":
    global at
    found = pattern.match(text, at)
    need(found)
    assert found
    at = found.end()
    return found


def literal(wanted: str) -> None:
    global at
    need(text.startswith(wanted, at))
    at += len(wanted)


def whole(least: int, most: int) -> int:
    value = int(taken(WHOLE)[0])
    need(least <= value <= most)
    return value


def real(least: Fraction, most: Fraction, *decimals: int, form: Optional[str] = None) -> Fraction:
    found = taken(REAL)
    need(least <= Fraction(found[0]) <= most)
    need(not decimals or decimals[0] <= len(found[2] or "") <= decimals[1])
    need(form != ("FIXED" if found[3] else "SCIENTIFIC"))
    return Fraction(found[0])


def matched(pattern: str) -> str:
    if pattern not in patterns:
        # POSIX takes the longest of several words that match, and Python the first.
        words = pattern.split("|") if re.fullmatch(r"[\w |-]*", pattern) else [pattern]
        own = "|".join(sorted(words, key=len, reverse=True))
        own = re.sub(r"\[:(\w+):\]", lambda found: CLASSES.get(found[1], found[0]), own)
        patterns[pattern] = re.compile(own, re.DOTALL)
    return taken(patterns[pattern])[0]


def is_at_end() -> bool:
    return at == len(text)


def is_next(characters: str) -> bool:
    return not is_at_end() and text[at] in characters


def are_unique(*columns: "dict[Any, Any]") -> bool:
    if any(column.keys() != columns[0].keys() for column in columns):
        return False
    return len({tuple(column[key] for column in columns) for key in columns[0]}) == len(columns[0])


def divided(a: Any, b: Any) -> Any:
    """Whole numbers round towards zero."""
    return int(Fraction(a, b)) if isinstance(a, int) and isinstance(b, int) else a / b


def remainder(a: int, b: int) -> Any:
    return a - b * divided(a, b)
