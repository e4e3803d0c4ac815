"""The ways in which a cost can grow with one number, and which of them some counts follow."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Optional

import numpy as np

from .estimates import Samples

LOG_LOG = 0.5  # in place of a number of logarithms: it ranks between none and one
FACTORIAL = math.inf  # in place of a base


class Shape(NamedTuple):
    """base^n n^power log(n)^logs. The fields are in the order in which they decide steepness."""

    base: float = 1
    power: float = 0
    logs: float = 0

    def name(self, n: str) -> str:
        whole, has_root = int(self.power), self.power % 1 > 0
        parts = [{0: "", 1: n}.get(whole, f"{n}^{whole}"), f"sqrt {n}" * has_root]
        parts.append({0: "", LOG_LOG: f"log log {n}", 1: f"log {n}", 2: f"log^2 {n}"}[self.logs])
        parts.append({1: "", FACTORIAL: f"{n}!"}.get(self.base, f"{self.base:g}^{n}"))
        return " ".join(filter(None, parts))

    def at(self, n: Samples) -> Samples:
        log = np.log2(np.maximum(n, 2))
        value = n**self.power * (np.log2(log + 1) if self.logs == LOG_LOG else log**self.logs)
        if self.base == FACTORIAL:
            return np.array(value * np.exp([math.lgamma(min(each, 150) + 1) for each in n]))
        return np.array(value * self.base ** np.minimum(n, 300))

    @property
    def lower(self) -> list["Shape"]:
        """The terms that come with it in an exact count, as n does in n (n - 1) / 2."""
        if self.logs:
            return [self._replace(logs=logs) for logs in range(math.ceil(self.logs))][::-1]
        if self.base > 1:
            has_lower = self.power > 0 or self.base == FACTORIAL
            return [self._replace(power=self.power - 1)] * has_lower + [LINEAR]
        below = math.ceil(self.power) - 1
        return [Shape(power=power) for power in range(below, max(below - 2, 0), -1)]


CONSTANT, LOG, LINEAR = Shape(), Shape(logs=1), Shape(power=1)

# The commonest first: a later one has to fit clearly better to be chosen.
POLYNOMIAL = [
    Shape(1, power, logs)
    for power, logs in [(1, 0), (2, 0), (3, 0), (1, 1), (0, 1), (0.5, 0), (1.5, 0), (4, 0), (2, 1)]
    + [(1, 2), (1, LOG_LOG), (0, 2), (2.5, 0), (3, 1), (5, 0)]
]
EXPONENTIAL = [
    Shape(base, power)
    for base, power in [(2, 0), (2, 1), (3, 0), (2, 2), (FACTORIAL, 0), (FACTORIAL, 1), (4, 0)]
]
LARGEST_EXPONENT = 100

# Misfits are in units of the error: a hundredth of a count, and what chance does to a small one.
RELATIVE_ERROR = 0.01
STRAIGHT, EXACT, GOOD, POOR = 0.03, 0.3, 1.5, 6.0
CLEARLY_BETTER = 2.5

# A count that grows by less than this over the upper half of a sweep has stopped growing.
LEAST_GROWTH = 1.15
# At the largest input, a leading term is about the whole of the count.
LEADING_SHARES = 0.4, 3.0
FEWEST_POINTS = 6


def fit_columns(columns: Sequence[Samples], counts: Samples) -> tuple[Samples, float]:
    """What each column contributes to the last count, and the misfit. A constant is added."""
    errors = np.hypot(RELATIVE_ERROR * counts, np.sqrt(counts + 1))
    design = np.array([*columns, np.ones_like(counts)]).T / errors[:, None]
    design /= np.maximum(np.abs(design).max(axis=0), 1e-300)
    weights, _, rank, _ = np.linalg.lstsq(design, counts / errors, rcond=1e-12)
    squares = np.sum((design @ weights - counts / errors) ** 2)
    return design[-1] * weights * errors[-1], math.sqrt(squares / max(len(counts) - rank, 0.01))


def misfit_of(shape: Shape, n: Samples, counts: Samples, more: Sequence[Shape]) -> float:
    # A board of n squares has a border of sqrt n.
    border = [Shape(power=shape.power - 0.5)] * bool(not shape.logs and np.all(np.sqrt(n) % 1 == 0))
    lower = [
        each for each in dict.fromkeys([*border, *shape.lower, *more]) if CONSTANT < each < shape
    ]
    terms = [shape, *lower[: len(n) - 4]]
    parts, misfit = fit_columns([each.at(n) for each in terms], counts)
    # What is left beside the start-up, and beside what the other numbers bring.
    growing = counts - max(parts[-1], 0) * (shape[:2] > (1, 0))
    for each, part in zip(terms[1:], parts[1:]):
        growing = growing - (max(part, 0) * each.at(n) / each.at(n)[-1] if each in more else 0)
    leads = LEADING_SHARES[0] * growing[-1] < parts[0] < LEADING_SHARES[1] * growing[-1]
    # With enough lower terms, of either sign, any shape could be bent to a count that lacks it.
    early, late = (growing / shape._replace(logs=0).at(n))[[len(n) // 2 - 1, -1]]
    shows = late > 1.05 * early if shape.logs else 0.4 * early < late < 1.7 * early
    # log(n / c) with a large c looks like a part of log^2 n, so it gets no benefit of the doubt.
    is_stretched = (
        leads
        and shape.logs == 1
        and shape.power > 0
        and -parts[1] / parts[0] * math.log2(n[-1]) > 5
    )
    return misfit * (CLEARLY_BETTER if is_stretched else 1) if leads and shows else math.inf


def simplest_of(misfits: Sequence[float], good_enough: float = EXACT) -> int:
    """The index of the first misfit that is good enough, or that no other misfit clearly beats."""
    enough = max(good_enough, CLEARLY_BETTER * min(misfits))
    return next(index for index, misfit in enumerate(misfits) if misfit <= enough)


def best_shape(n: Samples, counts: Samples, more: Sequence[Shape]) -> tuple[Optional[Shape], float]:
    may_be_exponential = int(n[-1] <= LARGEST_EXPONENT)
    shapes = POLYNOMIAL + EXPONENTIAL * may_be_exponential
    misfits = [misfit_of(shape, n, counts, more) for shape in shapes]
    # log log n grows so slowly that a little luck in the counts could pass for it.
    misfits = [math.inf if s.logs == LOG_LOG and m > EXACT else m for s, m in zip(shapes, misfits)]
    growth = math.log(counts[-1] / max(counts[-3], 1))
    base, power = math.exp(growth / (n[-1] - n[-3])), growth / math.log(n[-1] / n[-3])
    other_bases = [Shape(round(base + step / 100, 2)) for step in range(-4, 5)]
    # These get no name. They are there so that n^1.58 is not taken for its neighbour, n sqrt n.
    other_powers = [Shape(1, power + step / 40) for step in range(-6, 7)]
    for others in [other_bases] * (may_be_exponential and base > 1.2) + [other_powers]:
        if min(misfits) > EXACT:
            misfit, other = min((misfit_of(each, n, counts, more), each) for each in others)
            shapes.append(other)
            misfits.append(1.2 * misfit)  # it has had one more thing to choose
    chosen = simplest_of(misfits)
    is_named = shapes[chosen] in POLYNOMIAL or shapes[chosen].base > 1
    return shapes[chosen] if is_named else None, misfits[chosen]


def shape_of(n: Samples, counts: Samples, more: Sequence[Shape], worst: float) -> Optional[Shape]:
    """The shape with which the counts grow in n, or None if no shape has a misfit below `worst`.
    `more` lists the lower terms that the input's other numbers may add."""
    if counts[-1] < LEAST_GROWTH * counts[len(counts) // 2 - 1] or counts[-1] < 10:
        return CONSTANT
    if np.sum(counts > 2) < FEWEST_POINTS - 1:  # code that only the largest inputs reach
        return None
    # The smallest inputs may be too small to show the shape. Where they bend a straight line, a
    # logarithm must not be brought in to fit them.
    last = slice(-FEWEST_POINTS, None)
    if misfit_of(LINEAR, n[last], counts[last], []) < STRAIGHT:
        return LINEAR
    tries = []
    for first in range(max(len(n) - FEWEST_POINTS, 0) + 1):
        tries.append(best_shape(n[first:], counts[first:], more))
        if tries[-1][0] and tries[-1][1] < GOOD:
            return tries[-1][0]
    shape, misfit = tries[simplest_of([misfit for _, misfit in tries])]
    return shape if misfit < worst else None
