"""Turns the facts that a range cannot state into conditions. Each condition is attached to the
first item at which all of its names are known."""

from collections.abc import Iterator
from contextlib import suppress

from .facts import Fact
from .formulas import expression_of, plus
from .layout import Item
from .ranges import Group, Ranges, Unknown

RELATIONS = {"<": " < ", "<=": " <= ", "=": " == ", "!=": " != "}


def of_value(ranges: Ranges, item: Item, group: Group) -> Iterator[tuple[Fact, str]]:
    """Yield each comparison that involves the item and that its range does not state, with the text
    of the condition."""
    for fact in ranges.about(item, *RELATIONS):
        left, right = fact.terms
        is_size = left.kind == "abs" and ranges.is_own(left.parts[0], item)
        is_bound = (is_size or ranges.is_own(left, item)) and ranges.is_known(right, item)
        is_bound |= ranges.is_own(right, item) and ranges.is_known(left, item)
        is_of_group = all(any(ranges.is_own(term, each) for each in group) for term in fact.terms)
        subscripts = {name.subscript for term in fact.terms for name in term.names()}
        is_of_any_two = {"i", "j"} <= subscripts and left.base == right.base
        if not (is_bound and fact.kind != "!=" or is_of_group or is_of_any_two):
            with suppress(Unknown):
                yield fact, RELATIONS[fact.kind].join(
                    ranges.text(a, item, True) for a in fact.terms
                )


def of_elements(ranges: Ranges, item: Item) -> Iterator[tuple[Fact, str]]:
    """Yield the conditions on one element of an array, such as a[1] = 0, and on neighbouring
    elements, such as a[i] != a[i+1]."""
    for fact in ranges.facts:
        names = [name for term in fact.terms for name in term.names() if name.subscript]
        if fact.kind not in RELATIONS or {name.base for name in names} != {item.name}:
            continue
        places = sorted({name.subscript for name in names}, key=lambda each: (each != "i-1", each))
        own, place = ranges.names[item], expression_of(places[0])
        with suppress(Unknown):
            if places in (["i-1", "i"], ["i", "i+1"]) and item.count:
                exception, texts = "index == 1", [f"{own}[index-1]", own]
            elif (
                place
                and not places[1:]
                and not any(ranges.means(names[0], a) for a in ranges.items)
            ):
                exception, texts = f"index != {ranges.text(plus(place, 1 - item.first), None)}", [
                    own
                ]
            else:
                continue
            given = {f"{item.name}[{each}]": text for each, text in zip(places, texts)}
            sides = (ranges.text(side, None, given=given) for side in fact.terms)
            yield fact, f"{exception} or {RELATIONS[fact.kind].join(sides)}"
