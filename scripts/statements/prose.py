"""A format that is told in sentences: "The first line contains two integers n and m"."""

import re
from dataclasses import dataclass, field
from typing import Optional

from . import phrases
from .diagrams import line_of, row_of, span
from .formulas import Term, expression_of, number
from .layout import Block, Either, Item, Line, Repeat, Unreadable, items_in
from .notation import sentences_of


def count_of(text: str) -> Term:
    term = (
        number(phrases.NUMBERS[text.lower()])
        if text.lower() in phrases.NUMBERS
        else expression_of(text)
    )
    if term is None:
        raise Unreadable(f'it cannot read the count "{text}"')
    return term


@dataclass
class Prose:
    blocks: list[Block] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)  # what was said of the values on the way
    remarks: list[str] = field(default_factory=list)  # what they mean, which may hide a rule
    lengths: dict[str, str] = field(default_factory=dict)  # names for those of strings
    waiting: Optional[Repeat] = None  # lines that were announced, and not yet described
    has_cases: bool = False

    def new_name(self, *choices: str) -> str:
        taken = {item.name for item in items_in(self.blocks)}
        return next((name for name in choices if name not in taken), choices[0] * len(taken))

    def string(self, found: re.Match[str]) -> list[Item]:
        names = re.findall(r"\b[A-Za-z]\b(?:\[\w\])?", found["names"] or "") or [
            self.new_name("s", "p", "w")
        ]
        items = [Item(name[0], name[2:-1].strip("i"), is_string=True) for name in names]
        text = found.string[found.start() :]
        if length := re.search(phrases.pattern(phrases.STRING_LENGTH), text):
            own = length["count"] or length["characters"]
            if re.fullmatch("[A-Za-z]", own) and self.new_name(own) == own:
                self.lengths[own] = items[0].name
                text = text.replace(length[0], "")
        rest = text.replace(found[0], f"{found['kind'] or ''} string", 1)
        self.rules.append(f"{', '.join(names)} is a {rest.strip()}")
        return items

    def array(self, found: re.Match[str]) -> list[Item]:
        name = found["name"] or self.new_name("x", "y", "z")
        first = (found["first"] or "1").split(",")[-1]
        count = (
            span(first, found["last"].split(",")[-1]) if found["last"] else count_of(found["count"])
        )
        if found["kind"].strip():
            self.rules.append(f"{name}[i] are {found['kind'].strip()}")
        is_joined = found["noun"] in ("characters", "letters", "symbols")
        return [Item(name, count=count, first=int(first), is_joined=is_joined)]

    def values(self, found: re.Match[str]) -> list[Item]:
        names = re.findall(phrases.pattern(r"\b{name}"), found["names"].replace(" and ", ", "))
        if found["kind"].strip():
            self.rules.append(f"{' and '.join(names)} are {found['kind'].strip()}")
        return [
            Item(name.partition("[")[0], name.partition("[")[2][:-1].strip("ij")) for name in names
        ]

    def content_of(self, text: str, meaning: str) -> Optional[Block]:
        forms = re.findall(phrases.QUOTED_FORM, f"{text} {meaning}")
        if len(forms) > 1 and not re.search(phrases.SEVERAL_FORMS, text):
            return Either([line_of(row_of(form)) for form in forms])
        items: list[Item] = []
        for part in re.split(phrases.FOLLOWED_BY, text):
            for kind, form in phrases.CONTENTS:
                if found := re.search(phrases.pattern(form), part):
                    items += getattr(self, kind)(found)
                    self.remarks += [part[found.end() :]] * (kind != "string")
                    break
        return Line(list(items)) if items else None

    def take(self, sentence: str) -> bool:
        """Tells whether the sentence was about the format."""
        text, meaning = (re.split(r":(?: |$)| ?—| - ", sentence, maxsplit=1) + [""])[:2]
        if re.search(r"(?:integers|numbers)$", text) and re.match(
            phrases.pattern(r"{name}(?:,| and)"), meaning
        ):
            text, _, meaning = f"{text} {meaning}".partition(": ")
        self.has_cases |= bool(re.search(phrases.CASES, sentence, re.I))
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Repeat) and (form := re.match(phrases.QUERY_FORM, sentence)):
            forms = [
                line for block in last.body if isinstance(block, Either) for line in block.lines
            ]
            last.body, self.waiting = [Either([*forms, line_of(row_of(form[1]))])], None
            self.remarks.append(meaning)
            return True
        lines = re.search(phrases.pattern(phrases.COUNTED_LINES), text, re.I)
        is_each = re.search(phrases.EACH_LINE, text, re.I)
        if not lines and not is_each and not re.search(phrases.ONE_LINE, text, re.I):
            return bool(re.search(phrases.CASES, sentence, re.I))
        if lines:
            self.waiting = Repeat(count_of(lines["count"]))
            self.blocks.append(self.waiting)
        elif is_each and not self.waiting and isinstance(last, Repeat):
            self.waiting = last
        elif is_each and not self.waiting and isinstance(last, Line) and len(self.blocks) == 1:
            self.waiting = Repeat(Term("name", last.items[-1].name))
            self.blocks.append(self.waiting)
        content = self.content_of(text[lines.end() :] if lines else text, meaning)
        if lines and not content and re.search(r"(?:patterns|words|strings)\.?$", text):
            content = self.content_of("a string", "")
        self.remarks.append(meaning)
        if content and self.waiting:
            self.waiting.body, self.waiting = [content], None
        elif content:
            self.blocks.append(content)
        elif not self.waiting and "line" not in text:
            return False
        elif not self.waiting and not re.search(phrases.CASES, sentence, re.I):
            raise Unreadable(f'it cannot read "{sentence}"')
        return True


def told_layout(text: str) -> Prose:
    prose = Prose()
    for sentence in sentences_of(text):
        bounds = re.findall(phrases.BRACKETED_RULE, sentence)
        bare = re.sub(phrases.BRACKETED_RULE, "", sentence)
        prose.rules += [rule for each in bounds for rule in each.split("; ")]
        if not prose.take(bare):
            prose.rules.append(bare)
    blocks = prose.blocks
    if not blocks or any(isinstance(block, Repeat) and not block.body for block in blocks):
        raise Unreadable(
            "it cannot tell what " + ("some lines hold" if blocks else "the lines hold")
        )
    if prose.has_cases and len(blocks) > 1 and isinstance(blocks[0], Line):
        count = Term("name", blocks[0].items[0].name)
        if not isinstance(blocks[1], Repeat) or blocks[1].count != count:
            blocks[1:] = [Repeat(count, blocks[1:])]
    return prose
