"""Guesses facts that statements usually mean but do not say. Each guess is tested on the
samples."""

from collections.abc import Iterator

from .facts import Fact, Rule
from .formulas import Term, number
from .layout import Block, Item, counts_in, items_in, lines_in
from .ranges import Ranges

OF_LENGTHS = {"length", "size", "character", "letter", "digit", "symbol"}


def trees(blocks: list[Block]) -> Iterator[Fact]:
    """Guess that n - 1 lines of pairs are the edges of a tree, as they nearly always are."""
    for line, repeat in lines_in(blocks):
        if repeat and line.items[1:] and repeat.count.kind == "-":
            if repeat.count.parts[1].value == 1:
                yield Fact("graph", words=("tree",))


def factors(facts: list[Fact]) -> Iterator[Fact]:
    """Guess from a bound such as 1 <= n * m that each factor is at least 1."""
    for low, whole in (fact.terms for fact in facts if fact.kind == "<="):
        if low.value == 1 and whole.kind == "*":
            yield from (Fact("<=", (number(1), name)) for name in whole.names())


def lengths(blocks: list[Block], facts: list[Fact], seen: dict[Item, set[str]]) -> Iterator[Fact]:
    """Guess that a number in the input is the length of a string, if the two are always equal in
    the samples. `seen` holds the names of such numbers for each item."""
    ranges = Ranges(items_in(blocks), facts)
    counting = {name.text for count in counts_in(blocks) for name in count.names()}
    for item in filter(ranges.is_string, ranges.items):
        bounds = ranges.about(item, "<", "<=", "=")
        told = {fact.kind for fact in bounds if ranges.measures(fact.terms[0], item)}
        equal = [each for each in ranges.items if each.title in seen.get(item, ())]
        called = [each for each in equal if each.words & OF_LENGTHS]
        # Strings with a limit on their total length may differ in length, whatever their number is.
        if any(fact.terms[0].has("sum") for fact in bounds):
            equal = [each for each in equal if each.title not in counting]
        titles = [each.title for each in called or equal * (not told)]
        titles = [title for title in titles if title not in counting] or titles
        if not told and not titles and "1" in seen.get(item, ()) and item.words & OF_LENGTHS:
            titles = ["1"]
        if len(titles) == 1 and "=" not in told:
            length = number(1) if titles == ["1"] else Term("name", titles[0])
            size = Term("abs", "", (Term("name", item.title),))
            yield Fact("=", (size, length), place=item.place)


def prefer_formulas(rules: list[Rule]) -> None:
    """Drop the fact 0 < n where there is also a fact 0 <= n. Some statements call n positive and
    then write 0 <= n, and the formula is the one to trust."""
    above_zero = [a for rule in rules for a in rule.facts if a.terms and a.terms[0].value == 0]
    from_zero = {fact.terms[1].base for fact in above_zero if fact.kind == "<="} - {""}
    wrong = [fact for fact in above_zero if fact.kind == "<" and fact.terms[1].text in from_zero]
    for rule in rules:
        rule.facts = [fact for fact in rule.facts if fact not in wrong]
