"""Writes the lines of input.spec, given the layout of the input and the facts about its items."""

import re
from collections.abc import Iterator
from typing import Optional

from .conditions import of_elements, of_value
from .facts import Fact
from .layout import Block, Either, Item, Line, Repeat, items_in, lines_in
from .ranges import Group, Ranges
from .values import Values

INDENT = "    "
OF_GRAPHS = ("directed", "simple", "connected", "acyclic")


def pair_rules(words: set[str], is_unique: bool) -> list[str]:
    """Return the rules for a pair of values, given the words that describe the pair. The words
    either describe a graph, or only say that the two values differ."""
    words = words - {"undirected", "directed"} if "undirected" in words else words
    if "tree" in words:
        return ["tree"]
    if words <= {"distinct", "directed"}:
        return ["distinct"] * ("distinct" in words) + ["unique"] * is_unique
    rules = [word for word in OF_GRAPHS if word in words or word == "simple" and is_unique]
    return ["graph", *rules, *["distinct"] * ("distinct" in words and "simple" not in rules)]


class Writer:
    """Writes a description into `lines`. The facts that it states end up in `ranges.used`."""

    def __init__(self, blocks: list[Block], facts: list[Fact]) -> None:
        self.ranges = Ranges(items_in(blocks), facts)
        self.cases = next((a for a in blocks if isinstance(a, Repeat) and a.are_cases), None)
        pairs = [line.items[:2] for line, repeat in lines_in(blocks) if repeat and line.items[1:]]
        # The first item of the first repeated pair that may be an edge of a graph, or None.
        self.edges = next((pair[0] for pair in pairs if self.may_be_edge(*pair)), None)
        self.requirements: list[str] = []
        self.texts: dict[Item, str] = {}
        self.lines = list(self.block(blocks, None))

    def text_for(self, place: int) -> str:
        """Return the text in which to look for the rules of sentence number `place`.

        The words distinct, sorted and descending are removed from items that were introduced before
        the sentence's latest item, since the sentence is unlikely to be about those items."""
        latest = max((item.place for item in self.texts if item.place <= place), default=0)
        text = "\n".join(self.lines)
        for past in (own for item, own in self.texts.items() if item.place < latest):
            text = text.replace(past, re.sub(" (distinct|sorted|descending)", "", past))
        return text

    def name(self, item: Item) -> str:
        """Choose and record a name for the item that is legal and not in use in input.spec."""
        cases = {each.name for each in self.ranges.items if each.name.lower() == item.name.lower()}
        name = item.name.lower() if len(cases) == 1 else item.name
        name = re.sub(r"\W", "", name.replace("'", "2") + item.tag)
        while name in ("in", "of", *(self.ranges.names[each] for each in self.ranges.scope)):
            name += "_"
        self.ranges.names[item] = name
        return name

    def may_be_edge(self, *pair: Item) -> bool:
        """Whether the two items are single numbers with the same upper bound, and that bound is not
        a constant. The two ends of an edge look like this."""
        ranges = self.ranges
        first, second = (
            {a.terms[1] for a in ranges.about(item, "<=", "<") if ranges.is_own(a.terms[0], item)}
            for item in pair
        )
        has_one_top = bool(first & second) or any(ranges.means(top, pair[1]) for top in first)
        is_plain = not any(item.count or ranges.is_string(item) for item in pair)
        return is_plain and has_one_top and any(top.value is None for top in second)

    def pair(self, first: Item, second: Item, repeat: Optional[Repeat]) -> Optional[str]:
        """Return the text that declares two values with one shared range, if they are an edge, are
        ordered or must differ. Return None if the values must be declared separately."""
        ranges, group = self.ranges, (first, second)
        related = [
            fact
            for fact in ranges.about(first, "<", "<=", "=", "!=")
            if any(all(map(ranges.is_own, way, group)) for way in (fact.terms, fact.terms[::-1]))
        ]
        unique = [a for a in ranges.about(first, "distinct") if repeat and len(a.terms) == 2]
        unique = [fact for fact in unique if ranges.means(fact.terms[1], second)]
        graph = [fact for fact in ranges.facts if fact.kind == "graph" and first is self.edges]
        if not related + unique + graph or any(
            item.count or ranges.is_string(item) or ranges.about(item, "one of", "rising")
            for item in group
        ):
            return None
        values, other = (Values(ranges, item).text(group) for item in group)
        if values != other or any(
            fact.kind == "=" or fact.kind[0] == "<" and not ranges.is_own(fact.terms[0], first)
            for fact in related
        ):
            return None
        kinds, words = {fact.kind for fact in related}, {fact.words[0] for fact in graph}
        words |= {"distinct"} if kinds & {"<", "!="} else set()
        if "unrepeated" in words and words & {"distinct", "simple", "tree"}:
            words.add("simple")
        else:  # input.spec cannot forbid repeated edges here while it allows loops
            graph = [fact for fact in graph if fact.words != ("unrepeated",)]
        ranges.used.update(related + unique + graph)
        rules = pair_rules(words - {"unrepeated"}, bool(unique))
        rules += ["sorted"] * bool(kinds & {"<", "<="})
        return " ".join([f"{self.name(first)} {self.name(second)}{values}", *rules])

    def conditions(self, group: Group, repeat: Optional[Repeat]) -> list[str]:
        """Bring the items into scope, and return the conditions for their `where` clause. A
        condition on a sum goes to `requirements` instead, since it is tested on a line of its
        own."""
        where = []
        for item in group:
            found = list(of_value(self.ranges, item, group))
            if (item.count or repeat not in (None, self.cases)) and not self.ranges.is_string(item):
                found += of_elements(self.ranges, item)
            for fact, text in found:
                is_cap = fact.kind[0] == "<" and not fact.terms[1].has("sum")
                if "sum(" not in text:
                    where.append(text)
                elif is_cap or not repeat or item.count and repeat is self.cases:
                    is_of_case = (item.count or repeat is not self.cases) and not fact.is_overall
                    text = text.replace("sum(", "case_sum(") if self.cases and is_of_case else text
                    self.requirements.append(f"require {text}")
                else:
                    continue
                self.ranges.used.add(fact)
            self.ranges.scope.append(item)
        return where

    def items(self, line: Line, repeat: Optional[Repeat], is_table: bool) -> Iterator[str]:
        parts = list(line.parts)
        while parts:
            item = parts.pop(0)
            if isinstance(item, str):
                yield f'"{item}"'
                continue
            second = parts[0] if parts else None
            if isinstance(second, Item) and (text := self.pair(item, second, repeat)):
                where = self.conditions((item, second), repeat)
                parts.pop(0)
            else:
                values = Values(self.ranges, item, is_table or not repeat and not parts)
                tree = [
                    a
                    for a in self.ranges.facts
                    if a.words in (("tree",), ("connected",)) and not self.edges
                ]
                text = self.name(item) + values.text() + values.order(repeat, tree)
                where = self.conditions((item,), repeat)
            where = [f"({a})" if where[1:] and " or " in a else a for a in dict.fromkeys(where)]
            self.texts[item] = text + f" where {' and '.join(where)}" * bool(where)
            yield self.texts[item]

    def line(self, line: Line, repeat: Optional[Repeat], is_table: bool = False) -> list[str]:
        self.requirements, self.ranges.line = [], line.items
        self.ranges.take(Item(line.key_name), "one of")
        self.ranges.used.update(self.ranges.about(Item(line.key_name), "<=", "<"))
        return [", ".join(self.items(line, repeat, is_table)), *dict.fromkeys(self.requirements)]

    def repeat(self, repeat: Repeat) -> Iterator[str]:
        """Yield the lines for a repeat. Repeated rows of one array become a table if possible."""
        ranges, count = self.ranges, self.ranges.count(repeat.count)
        outer, used, only = len(ranges.scope), set(ranges.used), repeat.body[0]
        if len(repeat.body) == 1 and isinstance(only, Line) and len(only.parts) == 1:
            lines = self.line(only, repeat, is_table=True)
            row = re.fullmatch(r"(\w+)(\[[^.\]]+\] (?:in|of) .*)", lines[0])
            distinct = [(a, fact) for a in only.items for fact in ranges.about(a, "distinct")]
            is_of_rows = any(item.place == fact.place for item, fact in distinct)
            is_of_rows |= bool(
                re.search(r"index|sorted|unique|rising|where|of.*distinct", lines[0])
            )
            if row and len(lines) == 1 and not is_of_rows:
                yield f"{row[1]}[{count}]{row[2]}"
                return
            del ranges.scope[outer:]
            ranges.used = used
        body = list(self.block(repeat.body, repeat))
        whole = ranges.scope[outer:]
        same = [a for a in ranges.facts if a.kind == "distinct" and len(a.terms) == len(whole) > 1]
        same = [a for a in same if a not in ranges.used and all(map(ranges.means, a.terms, whole))]
        ranges.used.update(same)
        del ranges.scope[outer:]
        head = f"repeat {count}{' distinct' * bool(same)}:"
        yield from [head, *(INDENT + line for line in body)] if body[1:] else [f"{head} {body[0]}"]

    def block(self, blocks: list[Block], repeat: Optional[Repeat]) -> Iterator[str]:
        for block in blocks:
            if isinstance(block, Repeat):
                yield from self.repeat(block)
            elif isinstance(block, Either):
                yield "either:"
                outer = len(self.ranges.scope)
                for line in block.lines:
                    yield from (INDENT + text for text in self.line(line, repeat))
                    del self.ranges.scope[outer:]
            else:
                yield from self.line(block, repeat)
