"""Repairs formulas in a statement that was copied from a browser.

Copying breaks a formula into several lines, may give each formula twice, and flattens superscripts
and subscripts, so that 10^5 becomes 105 and a_i becomes ai."""

import re

from .tokens import IN_FORMULAS, Token, Tokens, scanned

# Words that show that a problem is about bits, so that 230 is likely to mean 2^30.
OF_BITS = {"xor", "bitwise", "bit", "bits", "⊕", r"\oplus"}
SHORT_LINE = re.compile(r"\n(?=\S+\n)")  # a second copy may have a line for each symbol
TWICE = re.compile(r"(?<![^\s(\"'])([^\n]{1,99})\1(?!\w)")


def is_doubled(text: str) -> bool:
    """Whether formulas appear twice. MathJax keeps a second copy of each for screen readers."""
    return any({*"≤⩽"} & {*each} for each in TWICE.findall(SHORT_LINE.sub("", text)))


def undoubled(text: str) -> str:
    return TWICE.sub(r"\1", SHORT_LINE.sub("", text))


def on_one_line(paragraph: re.Match[str]) -> str:
    return re.sub(r"(?<=[a-z]{2})\n|\n(?=[a-z]{2})", " ", paragraph[0]).replace("\n", "")


def rejoined(text: str) -> str:
    """Remove the line breaks that copying put in, and restore the subscripts, powers and signs that
    were split across lines."""
    text = re.sub(r" ?\n([^\n]{1,12})\n\u200b *\n ?", r"_{\1}", text)
    text = re.sub(r"(?:(?<=10)|(?<=\b2)) \n([−-]?\w{1,3}) ?\n(?: |$)", r"^{\1}", text)
    text = re.sub(r"\n?\ue020\n?=", "≠", text)
    if re.search(r"[a-z]{2} ?\n\w\w?\n", text):  # each part of a formula has its own line
        text = re.sub(r"[a-z]{2} [a-z]{2}(?:.|(?<![.:])\n(?=[^\n*-]|-\w))*", on_one_line, text)
    text = re.sub(r"(?<=[^\n]{50}[^\s.:;])\n(?=[a-z]{2})", " ", text)  # wrapped by an editor
    goes_on = r"[),;:]|\.(?: |$)| [A-Za-z]| +[(—–]| [−-] the |-[a-z]{2}|['’]s"
    return re.sub(rf"(?<=[^\s.:]) ?\n(?={goes_on})", "", text, flags=re.M)


def with_subscripts(tokens: Tokens, words: set[str]) -> Tokens:
    """Restore the subscripts in flattened names such as ai, xn, ai,j and an-1. `words` holds the
    known English words, whose final i or j is not split off as a subscript."""
    indexed = {token[0] for token in tokens if token[1:] in ("[0]", "[1]", "[3]")}
    neighbours = zip(tokens, tokens[1:], [*tokens[2:], Token("")])
    operands = {a for before, a, after in neighbours if {before, after} & {"<", "<="}}
    found: Tokens = []
    rest = [Token("")] * 3 + tokens[::-1]
    while token := rest.pop():
        ends_a_list = "..." in found[-2:] and token[0] in indexed
        is_operand = (
            token[0] in indexed and bool({*found[-1:], rest[-1]} & IN_FORMULAS) and token != "th"
        )
        base, place = token[0], token[2:-1] if token[1:2] == "[" else token[1:]
        if (
            token in operands
            and token not in words
            and re.fullmatch(r"[A-Za-z]+(i|(?<!i)j)", token)
        ):
            base, place = token[:-1], token[-1]
        is_index = place in ("i", "j", "ij") or len(place) == 1 and (ends_a_list or is_operand)
        if not (token.kind == "word" and is_index or token.kind == "name" and token[1:2] == "["):
            found.append(token)
            continue
        sign, after, last = rest[:-4:-1]
        is_letter = after.kind == "name" and len(after) == 1
        is_second = after == "i" or after.isdigit() and last == "," or ends_a_list and is_letter
        is_second &= not sign.is_spaced and not after.is_spaced
        if ends_a_list and sign.kind == "name" and not sign.is_spaced and place.isdigit():
            place += rest.pop()
        elif sign == "," and (is_second or (place, after) == ("i", "j")):
            place += rest.pop() + rest.pop()
        elif sign in ("+", "-") and after.kind != "word":
            if ends_a_list or after == "1" and {f"{base}[i]", token} & {*found[-2:], *rest[-4:-2]}:
                place += rest.pop() + rest.pop()
        found.append(Token(f"{base}[{place}]", "name", token.is_spaced))
    return found


def with_powers(tokens: Tokens, of_two: bool, notes: dict[str, None]) -> Tokens:
    """Restore flattened powers, and record each guess in `notes`.

    105 is read as 10^5. 230 is read as 2^30 if `of_two` is true, or if the number follows `<` or
    comes before a minus sign, as in 230 - 1."""
    found: Tokens = []
    pairs = list(zip(tokens, [*tokens[1:], Token("")]))
    suggested = {b for a, b in pairs if a == "<"} | {a for a, b in pairs if b == "-"}
    for token, following in pairs:
        if token[1:] in ("[2]", "[3]") and token[0] in tokens and f"{token[0]}[1]" not in tokens:
            is_rounded = found[-2:] in (["floor", "("], ["ceil", "("])
            text = ("/" if is_rounded else "^").join(token[0] + token[2])
            found += scanned(" " * token.is_spaced + text)
            doubt = "" if is_rounded else f", though it may be {text.replace('^', '/')}"
            notes[f"{token[0]}{token[2]} as {text}{doubt}"] = None
            continue
        power = re.fullmatch(r"(10)([2-9]|1[0-8]|[1-9]00+)|(2)([1-5]\d|6[0-4])", token)
        if power and (power[1] or of_two or token in suggested):
            text = "^".join(filter(None, power.groups()))
            found += scanned(" " * token.is_spaced + text)
            notes[f"{token} as {text}"] = None
            continue
        found.append(token)
        if power:
            notes[f"{token} as it stands, though it may be 2^{power[4]}"] = None
        elif token.kind == "number" and found[-2:-1] == [")"] and not token.is_spaced:
            found.insert(-1, Token("/"))
            notes[f"){token} as )/{token}"] = None
        elif token in ("2", "10") and following.kind == "name" and not following.is_spaced:
            found += [Token("^")] * of_two
            notes[f"{token}{following} as {token}{'*^'[of_two]}{following}"] = None
    return found
