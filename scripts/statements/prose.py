"""A format that is told in sentences: "The first line contains two integers n and m"."""

from dataclasses import dataclass, field
from typing import Optional

from .diagrams import line_of, row_of, span
from .formulas import NUMBERS, Term, expression_of, number
from .grammar import search
from .layout import Block, Either, Item, Line, Repeat, Unreadable, items_in
from .tokens import Token, Tokens, text_of, tokens_of

USUAL_CASES = 10  # where the statement gives no number
Captured = dict[str, Tokens]


def count_of(tokens: Tokens) -> Term:
    text = " ".join(tokens)
    term = number(NUMBERS[text.lower()]) if text.lower() in NUMBERS else expression_of(text)
    if term is None:
        raise Unreadable(f'it cannot read the count "{text}"')
    return term


@dataclass
class Prose:
    blocks: list[Block] = field(default_factory=list)
    is_drawn: bool = False  # so that sentences add nothing to it
    sentence: Tokens = field(default_factory=list)
    last: list[Item] = field(default_factory=list)  # those that were named last
    line: Optional[Line] = None  # the one being described; None before its first item
    announced: Optional[Term] = None  # a number of lines that are not yet described
    is_each: bool = False  # whether the line is one of those
    cases: Optional[Repeat] = None
    most_cases: Optional[Term] = None
    has_many: bool = False
    closing: list[str] = field(default_factory=list)  # the line after the last case

    @property
    def open_blocks(self) -> list[Block]:
        """Those that the next line joins."""
        return self.cases.body if self.cases else self.blocks

    def begin_cases(self, count: Term) -> None:
        self.cases, self.announced = Repeat(count), None
        self.blocks.append(self.cases)

    def explain(self, gloss: Tokens) -> None:
        if (
            not self.cases
            and not self.is_drawn
            and self.last
            and "yes" in search("counts_cases", gloss)
        ):
            self.begin_cases(Term("name", self.last[0].title))

    def new_name(self, is_string: bool = False) -> str:
        """One that the sentence uses and no item has, if there is one."""
        taken = {"i", "j", *(item.name for item in items_in(self.blocks))}
        names = [each for each in self.sentence if each.kind == "name" and each not in ("a", "A")]
        names = [name for name in names if not is_string or f"|{name}|" in "".join(self.sentence)]
        names.sort(key=lambda name: "[" not in name)
        bases = [name.partition("[")[0] for name in names]
        return next(
            (name for name in [*bases, *("spw" if is_string else "xyzw")] if name not in taken),
            "x" * len(taken),
        )

    def add(self, block: Block) -> None:
        blocks = self.open_blocks
        count, self.announced = self.announced, None
        if (
            count
            and self.cases
            and not blocks
            and self.cases.count.text in [name.text for name in count.names()]
        ):
            count = None  # the cases' own lines
        if self.is_each and not count and not self.cases and len(blocks) == 1 and self.last:
            count = Term("name", self.last[-1].title)
        blocks.append(
            Repeat(count, [block]) if count and (self.is_each or count.value is None) else block
        )

    def items(self, action: str, captured: Captured) -> list[Item]:
        names = [each for each in captured.pop("X", []) if each.kind == "name"]
        if action in ("values", "strings"):
            parts = [
                name.rstrip("]").partition("[")
                for name in names or [Token(self.new_name(action == "strings"))]
            ]
            return [
                Item(
                    base,
                    ",".join(each for each in tag.split(",") if each not in ("i", "j", "k", "ij")),
                    is_string=action == "strings",
                )
                for base, _, tag in parts
            ]
        run = [Term("name", each) for each in captured.pop("R", []) if each.kind == "name"]
        first, last = [each.subscript.split(",")[-1] for each in run[:1] + run[-1:]] or ["1", ""]
        if (
            action == "characters"
            and text_of(captured["N"]).isalpha()
            and text_of(captured["N"]).lower()
            not in [*NUMBERS, *(item.name.lower() for item in items_in(self.blocks))]
        ):
            captured["A"] = captured["N"]
            return [Item(names[0] if names else self.new_name(True), is_string=True)]
        count = (
            count_of(captured["N"])
            if "N" in captured and (not run or first == "1")
            else span(first, last)
        )
        name = run[0].base if run else names[0].partition("[")[0] if names else self.new_name()
        return [Item(name, count=count, first=int(first), is_joined=action == "characters")]

    def add_items(self, items: list[Item]) -> None:
        known = {item.title: item for item in items_in(self.blocks)}
        if not self.announced and all(
            item.title in known
            and known[item.title] in self.last
            and known[item.title].count == item.count
            for item in items
        ):
            return  # they are only named again
        if not self.line:
            self.add(line := Line([]))
            self.line, self.last = line, []
        self.line.parts += items
        self.last += items

    def add_form(self, form: Tokens) -> None:
        if len(form) == 1:
            form = tokens_of(form[0].strip("`"))
            form[:1] = [Token(each, "literal") for each in form[:1]]
        if len(form) == 1 and not self.announced:
            return  # a character that is being explained
        line = line_of(
            row_of([Token(each.replace("[i]", "").strip("`"), each.kind, True) for each in form])
        )
        last = self.open_blocks[-1:]
        if self.announced:
            self.add(Either([line]))
        elif last and isinstance(last[0], Repeat) and isinstance(last[0].body[-1], Either):
            last[0].body[-1] = Either([*last[0].body[-1].lines, line])
        else:
            raise Unreadable(f'it cannot tell where "{text_of(form)}" stands')

    def take(self, action: str, captured: Captured) -> bool:
        """Whether the action was about the format."""
        if action in ("values", "strings", "array", "characters"):
            items = self.items(action, captured)
            captured["X"] = [Token(item.title, "name") for item in items]
            captured.pop("N", None)
            if not self.is_drawn:
                self.add_items(items)
        elif action in ("line", "each"):
            self.line, self.is_each = None, action == "each"
        elif action == "lines":
            self.announced = count_of(captured.pop("N"))
        elif action in ("case", "round"):
            is_counted = self.announced if action == "round" else self.last or self.has_many
            if not self.cases and not self.is_drawn and is_counted:
                self.begin_cases(
                    self.announced
                    or (Term("name", self.last[0].title) if self.last else Term("open"))
                )
        elif action == "form":
            if not self.is_drawn:
                self.add_form(captured["F"])
        elif action in ("many", "most"):
            self.has_many = True
            self.most_cases = count_of(captured["B"]) if action == "most" else self.most_cases
        elif action == "zeros":
            self.closing = ["0"] * min(9, int(count_of(captured["N"]).value or 1))
        elif action.startswith("end"):
            self.closing = action.split()[1:] or text_of(captured["E"]).replace("`", "").split()
        else:
            return False
        return True

    def finish(self) -> list[str]:
        """Gives what it had to assume."""
        is_waiting = self.announced and self.announced.value is None
        if (
            is_waiting
            and not (self.cases and self.announced == self.cases.count)
            or not items_in(self.blocks)
        ):
            raise Unreadable("it cannot tell what some lines hold")
        if self.cases and not self.cases.body:
            raise Unreadable("it cannot tell what a case holds")
        if not self.cases and (self.closing or self.has_many):
            self.cases = Repeat(Term("open"), self.blocks)
            self.blocks = [self.cases]
        self.blocks += [Line(list(self.closing))] * bool(self.closing)
        if not self.cases or self.cases.count.kind != "open":
            return []
        self.cases.count = Term("..", "", (number(1), self.most_cases or number(USUAL_CASES)))
        return [f"at most {USUAL_CASES} cases, since it gives no number"] * (not self.most_cases)
