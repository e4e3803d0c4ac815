"""Reads a statement's sentences. Constraints become rules, and phrases about the format are passed
to prose.py.

A gloss is the part of a sentence that explains values, such as "the number of towns". An aside is
text in brackets. A hint is a sign that a sentence may state a rule, as facts.Rule explains."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Optional

from .facts import Rule
from .grammar import Event, parse, phrases, search, without_idle_words
from .layout import Line, items_in
from .names import bounded_names
from .phrases import Captured, phrase_of
from .prose import Prose
from .states import Telling
from .subjects import describe, stems, subject
from .tokens import Token, Tokens, text_of


def split_asides(tokens: Tokens) -> list[Tokens]:
    """Return the sentence without its asides, followed by each aside. Brackets that belong to a
    formula stay in place. Each aside starts with the token that stood before its bracket."""
    parts: list[Tokens] = [[]]
    depth = start = 0
    for token in tokens:
        parts[0].append(token)
        start = len(parts[0]) if token == "(" and not depth else start
        depth = max(0, depth + (token == "(") - (token == ")"))
        inner = parts[0][start:-1] if token == ")" and start and not depth else []
        if inner and parse("terms", inner) is None:
            parts.append([parts[0][start - 2], *without_idle_words(inner)])
            del parts[0][start - 1 :]
    return [without_idle_words(parts[0]), *parts[1:]]


class Sentences:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.rules: list[Rule] = []

    def follow(self, events: Iterable[Event], rule: Rule, captured: Captured) -> None:
        """Act on the parser's events: pass phrases about the format to prose.py, and add the other
        actions to the rule's steps."""
        for event in events:
            if not isinstance(event, str):
                captured[event[0]] = event[1]
            elif event.startswith("of "):
                captured["X"] = subject(self.prose, event[3:], captured.pop("W", []))
            elif event == "gloss":
                self.add_hints("hint", captured["G"], rule.sentence)
                self.add_hints("restriction", captured["G"], rule.sentence)
            elif phrase := phrase_of(event, captured):
                if (names := self.prose.take(phrase)) is not None:
                    captured["X"] = names
                self.follow(parse("adjectives", captured.pop("K", [])) or (), rule, captured)
            elif event.startswith("holds") and any(a.kind == "noun" for a in captured.get("X", [])):
                # A noun does not say exactly which items it means, so its limit applies only to
                # names that no formula bounds.
                own = [name for name in captured["X"] if name.base not in self.prose.taken]
                rule.steps.append((event, captured | {"X": own}))
            elif event[0] != ".":
                rule.steps.append((event, dict(captured)))

    def add_hints(self, kind: str, tokens: Tokens, sentence: str = "") -> None:
        self.rules.append(Rule(sentence, is_hint=True, place=self.prose.now.place))
        self.follow(search(kind, tokens), self.rules[-1], {})

    def read_format(self, main: Tokens, rule: Rule) -> bool:
        """Read the sentence as part of the format, and return whether it is about the format. Words
        that belong to no phrase are treated as a gloss."""
        prose, gloss, told = self.prose, list[Token](), 0
        for own, events in phrases(prose.state, main):
            gloss += own if events is None else []
            before = list(prose.now.given)
            self.follow(events or (), rule, {})
            told = told if before == prose.now.given else len(gloss)
        if ending := gloss[told:] * bool(prose.now.given):
            self.add_hints("qualifier", ending, rule.sentence)
            kind = "after_text" if prose.state() == "text_line" else "after_numbers"
            rule.needs += ["doubt"] * (parse(kind, ending) is None)
        prose.end_sentence()
        describe(prose.now.given, gloss)
        rule.is_whole = bool(prose.now.given) or prose.now.is_of_format
        self.follow([("G", gloss), "gloss"] * rule.is_whole, rule, {})
        return rule.is_whole

    def read(self, sentence: Tokens, otherwise: str, telling: Optional[Telling] = None) -> None:
        """Read one sentence as rules if possible. Otherwise, if `telling` is given, try it as part
        of the format. If that fails too, parse it with the grammar rule named `otherwise`."""
        main, *asides = split_asides(sentence)
        self.prose.now = telling or Telling()
        self.prose.begin_sentence(main)
        place = self.prose.now.place
        self.rules.append(rule := Rule(text_of(sentence), place=place, is_whole=False))
        events = parse("rules", main) if main else ()
        is_rule = events is not None and not parse("is_of_line", main)
        if is_rule and parse("is_of_content", main) is not None:
            self.prose.fill()
        if self.prose.latest.is_awaited and (self.prose.now.has_new or not self.prose.blocks):
            is_rule = False
        if is_rule or not telling or not self.read_format(main, rule):
            events = parse(otherwise, main) if events is None else events
            rule.is_whole, rule.steps = events is not None, []
            self.follow(events or (), rule, {})
        # Each aside is a separate rule, so that one that is not understood does not affect the
        # others.
        for before, *aside in asides:
            self.rules.append(rule := Rule(text_of(aside), place=place))
            rule.is_whole = "<=" not in aside or "If" not in main or bool(self.prose.now.given)
            events = parse("aside", aside) if aside else ()
            if before.kind == "literal" and "<=" not in aside:
                events = None
            is_of_name = before.kind == "name" and "..." not in main
            named = [before] if is_of_name else subject(self.prose, "last", [])
            self.follow([("G", aside), "gloss"] if events is None else events, rule, {"X": named})
            if events is None:
                self.add_hints("qualifier", aside, rule.sentence)
        self.add_hints("widening", sentence, text_of(sentence))

    def read_input(self, sentences: list[Tokens], constraints: Tokens) -> None:
        is_drawn, constrained = bool(self.prose.blocks), bounded_names(constraints)
        bounded = [bounded_names(each) for each in sentences + [[]]]
        self.prose.taken = {name.base for names in (*bounded, constrained) for name in names}
        for at, sentence in enumerate(sentences):
            own = bounded[at] + [name for name in constrained if name in sentence]
            following = [token for each in sentences[at + 1 : at + 2] for token in each]
            ahead = [] if search("new_line", following) else bounded[at + 1]
            telling = Telling(
                place=at + 1, words=stems(sentence), bounded=own + constrained, spare=own + ahead
            )
            self.read(sentence, "remark", None if is_drawn else telling)
            self.add_hints("mention", without_idle_words(sentence))
        self.prose.now = Telling()
        self.prose.fill()
        self.prose.latest.line = Line([])

    def has_many_values(self) -> bool:
        """Whether the input is more than a few single numbers."""
        has_loop = not all(isinstance(each, Line) for each in self.prose.open_blocks)
        return has_loop or not all(item.is_number for item in items_in(self.prose.blocks))

    def may_be_about_input(self, tokens: Tokens) -> bool:
        """Whether a sentence of the story may restrict the input. If the input is only a few single
        numbers, the sentence must also contain the word "prime"."""
        items = items_in(self.prose.blocks)
        names = {token.base for token in tokens if token != "a"} & {item.name for item in items}
        return (bool(names) or "given" in tokens) and (
            self.has_many_values() or "prime" in tokens
        )

    def read_story(self, sentences: list[Tokens]) -> None:
        """Read the story. A sentence there is a rule only if it makes a promise or an assumption. A
        sentence that introduces the input may give a hint."""
        has_alphabet = any(step[:4] == "char" for rule in self.rules for step, _ in rule.steps)
        for sentence in sentences:
            tokens, self.prose.now = without_idle_words(sentence), Telling()
            if not has_alphabet and len([a for a in tokens if a[::2] == "``"]) > 1:
                self.add_hints("mention", tokens)
            found = list(phrases(lambda: "story", tokens))
            cues = [cue for _, events in found for cue in events or ()]
            is_rule = "assumes" in cues and parse("rules", split_asides(sentence)[0]) is not None
            if is_rule or "promise" in cues and "aside" not in cues:
                self.read(sentence, "hedged")
            elif cues[:1] in (["gives"], ["assumes"]) and self.may_be_about_input(tokens):
                told = takewhile(lambda each: each[1] != ("asks",), found)
                self.add_hints("hint", [each for own, _ in told for each in own], text_of(sentence))
            if "asks" not in cues:
                self.hint_at_plain_rule(sentence)

    def hint_at_plain_rule(self, sentence: Tokens) -> None:
        """Add a hint if the sentence states a rule outright, such as that the values are
        distinct."""
        if self.has_many_values():
            self.add_hints("plain_rule", without_idle_words(sentence), text_of(sentence))

    def list_promises(self, sentences: list[Tokens]) -> None:
        """Mark each promise that was not read as a rule as not understood, since a generated input
        may break the promise."""
        read = {rule.sentence for rule in self.rules if rule.steps and not rule.is_hint}
        for sentence in sentences:
            cues = search("assurance", without_idle_words(sentence))
            is_promise = "promised" in cues or ("assumed" in cues and "of the story" not in cues)
            if is_promise and "proved" not in cues and text_of(sentence) not in read:
                self.rules.append(Rule(text_of(sentence), is_whole=False))
