"""What the facts say of one item, in terms of the items that are known where it stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Optional

from .facts import Fact
from .formulas import Term, negated, number, plus, written
from .layout import Item, Unreadable

RELATIONS = ("<", "<=", "=", "!=")
MISSING = "?"


class Unknown(Exception):
    """A name that has no value here."""


@dataclass
class Ranges:
    items: list[Item]
    facts: list[Fact]
    names: dict[Item, str] = field(default_factory=dict)  # in the description
    scope: list[Item] = field(default_factory=list)
    line: list[Item] = field(default_factory=list)  # the one being written
    used: set[Fact] = field(default_factory=set)

    def means(self, term: Term, item: Item) -> bool:
        if term.kind != "name" or term.base != item.name:
            return False
        tags = {each.tag for each in self.items if each.name == item.name}
        for tag in (term.subscript, *term.subscript.split(",")[::-1]):
            if tag in tags:
                return tag == item.tag
        inputs = {each.name for each in self.items if not each.query and not each.tag}
        letters = term.subscript.replace(",", "")
        return bool(re.fullmatch(r"[a-z]*", letters)) and not (
            letters in inputs and letters not in "ijk"
        )

    def about(self, item: Item, *kinds: str) -> Iterator[Fact]:
        for fact in self.facts:
            is_of_namesake = item not in fact.about and item.title in [a.title for a in fact.about]
            is_of_other_query = fact.queries and item.query and item.query not in fact.queries
            if fact.kind in kinds and not is_of_namesake and not is_of_other_query:
                if any(self.means(name, item) for term in fact.terms for name in term.names()):
                    yield fact

    def take(self, item: Item, *kinds: str) -> list[Fact]:
        found = [fact for fact in self.about(item, *kinds) if len(fact.terms) == 1]
        self.used.update(found)
        return found

    def is_string(self, item: Item) -> bool:
        """|S| is a length where S is a string, or where it has a lower bound."""
        has_length = any(
            fact.terms[1].kind == "abs"
            and fact.terms[0].kind == "number"
            and self.means(fact.terms[1].parts[0], item)
            for fact in self.about(item, "<=", "<")
        )
        has_length |= any(
            fact.terms[0].kind == "abs" and self.means(fact.terms[0].parts[0], item)
            for fact in self.about(item, "=")
        )
        return item.is_string or has_length or any(self.about(item, "string", "chars"))

    def text(self, term: Term, item: Optional[Item] = None, own: bool = False) -> str:
        """As seen from `item`, which with `own` is known itself."""

        def find(name: Term) -> Optional[Item]:
            known = [*self.scope, *[item] * own] if item else self.scope
            found = [each for each in reversed(known) if each and self.means(name, each)]
            return next(
                (each for each in found if item and each.tag == item.tag),
                found[0] if found else None,
            )

        def name_of(part: Term) -> Optional[str]:
            if part.kind == "index":
                return "index"
            if item and part == Term("-", "", (Term("name", "i"), number(item.first - 1))):
                return "index"
            if part.kind == "dots" or (part.kind == "sum" and not own):
                raise Unknown
            if part.kind in ("abs", "sum") and (inner := find(part.parts[0])):
                if part.kind == "sum" or self.is_string(inner):
                    return f"{'len' if part.kind == 'abs' else 'sum'}({self.names[inner]})"
            if part.kind != "name":
                return None
            found = find(part)
            if part.text == "i" and item and all(each.title != "i" for each in self.items):
                return written(plus(Term("index"), item.first - 1), name_of)
            if not found or self.is_string(found):
                raise Unknown
            if found.count is not None and found is not item:
                if not item or item.count not in (None, found.count) or not part.subscript:
                    raise Unknown
                return f"{self.names[found]}[index]"
            return self.names[found]

        return written(term, name_of)

    def count(self, term: Term) -> str:
        try:
            return self.text(term)
        except Unknown:
            name = next(term.names(), term).text
            raise Unreadable(f"the input does not give the count {name}") from None

    def is_known(self, term: Term, item: Item) -> bool:
        try:
            return not any(self.means(name, item) for name in term.names()) and bool(
                self.text(term, item)
            )
        except Unknown:
            return False

    def is_own(self, term: Term, item: Item) -> bool:
        """Whether it is the item's value, or the length of a string."""
        if self.is_string(item):
            return term.kind == "abs" and self.means(term.parts[0], item)
        return self.means(term, item)

    def bounds(
        self,
        item: Item,
        side: int,
        passed: tuple[Item, ...] = (),
        group: tuple[Item, ...] = (),
        past_line: bool = False,
    ) -> Iterator[Term]:
        """Lower bounds for side 0, and upper for 1. With a <= b and b not yet read, those of b."""
        origin = passed[0] if passed else item
        for fact in self.about(item, "<", "<=", "="):
            step = (fact.kind == "<") * (1 - 2 * side) * (not any(self.about(item, "decimals")))
            for mine, other in [
                fact.terms[:: 1 if side else -1],
                *[fact.terms[:: -1 if side else 1]] * (fact.kind == "="),
            ]:
                if not self.is_own(mine, item):
                    continue
                if self.is_known(other, origin):
                    self.used.update([] if passed else [fact])
                    yield plus(other, step)
                for later in self.items if past_line else self.line:
                    is_in_reach = later not in (*self.scope, *passed, item) and later.query in (
                        "",
                        origin.query or later.query,
                    )
                    if is_in_reach and self.is_own(other, later) and len(passed) < 5:
                        yield from (
                            plus(bound, step * (later.title not in [each.title for each in group]))
                            for bound in self.bounds(later, side, (*passed, item), group, past_line)
                        )
            size, limit = fact.terms
            if (
                size.kind == "abs"
                and self.is_own(size.parts[0], item)
                and fact.kind != "="
                and self.is_known(limit, origin)
            ):
                self.used.add(fact)
                limit = plus(limit, -abs(step))
                yield limit if side else negated(limit)

    def implied_tops(self, item: Item) -> Iterator[Term]:
        """No part of a sum or a product of positive numbers is above the whole."""

        def has_part(whole: Term) -> bool:
            return (
                self.is_own(whole, item)
                or whole.kind in ("+", "*", "sum")
                and any(map(has_part, whole.parts))
            )

        for fact in self.about(item, "<", "<=", "="):
            if has_part(fact.terms[0]) and self.is_known(fact.terms[1], item):
                yield fact.terms[1]

    def quotients(self, item: Item, side: int) -> Iterator[Term]:
        """From 2k <= n. They round down, and the fact stays as a condition."""
        for fact in self.about(item, "<", "<="):
            mine, other = fact.terms[:: 1 if side else -1]
            if mine.kind == "*" and mine.parts[0].value and self.is_own(mine.parts[1], item):
                quotient = other if other.value == 0 else Term("/", "", (other, mine.parts[0]))
                yield from [quotient] * self.is_known(other, item)

    def is_within(self, term: Term, bound: Term, side: int) -> bool:
        """Whether a name's own range, or that of a name plus a number, makes the bound needless."""
        name, step = term, 0.0
        if term.kind in ("+", "-") and (amount := term.parts[1].value) is not None:
            name, step = term.parts[0], amount if term.kind == "+" else -amount
        limit, sign = bound.value or 0, 1 if side else -1
        known = [each for each in self.scope if self.is_own(name, each)]
        ends = [end.value for each in known[-1:] for end in self.bounds(each, side)]
        return any(end is not None and sign * (limit - end) >= sign * step for end in ends)

    def end(self, item: Item, side: int, group: tuple[Item, ...] = ()) -> str:
        # Later lines may be absent, as the edges of one vertex are, so they are the last resort.
        terms = [*self.bounds(item, side, (), group)] or [*self.bounds(item, side, (), group, True)]
        if side and not terms and self.end(item, 0).isdigit():
            terms = list(self.implied_tops(item))
        terms = terms or list(self.quotients(item, side))
        fixed = sorted(
            (term for term in terms if term.value is not None), key=lambda term: term.value or 0
        )
        terms = (fixed[:1] if side else fixed[-1:]) + [term for term in terms if term.value is None]
        if (
            len(terms) > 1
            and fixed
            and any(self.is_within(term, terms[0], side) for term in terms[1:])
        ):
            del terms[0]
        texts = list(dict.fromkeys(self.text(term, item) for term in terms))
        if not texts:
            return "1" if self.is_string(item) and not side else MISSING
        return texts[0] if len(texts) == 1 else f"{'min' if side else 'max'}({', '.join(texts)})"

    def conditions(self, item: Item, group: tuple[Item, ...] = ()) -> Iterator[tuple[Fact, str]]:
        """Those that can first be tested here, and that are no plain bound."""
        for fact in self.about(item, *RELATIONS):
            left, right = fact.terms
            is_bound = any(
                self.is_own(mine, item)
                or mine.kind == "abs"
                and mine is left
                and self.is_own(mine.parts[0], item)
                for mine, other in (fact.terms, fact.terms[::-1])
                if self.is_known(other, item)
            )
            within = sum(any(self.is_own(term, each) for each in group) for term in fact.terms)
            subscripts = {name.subscript for term in fact.terms for name in term.names()}
            if (
                (is_bound and fact.kind != "!=")
                or within == 2
                or {"i", "j"} <= subscripts
                and left.base == right.base
            ):
                continue
            try:
                relation = " == " if fact.kind == "=" else f" {fact.kind} "
                yield fact, relation.join(self.text(side, item, True) for side in fact.terms)
            except Unknown:
                continue
