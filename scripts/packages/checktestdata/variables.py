"""What is known of a Checktestdata file's variables at one point of its translation."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Optional

from .items import Item
from .lines import Repeat
from .syntax import READERS, Node
from .terms import Key, LeftOut, Term, key_of


class Column(NamedTuple):
    """An array that one loop filled, with one value of this item for each turn."""

    item: Item
    turns: Term
    repeat: Optional[Repeat]  # None if the loop stayed on one line
    is_whole: bool  # false if the array may also hold values from before the loop


@dataclass
class Variables:
    values: dict[Key, Term] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    filled: set[str] = field(default_factory=set)  # the variables that may have been assigned

    def without(self, names: Iterable[str]) -> "Variables":
        """Return a copy in which the named variables may be assigned, but have unknown values."""
        lost = set(names)
        return Variables(
            {key: value for key, value in self.values.items() if key[0] not in lost},
            {name: column for name, column in self.columns.items() if name not in lost},
            self.filled | lost,
        )

    def assign(self, variable: Node, value: Optional[Term]) -> bool:
        """Record an assignment. `value` is None if a description cannot state the value. Return
        False if a description cannot state one of the variable's subscripts."""
        name = variable.text
        self.filled.add(name)
        self.columns.pop(name, None)
        try:
            key = key_of(variable, self.values)
        except LeftOut:
            self.values = self.without([name]).values
            return False
        self.values = {own: term for own, term in self.values.items() if not may_be_same(own, key)}
        if value:
            self.values[key] = value
        return True


def may_be_same(one: Key, other: Key) -> bool:
    """Whether two keys may refer to the same variable or the same element of an array."""
    are_constant = all(each.isdigit() for each in one[1] + other[1])
    return one[0] == other[0] and (one == other or not are_constant)


def variable_of(reader: Node) -> Optional[Node]:
    """Return the variable in which a command such as INT stores its value, or None."""
    rest = reader.parts[READERS[reader.kind] :]
    return rest[0] if rest else None


def changed_by(commands: Iterable[Node]) -> list[str]:
    """Return the names that the commands assign or unset, once for each place that does so."""
    targets: list[Optional[Node]] = []
    for node in (each for command in commands for each in command.walk()):
        if node.kind in READERS:
            targets.append(variable_of(node))
        elif node.kind in ("=", "REPI", "WHILEI"):
            targets.append(node.parts[0])
        elif node.kind == "UNSET":
            targets += node.parts
    return [each.text for each in targets if each]


def left_unset_by(commands: Iterable[Node]) -> set[str]:
    """The names that are sure to have no value after these commands."""
    names: set[str] = set()
    for command in commands:
        changed = set(changed_by([command]))
        names = names | changed if command.kind == "UNSET" else names - changed
    return names
