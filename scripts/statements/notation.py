"""One plain notation for LaTeX, Unicode and pasted text: 1<=A[i]<=2*10^5, with `literals`."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import Union

BRACED = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ"
LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙ"


def without_spaces(found: re.Match[str]) -> str:
    return found[0].replace(" ", "")


# In this order.
REWRITES: list[tuple[str, Union[str, Callable[[re.Match[str]], str]]]] = [
    (r"<s>.*?</s>|</?(?:span|b|i|em|strong|font|var|u)\b[^<>]*>|!\[\w*\]\(.*?\)|\*\*|\u200b", ""),
    (r"<br ?/?>", "\n"),
    (r"\\_", "_"),
    (r"(?<=\d)(?:\\[, ;]| \\ |\{,\}|\u2009)(?=\d{3}\b)", ""),
    (r"\\(?:[lcv]?dots[cb]?|ddots)|[…⋯⋮]|\.{3,}", "..."),
    (r"\\[hv]space\{.*?\}|\\(?:left|right|[bB]igg?[lr]?|displaystyle|limits|rm|it)(?![a-z])", ""),
    (r"\\[,;:! ]|\\q?quad|~|\\\\", " "),
    (r"\\(?:texttt|mathtt)" + BRACED, r"`\1`"),
    (r"\\(?:text\w*|math\w+|operatorname)\s*" + BRACED, r"\1"),
    (rf"\\[dt]?frac\s*(?:{BRACED}|(\w))\s*(?:{BRACED}|(\w))", r"((\1\2)/(\3\4))"),
    (r"\\le(?:qq?|qslant)?(?![a-z]{2})|[≤≦⩽]", "<="),
    (r"\\ge(?:qq?|qslant)?(?![a-z]{2})|[≥≧⩾]", ">="),
    (r"\\neq?|\\not ?=|≠|\u0338=|=\u0338|\ue020=", "!="),
    (r"\\lt", "<"),
    (r"\\gt", ">"),
    (r"\\times|\\cdot|[×⋅·∙]", "*"),
    (r"\\(?:Rightarrow|implies|Longrightarrow)|[⇒⟹]", " implies "),
    (r"\\[lr]?vert|\\mid|∣", "|"),
    (r"\\in(?![a-z])|∈", " in "),
    (r"\\bmod|\\%", "%"),
    (r"\\lbrace|\\\{", "⦃"),
    (r"\\rbrace|\\\}", "⦄"),
    (r"[−–]", "-"),
    (r"[“”«»]", '"'),
    (r"∑", r"\\sum"),
    (r"\\(min|max|sum)", r" \1"),
    (r"\$|\\[()]", ""),
    (r" *\^ *" + BRACED, r"^(\1)"),
    (r"\^\((\w+)\)", r"^\1"),
    (r"sum *_ *(?:\{[^{}]*\}|\w)(?:\^(?:\(.*?\)|\w))?", "sum "),
    (r"(?<!_)(?<!_ )\{ *([A-Za-z]+) *\}", r"\1"),
    *[(rf" *_ *(?:{BRACED}|(\d+|[A-Za-z]))", r"[\1\2]")] * 2,
    (r"\]\[", ","),
    (r"[⦃]", "{"),
    (r"[⦄]", "}"),
    (r"[ \t]+", " "),
    (r" ?(<=|>=|!=|[<>=*^/%]) ?", r"\1"),
    (r"(?<=[\w)\]|]) ?([-+]) (?=[\w(|.])", r"\1"),
    (r"(?<=[(\[{]) | (?=[)\]},])", ""),
    (r"\| ?([\w'\[\],]+) ?\|", r"|\1|"),
    (r"(?<![\d,\[])\d{1,3}(?:[, ]000)+\b", lambda found: without_spaces(found).replace(",", "")),
    (r"\[(?:[^\[\]\n]|\[\w+\])*\]", without_spaces),
    (r"\b(?:min|max) ?[({](?:(?![a-z]{3} ).)*[)}]", without_spaces),
]


def rejoin_pasted(text: str) -> str:
    """A browser's copy breaks the line round a subscript or a superscript, and after a formula."""
    text = re.sub(r" *\n([^\n]{1,12}?) *\n\u200b *\n ?", r"_{\1}", text)
    text = re.sub(r"(?:(?<=10)|(?<=\b2)) +\n([−-]?\w{1,3}) *\n(?: |$)", r"^{\1}", text)
    text = re.sub(r"\n\ue020?\n?=", "≠", text) if "\ue020" in text else text
    return re.sub(r"(?<=[^\s.:]) *\n(?=[),]|\.(?: |$)| [(—a-z]|-th)", "", text, flags=re.M)


def plain(text: str) -> str:
    text = re.sub(r"(?m)^```.*|^ *(?:> ?|[-*•] )+| +$", "", text)
    literals: list[str] = re.findall(r"`[^`\n]+`", text)
    text = html.unescape(re.sub(r"`[^`\n]+`", "\0", text))
    text = re.sub(f"[{RAISED}]+", r"^{\g<0>}", re.sub(f"[{LOWERED}]+", r"_{\g<0>}", text))
    text = unicodedata.normalize("NFKC", text)
    for old, new in REWRITES:
        text = re.sub(old, new, text)
    return re.sub("\0", lambda _: html.unescape(literals.pop(0)) if literals else "", text)


def with_lost_subscripts(text: str) -> str:
    """Ai, a1 and AN, in a text that has no subscript at all."""
    indexed = "".join(set(re.findall(r"(?<![A-Za-z])([A-Za-z])[01i](?![a-z])", text)))
    if "[" in text or not indexed:
        return text
    place = r"(?:\d+|[A-Z](?:-\d)?|[ij])"
    text = re.sub(
        rf"(?<![A-Za-z`])([{indexed}])({place}(?:,(?:\d+|[A-Zj])\b|j)?)(?![a-z]|[A-Z]\b)",
        r"\1[\2]",
        text,
    )
    return re.sub(rf"(\.\.\.,? ?[{indexed}])(\d?[a-z](?:-\d)?)\b", r"\1[\2]", text)


def with_lost_superscripts(text: str) -> tuple[str, list[str]]:
    """105 for 10^5. Gives also what was taken so."""
    power = r"(?<![\d.^])10([2-9]|1[0-8])(?!\d)"
    taken = dict.fromkeys(f"10{digits} as 10^{digits}" for digits in re.findall(power, text))
    return re.sub(power, r"10^\1", text), list(taken)


def sentences_of(text: str) -> list[str]:
    found = re.split(r"\n|(?<=[^.][.?])(?<!i\.e\.)(?<!e\.g\.) +(?=[A-Z])", text)
    return [each.strip() for each in found if re.search(r"\w", each)]
