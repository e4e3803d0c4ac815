"""Turns the actions that the grammar found in sentences into facts about the input's items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from .formulas import NUMBERS, Chain, Term, chain_of, in_general
from .layout import Item
from .tokens import Tokens

ORDINALS = "zeroth first second third fourth fifth".split()
ORDERS = {"i i+1": "rising", "i-1 i": "rising", "i+1 i": "falling", "i i-1": "falling"}


class Fact(NamedTuple):
    """One thing that the statement says about the input, such as 1 <= n or that a[i] are
    distinct."""

    kind: str  # a relation, or an action of the grammar
    terms: tuple[Term, ...] = ()
    words: tuple[str, ...] = ()
    queries: tuple[str, ...] = ()  # the types of query that the fact is limited to, if any
    place: int = -1  # copied from Rule.place
    is_overall: bool = False  # sums in the fact are taken over all the cases


@dataclass(eq=False)
class Rule:
    """A sentence, or a part of one, with the facts that were read from it. A rule that the draft
    does not fully state is listed for the user as not understood."""

    sentence: str
    # The grammar's actions, each with the tokens that were captured for it.
    steps: list[tuple[str, dict[str, Tokens]]] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    # The sentence's number in the input section. If two items share a name, the rule is about the
    # item with the same place.
    place: int = -1
    is_whole: bool = True  # the facts are all that the sentence says
    # A hint may not be a real rule, so it is listed only if `needs` is not met.
    is_hint: bool = False
    # Patterns that the description must contain, or else the sentence is listed.
    needs: list[str] = field(default_factory=list)


def without_dots(terms: list[Term]) -> list[Term]:
    """Replace a list such as A[1],...,A[N] with the single term A[i]."""
    if all(term.kind != "dots" for term in terms):
        return terms
    return list(dict.fromkeys(in_general(term) for term in terms if term.kind != "dots"))


def comparison(left: Term, relation: str, right: Term) -> Fact:
    if relation[0] == ">":
        left, relation, right = right, relation.replace(">", "<"), left
    if left.kind == right.kind == "name" and left.base == right.base:
        if relation[0] == "<" and (kind := ORDERS.get(f"{left.subscript} {right.subscript}")):
            return Fact(kind, (in_general(left),), (relation,))
        if relation == "!=" and (left.subscript, right.subscript) == ("i", "j"):
            return Fact("distinct", (left,))
        if relation == "=" and left.subscript == right.subscript[::-1] != right.subscript:
            return Fact("matrix", (left,), ("symmetric",))
    if relation == "=" and left.subscript in ("i,i", "ii") and right.value == 0:
        return Fact("matrix", (left,), ("diagonal 0",))
    # A description's division rounds down, and a statement's does not round.
    if relation == "<=" and left[:2] == ("/", ""):
        left = left.rounded_up()
    if relation == "<" and right[:2] == ("/", ""):
        right = right.rounded_up()
    return Fact(relation, (left, right))


def separate_chains(chain: Chain) -> Iterator[Chain]:
    """Split chains that commas have joined. In 1<=a,b<=n,1<=k<=9, the first comma lists two names
    and the second comma separates two chains."""
    own = Chain(chain.lists[:1], [])
    for at, (relation, terms) in enumerate(zip(chain.relations, chain.lists[1:]), 1):
        own.relations.append(relation)
        goes_on = len(own.relations) == 1 and own.lists[0][0].value is not None
        is_separated = len(terms) > 1 and (not goes_on or terms[-1].value is not None)
        if is_separated and at < len(chain.relations):
            cut = len(terms) - 1 if terms[-1].value is not None else 1
            yield Chain([*own.lists, terms[:cut]], own.relations)
            own = Chain([terms[cut:]], [])
        else:
            own.lists.append(terms)
    yield own


def facts_of_chain(chain: Chain) -> Iterator[Fact]:
    lists, relations = [without_dots(terms) for terms in chain.lists], list(chain.relations)
    if [] in lists[1:-1]:  # as in 1<=A[1]<A[2]<...<A[N]<=M
        dots = lists.index([], 1)
        own, relation = [in_general(term) for term in lists[dots - 1][:1]], relations[dots]
        run = [at for at, terms in enumerate(lists) if [*map(in_general, terms[:1])] == own]
        kind = {"<": "rising", ">": "falling"}.get(relation[0], "?")
        yield Fact(kind, tuple(own), (relation.replace(">", "<"),))
        lists[run[0] : run[-1] + 1] = [own]
        del relations[run[0] : run[-1]]
    if relations[1:-1] == ["!="]:  # as in 1<=u!=v<=n
        yield from (Fact("!=", pair) for pair in product(*lists[1:3]))
        lists[1:3], relations = [lists[1] + lists[2]], relations[::2]
    if set(relations) == {"="}:
        lists, relations = [[term for terms in lists[:-1] for term in terms], lists[-1]], ["="]
    for lefts, relation, rights in zip(lists, relations, lists[1:]):
        yield from (comparison(left, relation, right) for left, right in product(lefts, rights))


class Reader:
    """Fills in each rule's facts from its steps. A step that cannot be read gives a fact of the
    kind "?". No description uses such a fact, so its sentence is listed as not understood."""

    def __init__(self, items: list[Item], rules: list[Rule]) -> None:
        self.items = items
        self.names = {item.name for item in items}
        # Names for the lengths of strings, which the input leaves out.
        named = [(item.length.text, item.title) for item in items if item.length]
        steps = [own for rule in rules for action, own in rule.steps if action == "length"]
        named += [("".join(own["A"]), own["X"][0]) for own in steps if own.get("X")]
        self.lengths = {a: b for a, b in named[::-1] if a.isalpha() and a not in self.names}
        self.is_of_size = False  # if true, limits apply to a length or an absolute value
        self.gathered: list[str] = []  # the characters, or the terms of a sum, collected so far

    def as_arrays(self, terms: list[Term]) -> list[Term]:
        """Replace S[1], S[2], S[3] with S[i], unless the format has them as separate items."""
        general = list(dict.fromkeys(map(in_general, terms)))
        is_tagged = any(a.tag and a.name == term.base for a in self.items for term in terms)
        return general if len(general) < len(terms) and not is_tagged else terms

    def subjects(self, tokens: Tokens) -> list[Term]:
        names = [token for token in tokens if token.kind == "name" or token == "..."]
        terms = [Term("dots" if name == "..." else "name", name) for name in names]
        return self.as_arrays(without_dots(terms))

    def formula(self, text: str) -> Iterator[Fact]:
        for length, string in self.lengths.items():
            text = re.sub(rf"(?<![A-Za-z\[]){length}\b", f"abs({string})", text)
        whole = chain_of(text, self.names)
        if not whole.lists:
            yield Fact("?")
        for lists, relations in separate_chains(whole):
            inner = {term.text for terms in lists[1:-1] for term in terms}
            if not inner or not inner <= {"i", "j", "k"} - self.names:
                yield from facts_of_chain(Chain([*map(self.as_arrays, lists)], relations))

    def facts(self, action: str, captured: dict[str, Tokens]) -> Iterator[Fact]:
        kind, _, rest = action.partition(" ")
        said = {key: " ".join(str(NUMBERS.get(a, a)) for a in own) for key, own in captured.items()}
        terms = self.subjects(captured.get("X", []))

        def filled(form: str, **more: str) -> str:
            return re.sub("[A-Z]", lambda letter: f"({(said | more).get(letter[0])})", form)

        if kind == "char":
            self.gathered.append(
                re.sub("[LM]", lambda a: said[a[0]].replace(" ", "").strip("`"), rest)
            )
        elif kind == "add":
            self.gathered += [filled(rest, X=a.text) for a in terms] if "|" in rest else [said["X"]]
        elif kind == "sums":
            for each in self.gathered or ["?"]:
                yield from self.formula(f"∑({each}){rest}{filled('B')}")
        elif kind in ("size", "value"):
            self.is_of_size = kind == "size"
        elif kind == "formula":
            yield from self.formula(said["F"])
        elif kind == "graph":
            yield Fact(kind, (), (said["W"].lower() if rest == "W" else rest,))
        elif kind == "holds":
            for name in [term.text for term in terms] or ["?"] if "X" in rest else [""]:
                yield from self.formula(filled(rest, X=f"|{name}|" if self.is_of_size else name))
        elif terms:
            yield from self.of_subjects(action, terms, said)
        else:
            yield Fact("?")
        if kind in ("chars", "one", "once", "sums", "likely"):
            self.gathered = []

    def of_subjects(self, action: str, terms: list[Term], said: dict[str, str]) -> Iterator[Fact]:
        kind, _, rest = action.partition(" ")
        if action == "length":
            for term in [each for each in terms if self.lengths.get(said["A"]) != each.text]:
                yield from self.formula(f"|{term.text}|={said['A']}")
        elif action == "same length" and terms[1:]:
            for term in terms[1:]:
                yield from self.formula(f"|{term.text}|=|{terms[0].text}|")
        elif action == "permutation":
            for item in [a for a in self.items if a.name in {term.base for term in terms}]:
                name = Term("name", f"{item.name}[i]")
                ends = [(Term("number", "1"), name), (name, item.count)] if item.count else []
                yield Fact("distinct", (name,)) if ends else Fact("?")
                yield from (Fact("<=", pair) for pair in ends)
        elif action == "different" and len(terms) > 1 and "(" not in said["X"]:
            yield from (Fact("!=", pair) for pair in combinations(terms, 2))
        elif action in ("distinct", "different", "distinct pairs"):
            yield Fact("distinct", (*terms, *[Term("name", said.get("Y", ""))] * bool(rest)))
        elif kind in ("rising", "falling"):
            yield from (Fact(kind, (in_general(term),), (rest,)) for term in terms)
        else:
            if action == "chars" and len(self.gathered) == 1 and "-" not in self.gathered[0]:
                self.gathered = list(self.gathered[0].strip('"'))  # as in "of the letters ACGT"
            words = (said["N"],) if action == "decimals" else tuple(dict.fromkeys(self.gathered))
            yield from (Fact(action.removeprefix("each "), (term,), words) for term in terms)

    def read(self, rule: Rule) -> None:
        queries: tuple[str, ...] = ()
        rule.facts, self.gathered = [], []
        for action, captured in rule.steps:
            if action == "queries":
                words = [str(ORDINALS.index(a)) if a in ORDINALS else a for a in captured["Q"]]
                queries = tuple(filter(str.isdigit, words))
            elif action.startswith("needs") or action == "doubt":
                rule.needs.append(action.removeprefix("needs "))
            elif action != "overall":
                rule.facts += self.facts(action, captured)
        is_overall = any(action == "overall" for action, _ in rule.steps)
        rule.facts = [
            fact._replace(queries=queries, place=rule.place, is_overall=is_overall)
            for fact in rule.facts
        ]
