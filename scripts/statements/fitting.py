"""Searches for formats that fit the samples, when the format read from the statement does not.

The search makes a few small edits to that format, until its lines break where the samples' lines
do."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from .formulas import Term, plus
from .layout import Block, Either, Item, Line, Repeat, counts_in, items_in

MOST_EDITS = 3
KEPT_FORMATS = 5  # how many of the best formats are kept after each edit
MOST_EDITED_ITEMS = 12
MOST_SAMPLES = 4
MOST_WORDS = 400  # a sample with more words is checked only by trials.py


class Mismatch(Exception):
    pass


@dataclass
class Shape:
    """Follows a format through one sample, and checks the number of words on each line. The joust
    command checks the values themselves later."""

    rows: list[list[str]]
    # For each item, the names of the numbers that have always equalled the length of its word.
    lengths: dict[Item, set[str]]
    at: int = 0
    known: dict[str, int] = field(default_factory=lambda: {"1": 1})

    def count(self, term: Term) -> int:
        value = term.value_with(self.known)
        if value is None or not 0 <= value <= MOST_WORDS:
            raise Mismatch
        return int(value)

    def line(self, line: Line) -> None:
        row = self.rows[self.at] if self.at < len(self.rows) else []
        rest = row
        for part in line.parts:
            count = self.count(part.count) if isinstance(part, Item) and part.count else 1
            width = min(count, 1) if isinstance(part, Item) and part.is_joined else count
            own, rest = rest[:width], rest[width:]
            if len(own) < width or isinstance(part, str) and own != [part]:
                raise Mismatch
            if isinstance(part, Item):
                for word in own:
                    self.word(part, word, count)
        if rest and rest != row:
            raise Mismatch
        self.at += rest != row

    def word(self, item: Item, word: str, count: int) -> None:
        if item.is_joined and len(word) != count:
            raise Mismatch
        equal = {name for name, value in self.known.items() if value == len(word)}
        self.lengths[item] = self.lengths.get(item, equal) & equal
        if item.is_number and word.isascii() and word.isdigit() and len(word) < 9:
            self.known[item.title] = int(word)

    def block(self, block: Block) -> None:
        if isinstance(block, Line):
            self.line(block)
        elif isinstance(block, Either):
            for line in block.lines:
                with suppress(Mismatch):
                    return self.line(line)
            raise Mismatch
        else:
            for self.known["index"] in range(1, self.count(block.count) + 1):
                start = self.at
                for each in block.body:
                    self.block(each)
                if self.at == start:
                    break


class Samples:
    def __init__(self, texts: list[str]) -> None:
        short = [text for text in texts if len(text.split()) <= MOST_WORDS][:MOST_SAMPLES]
        self.rows = [[line.split() for line in text.split("\n") if line.strip()] for text in short]
        self.lengths: dict[Item, set[str]] = {}  # as Shape.lengths, from the last call of fit

    def fit(self, blocks: list[Block]) -> float:
        """Return the average share of a sample that the format reads before a mismatch. The result
        is 1 only if the format fits every sample completely."""
        self.lengths, shares = {}, []
        for rows in self.rows:
            shape = Shape(rows, self.lengths)
            with suppress(Mismatch):
                for block in blocks:
                    shape.block(block)
                shape.at += 1
            shares.append(shape.at / (len(rows) + 1))
        return sum(shares) / max(1, len(shares))

    def lengths_by(self, blocks: list[Block]) -> dict[Item, set[str]]:
        return self.lengths if self.fit(blocks) == 1 else {}


def edited_line(line: Line, counts: list[Term]) -> Iterator[list[Block]]:
    for at, item in enumerate(line.parts):
        before, after = line.parts[:at], line.parts[at + 1 :]
        yield [Line(parts) for parts in (before, [item, *after]) if parts]
        yield [Line(parts) for parts in [before + after] if parts]
        if isinstance(item, Item):
            joined = replace(item, is_joined=bool(item.count) and not item.is_joined)
            for other in [joined, *(replace(item, count=count) for count in [*counts, None])]:
                yield [Line([*before, other, *after])]
            if item.count and not before + after:
                yield [Repeat(item.count, [Line([replace(item, count=None, is_joined=False)])])]
    for count in counts:
        yield [Repeat(count, [line])]


def edited(blocks: list[Block], counts: list[Term]) -> Iterator[list[Block]]:
    """Yield each format that differs from `blocks` by one edit. `counts` holds the terms that an
    edit may use as the length of an array or a repeat."""
    for at, block in enumerate(blocks):
        before, after, others = blocks[:at], blocks[at + 1 :], list[list[Block]]()
        others.append([Line([item]) for item in items_in([block])])
        if isinstance(block, Line):
            others += edited_line(block, counts)
        elif isinstance(block, Repeat):
            others += [[replace(block, body=body)] for body in edited(block.body, counts) if body]
            others += [block.body] + [[replace(block, count=count)] for count in counts]
            yield [*before, replace(block, body=block.body + after, are_cases=True)]
        yield from ([*before, *other, *after] for other in others)
        yield from ([*before, Repeat(count, blocks[at:], True)] for count in counts if after)


def nearest_formats(blocks: list[Block], samples: Samples) -> list[list[Block]]:
    """Return the formats that fit the samples after the fewest edits, if any are found."""
    items = items_in(blocks)
    names = [Term("name", item.title) for item in items if item.is_number]
    counts = list(dict.fromkeys([*counts_in(blocks), *names, *(plus(a, -1) for a in names)]))
    kept = [blocks] * (len(items) <= MOST_EDITED_ITEMS and samples.fit(blocks) < 1)
    for _ in range(MOST_EDITS):
        found = {repr(each): each for start in kept for each in edited(start, counts)}
        fits = {key: samples.fit(each) for key, each in found.items()}
        if 1 in fits.values():
            return [each for key, each in found.items() if fits[key] == 1]
        kept = [found[key] for key in sorted(fits, key=lambda key: -fits[key])[:KEPT_FORMATS]]
    return []
