"""Works out an item's range from the facts. A range can refer only to items that are known at that
point of the input."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Optional

from .facts import Fact
from .formulas import Term, negated, number, plus, written
from .layout import Item, Unreadable

# What a draft has in place of a bound or an alphabet that the statement does not give.
MISSING = "?"
LOW, HIGH = 0, 1
LONGEST_CHAIN = 5  # the most steps that are followed in a chain such as a <= b <= c
Group = tuple[Item, ...]


class Unknown(Exception):
    """An expression uses a name whose value is not known at this point of the input."""


@dataclass
class Ranges:
    items: list[Item]
    facts: list[Fact]
    names: dict[Item, str] = field(default_factory=dict)  # each item's name in input.spec
    # The items that have been written already and can be referred to.
    scope: list[Item] = field(default_factory=list)
    line: list[Item] = field(default_factory=list)  # the items of the line being written
    # The facts that the description states so far.
    used: set[Fact] = field(default_factory=set)

    def is_told_by_index(self, item: Item) -> bool:
        """Whether a single value and an array share the item's name, as in 1 <= a[i] <= a, so that
        only the subscript tells them apart."""
        namesakes = [a for a in self.items if a.title == item.title and a.query == item.query]
        return len({each.is_one_of_many for each in namesakes}) > 1

    def means(self, term: Term, item: Item) -> bool:
        """Whether the term is a name that refers to the item."""
        if term.kind != "name" or term.base != item.name:
            return False
        if self.is_told_by_index(item) and bool(term.subscript) != item.is_one_of_many:
            return False
        tags = {each.tag for each in self.items if each.name == item.name}
        for tag in (term.subscript, *term.subscript.split(",")[::-1]):
            if tag in tags:
                return tag == item.tag
        inputs = {each.name for each in self.items if not each.query and not each.tag}
        letters = term.subscript.replace(",", "")
        return bool(re.fullmatch(r"[a-z]*", letters)) and letters not in inputs - {*"ijk", "ij"}

    def measures(self, term: Term, item: Item) -> bool:
        """Whether the term is |item|, which is a length or an absolute value."""
        return term.kind == "abs" and self.means(term.parts[0], item)

    def is_own(self, term: Term, item: Item) -> bool:
        """Whether the term is what the item's range limits: a string's length, or else its
        value."""
        return self.measures(term, item) if self.is_string(item) else self.means(term, item)

    def about(self, item: Item, *kinds: str) -> list[Fact]:
        """Return the facts of these kinds that apply to the item."""
        alike = [each for each in self.items if each.title == item.title]
        if self.is_told_by_index(item):
            alike = [each for each in alike if each.is_one_of_many == item.is_one_of_many]
        namesakes = {each.place for each in alike} - {item.place}
        return [
            fact
            for fact in self.facts
            if fact.kind in kinds and fact.place not in namesakes
            if not fact.queries or not item.query or item.query in fact.queries
            if any(self.means(name, item) for term in fact.terms for name in term.names())
        ]

    def take(self, item: Item, *kinds: str) -> list[Fact]:
        """Return the facts of these kinds that are about the item alone, and mark them as used."""
        found = [fact for fact in self.about(item, *kinds) if len(fact.terms) == 1]
        self.used.update(found)
        return found

    def is_string(self, item: Item) -> bool:
        """Whether the item S is a string. Besides direct signs, |S| is taken to be a length if it
        is fixed, or if it has a lower bound and the statement does not call S a number."""
        sizes = [fact.terms[0] for fact in self.about(item, "=")]
        if not item.words & {"integer", "number"}:
            sizes += [
                a.terms[1] for a in self.about(item, "<=", "<") if a.terms[0].kind == "number"
            ]
        has_length = any(self.measures(size, item) for size in sizes)
        return item.is_string or has_length or bool(self.about(item, "string", "chars"))

    def find(self, name: Term, item: Optional[Item], own: bool) -> Optional[Item]:
        """Return the latest item in scope that the name refers to. An item with the same tag as
        `item` is preferred, so that x in a bound on y[1] means x[1]."""
        known = [*self.scope, item] if item and own else self.scope
        found = [each for each in reversed(known) if self.means(name, each)]
        return next((a for a in found if item and a.tag == item.tag), found[0] if found else None)

    def text(
        self, term: Term, item: Optional[Item], own: bool = False, given: Mapping[str, str] = {}
    ) -> str:
        """Return the term's text for use in the declaration of `item`, or raise Unknown. If `own`
        is true, the term may use `item` itself. `given` maps names to ready-made texts."""

        def name_of(part: Term) -> Optional[str]:
            counted = item and Term("-", "", (Term("name", "i"), number(item.first - 1)))
            if part.kind == "index" or part == counted or part.text in given:
                return given.get(part.text, "index")
            if part.kind == "dots" or (part.kind == "sum" and not own):
                raise Unknown
            if part.kind in ("abs", "sum") and (inner := self.find(part.parts[0], item, own)):
                if part.kind == "sum" or self.is_string(inner):
                    return f"{'len' if part.kind == 'abs' else 'sum'}({self.names[inner]})"
            if part.kind != "name":
                return None
            if part.text == "i" and item and all(each.title != "i" for each in self.items):
                return written(plus(Term("index"), item.first - 1), name_of)
            if not (found := self.find(part, item, own)) or self.is_string(found):
                raise Unknown
            if found.count is None or found is item:
                return self.names[found]
            if not item or item.count not in (None, found.count) or not part.subscript:
                raise Unknown
            return f"{self.names[found]}[index]"

        return written(term, name_of)

    def count(self, term: Term) -> str:
        with suppress(Unknown):
            return self.text(term, None)
        raise Unreadable(f"the input does not give the count {next(term.names(), term).text}")

    def is_known(self, term: Term, item: Item) -> bool:
        with suppress(Unknown):
            return bool(self.text(term, item)) and not any(
                self.means(a, item) for a in term.names()
            )
        return False

    def bounds(self, chain: Group, side: int, group: Group, later: list[Item]) -> Iterator[Term]:
        """Yield the bounds on one side of the chain's last item that are known where the chain's
        first item stands. If a <= b and b is in `later`, the upper bounds of b are bounds of a
        too."""
        origin, item = chain[0], chain[-1]
        later = [each for each in later if each not in self.scope and each not in chain]
        later = [each for each in later if each.query in ("", origin.query or each.query)]
        for fact in self.about(item, "<", "<=", "="):
            is_strict = fact.kind == "<" and not self.about(item, "decimals")
            step, (left, right) = is_strict * (-1 if side == HIGH else 1), fact.terms
            ways = [(right, left), (left, right)]
            for other in [
                b for a, b in (ways if fact.kind == "=" else [ways[side]]) if self.is_own(a, item)
            ]:
                if self.is_known(other, origin):
                    self.used.update([fact] * (item is origin))
                    yield plus(other, step)
                for each in later * (len(chain) <= LONGEST_CHAIN):
                    if self.is_own(other, each):
                        own_step = step * (each.title not in [a.title for a in group])
                        further = self.bounds((*chain, each), side, group, later)
                        yield from (plus(bound, own_step) for bound in further)
            is_of_size = left.kind == "abs" and self.is_own(left.parts[0], item)
            if is_of_size and fact.kind != "=" and self.is_known(right, origin):
                self.used.add(fact)
                yield plus(right, -is_strict) if side == HIGH else negated(plus(right, -is_strict))

    def implied_tops(self, item: Item) -> list[Term]:
        """Return the upper bounds of the sums and products that contain the item. If all the
        numbers are positive, no term or factor is greater than the whole."""

        def has_part(whole: Term) -> bool:
            parts = whole.parts if whole.kind in ("+", "*", "sum") else ()
            return self.is_own(whole, item) or any(map(has_part, parts))

        sides = [fact.terms for fact in self.about(item, "<", "<=", "=")]
        return [top for whole, top in sides if has_part(whole) and self.is_known(top, item)]

    def is_within(self, term: Term, limit: float, side: int) -> bool:
        """Whether the term is sure to stay within the limit, so that the limit need not be written.
        This is worked out only for a name, or for a name plus or minus a number."""
        if term.kind in ("+", "-") and (amount := term.parts[1].value) is not None:
            term, limit = term.parts[0], limit - amount if term.kind == "+" else limit + amount
        known = [each for each in self.scope if self.is_own(term, each)]
        ends = [end.value for a in known[-1:] for end in self.bounds((a,), side, (), self.line)]
        return any(a <= limit if side == HIGH else a >= limit for a in ends if a is not None)

    def end(self, item: Item, side: int, group: Group = ()) -> str:
        """Return the text of the LOW or HIGH end of the item's range, or MISSING if none is
        known."""
        # Bounds that pass through later lines are the last resort, because those lines may be
        # absent. For example, a graph with one vertex has no edges.
        terms = list(self.bounds((item,), side, group, self.line))
        terms = terms or list(self.bounds((item,), side, group, self.items))
        if side == HIGH and not terms and self.end(item, LOW).isdigit():
            terms = self.implied_tops(item)
        function, free = min if side == HIGH else max, [a for a in terms if a.value is None]
        fixed = function(set(terms) - set(free), key=lambda a: (a.value, a), default=None)
        if fixed and not any(self.is_within(term, fixed.value or 0, side) for term in free):
            free.insert(0, fixed)
        texts = list(dict.fromkeys(self.text(term, item) for term in free))
        if not texts:
            return "1" if self.is_string(item) and side == LOW else MISSING
        return f"{function.__name__}({', '.join(texts)})" if texts[1:] else texts[0]
