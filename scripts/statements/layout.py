"""The classes that hold the format of an input: lines of items, repeats and alternatives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Optional, Union

from .formulas import Term

# Every rule is compared with every item, so this limit keeps the running time proportional to the
# length of the text.
MOST_ITEMS = 50


class Unreadable(Exception):
    """The input format cannot be read from the statement. The message says why."""


@dataclass(eq=False)
class Item:
    """One named thing in the input: a number, a string or an array."""

    name: str
    tag: str = ""  # the 1 of x[1], if x[1] is a separate value rather than part of an array
    count: Optional[Term] = None  # the number of elements, if the item is an array
    first: int = 1  # the number that the statement gives its first element or round
    is_joined: bool = False  # its elements are characters, with no space between them
    is_string: bool = False
    # A string's length, if the statement names the length but the input does not contain it.
    length: Optional[Term] = None
    query: str = ""  # the word that begins the item's line, if the line is in an Either
    place: int = 0  # the number of the sentence that introduces the item, from 1
    has_index: bool = False  # the statement writes it as x[i], for one of many rounds
    # The words that describe the item in the statement, without a plural s.
    words: set[str] = field(default_factory=set, repr=False)

    @property
    def is_number(self) -> bool:
        return not self.count and not self.is_string

    @property
    def is_one_of_many(self) -> bool:
        return self.has_index or self.count is not None

    @property
    def title(self) -> str:
        """The name as the statement writes it, such as n or x[1]."""
        return f"{self.name}[{self.tag}]" if self.tag else self.name


@dataclass
class Line:
    parts: list[Union[Item, str]]  # a string is fixed text that the line must contain
    key_name: str = ""  # the t of "If t = 1", where 1 is the first part

    @property
    def items(self) -> list[Item]:
        return [part for part in self.parts if isinstance(part, Item)]

    @property
    def key(self) -> str:
        """The fixed word that begins the line, such as a query's type, or "" if there is none."""
        return next((part for part in self.parts[:1] if isinstance(part, str)), "")


@dataclass
class Repeat:
    count: Term
    body: list["Block"] = field(default_factory=list)
    are_cases: bool = False


@dataclass
class Either:
    """One line of the input that may have any of several forms, as a query may."""

    lines: list[Line]

    def __post_init__(self) -> None:
        for line in self.lines:
            for item in line.items:
                item.query = line.key


Block = Union[Line, Repeat, Either]


def lines_in(
    blocks: Sequence[Block], repeat: Optional[Repeat] = None
) -> Iterator[tuple[Line, Optional[Repeat]]]:
    """Yield each line with the repeat that directly contains it. The repeat is None for a line at
    the top level or in an Either."""
    for block in blocks:
        if isinstance(block, Repeat):
            yield from lines_in(block.body, block)
        elif isinstance(block, Either):
            yield from ((line, None) for line in block.lines)
        else:
            yield block, repeat


def items_in(blocks: Sequence[Block]) -> list[Item]:
    items = [item for line, _ in lines_in(blocks) for item in line.items]
    if len(items) > MOST_ITEMS:
        raise Unreadable(f"the format has over {MOST_ITEMS} items")
    return items


def counts_in(blocks: Sequence[Block]) -> list[Term]:
    counts = [item.count for item in items_in(blocks)]
    counts += [repeat.count for _, repeat in lines_in(blocks) if repeat]
    return [count for count in counts if count]
