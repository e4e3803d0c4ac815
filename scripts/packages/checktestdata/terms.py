"""Translates Checktestdata's expressions into the language of input.spec.

The two languages differ: Checktestdata's numbers have any size, and its `/` rounds towards zero. So
each term carries the range of its possible values, and that range is used to prove that the term
means the same in both languages."""

import operator
import re
from fractions import Fraction
from math import trunc
from typing import NamedTuple, Optional

from .syntax import COMPARISONS, LOGIC, Node

MOST_DECIMALS = 18
# The largest value in an input, and the largest intermediate result in an expression.
MOST_VALUE, MOST_WORKED = 2**63 - 1, 10**37
MOST_DIGITS = 1000  # the most digits in a constant
MOST_BRACKETS = 60
ORDERS = operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class LeftOut(Exception):
    """Raised for an expression or a rule that a description cannot state exactly."""


class Term(NamedTuple):
    """A translated expression, with the range low..high of its values.

    `kind` is whole, real, test or word. A test's range is within 0..1, and a word's range is that
    of its length. `text` is empty if the term cannot be written in an expression, as for a constant
    word."""

    kind: str
    text: str
    low: Fraction
    high: Fraction
    decimals: int = 0
    newest: int = 0  # the number of the last item that the term depends on; 0 for a constant
    # The characters of a constant word.
    word: Optional[str] = None

    @property
    def is_constant(self) -> bool:
        return self.newest == 0

    @property
    def bare(self) -> str:
        """The text without its outermost brackets. A power keeps its brackets, since a description
        would otherwise read it as the constant end of a range."""
        return self.text[1:-1] if self.text.startswith("(") and "^" not in self.text else self.text

    def fits(self, most: int, decimals: int) -> bool:
        return bool(max(-self.low, self.high) * 10**decimals <= most)


# A variable's name, and the text of each subscript.
Key = tuple[str, tuple[str, ...]]


def constant(value: "int | Fraction", kind: str = "whole") -> Term:
    value = Fraction(value)
    if max(abs(value.numerator), value.denominator) > 10**MOST_DIGITS:
        raise LeftOut
    for decimals in range(MOST_DECIMALS + 1):
        if (scaled := abs(value) * 10**decimals).denominator == 1:
            digits = str(scaled).zfill(decimals + 1)
            if decimals:
                digits = f"{digits[:-decimals]}.{digits[-decimals:]}"
            else:
                digits = re.sub("0{4,}$", lambda zeros: f"e{len(zeros[0])}", digits)
            return Term(kind, f"(-{digits})" if value < 0 else digits, value, value, decimals)
    return Term(kind, "", value, value, MOST_DECIMALS + 1)


def truth(holds: bool) -> Term:
    return constant(int(holds), "test")


def word(text: str) -> Term:
    return Term("word", "", Fraction(len(text)), Fraction(len(text)), word=text)


def derived(kind: str, text: str, ends: list[Fraction], *parts: Term, decimals: int = 0) -> Term:
    """Return a term that is computed from `parts`, and whose range runs from the least of `ends` to
    the greatest. Raise LeftOut if the term is too large or too complex for a description."""
    term = Term(kind, text, min(ends), max(ends), decimals, max(each.newest for each in parts))
    scale = max(decimals, *(each.decimals for each in parts))
    if scale > MOST_DECIMALS or not all(each.fits(MOST_WORKED, scale) for each in (term, *parts)):
        raise LeftOut
    if text.count("(") > MOST_BRACKETS:
        raise LeftOut
    return term


def open_test(text: str, *parts: Term) -> Term:
    """Return a test that may be either true or false, depending on the input."""
    return derived("test", text, [Fraction(0), Fraction(1)], *parts)


def negated(test: Term) -> Term:
    return truth(not test.low) if test.is_constant else open_test(f"(not {test.text})", test)


def joined(sign: str, left: Term, right: Term) -> Term:
    for one, other in (left, right), (right, left):
        if one.is_constant:
            return one if one.low == (sign == "||") else other
    return open_test(f"({left.text} {'or' if sign == '||' else 'and'} {right.text})", left, right)


def compared(sign: str, left: Term, right: Term) -> Term:
    holds = ORDERS[COMPARISONS.index(sign)]
    if left.word is not None and right.word is not None:
        return truth(holds(left.word, right.word))
    if "word" in (left.kind, right.kind):
        raise LeftOut
    least, most = left.low - right.high, left.high - right.low
    outcomes = {holds(each, 0) for each in (least, most, Fraction(0)) if least <= each <= most}
    if len(outcomes) == 1:
        return truth(outcomes.pop())
    return open_test(f"({left.text} {sign} {right.text})", left, right)


def extreme(which: str, left: Term, right: Term) -> Term:
    """The `min` or the `max` of two whole numbers."""
    for lesser, greater in (left, right), (right, left):
        if lesser.high <= greater.low or lesser == greater:
            return lesser if which == "min" else greater
    choose = min if which == "min" else max
    ends = [choose(left.low, right.low), choose(left.high, right.high)]
    return derived("whole", f"{which}({left.bare}, {right.bare})", ends, left, right)


def quotient(sign: str, left: Term, right: Term) -> Term:
    """Translate `/` or `%`. A description's division rounds down, so a negative number is negated,
    divided, and negated again."""
    is_whole = left.kind == right.kind == "whole"
    if left.is_constant and right.is_constant and right.low and (is_whole or sign == "/"):
        exact = left.low / right.low
        if not is_whole:
            return constant(exact, "real")
        return constant(trunc(exact) if sign == "/" else left.low - trunc(exact) * right.low)
    if not is_whole or right.low <= 0:
        raise LeftOut
    if left.low < 0:
        above, below = (
            quotient(sign, extreme("max", each, constant(0)), right)
            for each in (left, calculated("-", constant(0), left))
        )
        return calculated("-", above, below)
    ends = (
        [left.low // right.high, left.high // right.low]
        if sign == "/"
        else [0, int(right.high) - 1]
    )
    return derived(
        "whole", f"({left.text} {sign} {right.text})", [*map(Fraction, ends)], left, right
    )


def power(base: Term, exponent: Term) -> Term:
    bits = max(
        base.low.denominator, *(abs(each.numerator) for each in (base.low, base.high))
    ).bit_length()
    if exponent.kind != "whole" or exponent.low < 0 or exponent.high * bits > 10 * MOST_DIGITS:
        raise LeftOut
    if base.is_constant and exponent.is_constant:
        return constant(base.low ** int(exponent.low), base.kind)
    if base.kind != "whole":
        raise LeftOut
    most = max(-base.low, base.high, Fraction(1)) ** int(exponent.high)
    least = -most if base.low < 0 else min(base.low, Fraction(1))
    return derived("whole", f"({base.text} ^ {exponent.text})", [least, most], base, exponent)


def calculated(sign: str, left: Term, right: Term) -> Term:
    if "word" in (left.kind, right.kind):
        raise LeftOut
    if sign not in ARITHMETIC:
        return power(left, right) if sign == "^" else quotient(sign, left, right)
    kind = "whole" if left.kind == right.kind == "whole" else "real"
    ends = [ARITHMETIC[sign](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
    if left.is_constant and right.is_constant:
        return constant(ends[0], kind)
    decimals = left.decimals + right.decimals if sign == "*" else max(left.decimals, right.decimals)
    is_negation = sign == "-" and left.text == "0"
    text = f"(-{right.text})" if is_negation else f"({left.text} {sign} {right.text})"
    return derived(kind, text, ends, left, right, decimals=decimals)


def key_of(variable: Node, values: dict[Key, Term]) -> Key:
    subscripts = [term_of(each, values) for each in variable.parts]
    if any(each.kind != "whole" for each in subscripts):
        raise LeftOut
    return variable.text, tuple(each.text for each in subscripts)


def term_of(node: Node, values: dict[Key, Term]) -> Term:
    """Translate an expression, or raise LeftOut. `values` has the variables whose values are
    known."""
    if node.kind == "name" and (key := key_of(node, values)) in values:
        return values[key]
    if node.kind == "number" and re.fullmatch(r"[0-9.]{1,999}([eE][+-]?[0-9]{1,3})?", node.text):
        return constant(Fraction(node.text), "whole" if node.text.isdigit() else "real")
    if node.kind == "string":
        return word(node.text)
    if node.kind.isalpha() and node.kind not in ("STRLEN", "not", "minus"):
        raise LeftOut
    left = term_of(node.parts[0], values)
    if node.kind == "STRLEN":
        if left.kind != "word" or not (left.text or left.is_constant):
            raise LeftOut
        if left.is_constant:
            return constant(left.low)
        return left._replace(kind="whole", text=f"len({left.text})")
    if node.kind == "not":
        return negated(left)
    if node.kind == "minus":
        return calculated("-", constant(0), left)
    if node.kind in LOGIC and left == truth(node.kind == "||"):
        return left
    right = term_of(node.parts[1], values)
    if node.kind in LOGIC:
        return joined(node.kind, left, right)
    return (compared if node.kind in COMPARISONS else calculated)(node.kind, left, right)
