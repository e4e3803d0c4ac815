"""Parses a Checktestdata file into a tree. Text that the real checktestdata program cannot parse is
refused, with its line number."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# The arguments of each command. Those after a bar are optional, and "" means that the command is
# written without brackets.
COMMANDS = {
    "SPACE": "",
    "NEWLINE": "",
    "EOF": "",
    "INT": "sum sum | variable",
    "FLOAT": "sum sum | variable notation",
    "FLOATP": "sum sum sum sum | variable notation",
    "STRING": "value",
    "REGEX": "value | variable",
    "ASSERT": "test",
    "SET": "assignment ...",
    "UNSET": "name ...",
    "REP": "sum | separator",
    "REPI": "variable sum | separator",
    "WHILE": "test | separator",
    "WHILEI": "variable test | separator",
    "IF": "test",
}
FUNCTIONS = {
    "STRLEN": "value",
    "ISEOF": "",
    "MATCH": "string",  # the real tool would take a variable's name for the characters
    "UNIQUE": "name ...",
    "INARRAY": "sum variable",
}
ARGUMENTS = {**COMMANDS, **FUNCTIONS, "FIXED": "", "SCIENTIFIC": ""}
LOOPS = ("REP", "REPI", "WHILE", "WHILEI")
# The commands that read a value, each with the number of arguments before its variable.
READERS = {"INT": 2, "FLOAT": 2, "FLOATP": 4, "REGEX": 1}

LOGIC, COMPARISONS = ("&&", "||"), ("==", "!=", "<", "<=", ">", ">=")
# The operators, from the lowest precedence to the highest. `&&` and `||` have equal precedence, and
# all operators associate to the left.
LEVELS = (LOGIC, COMPARISONS, ("+", "-"), ("*", "/", "%"), ("^",))
TESTS = (*LOGIC, *COMPARISONS, "not", "ISEOF", "MATCH", "UNIQUE", "INARRAY")

WORDS = "|".join(sorted([*ARGUMENTS, "ELSE", "END"], key=len, reverse=True))
TOKEN = re.compile(
    r'[ \t\r\n]+|#.*|(?P<string>"(?:[^"\\]|\\[\s\S])*")|(?P<name>[a-z][a-z0-9]*)'
    r"|(?P<number>[0-9]+(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?)"
    rf"|(?P<other>{WORDS}|[A-Z]+|[<>=!]=|&&|\|\||.)"
)
ESCAPES = dict(zip('ntrbf"\\', '\n\t\r\b\f"\\')) | {"\n": ""}


class NotUnderstood(Exception):
    def __init__(self, line: int, what: str) -> None:
        super().__init__(f"line {line}: {what}")


class Node(NamedTuple):
    """`kind` is an operator, a word in capitals, or one of: number, string, name, not, minus."""

    kind: str
    parts: tuple["Node", ...] = ()
    text: str = ""
    line: int = 0
    body: tuple["Node", ...] = ()
    otherwise: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        """This node and every node inside it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.parts + node.body + node.otherwise

    def names(self) -> set[str]:
        return {each.text for each in self.walk() if each.kind == "name"}

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.walk())


def unescaped(quoted: str, line: int) -> str:
    def meaning(found: re.Match[str]) -> str:
        if found[1][0] not in "01234567":
            return ESCAPES.get(found[1], found[0])
        if int(found[1], 8) > 255:
            raise NotUnderstood(line, f"the escape {found[0]} is too large for a byte")
        return chr(int(found[1], 8))

    return re.sub(r"\\([0-7]{1,3}|[\s\S])", meaning, quoted[1:-1])


def tokens_of(text: str) -> Iterator[Node]:
    """Yield the tokens of the text, followed by an end marker whose kind is empty."""
    line = 1
    for found in TOKEN.finditer(text):
        if found["string"]:
            yield Node("string", (), unescaped(found[0], line), line)
        elif re.fullmatch(r"0[0-9]+", found[0]):
            raise NotUnderstood(line, f"{found[0]} begins with a zero, so it may be read as octal")
        elif found.lastgroup:
            yield Node(found["other"] or found.lastgroup, (), found[0], line)
        line += found[0].count("\n")
    yield Node("", line=text.rstrip().count("\n") + 1)


def checked(node: Node, is_test: bool) -> Node:
    if (node.kind in TESTS) != is_test:
        wanted, found = ("a test", "a value") if is_test else ("a value", "a test")
        raise NotUnderstood(node.line, f"{found} stands where {wanted} is needed")
    return node


class Parser:
    def __init__(self, text: str) -> None:
        self.tokens = list(tokens_of(text))[::-1]

    def is_at(self, *kinds: str) -> bool:
        return self.tokens[-1].kind in kinds

    def skip(self, kind: str) -> bool:
        return self.is_at(kind) and bool(self.tokens.pop())

    def take(self, *kinds: str) -> Node:
        token = self.tokens[-1]
        if not self.is_at(*kinds):
            what = f"{token.text!r} is out of place" if token.kind else "the file ends early"
            raise NotUnderstood(token.line, what)
        return self.tokens.pop()

    def argument(self, form: str) -> Node:
        if form in ("sum", "test"):
            return checked(self.expression(), form == "test")
        if form == "assignment":
            target, sign = self.value("name"), self.take("=")
            return sign._replace(parts=(target, self.argument("sum")))
        if form == "separator":
            return self.value(*(COMMANDS.keys() - {*LOOPS, "IF", "EOF"}))
        if form == "value":
            return self.value("number", "string", "name", "STRLEN")
        if form == "notation":
            return self.take("FIXED", "SCIENTIFIC")
        return self.value("name") if form == "variable" else self.take(form)

    def arguments(self, forms: str, closing: str) -> tuple[Node, ...]:
        needed, _, optional = (each.split() for each in forms.rstrip(".").partition("|"))
        parts = [self.argument(needed[0])]
        for form in needed[1:]:
            self.take(",")
            parts.append(self.argument(form))
        while optional and self.skip(","):
            parts.append(self.argument(optional.pop(0)))
        while forms.endswith("...") and self.skip(","):
            parts.append(self.argument(needed[-1]))
        self.take(closing)
        return tuple(parts)

    def value(self, *kinds: str) -> Node:
        """Parse a token of one of these kinds, with its subscripts or its arguments."""
        token = self.take(*kinds)
        if token.kind == "name" and self.skip("["):
            return token._replace(parts=self.arguments("sum ...", "]"))
        if ARGUMENTS.get(token.kind):
            self.take("(")
            return token._replace(parts=self.arguments(ARGUMENTS[token.kind], ")"))
        return token

    def expression(self, level: int = 0) -> Node:
        if level == len(LEVELS):
            return self.atom()
        left = self.expression(level + 1)
        while self.is_at(*LEVELS[level]):
            operator, right = self.tokens.pop().kind, self.expression(level + 1)
            parts = tuple(checked(each, operator in LOGIC) for each in (left, right))
            left = Node(operator, parts, line=left.line)
        return left

    def atom(self) -> Node:
        line = self.tokens[-1].line
        if self.skip("!"):  # `!` covers all that follows, so `!a && b` is `!(a && b)`
            return Node("not", (self.argument("test"),), line=line)
        if self.skip("-"):
            return Node("minus", (checked(self.expression(len(LEVELS) - 1), False),), line=line)
        if self.skip("("):
            inner = self.expression()
            self.take(")")
            return inner
        return self.value("number", "string", "name", *FUNCTIONS)

    def commands(self) -> tuple[Node, ...]:
        found = []
        while self.is_at(*COMMANDS):
            command = self.value(*COMMANDS)
            if command.kind in (*LOOPS, "IF"):
                body = self.commands()
                otherwise = self.commands() if command.kind == "IF" and self.skip("ELSE") else ()
                command = command._replace(body=body, otherwise=otherwise)
                self.take("END")
            found.append(command)
        return tuple(found)


def parse(text: str) -> tuple[Node, ...]:
    parser = Parser(text)
    try:
        commands = parser.commands()
    except RecursionError:
        raise NotUnderstood(parser.tokens[-1].line, "it is nested too deeply") from None
    parser.take("")
    return commands
