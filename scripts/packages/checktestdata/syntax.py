"""A Checktestdata file as a tree."""

import re
from typing import NamedTuple

TOKEN = re.compile(
    r'\s+|#.*|(?P<token>"(?:[^"\\]|\\[\s\S])*"'
    r"|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|\w+|[<>=!]=|&&|\|\||\S)"
)
# From the loosest up. `&&` and `||` bind alike, and all go from the left.
LEVELS = (
    ("&&", "||"),
    ("=", "==", "!=", "<", "<=", ">", ">="),
    ("+", "-"),
    ("*", "/", "%"),
    ("^",),
)
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", '"': '"', "\\": "\\", "\n": ""}
BLOCKS = ("REP", "REPI", "WHILE", "WHILEI", "IF")


class NotUnderstood(Exception):
    def __init__(self, line: int, what: str) -> None:
        super().__init__(f"line {line}: {what}")


class Node(NamedTuple):
    """`kind` is an operator, a word in capitals, or one of: number, string, name."""

    kind: str
    parts: tuple["Node", ...] = ()
    text: str = ""
    line: int = 0
    body: tuple["Node", ...] = ()
    otherwise: tuple["Node", ...] = ()

    def names(self) -> set[str]:
        inner = (each.names() for each in self.parts + self.body + self.otherwise)
        return ({self.text} if self.kind == "name" else set()).union(*inner)

    def has(self, *kinds: str) -> bool:
        inner = self.parts + self.body + self.otherwise
        return self.kind in kinds or any(each.has(*kinds) for each in inner)


def unescaped(quoted: str) -> str:
    def meaning(found: re.Match[str]) -> str:
        return (
            chr(int(found[1], 8)) if found[1][0] in "01234567" else ESCAPES.get(found[1], found[0])
        )

    return re.sub(r"\\([0-7]{1,3}|[\s\S])", meaning, quoted[1:-1])


class Parser:
    def __init__(self, text: str) -> None:
        found = [each for each in TOKEN.finditer(text) if each["token"]]
        self.tokens = [(each["token"], text.count("\n", 0, each.start()) + 1) for each in found]
        self.tokens = [*self.tokens, ("", text.count("\n") + 1)][::-1]

    def take(self, *wanted: str) -> str:
        return self.tokens.pop()[0] if self.tokens[-1][0] in wanted else ""

    def refuse(self) -> NotUnderstood:
        token, line = self.tokens[-1]
        return NotUnderstood(line, f"{token!r} is out of place" if token else "the file ends early")

    def listed(self, opening: str, closing: str) -> tuple[Node, ...]:
        parts = [self.expression()] if self.take(opening) else []
        while parts and not self.take(closing):
            if not self.take(","):
                raise self.refuse()
            parts.append(self.expression())
        return tuple(parts)

    def expression(self, level: int = 0) -> Node:
        if level == len(LEVELS):
            return self.atom()
        left = self.expression(level + 1)
        while operator := self.take(*LEVELS[level]):
            left = Node(operator, (left, self.expression(level + 1)), line=left.line)
        return left

    def atom(self) -> Node:
        token, line = self.tokens[-1]
        if self.take("!", "-"):
            inner = self.expression(1 if token == "!" else len(LEVELS) - 1)
            return Node("not" if token == "!" else "minus", (inner,), line=line)
        if token == "(":
            return self.listed("(", ")")[0]
        if not re.fullmatch(r'(?s)".*"|[A-Za-z0-9].*', token):
            raise self.refuse()
        self.take(token)
        if token[0].isupper():
            return Node(token, self.listed("(", ")"), line=line)
        if token[0].islower():
            return Node("name", self.listed("[", "]"), token, line)
        return (
            Node("string", (), unescaped(token), line)
            if token[0] == '"'
            else Node("number", (), token, line)
        )

    def commands(self, *ends: str) -> tuple[Node, ...]:
        found = []
        while self.tokens[-1][0] not in ends:
            command = self.atom()
            if command.kind in BLOCKS:
                body = self.commands("END", "ELSE")
                otherwise = self.commands("END") if self.take("ELSE") else ()
                command = command._replace(body=body, otherwise=otherwise)
                self.take("END")
            found.append(command)
        return tuple(found)


def parse(text: str) -> tuple[Node, ...]:
    return Parser(text).commands("")
