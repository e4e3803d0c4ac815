"""Names inside sentences. A page shows them in a code font, and a terminal as they are."""

import re
from collections.abc import Iterable

from .units import in_words

# Characters from Unicode's private area, which stand around a name until it is shown.
OPENING, CLOSING = "\ue000", "\ue001"
MARKED_NAME = re.compile(f"{OPENING}([^{OPENING}{CLOSING}]*){CLOSING}")


def code(name: str) -> str:
    return OPENING + unmarked(name) + CLOSING if name else ""


def code_list(names: Iterable[str]) -> str:
    return in_words([code(name) for name in names])


def unmarked(text: str) -> str:
    return text.replace(OPENING, "").replace(CLOSING, "")


def split_at_names(text: str) -> list[tuple[str, bool]]:
    """The pieces of the text, each with whether it is a name."""
    pieces = MARKED_NAME.split(text)
    return [(unmarked(piece), index % 2 == 1) for index, piece in enumerate(pieces) if piece]
