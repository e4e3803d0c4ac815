"""A Checktestdata file as an input.spec. A rule that the language cannot state is left out and
named, so the result may allow more than the file does; a layout that it cannot state is refused."""

import copy
import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Optional

from ..describing import alphabet_of, indented
from .syntax import Node, NotUnderstood

READERS = {"INT": 2, "FLOAT": 2, "FLOATP": 4, "REGEX": 1}  # the arguments before the variable
READING = (*READERS, "STRING", "SPACE", "NEWLINE")
OPERATORS = {"&&": "and", "||": "or"}
RESERVED = {"in", "of", "index", "repeat", "require", "either", "and", "or", "not", "as"}
PRINTABLE = [chr(code) for code in range(32, 127)]
ONE_CHARACTER = r"\[\^?\]?[^\]]*\]|\\.|[^\\()|?*+{}]"
USUAL_LENGTH, MOST_FORKS = 100, 8


class LeftOut(Exception):
    """The language cannot state this rule."""


@dataclass
class Item:
    name: str
    domain: str  # such as `in 1..n`; with no name, a text in quotes
    length: str = ""
    rules: str = ""
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        head = f"{self.name}[{self.length}]" if self.length else self.name
        return f"{head} {self.domain}{self.rules}".strip()


@dataclass
class Block:
    """Its lines so far: each is some items, or a text; and the line that is being read."""

    lines: list["list[Item] | str | Repeat"] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    requirements: list[str] = field(default_factory=list)
    is_spaced: bool = True

    def text(self) -> list[str]:
        return [
            text
            for line in self.lines
            for text in (
                line.text()
                if isinstance(line, Repeat)
                else [line]
                if isinstance(line, str)
                else [", ".join(map(str, line))]
            )
        ]


@dataclass
class Repeat:
    heading: str
    body: Block
    is_distinct: bool = False

    def text(self) -> list[str]:
        return [
            f"repeat {self.heading}{' distinct' * self.is_distinct}:",
            *indented(self.body.text()),
        ]


@dataclass
class Translation:
    decimals: int  # for a FLOAT, which may have any number
    most_lines: int
    block: Block = field(default_factory=Block)
    values: dict[str, str] = field(default_factory=dict)  # what each variable stands for
    stored: dict[str, tuple[Item, Optional[Repeat]]] = field(default_factory=dict)
    left_out: set[int] = field(default_factory=set)
    repeat: Optional[Repeat] = None
    taken_names: set[str] = field(default_factory=set)

    def new_name(self, wanted: str) -> str:
        name = next(
            each
            for each in (wanted, *(f"{wanted}_{number}" for number in range(2, 9999)))
            if each not in self.taken_names | RESERVED
        )
        self.taken_names.add(name)
        return name

    def expression(self, node: Node) -> str:
        if node.kind == "name" and key_of(node) in self.values:
            return self.values[key_of(node)]
        if node.kind == "number":
            return (
                node.text
                if "e" not in node.text.lower()
                else f"{float(node.text):.18f}".rstrip("0").rstrip(".")
            )
        if node.kind == "STRLEN" and node.parts[0].text in self.stored:
            return self.length_of(node.parts[0])
        if node.kind in ("not", "minus"):
            inner = self.expression(node.parts[0])
            return f"(not {inner})" if node.kind == "not" else f"(-{inner})"
        if node.kind[0].isalpha():
            raise LeftOut
        left, right = map(self.expression, node.parts)
        return f"({left} {OPERATORS.get(node.kind, node.kind)} {right})"

    def length_of(self, word: Node) -> str:
        item, repeat = self.stored[word.text]
        if repeat is not self.repeat or not item.domain.startswith("of"):
            raise LeftOut
        return f"len({item.name})"

    def needed(self, node: Node) -> str:
        try:
            return bare(self.expression(node))
        except LeftOut:
            raise NotUnderstood(node.line, "a bound or a count cannot be stated") from None

    def item_of(self, command: Node) -> Item:
        count = READERS[command.kind]
        variable = command.parts[count] if command.parts[count:] else None
        item = Item(self.new_name(variable.text if variable else "x"), "")
        if command.kind == "REGEX":
            self.read_pattern(item, command)
        else:
            low, high = map(self.needed, command.parts[:2])
            decimals = (
                self.needed(command.parts[3]) if command.kind == "FLOATP" else str(self.decimals)
            )
            item.domain = f"in {low}..{high}" + f" decimals {decimals}" * (command.kind != "INT")
            if command.kind == "INT" and low.isdigit() and high.isdigit():
                item.choices = tuple(map(str, range(int(low), int(high) + 1)[: MOST_FORKS + 1]))
        if variable:
            self.values.pop(key_of(variable), None)
            self.stored[variable.text] = item, self.repeat
            if command.kind != "REGEX":
                self.values[key_of(variable)] = item.name
        return item

    def read_pattern(self, item: Item, command: Node) -> None:
        pattern = command.parts[0].text
        if command.parts[0].kind != "string" or "[:" in pattern:
            raise NotUnderstood(command.line, "this pattern cannot be stated")
        if re.fullmatch(r"\w+(\|\w+)*", words := re.sub(r"^\((.*)\)$", r"\1", pattern)):
            item.choices = tuple(dict.fromkeys(words.split("|")))
            item.domain = f"in {{{', '.join(item.choices)}}}"
            return
        atoms = re.findall(ONE_CHARACTER, re.sub(r"\{[\d,]*\}", "", pattern))
        characters = [each for each in PRINTABLE if any(re.fullmatch(atom, each) for atom in atoms)]
        item.domain = f"of {alphabet_of(characters)}"
        plain = re.fullmatch(rf"(?:{ONE_CHARACTER})(?:\{{(\d+)(,)?(\d+)?\}}|([+*]))?", pattern)
        if not plain:
            self.left_out.add(command.line)
            item.length = f"1..{USUAL_LENGTH}"
        elif plain[4] or (plain[2] and not plain[3]):
            item.length = f"{plain[1] or int(plain[4] == '+')}..{USUAL_LENGTH}"
        else:
            item.length = f"{plain[1]}..{plain[3]}" if plain[3] else plain[1] or "1"
            item.choices = tuple(characters) * (item.length == "1")

    def add(self, item: Item, line: int) -> None:
        if not self.block.is_spaced:
            raise NotUnderstood(line, "two values have no space between them")
        self.block.items.append(item)
        self.block.is_spaced = False

    def end_line(self) -> None:
        block = self.block
        block.lines += [block.items] * bool(block.items)
        block.lines += [f"require {each}" for each in block.requirements]
        block.items, block.requirements, block.is_spaced = [], [], True

    def require(self, rule: Node) -> None:
        if rule.kind == "&&":
            for each in rule.parts:
                self.require(each)
            return
        try:
            if rule.kind == "UNIQUE":
                self.make_unique(rule)
            elif not self.bound_length(rule):
                self.block.requirements.append(bare(self.expression(rule)))
        except LeftOut:
            self.left_out.add(rule.line)
        if not self.block.items:
            self.end_line()

    def bound_length(self, rule: Node) -> bool:
        """A bound on STRLEN becomes an end of the word's range, which had none of its own."""
        if rule.kind not in ("<", "<=", ">", ">=", "==") or not any(
            each.kind == "STRLEN" for each in rule.parts
        ):
            return False
        is_first = rule.parts[0].kind == "STRLEN"
        length, other = rule.parts if is_first else rule.parts[::-1]
        self.expression(length)
        item, bound = self.stored[length.parts[0].text][0], self.expression(other)
        low, dots, high = item.length.partition("..")
        if not dots or other.has("STRLEN") or (other.names() and item not in self.last_items()):
            return False
        if rule.kind == "==":
            item.length = bound
        elif rule.kind.startswith("<") == is_first:
            item.length = f"{low}..{bare(bound) if '=' in rule.kind else bound + ' - 1'}"
        else:
            item.length = f"{bare(bound) if '=' in rule.kind else bound + ' + 1'}..{high}"
        return True

    def last_items(self) -> list[Item]:
        lines = [line for line in self.block.lines if isinstance(line, list)]
        return self.block.items or (lines[-1] if lines else [])

    def make_unique(self, rule: Node) -> None:
        if not rule.names() <= self.stored.keys():
            raise LeftOut
        item, repeat = self.stored[rule.parts[0].text]
        is_array = item.length and item.domain.startswith("in")
        if len(rule.parts) == 1 and is_array and repeat is self.repeat:
            item.rules = " distinct" + item.rules.replace(" distinct", "")
        elif len(rule.parts) == 1 and repeat and not is_array:
            item.rules += " unique"
        elif repeat and repeat is not self.repeat:
            repeat.is_distinct = True
            if sum(len(line) for line in repeat.body.lines if isinstance(line, list)) > len(
                rule.parts
            ):
                raise LeftOut
        else:
            raise LeftOut

    def read_row(self, command: Node, count: str, separator: tuple[Node, ...]) -> None:
        """A loop within a line is an array, or a word."""
        readers = [each for each in command.body if each.kind in READERS]
        if len(readers) != 1 or any(each.has(*READING) for each in command.body if each.body):
            raise NotUnderstood(command.line, "a loop within a line reads more than one value")
        item = self.item_of(readers[0])
        is_spaced = any(each.kind == "SPACE" for each in separator + command.body)
        if item.length and is_spaced:
            item.domain = f"words[{item.length}] {item.domain}"
        elif not is_spaced and item.length != "1":
            raise NotUnderstood(command.line, "two values have no space between them")
        if readers[0].parts[0] in (
            each._replace(line=readers[0].parts[0].line) for each in readers[0].parts[2:]
        ):
            item.rules = " sorted"  # each is the least that the next may be
        item.length = count
        conditions = self.block.requirements
        self.block.is_spaced |= command.body[0].kind == "SPACE"
        self.add(item, command.line)
        self.block.is_spaced = command.body[-1].kind == "SPACE"
        self.block.requirements = []
        self.read([each for each in command.body if each.kind not in READING])
        if self.block.requirements:
            item.rules += " where " + " and ".join(f"({each})" for each in self.block.requirements)
        self.block.requirements = conditions

    def read_loop(self, command: Node) -> None:
        counts = command.kind.endswith("I")
        amount, *rest = command.parts[counts:]
        separator = tuple(rest)
        if command.kind.startswith("REP"):
            count = self.needed(amount)
        elif amount.kind == "not" and amount.parts[0].kind == "ISEOF":
            count = f"1..{self.most_lines}"
        else:
            raise NotUnderstood(command.line, "this WHILE cannot be stated")
        before, changed = dict(self.values), assigned_in(command)
        spans_lines = any(each.has("NEWLINE") for each in command.body + separator)
        self.values = {
            key: value for key, value in before.items() if key not in assigned_in(command, "SET")
        }
        if not command.has(*READING):
            self.left_out.add(command.line)
        elif not spans_lines:
            if counts:
                self.values[key_of(command.parts[0])] = "(index - 1)"
            self.read_row(command, count, separator)
        elif self.block.items:
            raise NotUnderstood(command.line, "a loop begins in the middle of a line")
        else:
            self.read_rounds(command, count, counts)
        self.values = {key: value for key, value in before.items() if key not in changed}

    def read_rounds(self, command: Node, count: str, counts: bool) -> None:
        outer, repeat = (self.block, self.repeat), Repeat(count, Block())
        if counts and any(
            uses_beyond_subscripts(each, command.parts[0].text) for each in command.body
        ):
            name = self.new_name(command.parts[0].text)
            self.values[key_of(command.parts[0])] = f"({name} - 1)"
            repeat.heading += f" as {name}"
        self.block, self.repeat = repeat.body, repeat
        self.read(list(command.body))
        self.end_line()
        self.block, self.repeat = outer
        self.block.lines.append(repeat)

    def read_condition(self, command: Node, rest: list[Node]) -> None:
        """An IF whose test is settled gives way to a branch. One that only asserts is a rule."""
        settled = truth_of(command.parts[0], self.values)
        if settled is not None:
            rest[:0] = command.body if settled else command.otherwise
            return
        if command.has(*READING):
            raise NotUnderstood(
                command.line, "what is read depends on a test that cannot be stated"
            )
        negated = Node("not", command.parts)
        for unless, branch in (negated, command.body), (command.parts[0], command.otherwise):
            for each in branch:
                if each.kind == "ASSERT" and each.parts[0].kind == "UNIQUE":
                    self.require(each.parts[0])  # the test as a rule only spares an empty array
                elif each.kind == "ASSERT":
                    self.require(Node("||", (unless, each.parts[0]), line=each.line))
                else:
                    self.left_out.add(each.line)
        for key in assigned_in(command):
            self.values.pop(key, None)

    def read_either(self, item: Item, variable: Node, rest: list[Node]) -> None:
        """The rest of the line, once for each value of the variable that decides its form."""
        lines, left = ["either:"], rest
        for choice in item.choices:
            fork, left = copy.copy(self), list(rest)
            fork.block = Block(
                items=[*self.block.items[:-1], Item("", f'"{choice}"')], is_spaced=False
            )
            fork.values = {
                **self.values,
                key_of(variable): choice if item.domain[3].isdigit() else repr(choice),
            }
            while left and not fork.block.lines:
                fork.read_one(left.pop(0), left)
            fork.end_line()
            lines += indented(fork.block.text())
        self.block.lines += lines
        self.block.items, self.block.is_spaced, rest[:] = [], True, left
        self.values.pop(key_of(variable), None)

    def read_one(self, command: Node, rest: list[Node]) -> None:
        if command.kind in READERS:
            self.add(item := self.item_of(command), command.line)
            variable = command.parts[-1]
            tests = (each for each in rest if each.kind == "IF" and each.has(*READING))
            if (
                0 < len(item.choices) <= MOST_FORKS
                and variable.kind == "name"
                and any(variable.text in each.parts[0].names() for each in tests)
            ):
                self.read_either(item, variable, rest)
        elif command.kind == "STRING":
            text = command.parts[0].text
            if not re.fullmatch(r"[ !#-~]+", text) or command.parts[0].kind != "string":
                raise NotUnderstood(command.line, "this text cannot be stated")
            self.block.is_spaced |= text[0] == " "
            if text.strip():
                self.add(Item("", f'"{text.strip()}"'), command.line)
            self.block.is_spaced = text[-1] == " "
        elif command.kind == "SPACE":
            self.block.is_spaced = True
        elif command.kind == "NEWLINE":
            self.end_line()
        elif command.kind == "ASSERT":
            self.require(command.parts[0])
        elif command.kind == "IF":
            self.read_condition(command, rest)
        elif command.kind == "SET":
            for variable, value in (each.parts for each in command.parts):
                try:
                    self.values[key_of(variable)] = self.expression(value)
                except LeftOut:
                    self.values.pop(key_of(variable), None)
        elif command.body:
            self.read_loop(command)

    def read(self, commands: list[Node]) -> None:
        while commands:
            self.read_one(commands.pop(0), commands)


def key_of(variable: Node) -> str:
    """x[i] is the value that was last read into it, for as long as i stays the same."""
    return variable.text + "".join(f"[{each.kind} {key_of(each)}]" for each in variable.parts)


def bare(text: str) -> str:
    """Without the brackets round the whole of it."""
    depths = [text.count("(", 0, end) - text.count(")", 0, end) for end in range(1, len(text))]
    return text[1:-1] if depths and all(depths) else text


def assigned_in(command: Node, *kinds: str) -> set[str]:
    own = []
    if command.kind == "SET":
        own = [each.parts[0] for each in command.parts]
    elif command.kind in READERS and not kinds:
        own = list(command.parts[READERS[command.kind] :][:1])
    inner = (assigned_in(each, *kinds) for each in command.body + command.otherwise)
    return {key_of(each) for each in own}.union(*inner)


def uses_beyond_subscripts(node: Node, name: str) -> bool:
    inner = () if node.kind == "name" else node.parts + node.body + node.otherwise
    return (node.kind, node.text) == ("name", name) or any(
        uses_beyond_subscripts(each, name) for each in inner
    )


def truth_of(test: Node, values: dict[str, str]) -> Optional[bool]:
    """None unless it only compares constants."""
    if test.kind in ("not", "&&", "||"):
        parts = [truth_of(each, values) for each in test.parts]
        if None in parts:
            return None
        return not parts[0] if test.kind == "not" else (all if test.kind == "&&" else any)(parts)
    texts = [
        repr(each.text)
        if each.kind == "string"
        else each.text
        if each.kind == "number"
        else values.get(key_of(each), "")
        if each.kind == "name"
        else ""
        for each in test.parts
    ]
    if len(texts) != 2 or not all(re.fullmatch(r"\d+|'.*'", each) for each in texts):
        return None
    left, right = (
        (0, Fraction(each), "") if each.isdigit() else (1, Fraction(0), each) for each in texts
    )
    return {
        "==": left == right,
        "!=": left != right,
        "<": left < right,
        "<=": left <= right,
        ">": left > right,
        ">=": left >= right,
    }.get(test.kind)


def description_of(
    commands: tuple[Node, ...], decimals: int, most_lines: int
) -> tuple[list[str], list[int]]:
    """Its lines, and those of the file whose rules it leaves out."""
    translation = Translation(decimals, most_lines)
    translation.read(list(commands))
    translation.end_line()
    return translation.block.text(), sorted(translation.left_out)
