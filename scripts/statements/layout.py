"""The format of an input: lines of items, repeats and alternatives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Optional, Union

from .formulas import Term

MOST_ITEMS = 50  # each rule is held against each, so this keeps the time in step with the text


class Unreadable(Exception):
    """Why the format cannot be read."""


@dataclass(eq=False)
class Item:
    name: str
    tag: str = ""  # the 1 of x[1], where that is one value by itself
    count: Optional[Term] = None  # of an array
    first: int = 1  # the number that the statement gives its first element or round
    is_joined: bool = False  # its elements are characters, with no space between them
    is_string: bool = False
    length: Optional[Term] = None  # of a string, by a name that the input does not give
    query: str = ""  # the word that begins its line, among alternatives
    place: int = 0  # the number of the sentence that tells of it, from 1
    has_index: bool = False  # the statement writes it as x[i], for one of many rounds
    words: set[str] = field(default_factory=set, repr=False)  # that describe it, with no plural s

    @property
    def is_number(self) -> bool:
        return not self.count and not self.is_string

    @property
    def is_one_of_many(self) -> bool:
        return self.has_index or self.count is not None

    @property
    def title(self) -> str:
        """As the statement has it."""
        return f"{self.name}[{self.tag}]" if self.tag else self.name


@dataclass
class Line:
    parts: list[Union[Item, str]]  # a string stands for itself
    key_name: str = ""  # the t of "If t = 1", where 1 is the first part

    @property
    def items(self) -> list[Item]:
        return [part for part in self.parts if isinstance(part, Item)]

    @property
    def key(self) -> str:
        return next((part for part in self.parts[:1] if isinstance(part, str)), "")


@dataclass
class Repeat:
    count: Term
    body: list["Block"] = field(default_factory=list)
    are_cases: bool = False


@dataclass
class Either:
    lines: list[Line]

    def __post_init__(self) -> None:
        for line in self.lines:
            for item in line.items:
                item.query = line.key


Block = Union[Line, Repeat, Either]


def lines_in(
    blocks: Sequence[Block], repeat: Optional[Repeat] = None
) -> Iterator[tuple[Line, Optional[Repeat]]]:
    """Each with the repeat that it stands directly in."""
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
