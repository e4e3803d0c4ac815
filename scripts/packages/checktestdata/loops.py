"""A loop that is being translated, and what one of its turns passes on to the next."""

from dataclasses import dataclass, field
from typing import NamedTuple, Optional

from .items import Item
from .lines import Repeat
from .syntax import Node
from .terms import LeftOut, Term, term_of
from .variables import Column, Variables, changed_by

# The words of input.spec for decreasing, increasing and all different.
ORDER_OF_ROUNDS = "falling", "rising", "unique"
ORDER_IN_A_LINE = "descending", "sorted", "distinct"


class Order(NamedTuple):
    """A bound such as `last + 1`, where each turn of a loop sets `last` to the value it read."""

    name: str
    first: Term  # the bound in the first turn
    is_rising: bool
    is_strict: bool


@dataclass
class Loop:
    command: Node
    count: Term
    before: Variables
    repeat: Optional[Repeat]  # None if it stays on one line
    # The variables that must end each turn with an item's value, for its order to be exact.
    carried: list[tuple[str, Item]] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)

    @property
    def counter(self) -> Optional[Node]:
        return self.command.parts[0] if self.command.kind.endswith("I") else None

    def order_in(self, bound: Node, is_rising: bool) -> Optional[Order]:
        """Return the order that the bound imposes if it refers to the previous turn's value, or
        else None."""
        is_strict = bound.kind == ("+" if is_rising else "-") and bound.parts[1].text == "1"
        last = bound.parts[0] if is_strict else bound
        is_carried = (
            last.kind == "name" and not last.parts and (last.text, ()) in self.before.values
        )
        if not is_carried or changed_by([self.command]).count(last.text) != 1:
            return None
        if self.counter and self.counter.text == last.text:
            return None
        return Order(last.text, term_of(bound, self.before.values), is_rising, is_strict)

    def keep_order(self, item: Item, order: Order) -> None:
        if item.form != "number" or (not order.is_rising and "index" in item.domain):
            raise LeftOut
        falling, rising, strict = ORDER_OF_ROUNDS if self.repeat else ORDER_IN_A_LINE
        item.rules += [rising if order.is_rising else falling] + [strict] * order.is_strict
        item.choices = []
        self.carried.append((order.name, item))

    def fills(self, variable: Node) -> bool:
        """Whether each turn stores into a new element of the array, as in a[i], and nothing else in
        the loop changes the array or the counter."""
        changed = changed_by([self.command])
        return (
            self.counter is not None
            and [each[:3] for each in variable.parts] == [("name", (), self.counter.text)]
            and not self.counter.parts
            and changed.count(variable.text) == changed.count(self.counter.text) == 1
        )
