"""Translates a Checktestdata file into an input.spec.

The commands are followed in order, with a symbolic term in place of each value. A rule is stated
only where it is known to mean the same in both languages. Any other rule gets a note with its line
number. If the layout itself cannot be stated, NotUnderstood is raised.

In this folder, a turn is one iteration of a Checktestdata loop."""

import copy
import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Optional

from ..describing import quoted
from .items import Item, pattern_item, real_item, whole_item
from .lines import Block, Either, Repeat
from .loops import Loop, Order
from .syntax import LOOPS, READERS, Node, NotUnderstood
from .terms import (
    MOST_VALUE,
    LeftOut,
    Term,
    calculated,
    compared,
    constant,
    extreme,
    joined,
    negated,
    term_of,
    truth,
)
from .variables import Column, Variables, changed_by, left_unset_by, variable_of

READING = (*READERS, "STRING", "SPACE", "NEWLINE")
RESERVED = {"in", "of", "index", "repeat", "require", "either", "and", "or", "not", "as"}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
ALWAYS = truth(True)
# Tests of a count that hold whenever it is 2 or more, and never when it is 0.
GUARDS = (">", 0), ("!=", 0), (">=", 1), (">", 1), (">=", 2)
# The sequences that one turn may read, for a loop that stays within a line. The last element is the
# loop's separator, or "" if it has none.
WORD_LAYOUT = "value", ""
ARRAY_LAYOUTS = ("value", "SPACE"), ("SPACE", "value", ""), ("value", "SPACE", "")

LEFT_OUT = "this rule is left out"
SPACING = "a description has one space between values, and ends each line after its last value"
NO_SPACE = "two values have no space between them"


def is_only_a_rule(command: Node) -> bool:
    return command.kind in ("ASSERT", "IF") and not command.has(*READING)


@dataclass
class Translation:
    decimals: int  # how many decimals to state for a FLOAT, which itself allows any number
    most_lines: int  # the most turns to state for a loop that runs to the end of the input
    block: Block = field(default_factory=Block)
    known: Variables = field(default_factory=Variables)
    loop: Optional[Loop] = None  # the loop that runs the current command in every turn, if any
    # Items up to this number are shared with the other branches of an `either`, so this branch must
    # not change them.
    shared: int = 0
    # The names in use. An item's number is its position in this list, counted from 1.
    names: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    # The line number and the reason for each rule that is not stated exactly.
    notes: set[tuple[int, str]] = field(default_factory=set)

    def new_name(self, wanted: str) -> str:
        taken = {*self.names, *RESERVED}
        further = (f"{wanted}_{number}" for number in range(2, len(taken) + 2))
        self.names.append(next(each for each in (wanted, *further) if each not in taken))
        return self.names[-1]

    def term(self, node: Node) -> Term:
        return term_of(node, self.known.values)

    def assign(self, variable: Node, value: Optional[Term]) -> None:
        if not self.known.assign(variable, value):
            self.notes.add((variable.line, "a subscript cannot be stated"))

    # ---- Values

    def bounds_of(self, command: Node) -> tuple[list[Term], Optional[Order]]:
        bounds, order = [], None
        for bound, is_rising in zip(command.parts, (True, False)):
            try:
                bounds.append(self.term(bound))
            except LeftOut:
                if order or not self.loop or not (order := self.loop.order_in(bound, is_rising)):
                    raise
                if order.is_strict and command.kind != "INT":
                    raise
                bounds.append(order.first)
        return bounds, order

    def real_item(self, command: Node, name: str, bounds: list[Term]) -> Item:
        decimals, notation = self.decimals, command.parts[-1].kind
        if command.kind == "FLOATP":
            least, most = (self.term(each) for each in command.parts[2:4])
            are_fixed = all(each.is_constant and each.kind == "whole" for each in (least, most))
            if not are_fixed or not 0 <= least.low <= most.low:
                raise LeftOut
            decimals = int(most.low)
        if notation == "SCIENTIFIC":
            raise LeftOut
        item = real_item(name, len(self.names), bounds[0], bounds[1], decimals)
        if command.kind == "FLOAT" or notation != "FIXED":
            item.shortfall = (
                f"only numbers with up to {decimals} decimals and no exponent are stated"
            )
        return item

    def item_of(self, command: Node) -> Item:
        variable = variable_of(command)
        name = self.new_name(variable.text if variable else "x")
        try:
            if command.kind == "REGEX":
                item = pattern_item(name, len(self.names), self.term(command.parts[0]))
            else:
                bounds, order = self.bounds_of(command)
                if command.kind == "INT":
                    item = whole_item(name, len(self.names), *bounds)
                else:
                    item = self.real_item(command, name, bounds)
                if order and self.loop:
                    self.loop.keep_order(item, order)
        except LeftOut:
            raise NotUnderstood(command.line, f"this {command.kind} cannot be stated") from None
        item.line = command.line
        self.items.append(item)
        if variable:
            self.assign(variable, item.value)
        if variable and (loop := self.loop) and loop.fills(variable):
            is_whole = variable.text not in loop.before.filled
            loop.columns[variable.text] = Column(item, loop.count, loop.repeat, is_whole)
        return item

    def add(self, item: Item, line: int) -> None:
        block = self.block
        if block.items and not block.spaces:
            raise NotUnderstood(line, NO_SPACE)
        if block.items and block.items[-1].has_spaces:
            raise NotUnderstood(line, "a value follows a text that may hold spaces")
        if block.spaces != bool(block.items):
            self.notes.add((line, SPACING))
        block.items.append(item)
        block.spaces = 0

    def end_line(self, line: int) -> None:
        items = self.block.items
        may_be_empty = any(each.may_be_empty for each in items)
        if not items or self.block.spaces or (may_be_empty and len(items) > 1):
            self.notes.add((line, SPACING))
        self.block.end_line()

    def read_text(self, command: Node) -> None:
        try:
            text = self.term(command.parts[0]).word
        except LeftOut:
            text = None
        if text is None or not re.fullmatch(r"[ -~\n]*", text):
            raise NotUnderstood(command.line, "this STRING cannot be stated")
        for part in re.findall(r"[!-~]+|[ \n]", text):
            if part == "\n":
                self.end_line(command.line)
            elif part == " ":
                self.block.spaces += 1
            else:
                self.add(Item("text", quoted(part)), command.line)

    # ---- Rules

    def require(self, rule: Node, when: Term) -> None:
        """State that the rule must hold whenever the test `when` holds, or else add a note."""
        if rule.kind == "&&":
            for each in rule.parts:
                self.require(each, when)
            return
        try:
            if rule.kind == "UNIQUE":
                self.make_unique(rule, when)
            elif when != ALWAYS or not self.bound_length(rule):
                test = joined("||", negated(when), self.term(rule))
                if test == truth(False):
                    raise LeftOut
                self.block.requirements += [test] * (test != ALWAYS)
        except LeftOut:
            self.notes.add((rule.line, LEFT_OUT))

    def bound_length(self, rule: Node) -> bool:
        """Turn a bound on STRLEN into an end of the word's range of lengths, if the bound is known
        before the word is read. Return whether that was done."""
        if rule.kind not in MIRRORED:
            return False
        sides = zip((rule.kind, MIRRORED[rule.kind]), rule.parts, rule.parts[::-1])
        for sign, length, other in (each for each in sides if each[1].kind == "STRLEN"):
            word, bound = self.term(length.parts[0]), self.term(other)
            item = self.block.item_numbered(word.newest)
            if not item or item.form != "word" or item.number <= max(bound.newest, self.shared):
                continue
            if bound.kind != "whole" or not bound.fits(MOST_VALUE, 0):
                continue
            if sign in ("<", ">"):
                bound = calculated("-" if sign == "<" else "+", bound, constant(1))
            shortest, longest = item.shortest, item.longest
            if "<" not in sign:
                shortest = extreme("max", shortest, bound)
            if ">" not in sign:
                longest = extreme("min", longest, bound) if longest else bound
            if longest and shortest.low > longest.high:
                raise LeftOut
            item.shortest, item.longest = shortest, longest
            return True
        return False

    def make_unique(self, rule: Node, when: Term) -> None:
        if not rule.names() <= self.known.columns.keys():
            raise LeftOut
        columns = [self.known.columns[name] for name in rule.names()]
        item, count, repeat, _ = columns[0]
        # UNIQUE of an empty array is a mistake, which a test such as `n > 0` is there to avoid.
        guards = [compared(sign, count, constant(least)) for sign, least in GUARDS]
        is_long_row = item.form == "long" and not repeat
        if when not in (ALWAYS, *guards) or is_long_row or item.number <= self.shared:
            raise LeftOut
        is_exact = all(each.is_whole for each in columns) and (count.low > 0 or when != ALWAYS)
        if len(columns) == 1:
            item.rules.append("unique" if repeat else "distinct")
        elif repeat and all(each.repeat is repeat for each in columns):
            repeat.is_distinct = True
            values = [each for each in repeat.body.own_items() if each.form != "text"]
            is_exact &= repeat.body.is_flat() and len(values) == len(columns)
        else:
            raise LeftOut
        if not is_exact:
            self.notes.add((rule.line, "only a part of this rule is stated"))

    def read_rule(self, command: Node, when: Term) -> None:
        """Translate a command that reads no input, and that runs only if the test `when` holds."""
        if command.kind == "ASSERT":
            self.require(command.parts[0], when)
        elif command.kind == "SET" and when == ALWAYS:
            for variable, value in (each.parts for each in command.parts):
                try:
                    self.assign(variable, self.term(value))
                except LeftOut:
                    self.assign(variable, None)
                    self.notes.add((value.line, "this value cannot be stated"))
        elif command.kind == "UNSET":
            self.known = self.known.without(command.names())
            self.known.filled -= command.names() if when == ALWAYS else set()
        elif command.kind == "IF" and (test := self.test_of(command)):
            for holds, branch in (test, command.body), (negated(test), command.otherwise):
                for each in branch if holds != truth(False) else ():
                    self.read_rule(each, joined("&&", when, holds))
        else:
            self.known = self.known.without(changed_by([command]))
            self.notes.add((command.line, LEFT_OUT))

    def test_of(self, condition: Node) -> Optional[Term]:
        try:
            return self.term(condition.parts[0])
        except LeftOut:
            return None

    # ---- Loops

    def count_of(self, command: Node, amount: Node) -> Term:
        if amount.kind == "not" and amount.parts[0].kind == "ISEOF" and command.has("NEWLINE"):
            self.notes.add((command.line, f"only 1 to {self.most_lines} turns are stated"))
            return Term(
                "whole",
                f"1..{self.most_lines}",
                Fraction(1),
                Fraction(self.most_lines),
                newest=len(self.names) + 1,
            )
        try:
            count = self.term(amount)
            if count.kind == "whole" and count.high >= 0 and count.fits(MOST_VALUE, 0):
                return count
        except LeftOut:
            pass
        raise NotUnderstood(command.line, f"the turns of this {command.kind} cannot be counted")

    def turn_of(self, loop: Loop, round_name: str) -> "Translation":
        """Return the state at the start of an arbitrary turn of the loop. The variables that an
        earlier turn may have changed are unknown in that state."""
        changed, inner = set(changed_by([loop.command])), copy.copy(self)
        inner.block, inner.loop, inner.known = Block(), loop, self.known.without(changed)
        inner.known.columns = {}
        inner.known.filled -= left_unset_by(loop.command.body) - self.known.filled
        if loop.counter:
            last = max(loop.count.high - 1, Fraction(0))
            done = Term(
                "whole", f"({round_name} - 1)", Fraction(0), last, newest=len(self.names) + 1
            )
            inner.assign(loop.counter, done)
        return inner

    def read_row(self, loop: Loop, separator: str) -> "Translation":
        """Translate a loop that stays within one line, as an array or as a word."""
        command, inner = loop.command, self.turn_of(loop, "index")
        reading = [each.kind for each in command.body if each.has(*READING)]
        layout = (*("value" if kind in READERS else kind for kind in reading), separator)
        is_word = layout == WORD_LAYOUT
        if not is_word and layout not in ARRAY_LAYOUTS:
            raise NotUnderstood(command.line, "a loop within a line must read one value in a turn")
        inner.read([each for each in command.body if each.kind != "SPACE"])
        if len(inner.block.items) != 1:
            raise NotUnderstood(command.line, "what this loop reads cannot be stated")
        item, conditions = inner.block.items[0], inner.block.requirements
        if is_word and item.form == "word" and item.lengths() == "1":
            item.shortest = item.longest = loop.count
        elif is_word or item.has_spaces or item.may_be_empty:
            raise NotUnderstood(command.line, NO_SPACE)
        else:
            item.count, item.has_separator = loop.count, bool(separator)
        if item.form == "number" and "descending" not in item.rules:
            item.conditions = conditions
        elif conditions:
            self.notes.add((command.line, "a rule on each value of this loop is left out"))
        self.block.spaces += layout[0] == "SPACE"
        self.add(item, command.line)
        self.block.spaces += layout[-2] == "SPACE"
        return inner

    def read_rounds(
        self, loop: Loop, repeat: Repeat, separator: str, rest: list[Node]
    ) -> "Translation":
        """Translate a loop that reads whole lines, as a `repeat`. `rest` holds the commands after
        the loop, and loses its first NEWLINE if that ends the loop's last line."""
        command = loop.command
        if self.block.items or separator not in ("", "NEWLINE"):
            raise NotUnderstood(command.line, "this loop does not begin each turn on a new line")
        if self.block.spaces:
            self.notes.add((command.line, SPACING))
        self.block.end_line()
        repeat.round_name = self.new_name(loop.counter.text) if loop.counter else ""
        inner = self.turn_of(loop, repeat.round_name)
        inner.block = repeat.body
        inner.read(list(command.body))
        is_open = bool(inner.block.items)
        ends_after = bool(rest) and rest[0].kind == "NEWLINE"
        is_last = not any(each.has(*READING) for each in rest)
        if is_open and not (separator and (ends_after or is_last)):
            raise NotUnderstood(command.line, "this loop does not end each turn with its line")
        if is_open:
            inner.end_line(command.line)
            del rest[: int(ends_after)]
        if inner.block.spaces or (
            separator and not (is_open and ends_after and loop.count.low > 0)
        ):
            self.notes.add((command.line, SPACING))
        inner.block.end_line()
        if all(isinstance(line, Term) for line in repeat.body.lines):
            raise NotUnderstood(command.line, "this loop reads no value")
        self.block.lines.append(repeat)
        return inner

    def read_loop(self, command: Node, rest: list[Node]) -> None:
        counts = command.kind.endswith("I")
        amount, *separators = command.parts[counts:]
        separator = separators[0].kind if separators else ""
        if counts:
            self.assign(command.parts[0], constant(0))
        count = self.count_of(command, amount)
        repeat = Repeat(count.bare, Block()) if command.has("NEWLINE") else None
        loop = Loop(command, count, self.known, repeat)
        if repeat:
            inner = self.read_rounds(loop, repeat, separator, rest)
        else:
            inner = self.read_row(loop, separator)
        for name, item in loop.carried:
            if inner.known.values.get((name, ())) != item.value:
                raise NotUnderstood(item.line, "a bound depends on an earlier turn of the loop")
        self.known = self.known.without(changed_by([command]))
        self.known.columns |= loop.columns
        if loop.counter and not loop.counter.parts and command.kind == "REPI":
            self.assign(loop.counter, count)

    # ---- Lines of several forms

    def read_either(self, item: Item, variable: Node, rest: list[Node]) -> None:
        """Translate the rest of the line once for each value of the variable that decides the
        line's form. The results become the branches of an `either`."""
        forks, lengths_left = [], set()
        for choice in item.choices:
            fork, left = copy.copy(self), list(rest)
            text = Item("text", quoted(choice.word or str(choice.low)))
            fork.block = Block([], [*self.block.items[:-1], text], list(self.block.requirements))
            fork.known, fork.loop, fork.shared = self.known.without([]), None, item.number
            fork.assign(variable, choice)
            while left and (not fork.block.lines or is_only_a_rule(left[0])):
                fork.read_one(left.pop(0), left)
            fork.finish(item.line)
            lines = [line for line in fork.block.lines if not isinstance(line, Term)]
            # The same commands must remain for every value, and none of them may come from inside
            # an IF that was entered.
            is_common = all(a is b for a, b in zip(left[::-1], rest[::-1])) and len(left) < len(
                rest
            )
            lengths_left.add(len(left))
            if len(lines) > 1 or not fork.block.is_flat() or not is_common or len(lengths_left) > 1:
                raise NotUnderstood(item.line, "this value decides the form of more than its line")
            forks.append(fork.block)
        self.end_names_of_line([variable.text, *changed_by(rest[: len(rest) - len(left)])])
        self.block.items, self.block.requirements, rest[:] = [], [], left
        self.block.lines.append(Either(forks))

    def end_names_of_line(self, changed: list[str]) -> None:
        """Forget the variables that depend on this line, since the names on a line under `either`
        cannot be used after that line."""
        lost = {each.number for each in self.block.items if each.number}
        ended = [key[0] for key, value in self.known.values.items() if value.newest >= min(lost)]
        ended += [name for name, each in self.known.columns.items() if each.item.number in lost]
        self.known = self.known.without(changed + ended)
        if self.loop:
            self.loop.columns = {
                name: each
                for name, each in self.loop.columns.items()
                if each.item.number not in lost
            }

    # ---- Commands

    def read_value(self, command: Node, rest: list[Node]) -> None:
        self.add(item := self.item_of(command), command.line)
        variable = variable_of(command)
        tests = (each.parts[0] for each in rest if each.kind == "IF" and each.has(*READING))
        if variable and item.choices and any(variable.text in each.names() for each in tests):
            self.read_either(item, variable, rest)

    def read_one(self, command: Node, rest: list[Node]) -> None:
        if command.kind == "IF" and (test := self.test_of(command)) and test.is_constant:
            rest[:0] = command.body if test.low else command.otherwise
        elif not command.has(*READING):
            self.read_rule(command, ALWAYS)
        elif command.kind in READERS:
            self.read_value(command, rest)
        elif command.kind in LOOPS:
            self.read_loop(command, rest)
        elif command.kind == "STRING":
            self.read_text(command)
        elif command.kind == "SPACE":
            self.block.spaces += 1
        elif command.kind == "NEWLINE":
            self.end_line(command.line)
        else:
            raise NotUnderstood(
                command.line, "what is read depends on a test that cannot be stated"
            )

    def read(self, commands: list[Node]) -> None:
        while commands:
            self.read_one(commands.pop(0), commands)

    def finish(self, line: int) -> None:
        if self.block.items or self.block.spaces:
            self.notes.add((line, SPACING))
        self.block.end_line()


def description_of(
    commands: tuple[Node, ...], decimals: int, most_lines: int
) -> tuple[list[str], list[tuple[int, str]]]:
    """Return the description's lines, and a list of notes. Each note has the number of a line of
    Checktestdata that is not stated exactly, and the reason."""
    # An EOF after the last command that reads input adds no rule, so it is dropped.
    ends = [at for at, each in enumerate(commands) if each.has(*READING)]
    if not ends:
        raise NotUnderstood(1, "the file reads no input")
    after = ends[-1] + 1
    translation = Translation(decimals, most_lines)
    translation.read(
        [*commands[:after], *(each for each in commands[after:] if each.kind != "EOF")]
    )
    translation.finish(commands[ends[-1]].line)
    if all(isinstance(line, Term) for line in translation.block.lines):
        raise NotUnderstood(commands[ends[-1]].line, "the file reads no value")
    for item in translation.items:
        if item.shortfall:
            translation.notes.add((item.line, item.shortfall))
        if item.form == "word" and not item.longest:
            translation.notes.add(
                (item.line, f"the length has no bound, so {item.lengths()} is stated")
            )
    return list(translation.block.text()), sorted(translation.notes)
