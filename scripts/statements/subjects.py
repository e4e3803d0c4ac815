"""Finds which items a sentence means by words such as "they", "the strings" or "the
coordinates"."""

from itertools import groupby

from .layout import Item, lines_in
from .prose import Prose
from .tokens import Token, Tokens


def stems(tokens: Tokens) -> set[str]:
    """Return the words among the tokens, without any final s and without words such as "the"."""
    words = {token.word.rstrip("s") for token in tokens if token.kind == "word"}
    return words - {"a", "all", "each", "given", "in", "of", "the"}


def describe(items: list[Item], gloss: Tokens) -> None:
    """Give each item only the words of the explanation `gloss` that describe it. In "n and m — the
    number of towns and the number of roads", n keeps "town" and m keeps "road"."""
    runs = groupby(gloss, lambda token: token in (",", "and"))
    parts = [words for is_between, own in runs if (words := stems(list(own))) and not is_between]
    if len(parts) == len(items):
        for item, words in zip(items, parts):
            item.words = item.words.difference(*parts) | words


def items_meant(prose: Prose, kind: str, words: set[str]) -> list[Item]:
    """Return the items that a phrase refers to. `kind` comes from the grammar's action `of KIND`,
    and `words` holds the stems of the phrase's nouns."""
    lines = list(lines_in(prose.blocks))
    items = [item for line, _ in lines for item in line.items]
    last = [item for item in prose.latest.line.items if item.count] or prose.latest.line.items
    texts = [item for item in items if item.is_string or item.is_joined]
    text = [item for item in last if item in texts] or last * prose.latest.is_vague or texts
    called = [item for item in items if words and words <= item.words]
    rounds = [a for line, repeat in lines if repeat and not repeat.are_cases for a in line.items]
    many = [item for item in called if item in rounds or not item.is_number]
    if kind == "point":
        # A rule cannot compare the points of two separate lists.
        lists = [item for item in rounds if item.name == "x"]
        return [] if lists[1:] else [item for item in last if item.name in "xy"] or last
    if kind == "noun":
        return many or last
    if kind == "feature":
        return many or (last if len(last) == 1 else [])
    if kind == "sum":
        inner = [item for line, repeat in lines for item in line.items if repeat or item.count]
        counts = [item for item in inner if item.title in prose.counts()]
        found = [a for a in counts if a in called] or [a for a in inner if a in called]
        found = found or counts * ("number" in words)
        return found if len(found) == 1 else []
    if kind == "texts" or kind == "peers" and not prose.last_repeat:
        return [*dict.fromkeys(texts + text)]
    arrays = [item for item in last if item.count]
    return {"everything": items, "last": last, "arrays": arrays}.get(kind, text)


def subject(prose: Prose, kind: str, nouns: Tokens) -> Tokens:
    """Return the names of the items that a phrase refers to. A "(" token before the names means
    that the items count as one thing, as the coordinates of a point do."""
    names = [Token(item.title, "name") for item in items_meant(prose, kind, stems(nouns))]
    return [Token("(", "noun")] * (kind in ("noun", "point", "feature")) + names
