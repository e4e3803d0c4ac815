"""Which words are names, and which names have bounds."""

from .grammar import VOCABULARY, parse, phrases
from .tokens import IN_FORMULAS, Token, Tokens


def with_names(tokens: Tokens) -> Tokens:
    """A word that is no English is a name if it is in some formula. "A" may be an article."""
    neighbours = list(zip([Token(""), *tokens], tokens, [*tokens[1:], Token("")]))
    names = {
        token
        for before, token, after in neighbours
        if token.kind == "word" and token.isalpha()
        if token.word not in VOCABULARY or before == after == "<="
        if (IN_FORMULAS - {"-"}) & {before, after} or len(token) == 2
    }
    found = []
    for before, token, after in neighbours:
        is_article = token in ("a", "A") and after.kind == "word" and after not in names
        is_article &= before not in IN_FORMULAS - {"-"} and parse("after_name", [after]) is None
        kind = "name" if token in names else "word" if is_article else ""
        found.append(Token(token, kind, token.is_spaced) if kind else token)
    return found


def bounded_names(tokens: Tokens) -> Tokens:
    """Those in inequalities. One in bars may be a string's, so it comes as a "string" too."""
    names = []
    for own, events in phrases(lambda: "chain", tokens):
        for before, token in zip(["", *own], own if events and {"<", "<="} & {*own} else []):
            if token.kind == "name" and token not in ("i", "j"):
                names += [token, *[Token(token, "string")] * (before == "|")]
    return names
