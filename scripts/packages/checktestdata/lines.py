"""The classes that hold a description's lines during the translation, and write them as text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Optional, Union

from ..describing import indented
from .items import Item
from .terms import Term


@dataclass(eq=False)
class Repeat:
    count: str
    body: "Block"
    round_name: str = ""
    is_distinct: bool = False


@dataclass
class Either:
    forks: list["Block"]


@dataclass
class Block:
    """A sequence of lines. `lines` holds the finished ones, where a Term stands for a `require`
    line. The other fields belong to the line that is being read."""

    lines: list[Union[list[Item], Term, Repeat, Either]] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    requirements: list[Term] = field(default_factory=list)
    spaces: int = 0  # the number of spaces read since the last item

    def end_line(self) -> None:
        if self.items:
            self.lines.append(self.items)
        self.lines += self.requirements
        self.items, self.requirements, self.spaces = [], [], 0

    def own_items(self) -> list[Item]:
        """Return the block's items, except those inside a `repeat` or an `either`."""
        rows = [line for line in self.lines if isinstance(line, list)]
        return [item for row in [*rows, self.items] for item in row]

    def item_numbered(self, number: int) -> Optional[Item]:
        return next((each for each in self.own_items() if each.number == number), None)

    def is_flat(self) -> bool:
        return not any(isinstance(line, (Repeat, Either)) for line in self.lines)

    def text(self) -> Iterator[str]:
        for line in self.lines:
            if isinstance(line, Repeat):
                body = indented(line.body.text())
                is_named = line.round_name and f"{line.round_name} - 1" in "".join(body)
                name = f" as {line.round_name}" if is_named else ""
                yield from (f"repeat {line.count}{name}{' distinct' * line.is_distinct}:", *body)
            elif isinstance(line, Either):
                yield from (
                    "either:",
                    *indented(each for fork in line.forks for each in fork.text()),
                )
            else:
                yield (
                    f"require {line.bare}" if isinstance(line, Term) else ", ".join(map(str, line))
                )
