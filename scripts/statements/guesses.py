"""What statements usually mean, and leave unsaid. The samples put each guess to the test."""

from collections.abc import Iterator

from .facts import Fact, Rule
from .formulas import Term, plus
from .layout import Block, Item, Line, Repeat, items_in, lines_in


def usual_guesses(blocks: list[Block], rules: list[Rule], lengths: list[Item]) -> Iterator[Fact]:
    """n - 1 pairs are nearly always a tree, and "the length" is that of the next string."""
    for line, repeat in lines_in(blocks):
        if repeat and len(line.items) > 1 and repeat.count.kind == "-":
            yield from [Fact("graph", (), ("tree",))] * (plus(repeat.count, 1).kind == "name")
    equalities = [fact for rule in rules for fact in rule.facts if fact.kind == "="]
    measured = {name.base for fact in equalities for name in fact.terms[0].names()}
    strings = [item for item in items_in(blocks) if item.is_string and item.name not in measured]
    for string, length in zip(strings, lengths + lengths[-1:] * len(strings)):
        own = Term("abs", "", (Term("name", string.title),))
        yield Fact("=", (own, Term("name", length.title)))


def prefer_formulas(rules: list[Rule]) -> None:
    """Some statements call n positive, and then say 0 <= n."""
    above_zero = [a for rule in rules for a in rule.facts if a.terms and a.terms[0].value == 0]
    from_zero = {fact.terms[1].base for fact in above_zero if fact.kind == "<="} - {""}
    wrong = [fact for fact in above_zero if fact.kind == "<" and fact.terms[1].text in from_zero]
    for rule in rules:
        rule.facts = [fact for fact in rule.facts if fact not in wrong]


def as_cases(blocks: list[Block]) -> list[Block]:
    """A number alone on the first line may count all the rest, whatever that is called."""
    if not isinstance(first := blocks[0], Line) or len(first.items) != 1 or not blocks[1:]:
        return []
    count, second = Term("name", first.items[0].title), blocks[1]
    start = second.body if isinstance(second, Repeat) and second.count == count else [second]
    return [first, Repeat(count, start + blocks[2:], True)]
