"""What the reader of a format remembers between phrases. prose.py moves it on."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Optional

from .formulas import Term
from .layout import Item, Line, Repeat
from .tokens import Tokens


@dataclass
class Telling:
    """What lasts for one sentence."""

    place: int = -1  # the sentence's number in the input section
    words: set[str] = field(default_factory=set)
    bounded: Tokens = field(default_factory=list)  # the names whose bounds are known by here
    spare: Tokens = field(default_factory=list)  # bounded names, for values that it does not name
    given: list[Item] = field(default_factory=list)  # the items that it has added so far
    has_new: bool = False  # it has a bounded name that is not yet in the format
    is_of_format: bool = False
    counts_cases: bool = False  # its first number is the number of cases
    goes_on: bool = False  # its next items join the latest line


class LineState(Enum):
    """How far the statement has got with the latest line."""

    AWAITED = auto()  # "The next line contains": what it holds comes next
    TOLD = auto()  # "... two integers n and m"
    VAGUE = auto()  # "... two integers", which a later phrase may yet name
    VAGUE_AND_AWAITED = auto()  # "... two integers. Each line has": those are told again next


@dataclass
class LatestLine:
    """The line that the statement is describing. The methods are all the moves between states."""

    line: Line = field(default_factory=lambda: Line([]))
    state: LineState = LineState.AWAITED
    opened_by: Optional[Telling] = None  # the sentence that spoke of the awaited line
    repeats: Optional[Term] = None  # how many lines like the awaited one there are

    @property
    def is_awaited(self) -> bool:
        return self.state in (LineState.AWAITED, LineState.VAGUE_AND_AWAITED)

    @property
    def is_vague(self) -> bool:
        return self.state in (LineState.VAGUE, LineState.VAGUE_AND_AWAITED)

    def begin(self, repeats: Optional[Term], opened_by: Optional[Telling]) -> None:
        """A new line is spoken of."""
        self.state, self.repeats, self.opened_by = LineState.AWAITED, repeats, opened_by

    def get_items(self, items: list[Item], are_vague: bool) -> None:
        self.line.parts += items
        self.state = LineState.VAGUE if are_vague else LineState.TOLD
        self.repeats = self.opened_by = None

    def await_more(self) -> None:
        self.state = LineState.VAGUE_AND_AWAITED if self.is_vague else LineState.AWAITED

    def stop_awaiting(self) -> None:
        self.state = LineState.VAGUE if self.is_vague else LineState.TOLD

    def become_vague(self) -> None:
        self.state = LineState.VAGUE_AND_AWAITED if self.is_awaited else LineState.VAGUE

    def become_exact(self) -> None:
        self.state = LineState.AWAITED if self.is_awaited else LineState.TOLD


@dataclass
class Cases:
    """What the statement has said about a file with several test cases."""

    repeat: Optional[Repeat] = None  # the block that holds one case, once their number is known
    begin_at_top: bool = False  # the first line is in a case, so no count comes before them
    are_many: bool = False
    most: Optional[Term] = None
    closing: list[str] = field(default_factory=list)  # the line after the last case
