"""Splits a statement into tokens, which are the same for Markdown, LaTeX, Unicode and pasted text.

However a formula was written, its tokens look like this: 1 <= a[i] <= 2 * 10 ^ 5."""

import html
import re
import unicodedata
from collections import deque
from collections.abc import Iterator

SCANNER = re.compile(
    r"""(?P<space>[^\S\n]|\\[,;:! \\]|~|\\q?quad|\\[hv]space\{[^{}]*\})
    |(?P<silent></?(?:span|b|i|em|strong|font|var|u)\b[^<>]{0,99}>|<s>[^<]*</s>|\*\*|\u200b
        |!\[\w*\]\([^()]*\)|\$|\\[()]|(?<![^\n])[ ]*(?:>[ ]?|[-*•][ ]|```.*)+)
    |["'“‘«]?(?:`(?P<code>[^`\n]+)`|\\(?:text|math)tt[ ]?\{(?P<typed>[^{}]+)\})(?:["'”’»](?!\w))?
    |(?<!\w)["'“‘«]\$?(?P<quoted>[^\s"'$]{1,20}|[ ])\$?["'”’»]
    |(?P<number>\d{1,3}(?:(?:\\[, ;]|\{,\}|\u2009)\d{3}
        |(?:,?[ \u2009]|,|\$[ ]\$|(?<=\d\d)\.)000)+(?!\d)|\d+(?:\.\d+)?(?:e-?\d+)?)
    |(?P<word>[A-Za-zÀ-ÖØ-öø-ž]{2,}(?:-[A-Za-z]{2,}|['’][a-z]+)*|[A-Za-z](?:['’](?:s\b)?)?)
    |(?P<sign>\\[lg]e(?:qslant|qq?)?(?![a-z]{2})|\\not[ ]?=|\\[A-Za-z]+|\\.|[<>!]=|\.{3}|<br[ /]*>
        |[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+|[₀-₉₊₋ᵢⱼₖₘₙ]+|\u0338=|=\u0338|.|\n)""",
    re.VERBOSE,
)
# The standard form of each sign, with the other ways in which statements write it.
SPELLINGS = {
    "<=": r"\le \leq \leqq \leqslant ≤ ≦ ⩽",
    ">=": r"\ge \geq \geqq \geqslant ≥ ≧ ⩾",
    "!=": "\\ne \\neq \\not= ≠ \u0338= =\u0338",
    "<": r"\lt",
    ">": r"\gt",
    "_": r"\_",
    "*": r"\times \cdot × ⋅ · ∙",
    "-": "− –",
    "%": r"\% \bmod",
    "|": r"\vert \lvert \rvert \mid ∣",
    "...": r"\dots \ldots \cdots \vdots \ddots \dotsc \dotsb … ⋯ ⋮",
    '"': "“ ” « »",
    "⦃": r"\{ \lbrace",
    "⦄": r"\} \rbrace",
    "floor (": r"\lfloor ⌊",
    "ceil (": r"\lceil ⌈",
    ")": r"\rfloor \rceil ⌋ ⌉",
    "in": r"\in ∈",
    "±": r"\pm",
    "∑": r"\sum",
    "min": r"\min",
    "max": r"\max",
    "implies": r"\Rightarrow \Longrightarrow \implies ⇒ ⟹",
    "\n": "<br> <br/>",
    "": r"\left \right \big \Big \bigl \bigr \displaystyle \limits \rm \it \text \textit \textbf"
    r" \textrm \mathrm \mathit \mathbf \operatorname \boldsymbol \hat",
}
SIGNS = {each: sign for sign, spellings in SPELLINGS.items() for each in spellings.split()}
# LaTeX commands that change only the look of the text, and so give no token.
UNSPOKEN = SPELLINGS[""].split()
RELATIONS = ("<", "<=", "=", "!=", ">=", ">")
IN_FORMULAS = {*RELATIONS, "+", "-", "*", "/", "%", "^"}


class Token(str):
    """The text of a token, with what is known about it. A literal is kept in backquotes."""

    kind: str  # "number", "name", "word", "literal" or "sign"
    is_spaced: bool  # whether a space separates this token from the previous one
    word: str  # as the grammar spells it: in lower case, without hyphens or apostrophes
    is_new = False  # a name that has bounds, and that the format has not given yet

    def __new__(cls, text: str, kind: str = "sign", is_spaced: bool = False) -> "Token":
        self = super().__new__(cls, f"`{text}`" if kind == "literal" else text)
        self.kind, self.is_spaced = kind, is_spaced
        self.word = self if kind == "sign" else re.sub("[-'’]", "", self.lower())
        return self

    @property
    def base(self) -> str:
        """The name without its subscript, such as a for a[i]."""
        return self.partition("[")[0]


Tokens = list[Token]


def text_of(tokens: Tokens) -> str:
    return "".join(" " * token.is_spaced + token for token in tokens).strip()


def scanned(text: str) -> Iterator[Token]:
    is_spaced = False
    for found in SCANNER.finditer(text):
        kind = found.lastgroup or ""
        own = found[kind]
        if kind == "sign" and unicodedata.decomposition(own[0])[:4] in ("<sup", "<sub"):
            mark = "^" if unicodedata.decomposition(own[0]).startswith("<sup") else "_"
            yield from scanned(mark + "{" + unicodedata.normalize("NFKC", own) + "}")
        elif kind == "sign":
            for sign in filter(None, SIGNS.get(own.replace(" ", ""), own).split(" ")):
                yield Token(sign, kind if not sign.isalpha() else "word", is_spaced)
        elif kind == "number":
            yield Token(re.sub(r"[^-\d.e]|(?<=\d\d)\.(?=000(\.|$))", "", own), kind, is_spaced)
        elif kind == "word":
            yield Token(own, "name" if len(own.rstrip("'")) == 1 else kind, is_spaced)
        elif kind not in ("space", "silent"):
            bare = re.sub(r"\\(?=[#_%&])|^['\"](?=.['\"]$)|(?<=^['\"].)['\"]$", "", own)
            yield Token(bare, "literal", is_spaced)
        is_spaced = kind == "space" or is_spaced and (kind == "silent" or own in UNSPOKEN)


def argument(rest: deque[Token]) -> Tokens:
    """Remove and return the argument of a LaTeX command, a subscript or a superscript. The argument
    is a group in braces, or else a single token or letter."""
    if not rest or rest[0] == "\n":
        return []
    first = rest.popleft()
    if first.kind == "word" and len(first) == 2 and rest and rest[0] == "_":  # s_is_j
        rest.appendleft(Token(first[1], "name"))
        return [Token(first[0], "name")]
    return grouped(rest, "}") if first == "{" else [first]


def grouped(rest: deque[Token], end: str = "") -> Tokens:
    """Consume tokens up to `end`. Each subscript is joined to its name, and LaTeX's braces are
    dropped, or become brackets where a formula needs them."""
    found: Tokens = []
    while rest and (not end or rest[0] != "\n") and (token := rest.popleft()) != end:
        last = found[-1] if found else Token("")
        if token == "_" or token == "[" and last.kind == "name" and not token.is_spaced:
            place = "".join(argument(rest) if token == "_" else grouped(rest, "]"))
            if last.kind in ("name", "word"):
                name = f"{last[:-1]},{place}]" if last[-1] == "]" else f"{last}[{place}]"
                found[-1] = Token(name, "name", last.is_spaced)
        elif token.isdigit() and not (token.is_spaced or end) and last.isalpha() and len(last) == 1:
            found[-1] = Token(f"{last}[{token}]", "name", last.is_spaced)
        elif token in (r"\frac", r"\dfrac", r"\tfrac"):
            found += [Token("(", is_spaced=token.is_spaced), *scanned("("), *argument(rest)]
            found += [*scanned(")/("), *argument(rest), *scanned("))")]
        elif token == "^" and last == "∑":
            argument(rest)
        elif token == "{" and last == "in":  # a set, as a browser copies it
            found += [Token("⦃"), *grouped(rest, "}"), Token("⦄")]
        elif token == "{":
            inner = grouped(rest, "}")
            is_bracketed = last in ("min", "max") or last == "^" and len(inner) > 1
            inner[:1] = [Token(each.strip("`"), each.kind, token.is_spaced) for each in inner[:1]]
            found += [Token("("), *inner, Token(")")] if is_bracketed else inner
        else:
            found.append(token)
    return found


def tokens_of(text: str) -> Tokens:
    return grouped(deque(scanned(unicodedata.normalize("NFC", html.unescape(text)))))


def closed(line: Tokens) -> Tokens:
    """Close each bracket that the line leaves open, at the next dash or full stop."""
    found, missing, depth = list[Token](), line.count(Token("(")) - line.count(Token(")")), 0
    for token in line:
        if token in ("—", ".") and depth > 0 and missing > 0:
            found.append(Token(")"))
            depth, missing = depth - 1, missing - 1
        depth += (token == "(") - (token == ")")
        found.append(token)
    return found


def sentences_in(tokens: Tokens) -> list[Tokens]:
    sentences: list[Tokens] = [[]]
    depth = 0
    for at, token in enumerate(tokens):
        if token != "\n":
            sentences[-1].append(token)
        depth += (token == "(") - (token == ")")
        before, following = tokens[at - 1], "".join(tokens[at + 1 : at + 2])
        is_new = following[:1].isupper() or following[:1].isalpha() and len(before + following) > 2
        is_new &= before not in ("e", "g", "Mr", "Mrs", "Dr", "St")
        if token == "\n" or token in (".", "?", "!") and depth <= 0 and is_new:
            sentences.append([])
            depth = 0
    return [each for each in sentences if any(token.kind != "sign" for token in each)]
