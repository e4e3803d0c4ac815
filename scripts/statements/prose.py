"""Builds an input format from sentences such as "The first line contains two integers n and m".

Prose is a state machine. Its inputs are defined in phrases.py, and its state in states.py."""

from dataclasses import dataclass, field, replace
from typing import Optional

from .diagrams import line_of, row_of, span
from .formulas import NUMBERS, Term, expression_of, number
from .layout import Block, Either, Item, Line, Repeat, Unreadable, counts_in, items_in
from .phrases import Branch, ClosingLine, ClosingZeros, Cue, Form, Lines, ManyCases, OneLine
from .phrases import Phrase, ValueKind, Values, WhichLine
from .states import Cases, LatestLine, Telling
from .tokens import Token, Tokens, tokens_of

USUAL_CASES = 10  # the most cases in a file, if the statement gives no limit
MOST_CLOSING_ZEROS = 9
INDICES = ("", "i", "j", "k", "ij")
OF_TEXT = {"string", "word", "name", "pattern", "text"}


def item_named(name: str) -> Item:
    base, _, subscript = name.rstrip("]").partition("[")
    tag = ",".join(each for each in subscript.split(",") if each not in INDICES)
    return Item(base, tag, has_index=tag != subscript)


def unrepeated_items(blocks: list[Block]) -> list[Item]:
    return items_in([each for each in blocks if isinstance(each, Line)])


@dataclass
class Prose:
    blocks: list[Block] = field(default_factory=list)  # the format so far
    taken: set[str] = field(default_factory=set)  # names that the statement uses
    now: Telling = field(default_factory=Telling)
    latest: LatestLine = field(default_factory=LatestLine)
    cases: Cases = field(default_factory=Cases)

    # ---- Questions about the format so far

    @property
    def open_blocks(self) -> list[Block]:
        """The list of blocks to which the next line of the input is added."""
        return self.cases.repeat.body if self.cases.repeat else self.blocks

    @property
    def last_repeat(self) -> Optional[Repeat]:
        return next((each for each in self.open_blocks[-1:] if isinstance(each, Repeat)), None)

    def state(self) -> str:
        """Return the name of the grammar rule that matches the phrases which can come next."""
        if self.latest.is_awaited:
            return "open_line"
        if not self.now.given:
            return "no_line"
        if self.latest.is_vague:
            return "vague_line"
        return "text_line" if self.now.given[-1].is_string else "full_line"

    def is_given(self, name: str) -> bool:
        """Whether the format has this name already. A repeat may reuse an earlier repeat's
        names."""
        own = list(self.now.given)
        if not self.latest.repeats and not self.latest.is_vague:
            own += self.latest.line.items
        return any(
            name.startswith(f"{item.name}[") if item.count else name == item.title
            for item in own + unrepeated_items(self.blocks + self.open_blocks)
        ) or any(item_named(name).title in (item.title, item.name) for item in own)

    def count_of(self, tokens: Tokens) -> Term:
        text = " ".join(tokens).replace("pair", "two")
        names = [item.name for item in items_in(self.blocks)]
        if term := expression_of(str(NUMBERS.get(text.lower(), text)), names):
            return term
        raise Unreadable(f'it cannot read the count "{text}"')

    def knows(self, count: Term) -> bool:
        """Whether every name in the count is already in the format."""
        return {name.base for name in count.names()} <= {a.name for a in items_in(self.blocks)}

    def counts(self) -> set[str]:
        return {name.text for count in counts_in(self.blocks) for name in count.names()}

    def spare_count(self) -> Optional[Term]:
        """Return the latest single number that is not yet the count of an array or a repeat."""
        numbers = [item.title for item in unrepeated_items(self.open_blocks) if item.is_number]
        counting = self.counts()
        return next((Term("name", a) for a in numbers[::-1] if a not in counting), None)

    def new_name(self, is_string: bool) -> str:
        """Choose a name for a value that the statement does not name."""
        own = [name for name in self.now.spare if (name.kind == "string") == is_string]
        names = [name.base for name in sorted(own, key=lambda name: "[" not in name)]
        names += [name for name in ("spwz" if is_string else "xyzwv") if name not in self.taken]
        given = {item.name for item in items_in(self.blocks)}
        return next((name for name in names if name not in given), "x" * len(given))

    # ---- Lines and cases

    def begin_cases(self, count: Optional[Term]) -> None:
        if count and not self.cases.repeat:
            self.cases.repeat, self.latest.repeats = Repeat(count, [], True), None
            self.blocks.append(self.cases.repeat)

    def open_lines(self, count: Optional[Term]) -> None:
        """Start to wait for the content of `count` lines, or of one line if `count` is None.

        The statement may have announced n things, and now mention other lines before it says what
        those things hold. Then each of the n things has several lines, and they are taken to be the
        cases."""
        waiting = self.latest.repeats
        if waiting and waiting.value is None and waiting != count:
            self.begin_cases(waiting)
        cases = self.cases.repeat
        is_of_cases = cases and not cases.body and cases.count == count
        opened_by = self.now if "line" in self.now.words else None
        self.latest.begin(None if is_of_cases else count, opened_by)
        self.now.goes_on = False

    def fill(self) -> None:
        """Give one value to a line that an earlier sentence mentioned without saying what it holds.
        The samples may later show that the line holds more."""
        opened_by = self.latest.opened_by
        if self.latest.is_awaited and opened_by and opened_by is not self.now:
            now, self.now = self.now, opened_by
            is_text = self.now.words & OF_TEXT
            self.add_values(Values(ValueKind.STRINGS if is_text else ValueKind.NUMBERS))
            self.now = now

    def add_lines(self, count: Term) -> None:
        if self.latest.is_vague and self.last_repeat and self.last_repeat.count == count:
            self.latest.await_more()
        elif self.knows(count):
            if self.latest.repeats != count and count.value is None:
                self.fill()
            self.open_lines(count)

    def add_line(self, which: WhichLine) -> None:
        if which is WhichLine.NEXT:
            self.fill()
            self.latest.repeats = None
        self.open_lines(self.latest.repeats if which is WhichLine.SOME else None)
        if which is WhichLine.SOME and self.blocks:
            self.latest.opened_by = None

    def repeat_line(self) -> None:
        """Add a copy of the latest line. A copied array gets a new name, if one is spare."""
        items = self.latest.line.items
        names = [self.new_name(False)] if items[0].count and self.now.spare else []
        renamed = zip(items, names or [item.name for item in items])
        self.latest.line = Line([replace(item, name=name) for item, name in renamed])
        self.open_blocks.append(self.latest.line)
        self.now.given[:] = self.latest.line.items
        self.latest.stop_awaiting()

    # ---- What a line holds

    def items_of(self, values: Values) -> list[Item]:
        run = [Term("name", each) for each in values.run or [] if each.kind == "name"]
        names = [each for each in dict.fromkeys(values.names or []) if each.kind == "name"]
        is_text = values.kind in (ValueKind.STRINGS, ValueKind.WORDS)
        names = names or [Token(run[0].text if run else self.new_name(is_text))]
        items = [item_named(name) for name in names]
        if values.kind in (ValueKind.NUMBERS, ValueKind.STRINGS):
            items = [item for item, name in zip(items, names) if not self.is_given(name)]
            return [replace(each, is_string=is_text) for each in items]
        *tag, first = run[0].subscript.split(",") if run else ["1"]
        first, last = first.lstrip("ij"), run[-1].subscript.split(",")[-1] if run else ""
        count = span(first, last) if values.count is None else self.count_of(values.count)
        are_characters = values.kind is ValueKind.CHARACTERS
        if are_characters and not self.knows(count):
            name = items[0].name if values.names is not None or run else self.new_name(True)
            return [Item(name, is_string=True, length=count)]
        row = "".join(filter(str.isdigit, tag))
        start = int(first) if first.isdigit() else 1
        return [
            Item(
                items[0].name,
                tag=row,
                count=count,
                first=start,
                is_joined=are_characters,
                is_string=is_text,
            )
        ]

    def add_values(self, values: Values) -> Tokens:
        """Add the values to the format, and return the names that the rest of the sentence is
        about."""
        now, latest = self.now, self.latest
        is_named = values.names is not None or values.run is not None
        are_strings = values.kind is ValueKind.STRINGS
        is_needed = any(name.base in self.taken for name in values.names or [])
        if latest.is_vague and are_strings and latest.line.items[0].is_string and not is_needed:
            # The string keeps the name that it was given, since rules already use that name.
            values = replace(values, names=None)
        elif latest.is_vague and not now.goes_on and (is_named or not are_strings):
            # These values say more exactly what the line holds, and take the place of the old.
            latest.line.parts.clear()
            now.given.clear()
            now.goes_on = True
        items = [] if latest.is_vague and not now.goes_on else self.items_of(values)
        if not items and values.names is not None:
            return values.names
        names = [Token(item.title, "name") for item in items or latest.line.items]
        if items:
            self.add_items(items, is_named, has_count=bool(values.count))
        return names

    def add_items(self, items: list[Item], is_named: bool, has_count: bool) -> None:
        now, latest, count = self.now, self.latest, items[0].count
        if count and count == latest.repeats and not has_count:
            items[0].count = None  # "n lines contain a[1], ..., a[n]"
        if count and self.last_repeat:  # "... and then k integers", where each line has its own k
            now.goes_on |= any(a.name == b.base for a in latest.line.items for b in count.names())
        if not now.goes_on:
            latest.line = line = Line([])
            self.open_blocks.append(Repeat(latest.repeats, [line]) if latest.repeats else line)
        are_vague = not is_named and not latest.line.parts and not (count and count.value is None)
        for item in items:
            item.place, item.words, item.query = now.place, now.words, latest.line.key
        latest.get_items(items, are_vague)
        now.given += items
        now.goes_on = False

    # ---- Repeated lines of several kinds, such as queries

    def add_form(self, form: Tokens) -> None:
        """Add a line that is shown, such as "1 x y". If the line begins with a fixed word, it is
        one of several alternatives."""
        form = (tokens_of(form[0].strip("`")) or form) if len(form) == 1 else form
        is_plain = form[0].kind == "name" and ("[" in form[0] or form[0] in self.now.bounded)
        parts = [Token(each.replace("[i]", "").strip("`"), each.kind, True) for each in form]
        line = line_of(row_of(parts if is_plain else [Token(parts[0], "literal"), *parts[1:]]))
        if self.add_kind(line, is_plain, replaces_vague=len(form) > 1):
            self.latest.stop_awaiting()

    def add_kind(self, line: Line, is_plain: bool, replaces_vague: bool) -> bool:
        """Add one kind of line that the latest repeat may have. Return False if there is no
        repeat."""
        latest = self.latest
        if latest.is_vague and self.last_repeat and replaces_vague:
            latest.repeats = self.last_repeat.count
            latest.become_exact()
            self.open_blocks.pop()
        if latest.repeats:
            self.open_blocks.append(Repeat(latest.repeats, [line if is_plain else Either([line])]))
        elif self.last_repeat and isinstance(either := self.last_repeat.body[-1], Either):
            self.last_repeat.body[-1] = Either([*either.lines, line])
        else:
            return False
        latest.line, latest.repeats = line, None
        self.now.given += line.items
        for item in line.items:
            item.place = self.now.place
        return True

    def add_branch(self, branch: Branch) -> None:
        """Handle a phrase such as "If t = 1, two integers follow", where the line so far holds only
        t."""
        name, line = item_named(branch.name).name, self.latest.line
        is_alone = [name] == [item.name for item in line.items if item.is_number]
        if is_alone and not line.parts[1:] and not line.key:
            self.latest.become_vague()
        is_new = name not in [item.name for item in items_in(self.blocks)]
        is_key = is_new or (self.latest.is_vague and is_alone)
        if is_key and self.add_kind(Line([branch.value], name), False, replaces_vague=True):
            self.latest.await_more()
            self.now.goes_on = True

    # ---- Reading phrases and sentences

    def take_cue(self, cue: Cue) -> None:
        now, latest = self.now, self.latest
        if cue is Cue.EACH:
            if latest.is_vague or not self.open_blocks or (now.has_new and not now.given):
                latest.await_more()
        elif cue is Cue.MORE:
            now.goes_on = not latest.is_awaited
        elif cue is Cue.CASE:
            self.cases.begin_at_top |= not self.blocks
            self.begin_cases(None if self.cases.begin_at_top else self.spare_count())
        elif cue is Cue.COUNTS_CASES:
            now.counts_cases = True
        elif cue is Cue.SAME and latest.line.items:
            self.repeat_line()

    def take(self, phrase: Phrase) -> Optional[Tokens]:
        """Apply one phrase. If the phrase describes values, return the names that the rest of its
        sentence is about."""
        names = None
        if isinstance(phrase, Values):
            names = self.add_values(phrase)
        elif isinstance(phrase, Lines):
            self.add_lines(self.count_of(phrase.count))
        elif isinstance(phrase, OneLine):
            self.add_line(phrase.which)
        elif isinstance(phrase, Branch):
            self.add_branch(phrase)
        elif isinstance(phrase, Form):
            self.add_form(phrase.tokens)
        elif isinstance(phrase, ManyCases):
            self.cases.are_many = True
            if phrase.most is not None:
                self.cases.most = self.count_of(phrase.most)
        elif isinstance(phrase, ClosingZeros):
            zeros = int(self.count_of(phrase.count).value or 1)
            self.cases.closing = ["0"] * min(zeros, MOST_CLOSING_ZEROS)
        elif isinstance(phrase, ClosingLine):
            self.cases.closing = phrase.words
        else:
            self.take_cue(phrase)
        if phrase is Cue.TOLD or (self.latest.is_awaited and phrase is not Cue.EACH):
            self.now.is_of_format = True
        return names

    def begin_sentence(self, tokens: Tokens) -> None:
        """Set `is_new` on the names that have bounds and are not yet in the format. The names in a
        run such as a[1], ..., a[n] are not marked, since the phrase for a run reads them."""
        shapes = {name.partition("[")[:2] for name in self.now.bounded}
        shapes -= {a.partition("[")[:2] for at, a in enumerate(tokens) if "..." in tokens[at:][:3]}
        for token in tokens:
            token.is_new = token.kind == "name" and token.partition("[")[:2] in shapes
            token.is_new &= not self.is_given(token)
            self.now.has_new |= token.is_new

    def end_sentence(self) -> None:
        if self.now.counts_cases and self.now.given and not self.last_repeat:
            self.begin_cases(Term("name", self.now.given[0].title))
        goes_on = self.latest.opened_by or self.now.is_of_format or not self.open_blocks
        if not goes_on or self.latest.is_vague:
            self.latest.stop_awaiting()

    def finish(self) -> list[str]:
        """Complete the format, and return the assumptions that were needed, as text for the
        user."""
        cases = self.cases
        if not items_in(self.blocks) or (cases.repeat and not cases.repeat.body):
            raise Unreadable("it cannot tell what some lines hold")
        if not cases.repeat and (cases.closing or cases.are_many):
            cases.repeat = Repeat(Term("open"), self.blocks, True)
            self.blocks = [cases.repeat]
        if cases.closing:
            self.blocks.append(Line(list(cases.closing)))
        if not cases.repeat or cases.repeat.count.kind != "open":
            return []
        cases.repeat.count = Term("..", "", (number(1), cases.most or number(USUAL_CASES)))
        if cases.most:
            return []
        return [f"at most {USUAL_CASES} cases, since the statement gives no limit"]
