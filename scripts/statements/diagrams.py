"""Reads an input format that is drawn as a diagram, as AtCoder's formats are.

A diagram has rows of names, with dots for what is left out. A round is one pass through the lines
that are repeated."""

import re
from typing import NamedTuple, Optional, Union

from .formulas import Term, expression_of, plus
from .layout import Block, Either, Item, Line, Repeat, Unreadable
from .tokens import RELATIONS, Tokens, text_of

# Names that stand for a whole query or case, whose format a later diagram gives.
PLACEHOLDERS = r"quer(?:y|ies)|cases?|test(?:case)?s?|events?|operations?|op"
LONGEST_ROUND = 3  # the most lines in one round


class Cell(NamedTuple):
    """One name in a diagram, or a run such as A[1] ... A[N]. `first` and `last` hold the subscripts
    at the two ends of the run."""

    name: str
    first: list[str]
    last: list[str]
    is_run: bool = False
    is_joined: bool = False
    is_literal: bool = False


Row = list[Cell]  # an empty list stands for a row of dots


def is_drawn(line: Tokens) -> bool:
    """Whether the line looks like a row of a diagram, rather than a sentence or a constraint."""
    words = [token for token in line if token.kind == "word"]
    is_sentence = bool(words) and (line[-1] in (".", ":") or words[0] in ("is", "or", "if"))
    return len(words) <= 1 and not is_sentence and not set(line) & set(RELATIONS)


def places_of(subscript: str) -> list[str]:
    """Split a subscript such as "i,j" at the commas that are outside square brackets."""
    return re.split(r",(?![^\[]*\])", subscript) if subscript else []


def row_of(line: Tokens) -> Row:
    if set(line) <= {"...", ".", ":"}:
        return []
    row: Row = []
    has_dots = is_tight = False
    for token in line:
        name, _, subscript = (token if token.kind in ("name", "word") else "").partition("[")
        places, before = places_of(subscript[:-1]), row[-1] if row else None
        if token == "...":
            has_dots, is_tight = True, not token.is_spaced
            continue
        goes_on = before and before.name == name and before.first and places
        if before and goes_on and (has_dots or before.is_run or not token.is_spaced):
            while len(row) > 1 and row[-2].name == name and len(row[-2].first) == len(places):
                row.pop()
            is_joined = before.is_joined or not token.is_spaced or has_dots and is_tight
            row[-1] = row[-1]._replace(last=places, is_run=True, is_joined=is_joined)
        elif has_dots:
            raise Unreadable(f'it cannot tell what the dots in "{text_of(line)}" leave out')
        else:
            row.append(Cell(name or token.strip("`"), places, places, is_literal=not name))
        has_dots = False
    return [with_comma(cell) for cell in row]


def with_comma(cell: Cell) -> Cell:
    """S[11]...S[1W] means S[1,1]...S[1,W]."""
    if cell.is_run and len(cell.first) == 1 and re.fullmatch(r"\w[012]", cell.first[0]):
        first, last = cell.first[0], cell.last[0]
        return cell._replace(first=[first[0], first[1:]], last=[last[0], last[1:]])
    return cell


def span(first: str, last: str) -> Term:
    """Return the number of subscripts from `first` to `last`, both included."""
    end = expression_of(last)
    if end is None or not first.isdigit():
        raise Unreadable(f"it cannot count from {first} to {last}")
    return plus(end, 1 - int(first))


def shape_of(rows: list[Row]) -> list[list[str]]:
    return [list(dict.fromkeys(cell.name for cell in row)) for row in rows]


def round_of(rows: list[Row]) -> str:
    """Return the subscript that says which round these rows show, or "" if they have none."""
    return next((a.first[0] for row in rows for a in row if len(a.first) > a.is_run), "")


def item_of(cell: Cell, in_last_round: Optional[Cell], first_round: int) -> Union[Item, str]:
    """Convert a cell to an item, or to a string if the cell is fixed text. For a cell in a repeat,
    `in_last_round` is the matching cell of the last round."""
    if cell.is_literal:
        return cell.name
    own = cell.first[1:] if in_last_round else cell.first
    if not cell.is_run:
        return Item(cell.name, ",".join(own), first=first_round, has_index=bool(in_last_round))
    if len(own) != 1 or cell.first[:-1] != cell.last[:-1]:
        raise Unreadable(f"{cell.name} has more subscripts than it can follow")
    varies = in_last_round and in_last_round.last[-1] != cell.last[-1]  # K[1], and then K[N]
    count = span(own[0], re.sub(r"\[\d\]", "[i]", cell.last[-1]) if varies else cell.last[-1])
    if in_last_round and in_last_round.first[-1] != own[0]:  # a triangle
        count = Term("-", "", (plus(count, 1), Term("index")))
    return Item(cell.name, count=count, first=int(own[0]), is_joined=cell.is_joined)


def line_of(row: Row, last: Optional[Row] = None, first_round: int = 1) -> Line:
    ends = {cell.name: cell for cell in last or []}
    if last and len(row) == len(last) == 1 and last[0].is_run and not row[0].is_run:  # a triangle
        return Line([Item(row[0].name, count=Term("index"), is_joined=last[0].is_joined)])
    return Line([item_of(cell, ends.get(cell.name), first_round) for cell in row])


def rounds_at(rows: list[Row], start: int) -> Optional[tuple[int, int]]:
    """If a repeat begins at row `start`, return the number of rows in one round and the row at
    which the last round begins. Otherwise return None."""
    for length in range(1, LONGEST_ROUND + 1):
        first = round_of(own := rows[start:][:length])
        last, at, has_dots = start, start + length, False
        while all(own) and first.isdigit() and at < len(rows):
            following = rows[at:][:length]
            if not rows[at]:
                at, has_dots = at + 1, True
            elif shape_of(following) == shape_of(own) and round_of(following) not in ("", first):
                last, at = at, at + length
            else:
                break
        has_runs = any(cell.is_run for row in own for cell in row)
        if last > start and (has_dots or has_runs or last > start + length):
            return length, last
    return None


def blocks_of(rows: list[Row], later: list[list[Row]]) -> list[Block]:
    """Convert a diagram's rows to blocks. `later` holds the diagrams that follow, which show what a
    query or a case looks like."""
    blocks: list[Block] = []
    at = 0
    while at < len(rows):
        if not rows[at]:
            raise Unreadable("it cannot tell what a row of dots leaves out")
        length, last = rounds_at(rows, at) or (1, at)
        first_rows, last_rows = rows[at:][:length], rows[last:][:length]
        first, name = round_of(first_rows), rows[at][0].name
        if last == at:
            blocks.append(line_of(rows[at]))
        elif re.fullmatch(PLACEHOLDERS, name, re.I):
            count = span(first, round_of(last_rows))
            blocks.append(Repeat(count, stands_for(name, later), name[0].lower() in "ct"))
        else:
            lines = (line_of(*pair, int(first)) for pair in zip(first_rows, last_rows))
            blocks.append(Repeat(span(first, round_of(last_rows)), list(lines)))
        at = last + length
    return blocks


def stands_for(name: str, later: list[list[Row]]) -> list[Block]:
    """Return the blocks that a placeholder such as "query" stands for, from later diagrams."""
    if not later:
        raise Unreadable(f"it finds no format for each {name.lower()}")
    if not later[0][0] or not later[0][0][0].is_literal:
        return blocks_of(later.pop(0), later)
    rows = [row for rows in later for row in rows if row and row[0].is_literal]
    lines = {row[0].name: line_of(row, row * (round_of([row]) == "i")) for row in rows}
    return [Either(list(lines.values()))]


def query_form(sentence: Tokens) -> Row:
    """Return the row "1 x y" for a sentence such as "1 x y: add x to y", or else an empty row."""
    end = next((at for at, token in enumerate(sentence) if token in (":", "—")), 0)
    is_form = end and all(token.kind == "name" for token in sentence[1:end])
    return row_of(sentence[:end]) if is_form and sentence[0].kind in ("literal", "number") else []


def drawn_layout(lines: list[Tokens], story: list[Tokens]) -> tuple[list[Block], list[Tokens]]:
    """Return the layout that the diagrams show, and the lines that belong to no diagram."""
    drawings: list[list[Row]] = [[]]
    others = []
    for line in lines:
        if is_drawn(line):
            drawings[-1].append(row_of(line))
        else:
            others.append(line)
            drawings.append([])
    drawings = [rows for rows in drawings if rows]
    forms = [[row] for row in map(query_form, others + story) if row]
    return blocks_of(drawings[0], drawings[1:] or forms), others
