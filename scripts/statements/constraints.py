"""From sentences to facts about the items of a layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple, Optional

from . import phrases
from .formulas import Chain, Term, chain_of, in_general
from .layout import Item

LETTERS = {"lower|small": "a-z", "upper|capital": "A-Z"}


class Fact(NamedTuple):
    kind: str  # a relation, or one of the words in phrases.py
    terms: tuple[Term, ...] = ()
    words: tuple[str, ...] = ()
    queries: tuple[str, ...] = ()  # the only ones that it holds of, if any


@dataclass(eq=False)
class Rule:
    sentence: str
    facts: list[Fact] = field(default_factory=list)
    is_whole: bool = True  # the facts are all that the sentence says
    is_hint: bool = False  # it may be no rule at all, so it is listed only if:
    calls_for: list[str] = field(default_factory=list)  # the description lacks one of these words


def characters_in(text: str) -> tuple[str, ...]:
    """Literals, and ranges such as a-z."""
    found = []
    text = ", ".join(re.findall("`.`", text)) if re.search(r"\(`.`\)", text) else text
    text = re.sub(r" \([^()`]*\)|,? (?:and|or) ?(?=[`\d]|an? |digit)", ", ", text)
    for char in re.finditer(phrases.pattern("{char}"), text, re.I):
        own = re.sub(
            r"^(?:(?:an?|the|either|only|characters?|symbols?|letters|from|between|digits) )+",
            "",
            char[0],
        )
        literals = [
            re.sub(r"^([`\"'])(.+)\1'?s?$|^(\d)'?s$", r"\2\3", each)
            for each in re.findall(
                r"`[^`]+`|\"[^\"]+\"|'.'|-?\b\w\b|-?\d+|^\S$", re.sub(r"(?<=\w)-", " ", own)
            )
        ]
        if letters := [span for words, span in LETTERS.items() if re.search(words, own, re.I)]:
            found += letters
        elif own in ("digit", "digits"):
            found.append("0-9")
        elif re.fullmatch(phrases.pattern("{range}"), own) and len(literals) == 2:
            found.append("-".join(literals))
        else:
            found += literals[:1]
    return tuple(dict.fromkeys(found))


def without_dots(terms: list[Term]) -> list[Term]:
    """A[1],...,A[N] is A[i]."""
    has_dots = any(term.kind == "dots" for term in terms)
    return (
        list(dict.fromkeys(in_general(term) for term in terms if term.kind != "dots"))
        if has_dots
        else terms
    )


def comparison(left: Term, relation: str, right: Term) -> Fact:
    if relation[0] == ">":
        left, relation, right = right, relation.replace(">", "<"), left
    if left.kind == right.kind == "name" and left.base == right.base:
        order = {
            ("i", "i+1"): "rising",
            ("i-1", "i"): "rising",
            ("i+1", "i"): "falling",
            ("i", "i-1"): "falling",
        }
        if relation[0] == "<" and (kind := order.get((left.subscript, right.subscript))):
            return Fact(kind, (in_general(left),), (relation,))
        if relation == "!=" and (left.subscript, right.subscript) == ("i", "j"):
            return Fact("distinct", (left,))
    return Fact(relation, (left, right))


def facts_of_chain(chain: Chain) -> Iterator[Fact]:
    lists, relations = [without_dots(terms) for terms in chain.lists], list(chain.relations)
    if [] in lists[1:-1]:  # as in 1<=A[1]<A[2]<...<A[N]<=M
        dots = lists.index([], 1)
        own = in_general(lists[dots - 1][0])
        run = [place for place, terms in enumerate(lists) if terms and in_general(terms[0]) == own]
        relation = relations[dots]
        yield Fact(
            {"<": "rising", ">": "falling"}.get(relation[0], "?"),
            (own,),
            (relation.replace(">", "<"),),
        )
        lists[run[0] : run[-1] + 1] = [[own]]
        del relations[run[0] : run[-1]]
    if set(relations) == {"="}:
        lists, relations = [[term for terms in lists[:-1] for term in terms], lists[-1]], ["="]
    for lefts, relation, rights in zip(lists, relations, lists[1:]):
        yield from (comparison(left, relation, right) for left, right in product(lefts, rights))


class Reader:
    def __init__(self, items: list[Item], lengths: dict[str, str]) -> None:
        self.items = items
        self.lengths = lengths
        self.names = {item.name for item in items}

    def chain(self, text: str) -> Optional[Chain]:
        for length, string in self.lengths.items():
            text = re.sub(rf"(?<![A-Za-z\[]){length}\b", f"abs({string})", text)
        chain = chain_of(text, self.names)
        return chain and Chain([self.as_arrays(terms) for terms in chain.lists], chain.relations)

    def as_arrays(self, terms: list[Term]) -> list[Term]:
        """S[1], S[2], S[3] is S[i], unless each is an item by itself."""
        general = list(dict.fromkeys(map(in_general, terms)))
        is_tagged = any(
            item.tag and item.name == term.base for item in self.items for term in terms
        )
        return general if len(general) < len(terms) and not is_tagged else terms

    def subjects(self, text: str) -> list[Term]:
        """With no text, every string."""
        chain = chain_of(re.sub(r",? (?:and|or) ", ",", re.sub(r"[()]", "", text)), self.names)
        strings = [
            Term("name", item.title) for item in self.items if item.is_string or item.is_joined
        ]
        return self.as_arrays(without_dots(chain.lists[0])) if chain else [] if text else strings

    def formula(self, text: str) -> Optional[list[Fact]]:
        for cut in re.finditer(r",? and |, ?", text):
            left, right = text[: cut.start()], text[cut.end() :]
            enough = 1 if "and" in cut[0] or re.match(r"-?\d", right) else 2
            if len(re.findall(r"[<>!]=?|=", left)) >= enough:
                if (first := self.formula(left)) and (second := self.formula(right)):
                    return first + second
        chain = self.chain(text)
        return list(facts_of_chain(chain)) if chain and chain.relations else None

    def facts(self, template: str, groups: dict[str, str]) -> Iterator[Fact]:
        subjects = groups.get("X", "")
        for fact in filter(None, template.split(" & ")):
            kind, *rest = fact.split(": ")
            if not rest:
                each = [
                    term.text or f"|{term.parts[0].text}|"
                    for term in self.subjects(subjects)
                    if term.text or term.parts
                ]
                each = (
                    [item.title for item in self.items]
                    if "<=*<=" in fact
                    else each
                    if "{X}" in fact
                    else [""]
                )
                for name in each or ["?"]:
                    yield from self.formula(
                        fact.replace("<=*", "<={X}").format_map({**groups, "X": name})
                    ) or [Fact("?")]
                continue
            text = rest[-1].format_map(groups)
            if kind == "graph":
                yield Fact(
                    kind,
                    (),
                    tuple(
                        re.findall(
                            "tree|simple|connected|acyclic|distinct|(?:un)?directed", text.lower()
                        )
                    ),
                )
                continue
            named = rest[0].format_map({"X": "", **groups})
            terms = tuple(self.subjects(named))
            words = (
                ()
                if len(rest) == 1
                else (str(phrases.NUMBERS.get(text, text)),)
                if kind == "decimals"
                else characters_in(text)
            )
            if not terms:
                yield Fact("?")
            elif kind == "different" and len(terms) > 1 and "(" not in named:
                yield from (Fact("!=", pair) for pair in combinations(terms, 2))
            elif kind == "each distinct":
                yield from (Fact("distinct", (term,)) for term in terms)
            elif kind in ("rising", "falling"):
                yield from (Fact(kind, (in_general(term),), (text,)) for term in terms)
            elif kind in ("distinct", "different"):
                yield Fact("distinct", terms)
            else:
                yield from (Fact(kind, (term,), words) for term in terms)

    def read_plainly(self, rule: Rule, text: str) -> None:
        for form, template in phrases.SENTENCES:
            if (groups := groups_of(form, text, whole=True)) is not None:
                rule.facts += self.facts(template, {"X": "", **groups})
                return
        if facts := self.formula(text):
            rule.facts += facts
            return
        subject = re.match(phrases.pattern(phrases.SUBJECT), text, re.I)
        rest = text[subject.end() :] if subject else text
        for form, template in phrases.PREDICATES:
            if subject and (groups := groups_of(form, rest)) is not None:
                rule.facts += self.facts(template, {**groups, "X": subject["X"]})
                rest = rest.replace(
                    groups[""],
                    "strings"
                    if groups[""].startswith("string") and "string:" not in template
                    else " ",
                    1,
                )
        rule.is_whole = bool(subject) and not re.sub(phrases.FILLERS, "", rest)

    def rule(self, sentence: str) -> Rule:
        rule, text = Rule(sentence), sentence
        for noise in phrases.NOISE:
            text = re.sub(phrases.pattern(noise), "", text, flags=re.I).strip()
        queries = re.match(phrases.OF_QUERIES, text, re.I)
        self.read_plainly(rule, text[queries.end() :] if queries else text)
        if queries and any(item.query for item in self.items):
            kinds = [phrases.ORDINALS.get(word, word) for word in re.findall(r"\w+", queries[1])]
            rule.facts = [
                fact._replace(queries=tuple(filter(str.isdigit, kinds))) for fact in rule.facts
            ]
        return rule

    def rules_in_story(self, sentence: str, is_remark: bool = False) -> Iterator[Rule]:
        """A remark says what the values of a line mean."""
        if re.search(phrases.ABOUT_THE_ANSWER, sentence, re.I):
            return
        if re.search(phrases.PROMISE, sentence, re.I):
            yield self.rule(sentence)
        elif is_remark or re.search(phrases.INTRODUCTION, sentence, re.I):
            text = re.sub(phrases.TASK, "", sentence)
            rule = Rule(sentence.strip(), is_hint=True)
            rule.calls_for = [
                word for form, word in phrases.RESTRICTIONS.items() if re.search(form, text)
            ]
            for form, template in phrases.STORY:
                if (groups := groups_of(form, text)) is not None:
                    rule.facts += self.facts(template, {"X": "", **groups})
            if is_remark and len(literals := re.findall(r"`[^`]`", text)) > 1:
                rule.facts += self.facts("chars: {X}: {C}", {"X": "", "C": ", ".join(literals)})
            yield rule


def groups_of(form: str, text: str, whole: bool = False) -> Optional[dict[str, str]]:
    """Those that matched, and under "" the match. A name may stand in several alternatives."""
    numbers = iter(range(99))
    numbered = re.sub(
        r"\?P<([A-Z])>", lambda group: f"?P<{group[1]}{next(numbers)}>", phrases.pattern(form)
    )
    found = (re.fullmatch if whole else re.search)(numbered, text, re.I)
    if not found:
        return None
    return {"": found[0], **{name[0]: own for name, own in found.groupdict().items() if own}}
