"""Chains of comparisons, such as 1<=l[i]<r[i]<=min(n,10^5)."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple, Optional

from lark import Lark, Token, Tree
from lark.exceptions import LarkError

GRAMMAR = r"""
chain: terms (RELATION terms)*
terms: sum ("," sum)*
?sum: product | "-" product -> negative | sum ADDS product -> operation
?product: power | product TIMES power -> operation | product power -> times
?power: atom | atom RAISES atom -> operation
?atom: NUMBER | NAME | DOTS | "(" sum ")" | FUNCTION "(" terms ")" -> call | "#sum" atom -> total
RELATION: "<=" | ">=" | "!=" | "<" | ">" | "="
ADDS: "+" | "-"
TIMES: "*" | "/" | "%"
RAISES: "^"
FUNCTION: "#min" | "#max" | "#abs" | "#floor" | "#ceil"
DOTS.2: "..."
NUMBER: /\d+(\.\d+)?(e\d+)?/
NAME: /[A-Za-z]+'?(\[([^\[\]]|\[\w+\])+\])?/
%ignore " "
"""
NUMBERS = {
    word: value
    for value, word in enumerate("zero one two three four five six seven eight nine ten".split())
}
PRECEDENCE = {"..": 0, "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3}


class Term(NamedTuple):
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
        """Of a quotient."""
        top, bottom = self.parts
        raised = (
            plus(top, int(bottom.value) - 1)
            if bottom.value
            else plus(Term("+", "", self.parts), -1)
        )
        return Term("/", "rounded", (raised, bottom))

    @property
    def base(self) -> str:
        return self.text.partition("[")[0]

    @property
    def subscript(self) -> str:
        return self.text.partition("[")[2][:-1]

    @property
    def value(self) -> Optional[float]:
        """Exact for whole numbers."""
        if self.kind == "number":
            return int(self.text) if self.text.lstrip("-").isdigit() else float(self.text)
        values = [value for part in self.parts if (value := part.value) is not None]
        if len(values) != 2 or self.kind not in ("+", "-", "*", "^"):
            return None
        left, right = values
        if self.kind == "^":
            return left ** right if abs(left) <= 10**9 and 0 <= right <= 100 else None
        return (
            left * right if self.kind == "*" else left + right if self.kind == "+" else left - right
        )


class Chain(NamedTuple):
    lists: list[list[Term]]
    relations: list[str]


def number(value: float) -> Term:
    return Term("number", str(round(value) if abs(value - round(value)) < 1e-9 else value))


def plus(term: Term, amount: int) -> Term:
    if term.value is not None and amount and term.kind != "^":
        return number(term.value + amount)
    if term.kind in ("+", "-") and (step := term.parts[1].value) is not None:
        return plus(term.parts[0], amount + int(step if term.kind == "+" else -step))
    return Term("+" if amount > 0 else "-", "", (term, number(abs(amount)))) if amount else term


def negated(term: Term) -> Term:
    return Term("-", "", (number(0), term)) if term.value is None else number(-term.value)


def in_general(term: Term) -> Term:
    """A[1] becomes A[i]."""
    text = f"{term.base}[i]" if term.subscript else term.text
    return Term(term.kind, text, tuple(map(in_general, term.parts)))


def term_of(node: object) -> Term:
    if isinstance(node, Token):
        return (
            number(float(node))
            if node.type == "NUMBER" and "e" in node
            else Term(node.type.lower(), str(node))
        )
    assert isinstance(node, Tree)
    if node.data == "call":
        name, arguments = node.children
        parts = tuple(map(term_of, arguments.children))
        if name in ("#floor", "#ceil") and parts[0].kind == "/":
            return parts[0].rounded_up() if name == "#ceil" else parts[0]._replace(text="rounded")
        return Term(str(name)[1:], "", parts)
    parts = tuple(map(term_of, node.children))
    if node.data == "operation":
        if parts[1].text == "+" and parts[0].has("dots"):
            return Term("sum", "", (in_general(parts[2]),))
        return Term(parts[1].text, "", parts[::2])
    if node.data == "negative":
        return negated(parts[0])
    return Term("*" if node.data == "times" else "sum", "", parts)


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, start="chain", parser="lalr")


def chain_of(text: str, names: Collection[str] = ()) -> Optional[Chain]:
    """Letters that are not one of these names are a product, as in HW."""

    def spell(found: re.Match[str]) -> str:
        word = found[0]
        if word in ("min", "max", "abs", "sum", "floor", "ceil"):
            return f"#{word}"
        return (
            word if word in names or word[0] == "[" else " ".join(word) if len(word) <= 3 else "?"
        )

    text = re.sub(r"\|([^|]+)\|", r"abs(\1)", text.replace("⦃", "(").replace("⦄", ")"))
    try:
        tree = parser().parse(re.sub(r"\[(?:[^\[\]]|\[\w+\])*\]|[A-Za-z]{2,}", spell, text))
        lists = [
            list(map(term_of, each.children)) for each in tree.children if isinstance(each, Tree)
        ]
    except (LarkError, RecursionError, OverflowError):
        return None
    return Chain(lists, list(map(str, tree.children[1::2])))


def expression_of(text: str) -> Optional[Term]:
    chain = chain_of(text)
    return chain.lists[0][0] if chain and not chain.relations and len(chain.lists[0]) == 1 else None


def number_text(value: float) -> str:
    digits = str(value)
    short = re.fullmatch(r"(-?\d)(\d*?)0{3,}", digits)
    if not short or abs(value) < 10**4 or len(short[2]) > 1:
        return digits
    return f"{short[1]}{'.' * len(short[2])}{short[2]}e{len(digits.lstrip('-')) - 1}"


def written(term: Term, name_of: Callable[[Term], Optional[str]], outer: int = 0) -> str:
    """In the language of descriptions. `name_of` gives None for a term that is not its business."""
    if (own := name_of(term)) is not None:
        return f"({own})" if outer and re.search(r"\w[-+]", own) else own
    if (value := term.value) is not None:
        text = number_text(int(value) if value == int(value) else value)
        if term.kind == "number" or len(text) <= 7 and term.kind != "^" or "e" in text:
            return f"({text})" if outer > 1 and value < 0 else text
    if term.kind not in PRECEDENCE:
        parts = [written(part, name_of) for part in term.parts]
        if term.kind == "min":  # min(2^n, 2e5) must not overflow
            parts = [re.sub(r"^2\^([a-z]\w*)$", r"2^min(\1, 62)", part) for part in parts]
        return (
            f"max({parts[0]}, 0-({parts[0]}))"
            if term.kind == "abs"
            else f"{term.kind}({', '.join(parts)})"
        )
    level = PRECEDENCE[term.kind]
    text = (
        written(term.parts[0], name_of, level + (term.kind == "^"))
        + term.kind
        + written(term.parts[1], name_of, level + 1)
    )
    return f"({text})" if level < outer else text
