"""Parses and writes expressions and chains of comparisons, such as 1<=l[i]<r[i]<=min(n,10^5)."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from operator import add, floordiv, mul, sub
from typing import NamedTuple, Optional

from .grammar import parse
from .tokens import Token

FUNCTIONS = ("min", "max", "abs", "floor", "ceil")
PARTS = r"([A-Za-z]+'?(?:\[(?:[^\[\]]|\[\w+\])+\])?)|(\d+(?:\.\d+)?(?:e\d+)?)|(\.\.\.|[<>!]=|\S)"
NUMBERS = dict(zip("zero one two three four five six seven eight nine ten".split(), range(11)))
ARITHMETIC: dict[str, Callable[[float, float], float]]
ARITHMETIC = {"+": add, "-": sub, "*": mul, "/": floordiv, "^": pow}
PRECEDENCE = {"..": 0, "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3}


class Term(NamedTuple):
    """A node in the tree of an expression. `parts` holds its operands or arguments."""

    kind: str  # "number", "name", "dots", an operator or a function
    text: str = ""
    parts: tuple["Term", ...] = ()

    def names(self) -> Iterator["Term"]:
        if self.kind == "name":
            yield self
        for part in self.parts:
            yield from part.names()

    def has(self, kind: str) -> bool:
        return self.kind == kind or any(part.has(kind) for part in self.parts)

    def rounded_up(self) -> "Term":
        """For a quotient a/b, return (a+b-1)/b, which is a/b rounded up."""
        top, bottom = self.parts
        raised = plus(top, int(bottom.value)) if bottom.value else Term("+", "", self.parts)
        return Term("/", "rounded", (plus(raised, -1), bottom))

    @property
    def base(self) -> str:
        return self.text.partition("[")[0]

    @property
    def subscript(self) -> str:
        return self.text.partition("[")[2][:-1]

    @property
    def value(self) -> Optional[float]:
        """The value of a constant term, which is exact for whole numbers. None if the term is not
        constant or contains a division."""
        return None if self.has("/") else self.value_with({})

    def value_with(self, known: Mapping[str, int]) -> Optional[float]:
        if self.kind == "number":
            return int(self.text) if self.text.lstrip("-").isdigit() else float(self.text)
        if not self.parts:
            return known.get(self.text, known.get(self.base or self.kind))
        left, right = self.parts[0].value_with(known), self.parts[-1].value_with(known)
        if left is None or right is None or self.kind not in ARITHMETIC:
            return None
        is_out_of_reach = self.kind == "^" and not (abs(left) <= 10**9 and 0 <= right <= 100)
        if is_out_of_reach or self.kind == "/" and not right:
            return None
        return ARITHMETIC[self.kind](left, right)


class Chain(NamedTuple):
    """Lists of terms with a relation between each two. 1<=a,b<=n has the lists [1], [a, b], [n]."""

    lists: list[list[Term]]
    relations: list[str]


def number(value: float) -> Term:
    return Term("number", str(round(value) if abs(value - round(value)) < 1e-9 else value))


def plus(term: Term, amount: int) -> Term:
    if term.value is not None and amount and term.kind != "^":
        return number(term.value + amount)
    if term.kind in ("+", "-") and (step := term.parts[1].value) is not None:
        return plus(term.parts[0], amount + int(step if term.kind == "+" else -step))
    if not amount:
        return term
    return Term("+" if amount > 0 else "-", "", (term, number(abs(amount))))


def negated(term: Term) -> Term:
    return Term("-", "", (number(0), term)) if term.value is None else number(-term.value)


def in_general(term: Term) -> Term:
    """Replace every subscript with i, so that A[1] becomes A[i]."""
    text = f"{term.base}[i]" if term.subscript else term.text
    return Term(term.kind, text, tuple(map(in_general, term.parts)))


def applied(action: str, terms: list[Term]) -> Term:
    """Remove an operator's operands from the end of `terms`, and return the combined term."""
    right = terms.pop()
    if action == right.kind == "sum":
        return right
    if action in ("negative", "abs", "sum"):
        return negated(right) if action == "negative" else Term(action, "", (right,))
    left = terms.pop()
    if action == "+" and left.has("dots"):
        return Term("sum", "", (in_general(right),))
    return Term(action, "", (left, right))


def called(function: str, arguments: list[Term]) -> Term:
    first = arguments[0]
    if function in ("floor", "ceil") and first.kind == "/":
        return first.rounded_up() if function == "ceil" else first._replace(text="rounded")
    return Term(function, "", tuple(arguments))


def chain_of(text: str, names: Collection[str] = (), rule: str = "chain") -> Chain:
    """Parse the text, or return an empty chain if that fails. A word of up to three letters that is
    not in `names` and is not a function is read as a product, so HW means H*W."""
    tokens = []
    for name, digits, sign in re.findall(PARTS, text):
        if name.isalpha() and len(name) <= 3 and name not in (*names, *FUNCTIONS):
            tokens += [Token(letter, "name") for letter in name]
        else:
            if name:
                kind = "word" if name in FUNCTIONS else "name"
            else:
                kind = "number" if digits else "sign"
            tokens.append(Token(name + digits + sign, kind))
    lists, relations = chain = Chain([], [])
    for event in parse(rule, tokens) or ():
        if event == ".list":
            lists.append([])
        elif event == ".call":
            arguments = lists.pop()
            lists[-1].append(called(lists[-1].pop().text, arguments))
        elif isinstance(event, str):
            lists[-1].append(applied(event[1:], lists[-1]))
        elif event[0] == "U":
            relations.append(event[1][0])
        elif (leaf := event[1][0]).kind == "number" and "e" in leaf:
            lists[-1].append(number(min(float(leaf), 1e300)))
        else:
            lists[-1].append(Term("dots" if leaf == "..." else leaf.kind, str(leaf)))
    return chain


def expression_of(text: str, names: Collection[str] = ()) -> Optional[Term]:
    lists = chain_of(text, names, "terms").lists
    return lists[0][0] if lists and len(lists[0]) == 1 else None


def number_text(value: float) -> str:
    """Return the number as text, in a short form such as 2e5 if it is large and round."""
    digits = str(value)
    short = re.fullmatch(r"(-?\d)(\d*?)0{3,}", digits)
    if not short or abs(value) < 10**4 or len(short[2]) > 1:
        return digits
    return f"{short[1]}{'.' * len(short[2])}{short[2]}e{len(digits.lstrip('-')) - 1}"


def written(term: Term, name_of: Callable[[Term], Optional[str]], outer: int = 0) -> str:
    """Return the term as input.spec writes it.

    `name_of` is asked first about each subterm, and returns its text, or None to have it written in
    the usual way. `outer` is the precedence that the term must have to need no brackets."""
    if (own := name_of(term)) is not None:
        return f"({own})" if outer and re.search(r"\w[-+]\w+$", own) else own
    if (value := term.value) is not None:
        text = number_text(int(value) if value == int(value) else value)
        if term.kind == "number" or len(text) <= 7 and term.kind != "^" or "e" in text:
            return f"({text})" if outer > 1 and value < 0 else text
    if term.kind not in PRECEDENCE:
        parts = [written(part, name_of) for part in term.parts]
        if term.kind == "min":  # min(2^n, 2e5) must not overflow
            parts = [re.sub(r"^2\^([a-z]\w*)$", r"2^min(\1, 62)", part) for part in parts]
        if term.kind == "abs":
            return f"max({parts[0]}, {written(negated(term.parts[0]), name_of)})"
        return f"{term.kind}({', '.join(parts)})"
    level = PRECEDENCE[term.kind]
    left = written(term.parts[0], name_of, level + (term.kind == "^"))
    text = left + term.kind + written(term.parts[1], name_of, level + 1)
    text = text.removeprefix("0") if text.startswith("0-") and not outer else text
    return f"({text})" if level < outer else text
