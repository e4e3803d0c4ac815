"""POSIX extended regular expressions, as REGEX takes them.

Python's `re` takes the first alternative that matches, where POSIX takes the longest. So a pattern
is matched here by following all its paths at once. Each set of paths is worked out only once, which
makes the time linear in the text. A validator includes this file, so it imports nothing of joust's.
"""

import re
from functools import lru_cache
from typing import Optional

BYTES = frozenset(map(chr, range(256)))
CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\0-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
SPECIAL = ".[\\()*+?{|^$"


class BadPattern(ValueError):
    pass


class Piece:
    """A part of a pattern: a set of characters, an anchor (^ or $), or a choice among sequences of
    pieces. The piece must match from `least` to `most` times, and None means no upper limit."""

    def __init__(
        self,
        characters: "Optional[frozenset[str]]" = None,
        anchor: str = "",
        options: "tuple[list[Piece], ...]" = (),
    ) -> None:
        self.characters, self.anchor, self.options = characters, anchor, options
        self.least = 1
        self.most: Optional[int] = 1


class PatternParser:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def take(self, form: str) -> "Optional[re.Match[str]]":
        found = re.compile(form, re.DOTALL).match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found

    def refuse(self) -> BadPattern:
        rest = self.text[self.at :][:10]
        return BadPattern(
            f"the pattern is not POSIX at {rest!r}" if rest else "the pattern ends early"
        )

    def in_brackets(self) -> "frozenset[str]":
        is_negated, first = self.take(r"\^"), self.at
        characters: "set[str]" = set()
        while self.at == first or not self.take(r"\]"):
            if found := self.take(rf"\[:({'|'.join(CLASSES)}):\]"):
                characters |= set(re.findall(f"[{CLASSES[found[1]]}]", "".join(BYTES)))
            elif found := self.take(r"\[\.(.)\.\]|\[=(.)=\]"):
                characters.add(found[1] or found[2])
            elif found := self.take(r"(?!\[[:.=])(.)(?:-([^]]))?"):
                low, high = ord(found[1]), ord(found[2] or found[1])
                is_stray = (
                    found[1] == "-" and found.start() > first and self.text[self.at :][:1] != "]"
                )
                if low > high or is_stray:
                    self.at = found.start()
                    raise self.refuse()
                characters |= set(map(chr, range(low, high + 1)))
            else:
                raise self.refuse()
        return BYTES - characters if is_negated else frozenset(characters)

    def atom(self) -> Optional[Piece]:
        if self.take(r"\("):
            group = self.alternatives()
            if not self.take(r"\)"):
                raise self.refuse()
            return group
        if self.take(r"\["):
            return Piece(self.in_brackets())
        if self.take(r"\."):
            return Piece(BYTES)
        if found := self.take(r"[$^]"):
            return Piece(anchor=found[0])
        found = self.take(rf"\\[{re.escape(SPECIAL)}]|[^{re.escape(SPECIAL)}]")
        return Piece(frozenset(found[0][-1])) if found else None

    def repeated(self, piece: Piece) -> Piece:
        while not piece.anchor and (found := self.take(r"[*+?]|\{([0-9]+)(,?)([0-9]*)\}")):
            if (piece.least, piece.most) != (1, 1):
                piece = Piece(options=([piece],))
            if found[1]:
                most = found[3] if found[2] else found[1]
                piece.least, piece.most = int(found[1]), int(most) if most else None
            else:
                piece.least, piece.most = {"*": (0, None), "+": (1, None), "?": (0, 1)}[found[0]]
            if piece.most is not None and piece.least > piece.most:
                raise BadPattern(f"the counts in {found[0]} are in the wrong order")
        return piece

    def alternatives(self) -> Piece:
        options: "list[list[Piece]]" = []
        while not options or self.take(r"\|"):
            options.append([])
            while piece := self.atom():
                options[-1].append(self.repeated(piece))
        is_single = len(options) == 1 and len(options[0]) == 1 and not options[0][0].anchor
        return options[0][0] if is_single else Piece(options=tuple(options))


def parse_pattern(text: str) -> Piece:
    parser = PatternParser(text)
    whole = parser.alternatives()
    if parser.at < len(text):
        raise parser.refuse()
    return whole


# One path through a pattern: the pieces that are still to be matched, each with the number of times
# that it has matched so far.
Remainder = tuple[tuple[Piece, int], ...]


def followed(
    paths: "frozenset[Remainder]", anchors: str
) -> "tuple[bool, list[tuple[frozenset[str], Remainder]]]":
    """Follow the paths as far as they go without reading a character, given that `anchors` hold.

    Return whether some path reached the end of the pattern, and a list of the possible next steps.
    A step has the characters that it accepts, and the path that remains after it."""
    seen, waiting, steps = set(paths), list(paths), []
    while waiting:
        if not (path := waiting.pop()):
            continue
        (piece, done), rest = path[0], path[1:]
        further = [rest] if done >= piece.least else []
        if done != piece.most:
            count = min(done + 1, piece.least) if piece.most is None else done + 1
            after = rest if count == piece.most else ((piece, count), *rest)
            if piece.characters is not None:
                steps.append((piece.characters, after))
            elif piece.anchor and piece.anchor in anchors:
                further.append(after)
            further += [(*((each, 0) for each in option), *after) for option in piece.options]
        waiting += [each for each in further if each not in seen]
        seen.update(further)
    return () in seen, steps


class State:
    """The paths that can still match after some text. `moves` caches the next state for each
    character."""

    def __init__(self, paths: "frozenset[Remainder]", anchors: str = "") -> None:
        self.paths, self.anchors = paths, anchors
        self.is_match, self.steps = followed(paths, anchors)
        self.moves: "dict[str, State]" = {}


def plain_form(whole: Piece) -> "Optional[re.Pattern[str]]":
    """Return an equivalent `re` pattern if only the last piece has a variable count, as in
    [1-9][0-9]{0,99999}. Otherwise return None. Such a pattern can match in just one way, so `re`
    gives the same match as POSIX, without needing a state for each count."""
    is_sequence = len(whole.options) == 1 and whole.least == whole.most == 1
    pieces = whole.options[0] if is_sequence else [whole]
    parts = []
    for piece in pieces:
        if not piece.characters or (piece is not pieces[-1] and piece.least != piece.most):
            return None
        most = "" if piece.most is None else piece.most
        parts.append(f"[{re.escape(''.join(piece.characters))}]{{{piece.least},{most}}}")
    return re.compile("".join(parts))


class Matcher:
    def __init__(self, pattern: str) -> None:
        whole = parse_pattern(pattern)
        self.plain = plain_form(whole)
        self.start = State(frozenset({((whole, 0),)}), "^")
        self.states: "dict[frozenset[Remainder], State]" = {}

    def move(self, state: State, character: str) -> State:
        paths = frozenset(after for needed, after in state.steps if character in needed)
        if paths not in self.states:
            self.states[paths] = State(paths)
        state.moves[character] = self.states[paths]
        return self.states[paths]

    def end_of_match(self, text: str, start: int) -> Optional[int]:
        """Where the longest match that begins at `start` ends, or None if there is none."""
        if self.plain:
            found = self.plain.match(text, start)
            return found.end() if found else None
        state, end = self.start, None
        for at in range(start, len(text)):
            if state.is_match:
                end = at
            state = state.moves.get(text[at]) or self.move(state, text[at])
            if not state.paths:
                return end
        return len(text) if followed(state.paths, state.anchors + "$")[0] else end


@lru_cache(maxsize=1000)
def matcher_for(pattern: str) -> Matcher:
    return Matcher(pattern)
