"""The two tests that a law must pass before the report names it. docs/growth.md explains them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import fitting, laws, trends
from .digits import without_digits
from .estimates import Samples
from .fitting import Fit
from .laws import Law, Term
from .model import Counted
from .shapes import LINEAR
from .shapes import fit_columns

# By how much a prediction may miss, as a part of the count. A wrong square root misses by 41% on an
# input that is twice as large.
TOLERANCE = 0.1
# The same for steps that depend on how the numbers compare, which the largest input changes.
ROUGH_TOLERANCE = 0.25
# An input with less than this part of the most steps may be too small to follow the law.
LEAST_TELLING_PART = 0.01
SLIGHT_SHARE = 0.03  # of the steps
# Blocks with this share of the steps cannot gain a logarithm steadily by luck.
TELLING_SHARE = 0.02

# CPython caches the integers up to this one, and has to allocate each larger one.
LARGEST_READY_INTEGER = 256
# A logarithm is false if adding the cost of those allocations to the fit shrinks the logarithm's
# steps and the misfit to less than these fractions.
MOST_LOG_LEFT, MOST_MISFIT_LEFT = 0.6, 0.8

# A pass over an array takes at least this many steps per element, even when vector instructions
# clear it.
LEAST_STEPS_OF_PASS = 1 / 64

# No CPU takes less time for a step than this.
LEAST_SECONDS_PER_STEP = 1e-11
# The time per step may fall by the first factor over the last three inputs of a sweep, as lower
# terms fade. It may rise by the second over the whole sweep, as the data outgrows the caches.
MOST_FALL, MOST_RISE = 8, 20


def predict_top(counted: Counted, terms: list[Term], counts: Samples) -> float:
    """Predicts the count on the largest input from the other inputs. The fit may also use the
    lower terms of `terms`, as far as there are enough inputs to tell them apart."""
    seen = np.flatnonzero(np.arange(len(counts)) != counted.top)
    allowed = [*terms, *laws.lower_terms(tuple(terms))][: max(len(seen) - 4, len(terms))]
    large = int(np.sum(counts[seen] > LEAST_TELLING_PART * counts[seen].max()))
    used = seen[np.argsort(counts[seen])][-max(large, len(allowed) + 2) :]
    order = np.append(used, counted.top)
    columns = [laws.value_of(term, counted.counts)[order] for term in allowed]
    parts, _ = fit_columns([column[:-1] for column in columns], counts[order][:-1])
    return float(sum(p * c[-1] / c[-2] for p, c in zip(parts, columns)) + parts[-1])


def terms_sharing(fit: Fit, blocks: set[int]) -> list[Term]:
    return [term for term, own in fit.blocks_of.items() if term and blocks & set(own)]


def raw_steps(counted: Counted, fit: Fit, term: Term) -> Samples:
    """The steps of the term's blocks, without the correction that digits.py makes."""
    blocks = (counted.blocks[index] for index in fit.blocks_of[term])
    return np.array(np.sum([width * visits for width, visits in blocks], axis=0))


def miss_of_term(counted: Counted, fit: Fit, term: Term, with_logs: bool = True) -> float:
    """How far off the steps of this term's blocks are predicted, on the largest input."""
    own = set(fit.blocks_of[term]) - fit.rough
    blocks = (counted.blocks[index] for index in own)
    counts = np.sum([width * without_digits(counted, visits) for width, visits in blocks], axis=0)
    terms = terms_sharing(fit, own)
    if not with_logs:
        terms = list(dict.fromkeys(laws.without_logs(t) if t == term else t for t in terms))
    return float(abs(predict_top(counted, terms, counts) / max(counts[counted.top], 1) - 1))


def is_rough(fit: Fit, term: Term) -> bool:
    """Whether the term was found only in blocks that follow no formula."""
    return fit.rough.issuperset(fit.blocks_of[term])


def rough_miss(counted: Counted, fit: Fit, term: Term) -> float:
    """The relative error in predicting a term whose blocks follow no formula. Their steps are
    scaled up from the next largest input."""
    beside = raw_steps(counted, fit, term) / laws.value_of(term, counted.counts)
    return float(abs(beside[below_top(counted)] / max(beside[counted.top], 1e-9) - 1))


def below_top(counted: Counted) -> int:
    """The largest input that the fit saw."""
    index = counted.without_top().top
    return index + (index >= counted.top)


def has_false_log(counted: Counted, fit: Fit, term: Term) -> bool:
    """A logarithm changes a prediction by less than the tolerance, so it must also predict better
    than the same term does without it."""
    if term == laws.without_logs(term) or is_rough(fit, term):
        return False
    return miss_of_term(counted, fit, term, with_logs=False) < miss_of_term(counted, fit, term)


def comes_from_large_integers(counted: Counted, fit: Fit, term: Term) -> bool:
    """As n grows past CPython's ready integers, ever more of the numbers up to n have to be made.
    For a few doublings that looks like a logarithm, so the two are fitted side by side."""
    plain = laws.without_logs(term)
    if not counted.is_of_cpython or term == plain:
        return False
    number = next(counted.counts[symbol] for symbol, shape in term if shape.logs)
    made = laws.value_of(plain, counted.counts) * np.maximum(1 - LARGEST_READY_INTEGER / number, 0)
    sharing = terms_sharing(fit, set(fit.blocks_of[term]))
    terms = dict.fromkeys([term, plain, *sharing, *laws.lower_terms(tuple(sharing))])
    columns = [laws.value_of(each, counted.counts) for each in terms if each]
    steps = raw_steps(counted, fit, term)
    alone, misfit_alone = fit_columns(columns, steps)
    beside, misfit_beside = fit_columns([*columns, made], steps)
    is_better = misfit_beside < MOST_MISFIT_LEFT * misfit_alone
    return bool(is_better and beside[0] < MOST_LOG_LEFT * alone[0])


def is_predicted(counted: Counted, fit: Fit, term: Term) -> bool:
    if is_rough(fit, term):
        return rough_miss(counted, fit, term) <= ROUGH_TOLERANCE
    return miss_of_term(counted, fit, term) <= TOLERANCE and not has_false_log(counted, fit, term)


def excess_of_others(counted: Counted, fit: Fit) -> float:
    """How far the steps outside the law's blocks outgrow the law on the largest input. The
    result is a fraction of the steps that the law explains."""
    blocks = [width * without_digits(counted, counts) for width, counts in counted.blocks]
    steps, top = np.sum(blocks, axis=0), counted.top
    named = {index for term in fit.law for index in fit.blocks_of[term]}
    named |= {
        index
        for index, (_, visits) in enumerate(counted.blocks)
        if fitting.is_bounded(counted, visits, fit.law)
    }
    others = steps - np.sum([blocks[index] for index in named], axis=0)
    before = below_top(counted)
    values = (laws.value_of(term, counted.counts) for term in fit.law)
    most = others[before] * max(value[top] / value[before] for value in values)
    return float((others[top] - most) / (steps[top] - others[top]))


def is_too_steep(counted: Counted, fit: Fit, term: Term) -> bool:
    """Lower terms of either sign can bend too high a power onto the counts. So on each of its own
    sweeps, the term's steps must be nearer to it than to the power below."""
    steps = raw_steps(counted, fit, term)
    for symbol, shape in term:
        at = counted.sweeps[symbol]
        if shape.base > 1 or shape.power < 2:
            continue
        halfway_down = shape._replace(power=shape.power - 0.5).at(counted.counts[symbol][at])
        if late_over_early(steps[at]) < late_over_early(halfway_down):
            return True
    return False


def late_over_early(values: Samples) -> float:
    """The rise over a sweep's last two inputs, over that of the two before. Constants cancel."""
    return float((values[-1] - values[-3]) / max(values[-3] - values[-5], 1e-9))


def has_steady_log(counted: Counted, fit: Fit, term: Term) -> bool:
    """Whether many steps gain the term's logarithm with each doubling, up to the largest input that
    the fit saw. The term may still predict badly, as when it is really that of a sum of counts."""
    seen = counted.without_top()
    blocks = (seen.blocks[index] for index in fit.blocks_of[term])
    showing = [
        width * visits[seen.top]
        for width, visits in blocks
        if trends.shows(seen, without_digits(seen, visits), term)
    ]
    return bool(sum(showing) > TELLING_SHARE * seen.steps[seen.top])


def false_logs_of(counted: Counted, fit: Fit) -> set[Term]:
    """Luck can give a few steps a logarithm, and CPython's integers can give one to many."""
    few_steps = SLIGHT_SHARE * counted.steps[below_top(counted)]

    def is_by_luck(term: Term) -> bool:
        is_doubtful = fit.law[term] < few_steps and has_false_log(counted, fit, term)
        return is_doubtful and not has_steady_log(counted, fit, term)

    return {t for t in fit.law if is_by_luck(t) or comes_from_large_integers(counted, fit, t)}


class Tested(NamedTuple):
    law: Law  # empty if no formula fits
    holds: bool


def tested_law(counted: Counted) -> Tested:
    """The law that is fitted without the largest input, and whether it then predicts that input."""
    seen = counted.without_top()
    false_logs: set[Term] = set()
    fit = fitting.fit_law(seen)
    while more := false_logs_of(counted, fit) - false_logs:
        false_logs |= more
        fit = fitting.fit_law(seen, false_logs)
    if not fit.law or excess_of_others(counted, fit) > TOLERANCE:
        return Tested(fit.law, holds=False)
    holds = (is_predicted(counted, fit, t) and not is_too_steep(counted, fit, t) for t in fit.law)
    return Tested(fit.law, all(holds))


def is_idle(counted: Counted, fit: Fit, symbol: str) -> bool:
    """Whether the number only moves work about, as the width of a window does. Some blocks then
    grow with it, but the whole does not; or they are too few to be a pass over so many things."""
    terms = [term for term in fit.law if symbol in dict(term)]
    if not terms or symbol not in counted.greatest or symbol in counted.bounds:
        return False
    first, last = counted.sweeps[symbol][[0, -1]]
    own = np.sum([raw_steps(counted, fit, term) for term in terms], axis=0)
    if counted.steps[last] - counted.steps[first] < (own[last] - own[first]) / 2:
        return True
    is_pass = terms == [((symbol, LINEAR),)]
    return bool(is_pass and own[last] < LEAST_STEPS_OF_PASS * counted.counts[symbol][last])


def without_idle_numbers(counted: Counted) -> Counted:
    """Removes the sweeps of the numbers that is_idle() finds. A law should not name those
    numbers, and their sweeps would disturb the fit of the other terms."""
    while counted.greatest.keys() & counted.sweeps.keys() - set(counted.bounds):
        fit = fitting.fit_law(counted.without_top())
        idle = [symbol for symbol in counted.sweeps if is_idle(counted, fit, symbol)]
        if not idle or len(counted.sweeps.keys() - set(counted.bounds)) < 2:
            break
        counted = counted.without_number(idle[0])
    return counted


def steps_by_law(counted: Counted, law: Law, counts: Mapping[str, Samples]) -> Samples:
    """The leading terms' steps on other inputs. A symbol that `counts` lacks is held constant."""
    seen = counted.without_top()
    # Where an input has no count, its size stands in for n, and can be past the limit of n.
    counts = {n: np.minimum(each, counted.greatest.get(n, np.inf)) for n, each in counts.items()}
    top = {symbol: seen.counts[symbol][[seen.top]] for symbol in counts if symbol in seen.counts}
    if not top:
        return np.zeros_like(next(iter(counts.values())))
    parts = [w * laws.value_of(t, counts) / laws.value_of(t, top) for t, w in law.items()]
    return np.array(np.sum(parts, axis=0))


def times_contradict(
    steps: Samples, lower_steps: float, work_seconds: Samples, is_telling: NDArray[np.bool_]
) -> bool:
    """Whether the time per step falls or rises too much for the law to be true. `steps` is what
    the law gives for the timed inputs, the smallest first. `lower_steps` is the steps of its
    lower terms on the largest fitted input. `work_seconds` excludes the start-up, and
    `is_telling` marks the times that are clearly above all fixed costs."""
    if not is_telling[-1]:
        return False
    paces = (work_seconds / steps)[is_telling]
    with_lower = (work_seconds / (steps + lower_steps))[is_telling]
    has_fallen = with_lower[-1] < with_lower[-3:].max() / MOST_FALL
    return bool(has_fallen or paces[-1] > paces.min() * MOST_RISE)
