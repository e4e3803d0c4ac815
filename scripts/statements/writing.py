"""The lines of input.spec, from a layout and the facts."""

import re
from collections.abc import Iterator
from typing import Optional

from .facts import Fact
from .formulas import Term
from .layout import Block, Either, Item, Line, Repeat, Unreadable, items_in, lines_in
from .ranges import MISSING, Ranges, Unknown

INDENT = "    "


def alphabet_text(characters: list[str]) -> str:
    """A hyphen is itself only at an end."""
    text = "".join(each for each in characters if each != "-") + "-" * ("-" in characters)
    return f'"{text}"'


def is_characters(words: tuple[str, ...]) -> bool:
    return all(re.fullmatch(r".|.-.", word) for word in words)


class Writer:
    """`joins` tells whether an array of characters is one word; None leaves that to the layout."""

    def __init__(
        self, blocks: list[Block], facts: list[Fact], joins: Optional[bool] = None
    ) -> None:
        self.ranges = Ranges(items_in(blocks), facts)
        self.joins = joins
        self.edges = self.find_edges(blocks)
        self.requirements: list[str] = []
        self.lines = list(self.block(blocks, None))

    def count(self, term: Term) -> str:
        try:
            return self.ranges.text(term)
        except Unknown:
            raise Unreadable(
                f"the input does not give the count {next(term.names(), term).text}"
            ) from None

    def name(self, item: Item) -> str:
        cases = {each.name for each in self.ranges.items if each.name.lower() == item.name.lower()}
        name = re.sub(
            r"\W",
            "",
            (item.name.lower() if len(cases) == 1 else item.name).replace("'", "2") + item.tag,
        )
        while name in (self.ranges.names[each] for each in self.ranges.scope):
            name += "_"
        self.ranges.names[item] = name
        return name

    def find_edges(self, blocks: list[Block]) -> Optional[Item]:
        """The first end of the first pair in a repeat that could be an edge."""
        ranges = self.ranges
        for line, repeat in lines_in(blocks):
            pair = tuple(line.items[:2])
            if (
                repeat
                and len(pair) == 2
                and not any(item.count or ranges.is_string(item) for item in pair)
            ):
                tops = [
                    {
                        fact.terms[1]
                        for fact in ranges.about(item, "<=", "<")
                        if ranges.is_own(fact.terms[0], item)
                    }
                    for item in pair
                ]
                if any(top.kind == "name" for top in tops[1]) and (
                    tops[0] & tops[1] or any(ranges.means(top, pair[1]) for top in tops[0])
                ):
                    return pair[0]
        return None

    def characters(self, item: Item) -> list[str]:
        """The constraints come before the story, so the first fact is the one to go by."""
        found = self.ranges.take(item, "chars", "one of")
        self.ranges.used.difference_update(
            fact for fact in found if set(fact.words) != set(found[0].words)
        )
        if found and is_characters(found[0].words):
            return list(found[0].words)
        ends = f"{self.ranges.end(item, 0)}-{self.ranges.end(item, 1)}"
        return [ends] if item.count and re.fullmatch(r"\d-\d", ends) else []

    def word(self, item: Item, length: str, may_count: bool) -> str:
        characters = self.characters(item)
        once = [word for fact in self.ranges.about(item, "once") for word in fact.words]
        if may_count and once and set(once) < set(characters):
            self.ranges.take(item, "once")
            rest = alphabet_text([each for each in characters if each not in once])
            return f"[{length}] of {rest} with " + ", ".join(
                f"{alphabet_text([each])} 1" for each in once
            )
        distinct = " distinct" * bool(may_count and self.ranges.take(item, "letters differ"))
        return f"[{length}] of {alphabet_text(characters) if characters else MISSING}{distinct}"

    def values(self, item: Item, group: tuple[Item, ...], may_count: bool) -> str:
        """What follows the name."""
        ranges = self.ranges
        count = f"[{self.count(item.count)}]" if item.count else ""
        choices = next(ranges.about(item, "one of"), Fact("")).words
        ranges.take(item, "string")
        has_letters = (
            bool(choices) and is_characters(choices) and not all(map(str.isdigit, choices))
        )
        may_join = (
            has_letters
            or item.is_joined
            or bool(choices)
            and is_characters(choices)
            or ranges.is_string(item)
            and ranges.end(item, 1) == MISSING
        )
        if (
            item.count
            and may_join
            and (item.is_joined or has_letters if self.joins is None else self.joins)
        ):
            return self.word(item, count[1:-1], may_count)
        if ranges.is_string(item) or any(re.fullmatch(".-.", word) for word in choices):
            low, high = (
                ("1", "1")
                if not ranges.is_string(item)
                else (ranges.end(item, 0), ranges.end(item, 1))
            )
            length = low if low == high else f"{low}..{high}"
            return (f"{count} words" if count else "") + self.word(
                item, length, may_count and not count
            )
        if choices:
            ranges.used.add(next(ranges.about(item, "one of")))
            listed = (each if re.fullmatch(r"-?\w+", each) else f'"{each}"' for each in choices)
            return f"{count} in {{{', '.join(listed)}}}"
        decimals = "".join(
            f" decimals {fact.words[0]}" for fact in ranges.take(item, "decimals")[:1]
        )
        return f"{count} in {ranges.end(item, 0, group)}..{ranges.end(item, 1, group)}{decimals}"

    def order(self, item: Item, repeat: Optional[Repeat]) -> str:
        """What holds from one element of an array to the next, or from round to round."""
        ranges, words = self.ranges, []
        if not item.count and (not repeat or item.tag or any(ranges.about(item, "one of"))):
            return ""
        for fact in ranges.take(item, "distinct", "rising", "falling"):
            words += ["distinct"] * (fact.kind == "distinct" or fact.words == ("<",))
            words += {"rising": ["sorted"], "falling": ["descending"]}.get(fact.kind, [])
        across = {"distinct": "unique", "sorted": "rising", "descending": "falling"}
        return "".join(f" {word if item.count else across[word]}" for word in dict.fromkeys(words))

    def between(self, first: Item, second: Item) -> list[Fact]:
        is_own = self.ranges.is_own
        facts = self.ranges.about(first, "<", "<=", "=", "!=")
        return [
            fact
            for fact in facts
            if any(
                is_own(a, first) and is_own(b, second) for a, b in (fact.terms, fact.terms[::-1])
            )
        ]

    def pair(self, first: Item, second: Item, repeat: Optional[Repeat]) -> Optional[str]:
        """Two values from one range, if they are an edge, or are ordered or different."""
        ranges, group = self.ranges, (first, second)
        related = self.between(first, second)
        unique = [
            fact
            for fact in ranges.about(first, "distinct")
            if repeat and len(fact.terms) == 2 and ranges.means(fact.terms[1], second)
        ]
        graph = [fact for fact in ranges.facts if fact.kind == "graph" and first is self.edges]
        if not related + unique + graph or any(
            item.count or ranges.is_string(item) or any(ranges.about(item, "one of", "rising"))
            for item in group
        ):
            return None
        values = self.values(first, group, False)
        if values != self.values(second, group, False) or any(
            fact.kind == "=" or fact.kind[0] == "<" and not ranges.is_own(fact.terms[0], first)
            for fact in related
        ):
            return None
        kinds = {fact.kind for fact in related}
        words = {word for fact in graph for word in fact.words} | (
            {"distinct"} if kinds & {"<", "!="} else set()
        )
        words -= {"undirected", "directed"} if "undirected" in words else set()
        is_edge = bool(words - {"distinct", "directed"})
        if "tree" in words:
            rules = ["tree"]
        elif is_edge:
            words |= {"simple"} if unique else set()
            rules = [
                "graph",
                *(word for word in ("directed", "simple", "connected", "acyclic") if word in words),
            ]
            rules += ["distinct"] * ("distinct" in words and "simple" not in words)
        else:
            rules = ["distinct"] * ("distinct" in words) + ["unique"] * bool(unique)
        ranges.used.update(related + unique + graph)
        return " ".join(
            [
                f"{self.name(first)} {self.name(second)}{values}",
                *rules,
                *["sorted"] * bool(kinds & {"<", "<="}),
            ]
        )

    def conditions(self, group: tuple[Item, ...], repeat: Optional[Repeat]) -> list[str]:
        """Brings the items into scope. A sum is tested on a line of its own."""
        where = []
        for item in group:
            for fact, text in self.ranges.conditions(item, group):
                is_cap = fact.kind[0] == "<" and not fact.terms[1].has("sum")
                if "sum(" not in text:
                    where.append(text)
                elif is_cap or not repeat:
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
                yield alphabet_text([item]) if len(item) == 1 else f'"{item}"'
                continue
            if (
                parts
                and isinstance(second := parts[0], Item)
                and (text := self.pair(item, second, repeat))
            ):
                where = self.conditions((item, second), repeat)
                parts.pop(0)
            else:
                text = self.name(item) + self.values(item, (), is_table or not repeat and not parts)
                text += self.order(item, repeat)
                where = self.conditions((item,), repeat)
            yield text + (f" where {' and '.join(dict.fromkeys(where))}" if where else "")

    def line(self, line: Line, repeat: Optional[Repeat], is_table: bool = False) -> list[str]:
        self.requirements, self.ranges.line = [], line.items
        return [", ".join(self.items(line, repeat, is_table)), *dict.fromkeys(self.requirements)]

    def repeat(self, repeat: Repeat) -> Iterator[str]:
        ranges, count = self.ranges, self.count(repeat.count)
        outer, used, only = len(ranges.scope), set(ranges.used), repeat.body[0]
        if len(repeat.body) == 1 and isinstance(only, Line) and len(only.parts) == 1:
            lines = self.line(only, repeat, is_table=True)
            row = re.fullmatch(r"(\w+)(\[[^.\]]+\] (?:in|of) .*)", lines[0])
            if (
                row
                and len(lines) == 1
                and not re.search(r"index|sorted|unique|rising|where|of.*distinct", row[2])
            ):
                del ranges.scope[outer:]
                yield f"{row[1]}[{count}]{row[2]}"
                return
            del ranges.scope[outer:]
            ranges.used = used
        body = list(self.block(repeat.body, repeat))
        whole = ranges.scope[outer:]
        same = [
            fact
            for fact in ranges.facts
            if fact.kind == "distinct"
            and fact not in ranges.used
            and len(fact.terms) == len(whole) > 1
            and all(map(ranges.means, fact.terms, whole))
        ]
        ranges.used.update(same)
        del ranges.scope[outer:]
        head = f"repeat {count}{' distinct' * bool(same)}:"
        yield from [f"{head} {body[0]}"] if len(body) == 1 else [
            head,
            *(INDENT + line for line in body),
        ]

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
