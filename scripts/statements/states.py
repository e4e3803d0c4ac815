"""The state that prose.py keeps between phrases, while it reads an input format from sentences."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Optional

from .formulas import Term
from .layout import Item, Line, Repeat
from .tokens import Tokens


@dataclass
class Telling:
    """The state that lasts only while one sentence is being read."""

    place: int = -1  # the sentence's number in the input section
    words: set[str] = field(default_factory=set)
    # Names with bounds in this sentence or in the constraints.
    bounded: Tokens = field(default_factory=list)
    # Names with bounds, which can be given to values that the sentence does not name.
    spare: Tokens = field(default_factory=list)
    given: list[Item] = field(default_factory=list)  # the items that the sentence has added so far
    has_new: bool = False  # the sentence has a name with bounds that is not yet in the format
    # The sentence is about the format, even if it adds no item.
    is_of_format: bool = False
    counts_cases: bool = False  # the sentence's first number is the number of cases
    goes_on: bool = False  # the sentence's next items are added to the latest line


class LineState(Enum):
    """How much the statement has said so far about the latest line of the input."""

    AWAITED = auto()  # "The next line contains": the line's content comes next
    TOLD = auto()  # "... two integers n and m"
    VAGUE = auto()  # "... two integers", which a later phrase may yet name
    # After "... two integers. Each line has", the same values are described again.
    VAGUE_AND_AWAITED = auto()


@dataclass
class LatestLine:
    """The input line that the statement is describing. Its methods are the only changes of
    state."""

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
        """Start to wait for the content of a line that the statement has just mentioned."""
        self.state, self.repeats, self.opened_by = LineState.AWAITED, repeats, opened_by

    def get_items(self, items: list[Item], are_vague: bool) -> None:
        """Add the items to the line, which is then no longer awaited."""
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
    # The first line belongs to a case, so the input does not begin with the number of cases.
    begin_at_top: bool = False
    # Whether the statement says that there are several cases, and the limit that it gives on their
    # number.
    are_many: bool = False
    most: Optional[Term] = None
    closing: list[str] = field(default_factory=list)  # the line after the last case
