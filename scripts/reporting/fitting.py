"""The law that fits some counted steps best, if any does. docs/growth.md has the method.

Each block of instructions is fitted by itself, since a block's count is nearly always one pure term
where the total is a mixture."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Optional

import numpy as np

from . import trends
from .digits import without_digits
from .estimates import Samples
from .laws import Law, Term, lower_terms, outgrows, steepness, value_of, without_logs
from .model import Counted, Indexes
from .shapes import CONSTANT, EXACT, FEWEST_POINTS, GOOD, LEADING_SHARES, LINEAR, LOG, LOG_LOG
from .shapes import POOR, Shape, fit_columns, shape_of, simplest_of

# These are shares of the steps on the largest input. A block needs FITTED_SHARE to be fitted by
# itself. A term needs NAMED_SHARE to appear in the law or to put the law in doubt. A block with
# more than MAIN_SHARE is allowed a poorer fit.
FITTED_SHARE, NAMED_SHARE, MAIN_SHARE = 0.002, 0.01, 0.2
# A bound on the input's values appears in the law only if the steps grow by this factor along
# the bound's sweep.
BOUND_MATTERS = 1.3
MOST_SYMBOLS = 3
# If a block's count never reaches this fraction of the law's value, the block could be a steeper
# term that is still small.
LEAST_BOUNDED_PART = 0.05
# The blocks that show a term by themselves must have this share for it to be believed.
SHOWING_SHARE = 0.008
# log log n gains so little that a few blocks can gain as much for other reasons, so it needs more.
LOG_LOG_SHARE = 0.1
# Blocks that may hide a logarithm put a plain law in doubt if they have this share.
HIDING_SHARE = 0.05
# Steps that fit no formula are harmless if their last rise on a sweep is less than this share of
# all the steps.
SLIGHT_RISE = 0.02
# An input is one of the larger ones if it has this part of the most steps.
LARGER_PART = 0.05


def sums_of(shapes: dict[str, Shape]) -> Iterator[tuple[Term, ...]]:
    """Yields the candidate sums of terms, the simplest first. In each sum, every number appears
    with the shape that its own sweep showed."""
    choices = [
        [(symbol, each) for each in dict.fromkeys([CONSTANT, shape, LOG])]
        for symbol, shape in shapes.items()
    ]
    terms = [
        tuple(factor for factor in product if factor[1] != CONSTANT)
        for product in itertools.product(*choices)
    ]
    own = set(shapes.items())
    terms = [term for term in terms if set(term) & own]
    # A logarithm that its own sweep did not show is no factor of a term that has one already.
    terms = [term for term in terms if set(term) <= own or steepness(term).logs <= 1]
    sums = (each for count in (1, 2, 3) for each in itertools.combinations(terms, count))
    for each in sorted(sums, key=lambda each: sum(map(len, each))):
        is_reduced = not any(outgrows(*pair) for pair in itertools.permutations(each, 2))
        if is_reduced and own <= {factor for term in each for factor in term}:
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
    sweeps = [*(counted.sweeps[symbol] for symbol in shapes), counted.together]
    # The smallest inputs may not show the law, as when a capacity is below the weights.
    for first in (0, 2):
        at = np.concatenate([each[first * (len(each) >= FEWEST_POINTS - 1) :] for each in sweeps])
        if shares := best_sum(counted, counts, shapes, at, worst):
            return {term: top * share for term, share in shares.items()}
    return None


def best_sum(
    counted: Counted, counts: Samples, shapes: dict[str, Shape], at: Indexes, worst: float
) -> Optional[Law]:
    """The candidate from sums_of() that best fits the counts, or None if none fits. The terms'
    shares add up to one."""
    values = {symbol: each[at] for symbol, each in counted.counts.items()}
    fits = []
    for terms in sums_of(shapes) if len(shapes) <= MOST_SYMBOLS else []:
        columns = [value_of(term, values) for term in [*terms, *lower_terms(terms)]]
        parts, misfit = fit_columns(columns, counts[at])
        # Terms that are far larger than the count are only there to be cancelled by lower ones.
        own = parts[: len(terms)] / counts[at][-1]
        if min(own) > 0.02 and sum(own) < LEADING_SHARES[1]:
            fits.append((misfit, dict(zip(terms, parts / sum(parts[: len(terms)])))))
    if not fits:
        return None
    misfit, law = fits[simplest_of([misfit for misfit, _ in fits], GOOD)]
    return law if misfit < 2 * worst else None


def single_pass(counted: Counted, counts: Samples, symbols: list[str]) -> Optional[Law]:
    """The linear term of a block whose count is in proportion to one of the input's numbers.
    None for any other block."""
    for symbol in symbols:
        parts, misfit = fit_columns([counted.counts[symbol]], counts)
        if misfit < EXACT and parts[0] > 0.9 * counts[-1] > 0:
            return {((symbol, LINEAR),): counts[counted.top] - counts.min()}
    return None


def symbols_that_matter(counted: Counted, steps: Samples) -> list[str]:
    return [
        symbol
        for symbol, at in counted.sweeps.items()
        if symbol not in counted.bounds or steps[at[-1]] > BOUND_MATTERS * steps[at[0]]
    ]


def leading_terms(counted: Counted, found: Law, least: float) -> Law:
    large = [term for term in found if term and found[term] > least]
    # A pass over the input is named however cheap it is, unless another term outgrows it.
    large += [t for t in found if large and t and t not in large and steepness(t) == LINEAR]
    large = [term for term in large if steepness(term)[:2] > (1, 0)] or large
    # Exponentials are counted over a few small sizes, where luck can pass for another base.
    most = max((found[term] for term in large), default=0)
    large = [term for term in large if steepness(term).base == 1 or found[term] > most / 2]
    named = [term for term in large if not any(outgrows(other, term) for other in large)]
    named.sort(key=lambda term: sorted(list(counted.counts).index(symbol) for symbol, _ in term))
    return {term: found[term] for term in sorted(named, key=steepness, reverse=True)}


def is_bounded(counted: Counted, counts: Samples, law: Law) -> bool:
    """Whether the block's count never exceeds the sum of the law's terms, but reaches a fair
    part of that sum on some input. Such a block is taken to be a branch inside the law's own
    loop, however irregular its count is."""
    if not law:
        return False
    part = counts / np.sum([value_of(term, counted.counts) for term in law], axis=0)
    return bool(LEAST_BOUNDED_PART < part.max() <= 1)


def with_log(term: Term, symbol: str, symbols: list[str]) -> Term:
    shapes = {**dict(term), symbol: dict(term).get(symbol, CONSTANT)._replace(logs=1)}
    return tuple((each, shapes[each]) for each in symbols if each in shapes)


class Fit(NamedTuple):
    law: Law
    blocks_of: dict[Term, list[int]]  # for every term that was found, named or not
    rough: set[int]  # those of them that follow their term only as all the numbers grow together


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
        self.rough: set[int] = set()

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
        """Fits each block alone, and returns the indexes of the blocks that fit no formula."""
        rest = []
        for index, ((width, _), counts) in enumerate(zip(self.counted.blocks, self.visits)):
            share = width * np.ptp(counts) / self.whole
            if np.count_nonzero(counts) == 1 and share < MAIN_SHARE:  # as when malloc tidies up
                continue
            worst = POOR if share > MAIN_SHARE else GOOD
            if share > FITTED_SHARE:
                terms = terms_of(self.counted, counts, self.symbols, worst)
            else:
                terms = single_pass(self.counted, counts, self.symbols)
            if terms is None:
                rest.append(index)
            self.add(terms or {}, [index], width)
        return rest

    @property
    def plain_terms(self) -> list[Term]:
        """The law's terms and all the linear terms found so far, with their logarithms removed."""
        linear = [term for term in self.found if term and steepness(term) == LINEAR]
        return [term for term in dict.fromkeys(map(without_logs, [*self.law, *linear])) if term]

    def is_shown(self, term: Term) -> bool:
        """Whether enough of the term's blocks, or all of them together, grow as it does."""
        blocks = self.blocks_of[term]
        showing = [i for i in blocks if trends.shows(self.counted, self.visits[i], term)]
        if steepness(term).logs == LOG_LOG:
            return self.matters(showing, LOG_LOG_SHARE)
        if self.matters(showing, SHOWING_SHARE):
            return True
        return trends.shows(self.counted, self.steps_of(blocks), term)

    def is_rather_log_log(self, term: Term, log_log: Term) -> bool:
        """Whether the blocks of `term` fit `log_log` better. A block that shares its work with
        others is too noisy to tell log log n from log n. So if many steps have shown log log n,
        the blocks that showed log n are summed and fitted again."""
        if term == log_log or self.found.get(log_log, 0) < self.found[term] / 2:
            return False
        at = self.counted.sweeps[term[0][0]][-FEWEST_POINTS:]
        steps, plain = self.steps_of(self.blocks_of[term])[at], without_logs(term)
        misfits = [
            fit_columns([value_of(t, self.counted.counts)[at] for t in (rival, plain)], steps)[1]
            for rival in (log_log, term)
        ]
        return misfits[0] < misfits[1]

    def drop_unshown_terms(self) -> list[int]:
        """Drops or simplifies the terms that no blocks clearly show, and returns the blocks left
        without a term. With the help of lower terms, too steep a term can fit a count that is
        only approaching its final rate. A true term comes from a loop, and some block of that
        loop follows the term almost exactly."""
        left = []
        for term in [each for each in self.found if each and steepness(each) != LINEAR]:
            log_log = tuple((n, s._replace(logs=LOG_LOG) if s.logs else s) for n, s in term)
            if self.is_rather_log_log(term, log_log):
                self.add({log_log: self.found.pop(term)}, self.blocks_of.pop(term))
            elif steepness(term).base == 1 and not self.is_shown(term):
                count, blocks = self.found.pop(term), self.blocks_of.pop(term)
                if 0 < steepness(term).logs <= 1:
                    self.add({without_logs(term): count}, blocks)
                else:
                    left += blocks
        return left

    def fit_steeper_blocks(self, rest: list[int]) -> Optional[list[int]]:
        """Fits the blocks in `rest` that outgrow the law by a power of some number. Returns the
        other blocks, or None if the steeper blocks follow no law."""
        counted, law = self.counted, self.law
        steeper = [
            index
            for index in rest
            if all(trends.gains_a_power(counted, self.visits[index], term) for term in law)
            and not is_bounded(counted, self.visits[index], law)
        ]
        if not self.matters(steeper, 2 * NAMED_SHARE):
            return rest
        terms = terms_of(counted, self.steps_of(steeper), self.symbols, POOR)
        self.add(terms or {}, steeper)
        return [index for index in rest if index not in steeper] if terms else None

    def log_shown_by(self, counts: Samples) -> Optional[Term]:
        """The term with a logarithm that these counts follow, or None. The logarithm is of the
        term's own number, unless the sweep of another number shows it."""
        counted, plain_terms = self.counted, self.plain_terms
        if not plain_terms:
            return None
        plain = trends.nearest_term(counted, counts, plain_terms)
        terms = []
        for symbol in (each for each in self.symbols if each not in dict(plain)):
            term = with_log(plain, symbol, self.symbols)
            if trends.shows_log(counted, counts, term, counted.sweeps[symbol]):
                terms.append(term)
        own = plain[0][0]
        if not trends.is_proportional(counted, counts, plain, counted.sweeps[own]):
            terms.append(with_log(plain, own, self.symbols))
        return next((term for term in terms if trends.shows(counted, counts, term)), None)

    def is_mixture_of_law(self, steps: Samples) -> bool:
        """Whether the law's terms and their lower ones explain the steps on the larger inputs."""
        terms = [*self.law, *lower_terms(tuple(self.law))]
        at = steps > LARGER_PART * steps[self.counted.top]
        columns = [value_of(term, self.counted.counts)[at] for term in terms]
        return bool(at.sum() > len(terms) + 2 and fit_columns(columns, steps[at])[1] < POOR)

    def fit_logarithmic_blocks(self, rest: list[int]) -> Optional[list[int]]:
        """Fits the blocks in `rest` that grow by a logarithm which the law lacks. The blocks of
        a heap or a search tree often do so without fitting any formula. Quadratic and steeper
        terms are skipped, since they are counted on small inputs, where growth is not yet
        steady. Returns the other blocks, or None if it is unclear which term has the logarithm."""
        counted = self.counted
        have_logs = {without_logs(term) for term in self.law if steepness(term).logs}
        gaining = [
            index
            for index in rest
            if (term := self.log_shown_by(self.visits[index]))
            and without_logs(term) not in have_logs
            and steepness(term) < Shape(power=2)
        ]
        steps = self.steps_of(gaining)
        if not self.matters(gaining) or (have_logs and self.is_mixture_of_law(steps)):
            return rest
        terms = terms_of(counted, steps, self.symbols, POOR) or {}
        has_log = any(steepness(term).logs for term in terms if term)
        if not has_log or not set(map(without_logs, terms)) <= set(self.plain_terms):
            term = self.log_shown_by(steps)
            others = set(self.symbols) - set(dict(without_logs(term or ())))
            if not term or not all(trends.levels_off(counted, steps, each) for each in others):
                return None
            terms = {term: steps[counted.top]}
            self.rough.update(gaining)
        self.add(terms, gaining)
        return [index for index in rest if index not in gaining]

    def is_within_law(self, steps: Samples) -> bool:
        counted = self.counted
        sweeps = [trends.all_growing(counted), *(counted.sweeps[each] for each in self.symbols)]
        return all(
            any(trends.stays_within(counted, steps, term, at) for term in self.law)
            or steps[at[-1]] - steps[at[-2]] < SLIGHT_RISE * counted.steps[at[-1]]
            for at in sweeps
        )

    def may_lack_log(self, rest: list[int]) -> bool:
        """Whether the law is a single linear term, and the blocks in `rest` may hide a
        logarithm. It is False once a logarithm has been shown to be false."""
        if len(self.law) != 1 or self.false_logs:
            return False
        (term,) = self.law
        gaining = [i for i in rest if trends.may_hide_log(self.counted, self.visits[i], term)]
        return steepness(term) == LINEAR and self.matters(gaining, HIDING_SHARE)

    def fit_together(self, rest: list[int]) -> bool:
        """Blocks that depend on luck, as those of a quicksort do, are steadier together than alone.
        Returns False if they leave the law in doubt."""
        counted, law = self.counted, self.law
        rest = [index for index in rest if not is_bounded(counted, self.visits[index], law)]
        if not self.matters(rest):
            return True
        if self.may_lack_log(rest):
            return False
        steps = self.steps_of(rest)
        terms = terms_of(counted, steps, self.symbols, POOR) or {}
        # They may confirm a term that other blocks have shown with too few steps to be named.
        is_confirmed = set(terms) <= set(self.found) and any(
            term not in law and not any(outgrows(named, term) for named in law) for term in terms
        )
        if law and not is_confirmed and self.is_within_law(steps):
            return True
        self.add(terms, rest)
        return bool(terms)


def fit_law(counted: Counted, false_logs: Collection[Term] = ()) -> Fit:
    """The law is empty if none fits. It has not been tested yet: predictions.py does that.

    The terms in `false_logs` are taken without their logarithms."""
    fitting = Fitting(counted, false_logs)
    unfitted = fitting.fit_each_block()
    rest: Optional[list[int]] = sorted({*unfitted, *fitting.drop_unshown_terms()})
    for stage in (fitting.fit_logarithmic_blocks, fitting.fit_steeper_blocks):
        rest = stage(rest) if rest and fitting.law else rest
    is_settled = rest is not None and fitting.fit_together(rest)
    is_settled = is_settled and not fitting.matters(fitting.drop_unshown_terms())
    return Fit(fitting.law if is_settled else {}, fitting.blocks_of, fitting.rough)
