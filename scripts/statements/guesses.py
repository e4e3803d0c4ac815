"""What statements usually mean, and leave unsaid. The samples put each guess to the test."""

from collections.abc import Iterator

from .facts import Fact, Rule
from .formulas import Term, number
from .layout import Block, Item, counts_in, items_in, lines_in
from .ranges import Ranges

OF_LENGTHS = {"length", "size", "character", "letter", "digit", "symbol"}


def trees(blocks: list[Block]) -> Iterator[Fact]:
    """n - 1 pairs are nearly always a tree."""
    for line, repeat in lines_in(blocks):
        if repeat and line.items[1:] and repeat.count.kind == "-":
            yield from [Fact("graph", (), ("tree",))] * (repeat.count.parts[1].value == 1)


def factors(facts: list[Fact]) -> Iterator[Fact]:
    """1 <= n * m is said of positive numbers."""
    for low, whole in (fact.terms for fact in facts if fact.kind == "<="):
        if low.value == 1 and whole.kind == "*":
            yield from (Fact("<=", (number(1), name)) for name in whole.names())


def lengths(blocks: list[Block], facts: list[Fact], seen: dict[Item, set[str]]) -> Iterator[Fact]:
    """A string is as long as the number that the samples show, if that may be a length."""
    ranges = Ranges(items_in(blocks), facts)
    counting = {name.text for count in counts_in(blocks) for name in count.names()}
    for item in filter(ranges.is_string, ranges.items):
        bounds = ranges.about(item, "<", "<=", "=")
        told = {fact.kind for fact in bounds if ranges.measures(fact.terms[0], item)}
        equal = [each for each in ranges.items if each.title in seen.get(item, ())]
        called = [each for each in equal if each.words & OF_LENGTHS]
        titles = [each.title for each in called or equal * (not told)]
        titles = [title for title in titles if title not in counting] or titles
        if not told and not titles and "1" in seen.get(item, ()) and item.words & OF_LENGTHS:
            titles = ["1"]
        if len(titles) == 1 and "=" not in told:
            length = number(1) if titles == ["1"] else Term("name", titles[0])
            size = Term("abs", "", (Term("name", item.title),))
            yield Fact("=", (size, length), place=item.place)


def prefer_formulas(rules: list[Rule]) -> None:
    """Some statements call n positive, and then say 0 <= n."""
    above_zero = [a for rule in rules for a in rule.facts if a.terms and a.terms[0].value == 0]
    from_zero = {fact.terms[1].base for fact in above_zero if fact.kind == "<="} - {""}
    wrong = [fact for fact in above_zero if fact.kind == "<" and fact.terms[1].text in from_zero]
    for rule in rules:
        rule.facts = [fact for fact in rule.facts if fact not in wrong]
