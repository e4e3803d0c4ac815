"""Which law of growth some measurements follow, and which others they might. docs/growth.md has
the method."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Optional

import numpy as np

from .estimates import Samples

Counts = Mapping[str, Samples]

# How far a measurement may be from its law: a part of the whole, and a part of the work beyond the
# start-up. The second grows with each halving of the size, since lower terms are left out.
NOISE, ROUGHNESS, ROUGHNESS_PER_HALVING = 0.1, 0.04, 0.035

# A term is named if it is somewhere this much of the work, and costs a law so much of its score.
# Of two that fit alike, the one without a logarithm comes first.
NAMED_SHARE, TERM_PENALTY, LOG_PENALTY = 0.3, 3.0, 1.5

# Caches and longer numbers can make any program a little steeper at the end. So a higher power that
# is nowhere this much of the work costs this much more for each degree above the first.
PLAIN_SHARE, POWER_PENALTY = 0.7, 12.0

# A law is still possible if its score, a chi-square, is within this of the best.
DOUBT = 7.0

# Less work than this, beside the start-up, is lost in its noise.
LEAST_WORK = 0.4


class Factor(NamedTuple):
    """Of one count n: n^power * log(n)^logs, or 2^n."""

    name: str
    power: float
    logs: int = 0

    def __str__(self) -> str:
        n = self.name
        powers = {0: "", 0.5: f"sqrt {n}", 1: n, 1.5: f"{n} sqrt {n}", EXPONENTIAL: f"2^{n}"}
        return f"{powers.get(self.power, f'{n}^{self.power:g}')}{f' log {n}' * self.logs}".strip()

    def at(self, counts: Counts) -> Samples:
        n = np.maximum(counts[self.name], 1)
        if self.power == EXPONENTIAL:
            return np.array(2.0 ** np.minimum(n, 500))
        return np.array(n**self.power * np.log2(n + 1) ** self.logs)


EXPONENTIAL, LARGEST_EXPONENT = 99.0, 64
SHAPES = [(0, 1), (0.5, 0), (1, 0), (1, 1), (1.5, 0), (2, 0), (2, 1), (3, 0), (EXPONENTIAL, 0)]
SHAPES_IN_A_PRODUCT = [(0, 1), (0.5, 0), (1, 0), (2, 0), (EXPONENTIAL, 0)]

Term = tuple[Factor, ...]  # a product; () is the start-up


def value_of(term: Term, counts: Counts) -> Samples:
    ones = np.ones(len(next(iter(counts.values()))))
    return np.array(np.prod([ones, *(factor.at(counts) for factor in term)], axis=0))


def outgrows(term: Term, other: Term) -> bool:
    own = {factor.name: factor[1:] for factor in term}
    return term != other and all(own.get(each.name, (0, 0)) >= each[1:] for each in other)


def is_linear(term: Term) -> bool:
    return len(term) == 1 and term[0][1:] == (1, 0)


@dataclass(frozen=True)
class Law:
    weights: dict[Term, float]
    named: tuple[Term, ...]
    score: float

    def __str__(self) -> str:
        return " + ".join(" ".join(map(str, term)) for term in self.named) or "1"

    def at(self, counts: Counts) -> Samples:
        return np.array(sum(weight * value_of(t, counts) for t, weight in self.weights.items()))

    def has_fewer_logs_than(self, other: "Law") -> bool:
        """And is otherwise the same. Caches can slow a program as a logarithm does."""

        def powers(law: Law) -> list[list[tuple[str, float]]]:
            return sorted([each[:2] for each in term if each.power] for term in law.named)

        def logs(law: Law) -> int:
            return sum(each.logs for term in law.named for each in term)

        return powers(self) == powers(other) and logs(self) < logs(other)


def terms_of(counts: Counts) -> list[Term]:
    def factors(name: str, shapes: Sequence[tuple[float, int]]) -> Iterator[Factor]:
        is_small = counts[name].max() <= LARGEST_EXPONENT
        return (Factor(name, *shape) for shape in shapes if is_small or shape[0] != EXPONENTIAL)

    terms: list[Term] = [(factor,) for name in counts for factor in factors(name, SHAPES)]
    for first, second in itertools.permutations(counts, 2):
        for factor in factors(second, SHAPES_IN_A_PRODUCT):
            pair = Factor(first, 1), factor
            is_repeat = factor.power == 1 and (factor, pair[0]) in terms
            terms += [] if is_repeat else [pair[::-1] if factor.power == 2 else pair]
    return terms


def sums_of(counts: Counts) -> Iterator[tuple[Term, ...]]:
    """The start-up, what reading the input takes, and one further term; with two counts, two."""
    terms = terms_of(counts)
    linear = [term for term in terms if is_linear(term)]
    further = [term for term in terms if not is_linear(term)]
    for main in (
        c for k in range(min(len(counts), 2) + 1) for c in itertools.combinations(further, k)
    ):
        if len(main) < 2 or not (outgrows(*main) or outgrows(*main[::-1])):
            for k in range(len(linear) + 2):
                for lower in itertools.combinations([(), *linear], k):
                    yield from [main + lower] * bool(main + lower)


def name_terms(shares: Mapping[Term, float]) -> tuple[Term, ...]:
    large = [term for term, share in shares.items() if share >= NAMED_SHARE]
    named = [term for term in large if not any(outgrows(other, term) for other in large)]
    return tuple(sorted(named, key=lambda term: (len(term), term)))


def penalty(term: Term, share: float) -> float:
    degree = min(sum(factor.power for factor in term), 3)
    logs = sum(factor.logs for factor in term if factor.power)
    return (
        TERM_PENALTY
        + LOG_PENALTY * logs
        + POWER_PENALTY * max(degree - 1, 0) * (share < PLAIN_SHARE)
    )


def fit_all(counts: Counts, values: Samples, errors: Samples, is_telling: Samples) -> list[Law]:
    """For each name, the best sum with positive weights, by least squares. The best comes first."""
    columns = {term: value_of(term, counts) / errors for term in [(), *terms_of(counts)]}
    norms = {term: float(np.linalg.norm(column)) for term, column in columns.items()}
    target, best = values / errors, dict[tuple[Term, ...], Law]()
    for size, group in itertools.groupby(sorted(sums_of(counts), key=len), key=len):
        sums = list(group)
        design = np.array([[columns[term] / norms[term] for term in terms] for terms in sums])
        normal = design @ design.transpose(0, 2, 1) + 1e-12 * np.eye(size)
        weights = np.linalg.solve(normal, (design @ target)[..., None])
        fitted = (design * weights).sum(axis=1)
        # On a log scale, so that being far too low costs as much as being far too high.
        misfits = np.sum((np.log(np.maximum(fitted, 1e-9) / target) * target) ** 2, axis=1)
        work = (
            design
            * weights
            * np.array([[bool(term) for term in terms] for terms in sums])[..., None]
        )
        most = (work * is_telling / np.maximum(work.sum(axis=1, keepdims=True), 1e-9)).max(axis=2)
        for index in np.flatnonzero((weights > 0).all(axis=(1, 2))):
            terms = sums[index]
            shares = {term: share for term, share in zip(terms, most[index].tolist()) if term}
            named, further = name_terms(shares), [term for term in shares if not is_linear(term)]
            score = float(misfits[index]) + sum(penalty(term, shares[term]) for term in further)
            if set(further) <= set(named) and (named not in best or score < best[named].score):
                own = {term: float(w) / norms[term] for term, w in zip(terms, weights[index, :, 0])}
                best[named] = Law(own, named, score)
    return sorted(best.values(), key=lambda law: law.score)


def independent(counts: Counts) -> dict[str, Samples]:
    """Those that vary, and not only along with an earlier one."""
    kept: dict[str, Samples] = {}
    for name, values in counts.items():
        logs = np.log(np.maximum([np.e + 0 * values, *kept.values(), values], 1)).T
        left = (
            logs[:, -1] - logs[:, :-1] @ np.linalg.lstsq(logs[:, :-1], logs[:, -1], rcond=None)[0]
        )
        if np.ptp(left) > np.log(4 if kept else 1.5):
            kept[name] = values
    return kept


@dataclass(frozen=True)
class Fit:
    laws: list[Law]  # that are possible, the likeliest first
    along: list[str]  # counts that grew with the law's own, and so cannot be told from them
    is_rough: bool  # no law is near

    def __str__(self) -> str:
        names = " or ".join(map(str, self.laws[:2]))
        return "roughly " * (self.is_rough or len(self.laws) > 3) + names


def fit(counts: Counts, values: Samples, halvings: Samples, startup: float) -> Optional[Fit]:
    """`halvings` says how far each input is below the largest of its sweep. None if too few of the
    values stand out from the start-up."""
    own = independent(counts)
    work = np.maximum(values - startup, 0)
    is_telling = work > LEAST_WORK * startup
    if not own or len(values) < 3 or is_telling.sum() < 2:
        return None
    errors = np.hypot(NOISE * values, (ROUGHNESS + ROUGHNESS_PER_HALVING * halvings) * work)
    laws = fit_all(own, values, errors, 1.0 * is_telling * (halvings <= 2))
    misfit = max(1, laws[0].score / len(values))
    near = [law for law in laws if law.score <= laws[0].score + DOUBT * misfit]
    plainer = [law for law in laws if law.has_fewer_logs_than(laws[0])]
    # A whole process also reads its input, which can take long enough to hide a logarithm.
    only_reads = startup > 0 and len(own) == 1 and all(map(is_linear, laws[0].named))
    hidden = [law for law in laws if only_reads and laws[0].has_fewer_logs_than(law)]
    possible = list({law.named: law for law in [laws[0], *plainer[:1], *near, *hidden]}.values())
    along = [name for name in counts if name not in own and np.ptp(counts[name]) > 0]
    return Fit(possible, along, misfit > 4)
