"""Decides which words of a statement are names of variables, and which names have bounds."""

from .grammar import VOCABULARY, parse, phrases
from .tokens import IN_FORMULAS, Token, Tokens


def with_names(tokens: Tokens) -> Tokens:
    """Mark the words that are names. An unknown word is a name if it stands in a formula or has two
    letters. "A" and "a" are marked as words where they are articles."""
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
        if token in names:
            found.append(Token(token, "name", token.is_spaced))
        elif is_article:
            found.append(Token(token, "word", token.is_spaced))
        else:
            found.append(token)
    return found


def bounded_names(tokens: Tokens) -> Tokens:
    """Return the names that occur in inequalities. A name between bars, as in |s|, may be the name
    of a string, so it is returned a second time with the kind "string"."""
    names = []
    for own, events in phrases(lambda: "chain", tokens):
        for before, token in zip(["", *own], own if events and {"<", "<="} & {*own} else []):
            if token.kind == "name" and token not in ("i", "j"):
                names += [token, *[Token(token, "string")] * (before == "|")]
    return names
