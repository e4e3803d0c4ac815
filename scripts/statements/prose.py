"""A format that is told in sentences: "The first line contains two integers n and m"."""

from dataclasses import dataclass, field, replace
from typing import Optional

from .diagrams import line_of, row_of, span
from .formulas import NUMBERS, Term, expression_of, number
from .layout import Block, Either, Item, Line, Repeat, Unreadable, counts_in, items_in
from .tokens import Token, Tokens, text_of, tokens_of

USUAL_CASES = 10  # where the statement gives no number
INDICES = ("", "i", "j", "k", "ij")
OF_TEXT = {"string", "word", "name", "pattern", "text"}
Captured = dict[str, Tokens]


def item_named(name: str) -> Item:
    base, _, subscript = name.rstrip("]").partition("[")
    tag = ",".join(each for each in subscript.split(",") if each not in INDICES)
    return Item(base, tag, has_index=tag != subscript)


def unrepeated_items(blocks: list[Block]) -> list[Item]:
    return items_in([each for each in blocks if isinstance(each, Line)])


@dataclass
class Telling:
    """What lasts for one sentence."""

    place: int = -1  # as for an item
    words: set[str] = field(default_factory=set)
    bounded: Tokens = field(default_factory=list)  # names
    spare: Tokens = field(default_factory=list)  # of those, for what it leaves without a name
    given: list[Item] = field(default_factory=list)
    has_new: bool = False  # names with bounds that are not yet given
    is_of_format: bool = False
    counts_cases: bool = False  # its first number does
    goes_on: bool = False  # the next items join the latest line


@dataclass
class Prose:
    blocks: list[Block] = field(default_factory=list)
    now: Telling = field(default_factory=Telling)
    taken: set[str] = field(default_factory=set)  # names that the statement uses
    line: Line = field(default_factory=lambda: Line([]))  # the latest
    is_open: bool = True  # a line has been spoken of, and what it holds comes next
    opening: Optional[Telling] = None  # the sentence that did so
    announced: Optional[Term] = None  # how many there are of that line
    is_vague: bool = False  # the latest holds "two integers", or the like, which may yet be named
    cases: Optional[Repeat] = None
    is_in_case: bool = False  # from the first line on, so that no count comes before the cases
    has_many: bool = False
    most_cases: Optional[Term] = None
    closing: list[str] = field(default_factory=list)  # the line after the last case

    @property
    def open_blocks(self) -> list[Block]:
        """Those that the next line joins."""
        return self.cases.body if self.cases else self.blocks

    @property
    def last_repeat(self) -> Optional[Repeat]:
        return next((each for each in self.open_blocks[-1:] if isinstance(each, Repeat)), None)

    def state(self) -> str:
        """The rule of the grammar that has the phrases which can come next."""
        if self.is_open or not self.now.given:
            return "open_line" if self.is_open else "no_line"
        is_text = self.now.given[-1].is_string
        return "vague_line" if self.is_vague else "text_line" if is_text else "full_line"

    def is_given(self, name: str) -> bool:
        """What a repeat has given, the next one may give again."""
        own = [*self.now.given, *self.line.items * (not self.announced and not self.is_vague)]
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
        return {name.base for name in count.names()} <= {a.name for a in items_in(self.blocks)}

    def counts(self) -> set[str]:
        return {name.text for count in counts_in(self.blocks) for name in count.names()}

    def spare_count(self) -> Optional[Term]:
        """The latest single number that counts nothing yet."""
        numbers = [item.title for item in unrepeated_items(self.open_blocks) if item.is_number]
        counting = self.counts()
        return next((Term("name", a) for a in numbers[::-1] if a not in counting), None)

    def begin_cases(self, count: Optional[Term]) -> None:
        if count and not self.cases:
            self.cases, self.announced = Repeat(count, [], True), None
            self.blocks.append(self.cases)

    def open_lines(self, count: Optional[Term]) -> None:
        """Rounds that are waiting to be described, and have lines of their own, are cases."""
        if self.announced and self.announced.value is None and self.announced != count:
            self.begin_cases(self.announced)
        is_of_cases = self.cases and not self.cases.body and self.cases.count == count
        self.announced = None if is_of_cases else count
        self.is_open, self.is_vague, self.now.goes_on = True, False, False
        self.opening = self.now if "line" in self.now.words else None

    def fill(self) -> None:
        """A line whose content was never told has one value, until the samples show more."""
        if self.is_open and self.opening and self.opening is not self.now:
            now, self.now = self.now, self.opening
            self.add_items("strings" if self.now.words & OF_TEXT else "values", {})
            self.now = now

    def new_name(self, is_string: bool) -> str:
        own = [name for name in self.now.spare if (name.kind == "string") == is_string]
        names = [name.base for name in sorted(own, key=lambda name: "[" not in name)]
        names += [name for name in ("spwz" if is_string else "xyzwv") if name not in self.taken]
        given = {item.name for item in items_in(self.blocks)}
        return next((name for name in names if name not in given), "x" * len(given))

    def items(self, action: str, captured: Captured) -> list[Item]:
        run = [Term("name", each) for each in captured.get("R", []) if each.kind == "name"]
        names = [each for each in dict.fromkeys(captured.get("X", [])) if each.kind == "name"]
        is_text = action in ("strings", "words")
        names = names or [Token(run[0].text if run else self.new_name(is_text))]
        items = [item_named(name) for name in names]
        if action in ("values", "strings"):
            items = [item for item, name in zip(items, names) if not self.is_given(name)]
            return [replace(each, is_string=is_text) for each in items]
        *tag, first = run[0].subscript.split(",") if run else ["1"]
        first, last = first.lstrip("ij"), run[-1].subscript.split(",")[-1] if run else ""
        count = self.count_of(captured["N"]) if "N" in captured else span(first, last)
        if action == "characters" and not self.knows(count):
            name = items[0].name if "X" in captured or run else self.new_name(True)
            return [Item(name, is_string=True, length=count)]
        row = "".join(filter(str.isdigit, tag))
        start = int(first) if first.isdigit() else 1
        return [Item(items[0].name, row, count, start, action == "characters", is_text)]

    def add_items(self, action: str, captured: Captured) -> None:
        now, is_named = self.now, "X" in captured or "R" in captured
        is_needed = any(name.base in self.taken for name in captured.get("X", []))
        if self.is_vague and action == "strings" and self.line.items[0].is_string and not is_needed:
            captured.pop("X", None)  # what was said of it has the name that it was given
        elif self.is_vague and not now.goes_on and (is_named or action != "strings"):
            self.line.parts.clear()
            now.given.clear()
            now.goes_on = True
        items = [] if self.is_vague and not now.goes_on else self.items(action, captured)
        if items or "X" not in captured:
            captured["X"] = [Token(item.title, "name") for item in items or self.line.items]
        has_count, _ = captured.pop("N", None), captured.pop("R", None)
        if not items:
            return
        count = items[0].count
        if count and count == self.announced and not has_count:
            items[0].count = None  # "n lines contain a[1], ..., a[n]"
        if count and self.last_repeat:  # "... and then k integers", where each line has its own k
            now.goes_on |= any(a.name == b.base for a in self.line.items for b in count.names())
        if not now.goes_on:
            self.line = line = Line([])
            self.open_blocks.append(Repeat(self.announced, [line]) if self.announced else line)
        self.is_vague = not is_named and not self.line.parts and not (count and count.value is None)
        for item in items:
            item.place, item.words, item.query = now.place, now.words, self.line.key
        self.line.parts += items
        now.given += items
        self.is_open, now.goes_on, self.announced, self.opening = False, False, None, None

    def add_form(self, form: Tokens) -> None:
        """A line such as "1 x y", which is one of several if it begins with a fixed word."""
        form = (tokens_of(form[0].strip("`")) or form) if len(form) == 1 else form
        is_plain = form[0].kind == "name" and ("[" in form[0] or form[0] in self.now.bounded)
        parts = [Token(each.replace("[i]", "").strip("`"), each.kind, True) for each in form]
        line = line_of(row_of(parts if is_plain else [Token(parts[0], "literal"), *parts[1:]]))
        if self.add_kind(line, is_plain, len(form) > 1):
            self.is_open = False

    def add_kind(self, line: Line, is_plain: bool, replaces: bool) -> bool:
        """Of the lines that the latest repeat may have."""
        if self.is_vague and self.last_repeat and replaces:
            self.announced, self.is_vague = self.last_repeat.count, False
            self.open_blocks.pop()
        if self.announced:
            self.open_blocks.append(Repeat(self.announced, [line if is_plain else Either([line])]))
        elif self.last_repeat and isinstance(either := self.last_repeat.body[-1], Either):
            self.last_repeat.body[-1] = Either([*either.lines, line])
        else:
            return False
        self.line, self.announced = line, None
        self.now.given += line.items
        for item in line.items:
            item.place = self.now.place
        return True

    def add_branch(self, name: str, value: str) -> None:
        """For "If t = 1, two integers follow", where the line so far is t alone."""
        name = item_named(name).name
        is_alone = [name] == [item.name for item in self.line.items if item.is_number]
        self.is_vague |= is_alone and not self.line.parts[1:] and not self.line.key
        is_key = self.is_vague and is_alone or name not in [a.name for a in items_in(self.blocks)]
        if is_key and self.add_kind(Line([value], name), False, True):
            self.is_open = self.now.goes_on = True

    def take(self, action: str, captured: Captured) -> bool:
        """Whether the action was about the format."""
        now = self.now
        if action in ("values", "strings", "array", "characters", "words"):
            self.add_items(action, captured)
        elif action == "lines":
            count = self.count_of(captured.pop("N"))
            if self.is_vague and self.last_repeat and self.last_repeat.count == count:
                self.is_open = True
            elif self.knows(count):
                if self.announced != count and count.value is None:
                    self.fill()
                self.open_lines(count)
        elif action in ("first line", "line", "a line"):
            if action == "line":
                self.fill()
                self.announced = None
            self.open_lines(self.announced if action == "a line" else None)
            self.opening = None if action == "a line" and self.blocks else self.opening
        elif action == "each":
            self.is_open |= self.is_vague or not self.open_blocks or now.has_new and not now.given
        elif action == "more":
            now.goes_on = not self.is_open
        elif action == "case":
            self.is_in_case |= not self.blocks
            self.begin_cases(None if self.is_in_case else self.spare_count())
        elif action == "counts cases":
            now.counts_cases = True
        elif action == "same" and self.line.items:
            names = [self.new_name(False)] if self.line.items[0].count and now.spare else []
            own = zip(self.line.items, names or [item.name for item in self.line.items])
            self.line = Line([replace(item, name=name) for item, name in own])
            self.open_blocks.append(self.line)
            now.given[:], self.is_open = self.line.items, False
        elif action == "branch":
            self.add_branch("".join(captured["Y"]), "".join(captured["V"]).strip("`"))
        elif action == "form":
            self.add_form(captured["F"])
        elif action in ("many", "most"):
            self.has_many = True
            self.most_cases = self.count_of(captured["B"]) if action == "most" else self.most_cases
        elif action == "zeros":
            self.closing = ["0"] * min(9, int(self.count_of(captured["N"]).value or 1))
        elif action.startswith("end"):
            self.closing = action.split()[1:] or text_of(captured["E"]).replace("`", "").split()
        elif action not in ("told", "same"):
            return False
        now.is_of_format |= action == "told" or self.is_open and action != "each"
        return True

    def begin_sentence(self, tokens: Tokens) -> None:
        """Marks the new names. Those of a[1], ..., a[n] are left to the phrase for a run."""
        shapes = {name.partition("[")[:2] for name in self.now.bounded}
        shapes -= {a.partition("[")[:2] for at, a in enumerate(tokens) if "..." in tokens[at:][:3]}
        for token in tokens:
            token.is_new = token.kind == "name" and token.partition("[")[:2] in shapes
            token.is_new &= not self.is_given(token)
            self.now.has_new |= token.is_new

    def end_sentence(self) -> None:
        if self.now.counts_cases and self.now.given and not self.last_repeat:
            self.begin_cases(Term("name", self.now.given[0].title))
        goes_on = self.opening or self.now.is_of_format or not self.open_blocks
        self.is_open &= bool(goes_on) and not self.is_vague

    def finish(self) -> list[str]:
        """Gives what it had to assume."""
        if not items_in(self.blocks) or self.cases and not self.cases.body:
            raise Unreadable("it cannot tell what some lines hold")
        if not self.cases and (self.closing or self.has_many):
            self.cases = Repeat(Term("open"), self.blocks, True)
            self.blocks = [self.cases]
        self.blocks += [Line(list(self.closing))] * bool(self.closing)
        if not self.cases or self.cases.count.kind != "open":
            return []
        self.cases.count = Term("..", "", (number(1), self.most_cases or number(USUAL_CASES)))
        return [f"at most {USUAL_CASES} cases, since it gives no number"] * (not self.most_cases)
