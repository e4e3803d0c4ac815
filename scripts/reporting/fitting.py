"""The law that fits some counted steps best, if any does. docs/growth.md has the method.

Each block of instructions is fitted by itself, since a block's count is nearly always one pure term
where the total is a mixture."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Optional

import numpy as np

from .digits import without_digits
from .estimates import Samples
from .laws import Law, Term, lower_terms, outgrows, steepness, value_of, without_logs
from .model import Counted
from .shapes import CONSTANT, GOOD, LEADING_SHARES, LOG, POOR, Shape
from .shapes import fit_columns, shape_of, simplest_of

# Shares of the steps on the largest input. A block needs the first to be fitted by itself, and a
# term the second to be named, or to put the name in doubt. With the third it may fit less well.
FITTED_SHARE, NAMED_SHARE, MAIN_SHARE = 0.002, 0.01, 0.2
# The steps must grow by so much with the bound on some values for that bound to be in the law.
BOUND_MATTERS = 1.3
MOST_SYMBOLS = 3
# A block that runs less often than this beside the law's terms could be a small steeper term.
LEAST_BOUNDED_PART = 0.05
# A logarithm gains at least this much each time that its number doubles, at the sizes counted.
STEADY_GAIN = 1.04


def sums_of(shapes: dict[str, Shape]) -> Iterator[tuple[Term, ...]]:
    """Those in which each number grows as it did by itself, the simplest first."""
    choices = [
        [(symbol, each) for each in dict.fromkeys([CONSTANT, shape, LOG])]
        for symbol, shape in shapes.items()
    ]
    terms = [
        tuple(factor for factor in product if factor[1] != CONSTANT)
        for product in itertools.product(*choices)
    ]
    terms = [term for term in terms if set(term) & set(shapes.items())]
    sums = (each for count in (1, 2, 3) for each in itertools.combinations(terms, count))
    for each in sorted(sums, key=lambda each: sum(map(len, each))):
        is_reduced = not any(outgrows(*pair) for pair in itertools.permutations(each, 2))
        if is_reduced and set(shapes.items()) <= {factor for term in each for factor in term}:
            yield each


def terms_of(counted: Counted, counts: Samples, symbols: list[str], worst: float) -> Optional[Law]:
    """The terms of one block, with its count shared among them; None if it follows no law."""
    shapes = {}
    for symbol in symbols:
        at = counted.sweeps[symbol]
        shape = shape_of(counted.counts[symbol][at], counts[at], [LOG] * (len(symbols) > 1), worst)
        if shape is None:
            return None
        if shape != CONSTANT:
            shapes[symbol] = shape
    top = counts[counted.top] - counts.min()
    if len(shapes) < 2:
        return {tuple(shapes.items()): top}
    at = np.concatenate([*(counted.sweeps[symbol] for symbol in shapes), counted.together])
    values = {symbol: each[at] for symbol, each in counted.counts.items()}
    fits = []
    for terms in sums_of(shapes) if len(shapes) <= MOST_SYMBOLS else []:
        columns = [value_of(term, values) for term in [*terms, *lower_terms(terms)]]
        parts, misfit = fit_columns(columns, counts[at])
        # Terms that are far larger than the count are only there to be cancelled by lower ones.
        own = parts[: len(terms)] / counts[at][-1]
        if min(own) > 0.02 and sum(own) < LEADING_SHARES[1]:
            fits.append((misfit, dict(zip(terms, top * parts / sum(parts[: len(terms)])))))
    if not fits:
        return None
    misfit, law = fits[simplest_of([misfit for misfit, _ in fits], GOOD)]
    return law if misfit < 2 * worst else None


def symbols_that_matter(counted: Counted, steps: Samples) -> list[str]:
    return [
        symbol
        for symbol, at in counted.sweeps.items()
        if symbol not in counted.bounds or steps[at[-1]] > BOUND_MATTERS * steps[at[0]]
    ]


def leading_terms(counted: Counted, found: Law, least: float) -> Law:
    large = [term for term in found if term and found[term] > least]
    large = [term for term in large if steepness(term)[:2] > (1, 0)] or large
    # Exponentials are counted over a few small sizes, where luck can pass for another base.
    most = max((found[term] for term in large), default=0)
    large = [term for term in large if steepness(term).base == 1 or found[term] > most / 2]
    named = [term for term in large if not any(outgrows(other, term) for other in large)]
    named.sort(key=lambda term: sorted(list(counted.counts).index(symbol) for symbol, _ in term))
    return {term: found[term] for term in sorted(named, key=steepness, reverse=True)}


def is_within(counted: Counted, counts: Samples, law: Law, symbols: list[str]) -> bool:
    """Whether, on every sweep, the count ends no higher beside some term than it was early on."""
    for at in (counted.sweeps[symbol] for symbol in symbols):
        beside = [(counts / value_of(term, counted.counts))[at] for term in law]
        if all(each[-1] > 1.2 * each[: len(at) // 2 + 1].max() for each in beside):
            return False
    return True


def is_bounded(counted: Counted, counts: Samples, law: Law) -> bool:
    """Whether the block never runs more often than the law's terms come to, and at times nearly as
    often. That is a branch inside the law's own loop, however its luck changes."""
    if not law:
        return False
    part = counts / np.sum([value_of(term, counted.counts) for term in law], axis=0)
    return bool(LEAST_BOUNDED_PART < part.max() <= 1)


def keeps_gaining(counted: Counted, counts: Samples, law: Law) -> bool:
    """Whether the count gains on each of the law's terms as all the numbers grow together."""
    if not law or len(counted.together) < 2:
        return False
    beside = [(counts / value_of(term, counted.counts))[counted.together] for term in law]
    least_gain = STEADY_GAIN ** (len(counted.together) - 1)
    return all(each[-1] > least_gain * each[0] and each[-1] >= each.max() for each in beside)


class Fit(NamedTuple):
    law: Law
    blocks_of: dict[Term, list[int]]  # for every term that was found, named or not


class Fitting:
    """The terms that the blocks have shown so far."""

    def __init__(self, counted: Counted, false_logs: Collection[Term]) -> None:
        self.counted, self.false_logs = counted, false_logs
        self.visits = [without_digits(counted, counts) for _, counts in counted.blocks]
        steps = self.steps_of(range(len(self.visits)))
        self.whole = steps[counted.top] - steps.min() + 1
        self.symbols = symbols_that_matter(counted, steps)
        self.found: Law = defaultdict(float)
        self.blocks_of: dict[Term, list[int]] = defaultdict(list)

    def steps_of(self, blocks: Iterable[int]) -> Samples:
        each = (self.counted.blocks[index][0] * self.visits[index] for index in blocks)
        return sum(each, np.zeros_like(self.counted.steps))

    def matters(self, blocks: list[int], least_share: float = NAMED_SHARE) -> bool:
        steps = self.steps_of(blocks)
        return bool(steps[self.counted.top] - steps.min() >= least_share * self.whole)

    def add(self, terms: Law, blocks: list[int], width: int = 1) -> None:
        for fitted, count in terms.items():
            term = without_logs(fitted) if fitted in self.false_logs else fitted
            self.found[term] += width * count
            self.blocks_of[term] += blocks

    @property
    def law(self) -> Law:
        return leading_terms(self.counted, self.found, NAMED_SHARE * self.whole)

    def fit_each_block(self) -> list[int]:
        """Returns those that fit nothing by themselves."""
        rest = []
        for index, ((width, _), counts) in enumerate(zip(self.counted.blocks, self.visits)):
            share = width * np.ptp(counts) / self.whole
            if np.count_nonzero(counts) == 1 and share < MAIN_SHARE:  # as when malloc tidies up
                continue
            worst = POOR if share > MAIN_SHARE else GOOD
            is_fitted = share > FITTED_SHARE
            terms = terms_of(self.counted, counts, self.symbols, worst) if is_fitted else None
            if terms is None:
                rest.append(index)
            self.add(terms or {}, [index], width)
        return rest

    def gains_on(self, law: Law, block: int) -> bool:
        if keeps_gaining(self.counted, self.visits[block], law):
            return True
        if len(self.symbols) < 2 or not self.matters([block]):
            return False
        roughly = terms_of(self.counted, self.visits[block], self.symbols, POOR) or {}
        return any(outgrows(term, named) for term in roughly for named in law)

    def fit_gaining_blocks(self, rest: list[int]) -> Optional[list[int]]:
        """Blocks that keep gaining on the law may have a logarithm that it lacks, such as a tree's
        depth. Returns the other blocks, or None if no logarithm accounts for them."""
        law = self.law
        if any(steepness(term) >= Shape(power=2) for term in law):
            return rest  # such a law is fitted to small numbers, where much is still settling
        gaining = [index for index in rest if self.gains_on(law, index)]
        if not self.matters(gaining, 2 * NAMED_SHARE):
            return rest
        terms = terms_of(self.counted, self.steps_of(gaining), self.symbols, POOR)
        if not terms or not set(map(without_logs, terms)) <= set(map(without_logs, self.found)):
            return None
        self.add(terms, gaining)
        return [index for index in rest if index not in gaining] if self.law != law else None

    def fit_together(self, rest: list[int]) -> bool:
        """Blocks that depend on luck, as those of a quicksort do, are steadier together than alone.
        Returns False if they leave the law in doubt."""
        if not self.matters(rest):
            return True
        counted, law, steps = self.counted, self.law, self.steps_of(rest)
        terms = terms_of(counted, steps, self.symbols, POOR) or {}
        # They may confirm a term that other blocks have shown with too few steps to be named.
        is_confirmed = set(terms) <= set(self.found) and any(
            term not in law and not any(outgrows(named, term) for named in law) for term in terms
        )
        # In several numbers, a term could hide in them that no one sweep shows.
        may_hide = len(self.symbols) > 1 and steps[counted.top] > self.whole / 2
        if law and not is_confirmed and not may_hide:
            if is_within(counted, steps, law, self.symbols):
                return True
        self.add(terms, rest)
        return bool(terms)


def fit_law(counted: Counted, false_logs: Collection[Term] = ()) -> Fit:
    """The law is empty if none fits. It has not been tested yet: predictions.py does that.

    The terms in `false_logs` are taken without their logarithms."""
    fitting = Fitting(counted, false_logs)
    unfitted = fitting.fit_each_block()
    law = fitting.law
    rest = fitting.fit_gaining_blocks(
        [index for index in unfitted if not is_bounded(counted, fitting.visits[index], law)]
    )
    is_settled = rest is not None and fitting.fit_together(rest)
    return Fit(fitting.law if is_settled else {}, fitting.blocks_of)
