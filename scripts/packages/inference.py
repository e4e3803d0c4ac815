"""Guesses a loose input.spec for a package that has none, from the layout that its tests share.

The guess lets joust edit and shrink tests as it does inputs that have a description. Since it is
only a guess, it never makes an input count as valid: the package's validators decide that."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple, Optional, Union

from .describing import alphabet_of, indented

NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(?:\.\d{1,15})?|1000000000000000000")
MOST_FIELDS, MOST_CHOICES, MOST_STEPS = 12, 6, 40_000
# The search takes the cheapest layout that fits. The less a part says about the tests, the more it
# costs.
LINE_COST, FREE_LINE_COST, REPEAT_COST, ENDLESS_COST, MOST_COST = 2, 6, 1, 6, 30
LONGEST = 1_000_000


class Count(NamedTuple):
    """A length that depends on an earlier number in the input: name * times + plus."""

    name: str
    times: int = 1
    plus: int = 0

    def value(self, numbers: dict[str, int]) -> int:
        return numbers.get(self.name, -LONGEST) * self.times + self.plus

    def __str__(self) -> str:
        return (
            f"{self.times} * " * (self.times > 1) + self.name + f" {self.plus:+}" * bool(self.plus)
        )


class Line(NamedTuple):
    """A line of `fields` single values, which an array may follow. `array` is the array's length,
    or True if the array takes the rest of the line, or False if there is no array."""

    fields: int
    array: Union[Count, bool] = False


class Repeat(NamedTuple):
    rounds: Optional[Count]  # if None, the body repeats until only `spared` lines are left
    body: "Layout"
    spared: int = 0


Layout = tuple[Union[Line, Repeat], ...]
# How wide a description's ranges are: as in the tests, somewhat wider, or almost unlimited.
TIGHT, WIDE, OPEN = range(3)
ANY_LINES = (Repeat(None, (Line(0, True),)),)


class Place(NamedTuple):
    """A position in one test: its lines, the index of the next line, and the numbers read so
    far."""

    lines: list[list[str]]
    at: int
    numbers: dict[str, int]


# For each name, a list of its occurrences in the tests. An occurrence has the words that were read,
# and the numbers that were known at that point.
Seen = dict[str, list[tuple[list[str], dict[str, int]]]]


class TooLong(Exception):
    """The search for a layout has taken more than MOST_STEPS steps."""

    pass


def name_of(path: tuple[int, ...], place: int) -> str:
    """Return the name of value number `place` on a line. The numbers in `path` add up to the number
    of lines that come before that line in the layout."""
    return f"value_{place + 1}_of_line_{sum(path) + 1}"


@dataclass
class Inference:
    steps: int = 0
    seen: Optional[Seen] = None

    def follow_line(self, line: Line, place: Place, path: tuple[int, ...]) -> Optional[Place]:
        self.steps += 1
        if self.steps > MOST_STEPS and self.seen is None:
            raise TooLong
        words, numbers = place.lines[place.at : place.at + 1] or [[]], dict(place.numbers)
        singles, rest = words[0][: line.fields], words[0][line.fields :]
        for number, word in enumerate(singles):
            if self.seen is not None:
                self.seen.setdefault(name_of(path, number), []).append(([word], dict(numbers)))
            if word.isascii() and word.isdigit() and len(word) < 9:
                numbers[name_of(path, number)] = int(word)
        wanted = (
            line.array.value(numbers) if isinstance(line.array, Count) else len(rest) * line.array
        )
        if place.at >= len(place.lines) or (len(singles), len(rest)) != (line.fields, wanted):
            return None
        if self.seen is not None and line.array:
            self.seen.setdefault(name_of(path, line.fields), []).append((rest, numbers))
        return Place(place.lines, place.at + 1, numbers)

    def follow(
        self, layout: Layout, place: Optional[Place], path: tuple[int, ...]
    ) -> Optional[Place]:
        """Return the position in the test after the layout, or None if the layout does not fit."""
        for part in layout:
            if place and isinstance(part, Line):
                place = self.follow_line(part, place, path)
            elif place and isinstance(part, Repeat):
                numbers, done = place.numbers, 0
                rounds = part.rounds.value(numbers) if part.rounds else LONGEST
                while (
                    place
                    and done < rounds
                    and (part.rounds or place.at < len(place.lines) - part.spared)
                ):
                    place, done = (
                        self.follow(part.body, place._replace(numbers=numbers), path),
                        done + 1,
                    )
                place = place._replace(numbers=numbers) if place and rounds >= 0 else None
            path = (*path, height_of((part,)))
        return place

    def parts_at(
        self, places: list[Place], path: tuple[int, ...], most: int
    ) -> Iterator[Union[Line, Repeat]]:
        """Yield candidates for the next part of the layout, the likeliest first. `most` limits the
        cost of the repeats that are tried."""
        rows = [place.lines[place.at] if place.at < len(place.lines) else [] for place in places]
        known = [name for name in places[0].numbers if all(name in each.numbers for each in places)]
        counts = [Count(name, *way) for way in ((1, 0), (1, -1), (1, 1), (2, 0)) for name in known]
        fewest, widest = min(map(len, rows)), max(map(len, rows))
        plain = [Line(fewest)] * (0 < fewest == widest <= MOST_FIELDS)
        yield from plain * (widest <= 3)
        for fields in range(min(fewest, 3) + 1):
            own = [Count(name_of(path, number)) for number in range(fields)]
            yield from (
                Line(fields, count) for count in own + counts * (fewest < widest or not fields)
            )
        yield from plain * (widest > 3)
        for count in counts:
            rounds = [(count.value(each.numbers), each) for each in places]
            if max(n for n, _ in rounds) > 1 and all(
                0 <= n <= len(each.lines) - each.at for n, each in rounds
            ):
                bodies = self.layouts_at(
                    [each for n, each in rounds if n], path, most - REPEAT_COST
                )
                yield from (Repeat(count, body) for body, _ in bodies)
        if not path:
            for body, _ in self.layouts_at(places, (0,), most - ENDLESS_COST):
                if body != ANY_LINES[0].body:
                    yield from (Repeat(None, body), Repeat(None, body, 1))
        yield Line(0, True)

    def layouts_at(
        self, places: list[Place], path: tuple[int, ...], most: int
    ) -> Iterator[tuple[Layout, list[Place]]]:
        """Yield the layouts that cost at most `most` and fit the next lines of every test. Each
        layout comes with the positions in the tests after it."""
        for part in self.parts_at(places, path, most) if most >= LINE_COST else []:
            left = most - cost_of((part,))
            after = (
                [*takewhile(bool, (self.follow((part,), place, path) for place in places))]
                if left >= 0
                else []
            )
            if len(ends := [*filter(None, after)]) == len(places):
                yield (part,), ends
                for rest, last in self.layouts_at(ends, (*path, height_of((part,))), left):
                    yield (part, *rest), last

    def whole_layout(self, places: list[Place]) -> Layout:
        """Return the cheapest layout that fits every test to its end, or ANY_LINES if none is
        found."""
        with suppress(TooLong):
            for most in range(LINE_COST, MOST_COST):
                for layout, ends in self.layouts_at(places, (), most):
                    if all(end.at == len(end.lines) for end in ends):
                        return layout
        return ANY_LINES

    def fits(self, layout: Layout, places: list[Place]) -> bool:
        ends = (self.follow(layout, place, ()) for place in places)
        return all(end and end.at == len(end.lines) for end in ends)


def height_of(layout: Layout) -> int:
    return sum(1 if isinstance(part, Line) else height_of(part.body) for part in layout)


def cost_of(layout: Layout) -> int:
    cost = 0
    for part in layout:
        if isinstance(part, Line):
            cost += FREE_LINE_COST if part.array is True else LINE_COST
        else:
            cost += (REPEAT_COST if part.rounds else ENDLESS_COST) + cost_of(part.body)
    return cost


@dataclass
class Writer:
    """Writes a layout as a description. `width` is TIGHT, WIDE or OPEN, and `counts` holds the
    names of the numbers that give lengths."""

    seen: Seen
    width: int
    counts: list[str] = field(default_factory=list)

    def shared_count(self, name: str) -> Optional[str]:
        """Return a count that always equals the length of the words seen for `name`, or None."""
        for count in self.counts:
            if all(
                len(word) == numbers.get(count)
                for words, numbers in self.seen[name]
                for word in words
            ):
                return count
        return None

    def bound_of(self, name: str) -> Optional[str]:
        """Return a count that the values of `name` come close to but never exceed, or None. For
        example, the number of vertices is such a bound for the ends of edges."""
        tops = [
            (max(map(float, words)), numbers) for words, numbers in self.seen.get(name, []) if words
        ]
        reached = {
            count: sum(top >= numbers[count] - 1 for top, numbers in tops)
            for count in self.counts
            if count != name and all(top <= numbers.get(count, -1) for top, numbers in tops)
        }
        often = [each for each in reached if reached[each] > 1]
        return max(often, key=reached.__getitem__) if often else None

    def range_of(self, name: str, words: list[str]) -> str:
        decimals = max(len(word.partition(".")[2]) for word in words)
        values = [int(word.partition(".")[0]) for word in words]
        low, high = min(values) - any("-" in word and "." in word for word in words), max(
            values
        ) + (decimals > 0)
        is_count = name in self.counts
        if count := self.width < OPEN and not decimals and not is_count and self.bound_of(name):
            return f" in {min(low, 1)}..{count}"
        if self.width == WIDE:
            low, high = min(2 * low, 0 if is_count else -high // 8), max(2 * high, 10)
        decimals = (
            max(decimals, 9) if self.width == OPEN and 0 < decimals and high < 10**8 else decimals
        )
        most = 9 * 10 ** (18 - decimals)
        if self.width == OPEN:
            low, high = (0, 10 * LONGEST) if is_count else (-most, most)
        return f" in {max(low, -most)}..{min(high, most)}" + f" decimals {decimals}" * bool(
            decimals
        )

    def text_of(self, words: list[str], length: Optional[str] = None) -> str:
        longest = (
            10 * LONGEST if self.width == OPEN else max(1, *map(len, words)) * (1 + self.width)
        )
        others = map(chr, range(33, 127)) if self.width == OPEN else []
        return f"[{length or f'1..{longest}'}] of {alphabet_of({*''.join(words), *others})}"

    def domain(self, name: str, is_array: bool) -> str:
        words = [word for some, _ in self.seen.get(name, []) for word in some] or ["0"]
        if all(map(NUMBER.fullmatch, words)):
            return self.range_of(name, words)
        if (
            self.width < OPEN
            and len(set(words)) <= MOST_CHOICES < len(words) / 2
            and all(each.isalnum() and each.isascii() for each in words)
        ):
            return f" in {{{', '.join(sorted(set(words)))}}}"
        return " words" * is_array + self.text_of(words, self.shared_count(name))

    def line(self, line: Line, path: tuple[int, ...]) -> str:
        names = [name_of(path, number) for number in range(line.fields + 1)]
        items = [name + self.domain(name, False) for name in names[:-1]]
        rows = [words for words, _ in self.seen.get(names[-1], [])]
        if line.array is True:
            return names[-1] + self.text_of([" ", *map(" ".join, rows)])
        if line.array:
            domain = self.domain(names[-1], True)
            is_distinct = (
                "value" in domain
                and all(len(set(row)) == len(row) for row in rows)
                and max(map(len, rows)) > 4
            )
            items.append(
                f"{names[-1]}[{line.array}]{domain}"
                + " distinct" * (is_distinct and domain.startswith(" in"))
            )
        return ", ".join(items)

    def edge(self, repeat: Repeat, lines: list[str]) -> list[str]:
        """Declare two vertices at the start of a repeated line as an edge of a graph or a tree, so
        that joust can repair the other edges when it removes a vertex."""
        found = re.match(r"(\w+) in ([01])\.\.(value\w+), (\w+) in [012]\.\.\3\b", lines[0])
        if not found or len(lines) > 1 or repeat.rounds == Count(found[3]) or found[2] == "0":
            return lines
        rule = "tree" if repeat.rounds == Count(found[3], 1, -1) else "graph"
        return [f"{found[1]} {found[4]} in 1..{found[3]} {rule}{lines[0][found.end():]}"]

    def lines(self, layout: Layout, path: tuple[int, ...] = ()) -> Iterator[str]:
        for part in layout:
            if isinstance(part, Line):
                yield self.line(part, path)
            else:
                yield f"repeat {part.rounds or f'0..{LONGEST}'}:"
                yield from indented(self.edge(part, list(self.lines(part.body, path))))
            path = (*path, height_of((part,)))


def counts_in(layout: Layout) -> Iterator[str]:
    for part in layout:
        count = part.array if isinstance(part, Line) else part.rounds
        yield from [count.name] if isinstance(count, Count) else []
        yield from counts_in(part.body) if isinstance(part, Repeat) else []


def descriptions_of(tests: list[str]) -> list[list[str]]:
    """Return three descriptions: with the ranges seen in the tests, with wider ranges, and with
    almost unlimited ranges. The tests must be sorted with the shortest first."""
    places = [Place([line.split() for line in test.splitlines()], 0, {}) for test in tests]
    short = [each for each in places if len(each.lines) <= 60] or places[:1]
    inference = Inference()
    layout = inference.whole_layout(short[:4] + short[4:][-6:])
    seen: Seen = {}
    for place in places:
        inference.seen = {}
        if inference.fits(layout, [place]):
            for name, occurrences in inference.seen.items():
                seen.setdefault(name, []).extend(occurrences)
    lengths = {
        name
        for name, each in seen.items()
        if not all(NUMBER.fullmatch(word) for words, _ in each for word in words)
    }
    counts = [*dict.fromkeys(counts_in(layout))]
    counts += [
        name
        for name in seen
        if name not in counts
        and any(Writer(seen, TIGHT, [name]).shared_count(word) for word in lengths)
    ]
    return [list(Writer(seen, width, counts).lines(layout)) for width in (TIGHT, WIDE, OPEN)]
