"""From sentences to rules and, through prose.py, to a format."""

from collections.abc import Iterable, Iterator

from .facts import Rule
from .grammar import VOCABULARY, Event, Parser, parse, search
from .layout import items_in
from .prose import Prose
from .tokens import OPERATORS, RELATIONS, Token, Tokens, text_of

SUBJECTS = ("last", "texts", "everything")


def with_names(tokens: Tokens) -> Tokens:
    """A word is a name if it is no English, and stands in a formula somewhere."""
    signs = {*RELATIONS, *OPERATORS} - {"-"}
    names = {
        token
        for at, token in enumerate(tokens)
        if token.kind == "word" and token.word not in VOCABULARY and token.isalpha()
        if signs & {*tokens[at - 1 : at], *tokens[at + 1 : at + 2]}
        or len(token) == 2
        and (token.isupper() or not set(token) & set("aeiouy"))
    }
    return [Token(each, "name", each.is_spaced) if each in names else each for each in tokens]


def without_idle_words(tokens: Tokens) -> Tokens:
    parser, kept, at = Parser(tokens), [], 0
    while at < len(tokens):
        end = max(parser.readings(("<", "idle"), at), default=0)
        kept += tokens[at : at + 1] * (not end)
        at = end or at + 1
    return kept


def split_asides(tokens: Tokens) -> list[Tokens]:
    """The sentence, and what it has in brackets outside formulas, each after the token before."""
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
        self.lengths: list[str] = []  # of the lines that are said to give one
        self.literals: Tokens = []  # in explanations; likely a grid's characters

    def subject(self, kind: str) -> Tokens:
        items = items_in(self.prose.blocks)
        texts = [item for item in items if item.is_string or item.is_joined]
        last = [item for item in self.prose.last if item.count] or self.prose.last
        chosen = {"last": last, "everything": items}.get(
            kind, [each for each in last if each in texts] or texts
        )
        return [Token(item.title, "name") for item in chosen]

    def follow(self, events: Iterable[Event], rule: Rule, captured: dict[str, Tokens]) -> None:
        for event in events:
            if not isinstance(event, str):
                captured[event[0]] = event[1]
            elif event in SUBJECTS:
                captured["X"] = self.subject(event)
            elif event == "measures":
                self.lengths += [item.title for item in self.prose.last if not item.count]
            elif event == "gloss":
                self.prose.explain(captured["G"])
                self.literals += [
                    each for each in captured["G"] if each.kind == "literal" and len(each) == 3
                ]
                self.add_hints("strong_hint", captured["G"], rule.sentence)
            elif self.prose.take(event, captured):
                rule.steps += [("length", dict(captured))] * (
                    event == "characters" and "A" in captured
                )
                self.follow(parse("adjectives", captured.pop("K", [])) or (), rule, captured)
            else:
                rule.steps.append((event, dict(captured)))

    def add_hints(self, kind: str, tokens: Tokens, sentence: str) -> None:
        self.rules.append(Rule(sentence, is_hint=True))
        self.follow(search(kind, tokens), self.rules[-1], {})

    def read(self, sentence: Tokens, kind: str = "sentence") -> None:
        main, *asides = split_asides(sentence)
        self.prose.sentence = sentence
        rule, events = Rule(text_of(sentence)), parse(kind, main) if main else ()
        rule.is_whole = events is not None
        self.rules.append(rule)
        self.follow(events or (), rule, {})
        for before, *aside in asides:  # each by itself, so that one that fails leaves the others
            self.rules.append(rule := Rule(text_of(aside)))
            events = parse("aside", aside) if aside else ()
            named = (
                [before] if before.kind == "name" and "..." not in main else self.subject("last")
            )
            self.follow([("G", aside), "gloss"] if events is None else events, rule, {"X": named})

    def read_story(self, sentence: Tokens) -> None:
        """Only a promise there is a rule. What introduces the input may hint at one."""
        tokens = without_idle_words(sentence)
        cues = list(search("story", tokens))
        is_of_input = "guarantee" in text_of(tokens) or any(
            len(each) != 1 or each not in "aAI" for each in tokens if each.kind == "name"
        )
        if "promise" in cues and "aside" not in cues and is_of_input:
            self.read(sentence, "constraint")
        elif cues[:1] == ["gives"]:
            end = next(
                (at for at in range(len(tokens)) if "asks" in search("story", tokens[at : at + 2])),
                None,
            )
            self.add_hints("hint", tokens[:end], text_of(sentence))

    def guesses(self) -> Iterator[Rule]:
        """What a string that has no rule is likely to be. The samples then put it to the test."""
        steps = [("char L", {"L": [literal]}) for literal in self.literals]
        steps += [("chars", {"X": self.subject("texts")})] * (len(set(self.literals)) > 1)
        yield Rule("", steps, is_hint=True)
        told = "".join(f"|{rule.sentence}" for rule in self.rules)
        measured = {
            name
            for rule in self.rules
            for step, own in rule.steps
            if step == "length" or "=|X|" in step or "|<=" in step
            for name in own.get("X", [])
        }
        strings = [item.title for item in items_in(self.prose.blocks) if item.is_string]
        for string, length in zip(strings, self.lengths + self.lengths[-1:] * len(strings)):
            if string not in measured and f"|{string}|<" not in told.replace(" ", ""):
                yield Rule(
                    "",
                    [("length", {"X": [Token(string, "name")], "A": [Token(length)]})],
                    is_hint=True,
                )
