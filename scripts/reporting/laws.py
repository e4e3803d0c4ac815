"""Laws of growth, as sums of products such as q log n + n."""

from collections.abc import Mapping

import numpy as np

from .estimates import Samples
from .shapes import CONSTANT, Shape

Term = tuple[tuple[str, Shape], ...]  # a product
Law = dict[Term, float]  # each with its steps on the largest input, the leading one first


def term_name(term: Term) -> str:
    ordered = sorted(term, key=lambda factor: (factor[1].base > 1, -factor[1].power))
    return " ".join(shape.name(symbol) for symbol, shape in ordered)


def law_name(law: Law) -> str:
    return " + ".join(map(term_name, law)) or "1"


def value_of(term: Term, counts: Mapping[str, Samples]) -> Samples:
    """A number that the counts lack is taken to stand still."""
    factors = [shape.at(counts[symbol]) for symbol, shape in term if symbol in counts]
    return np.array(np.prod([np.ones_like(next(iter(counts.values()))), *factors], axis=0))


def without_logs(term: Term) -> Term:
    plain = ((symbol, shape._replace(logs=0)) for symbol, shape in term)
    return tuple(factor for factor in plain if factor[1] != CONSTANT)


def outgrows(term: Term, other: Term) -> bool:
    return term != other and all(dict(term).get(symbol, CONSTANT) >= own for symbol, own in other)


def lower_terms(terms: tuple[Term, ...]) -> list[Term]:
    lowered = (
        {**dict(term), symbol: (shape.lower or [CONSTANT])[0]}
        for term in terms
        for symbol, shape in term
    )
    found = {tuple(factor for factor in each.items() if factor[1] != CONSTANT) for each in lowered}
    return sorted(found - {(), *terms})


def steepness(term: Term) -> Shape:
    shapes = [shape for _, shape in term]
    return Shape(
        max(each.base for each in shapes),
        sum(each.power for each in shapes),
        sum(each.logs for each in shapes),
    )
