"""Parses tokens by english.grammar, which explains its own notation.

A word may have several parts to play ("a" is an article, a name and a letter), so every reading is
followed. Each part of the grammar is tried once at each place, and sentences have a greatest
length, so the time is in proportion to the text."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Optional, Union

from .tokens import Token, Tokens

LONGEST_SENTENCE = 150  # in tokens
Node = tuple[str, Any]
Event = Union[str, tuple[str, Tokens]]  # an action, or a letter with the tokens that it captured
Events = tuple[Event, ...]
# Maps each position at which a match can end to the events of the preferred match that ends there.
# The entries are in order of preference.
Readings = dict[int, Events]
# Every word that the grammar mentions. It is filled while the rules are read.
VOCABULARY: set[str] = set()


def node_of(rest: list[str], end: str) -> Node:
    """Parse a rule of the grammar up to the part `end`. `rest` holds its parts in reverse order."""
    choices: list[list[Node]] = [[]]
    while (part := rest.pop()) != end:
        if part == "|":
            choices.append([])
            continue
        letter, part = (part[0], part[2:]) if re.match(r"[A-Z&!]:.", part) else ("", part)
        if part in ("(", "[", "{"):
            node: Node = (part, node_of(rest, ")]}"["([{".index(part)]))
        elif part[0] in "`<" and part[-1] in "`>":
            node = (part[0], part[1:-1])
        else:
            node = ("words", {part[1:-1]} if part[0] == "'" else set(part.split("/")))
            VOCABULARY.update(node[1])
        choices[-1].append((":", (letter, node)) if letter else node)
    return ("|", choices)


def read_rules() -> dict[str, Node]:
    text = re.sub(
        r"(?m)^#.*|(?<=\w/)\n +", "", Path(__file__).with_name("english.grammar").read_text("utf-8")
    )
    parts = r"`[^`]*`|(?:[A-Z&!]:)?(?:'[^']+'|[(\[{]|[^\s()\[\]{}|]+)|\S"
    return {
        name: node_of(["", *re.findall(parts, body)[::-1]], "")
        for name, body in re.findall(r"(?m)^(\w+) =(.*(?:\n .*)*)", text)
    }


RULES = read_rules()


def is_of_class(token: Token, name: str) -> bool:
    if name == "other":
        return token.kind == "word" and token.word not in VOCABULARY
    spacing = "apart" if token.is_spaced else "attached"
    return name in ("token", token.kind, spacing) or name == "new" and token.is_new


class Parser:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.known: dict[tuple[int, int], Readings] = {}

    def readings(self, node: Node, at: int) -> Readings:
        """Return the ways in which the node matches the tokens from position `at`."""
        kind, own = node
        token = self.tokens[at] if at < len(self.tokens) else None
        if kind == "words":
            return {at + 1: ()} if token and token.word in own else {}
        if kind == "`":
            return {at: (own,)}
        if kind == "<" and own not in RULES:
            if own == "words":
                return dict.fromkeys(range(len(self.tokens), at, -1), ())
            if own in ("start", "end"):
                return {at: ()} if at == (own == "end") * len(self.tokens) else {}
            return {at + 1: ()} if token and is_of_class(token, own) else {}
        node = RULES[own] if kind == "<" else node
        if (id(node), at) not in self.known:
            self.known[id(node), at] = self.combined(node, at)
        return self.known[id(node), at]

    def then(self, before: Readings, node: Node) -> Readings:
        """Extend each reading in `before` with each match of the node that follows it."""
        found: Readings = {}
        for at, events in before.items():
            for end, more in self.readings(node, at).items():
                found.setdefault(end, events + more)
        return found

    def combined(self, node: Node, at: int) -> Readings:
        kind, own = node
        found: Readings = {}
        if kind == ":" and own[0] in "&!":
            return {at: ()} if bool(self.readings(own[1], at)) == (own[0] == "&") else {}
        if kind == ":":
            return {end: ((own[0], self.tokens[at:end]),) for end in self.readings(own[1], at)}
        if kind == "|":
            for choice in own:
                readings: Readings = {at: ()}
                for part in choice:
                    if not (readings := self.then(readings, part)):
                        break
                found |= {end: events for end, events in readings.items() if end not in found}
            return found
        found = self.readings(own, at)
        if kind == "{":
            found = self.then({end: events for end, events in found.items() if end > at}, node)
        return found if kind == "(" or at in found else {**found, at: ()}


def parse(rule: str, tokens: Tokens) -> Optional[Events]:
    """Return the events if the rule matches all of the tokens, and otherwise None."""
    if len(tokens) > LONGEST_SENTENCE:
        return None
    return Parser(tokens).readings(("<", rule), 0).get(len(tokens))


def phrases(rule: Callable[[], str], tokens: Tokens) -> Iterator[tuple[Tokens, Optional[Events]]]:
    """Split the tokens from left to right into the longest phrases that match a rule, and yield
    each phrase with its events. A token that begins no phrase is yielded alone, with None. `rule`
    is called before each phrase, and returns the name of the rule to match."""
    for start in range(0, len(tokens), LONGEST_SENTENCE):
        parser, at = Parser(tokens[start : start + LONGEST_SENTENCE]), 0
        while at < len(parser.tokens):
            readings = parser.readings(("<", rule()), at)
            end = max([at + 1, *readings])
            yield parser.tokens[at:end], readings.get(end)
            at = end


def search(rule: str, tokens: Tokens) -> list[Event]:
    """Return the events of all the phrases among the tokens that match the rule."""
    return [event for _, events in phrases(lambda: rule, tokens) for event in events or ()]


def without_idle_words(tokens: Tokens) -> Tokens:
    return [own[0] for own, events in phrases(lambda: "idle", tokens) if events is None]
