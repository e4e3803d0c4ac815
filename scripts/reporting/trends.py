"""How a count moves beside a term as all the numbers grow together.

Many blocks follow no formula, since they depend on how the numbers compare: a search of a graph
does little while there are few edges for its vertices. As all the numbers grow together those
proportions stay the same, so there the growth of such a block shows by itself."""

import numpy as np

from .estimates import Samples
from .laws import Term, steepness, value_of, without_logs
from .model import Counted, Indexes
from .shapes import FEWEST_POINTS

# The end of a sweep means this many of its last inputs.
LAST_INPUTS = 4
# A count shows a logarithm if it gains between these multiples of what the logarithm gains. It may
# gain more, as log(n / 16) does, or less, if the block has other work too.
LEAST_GAIN, MOST_GAIN = 0.55, 3.0
# A squared logarithm needs this larger multiple, since a single logarithm can gain more than
# half as much as its square.
LEAST_GAIN_OF_TWO = 0.8
# A logarithm gains as much with each doubling, while a count that is only settling gains half as
# much as the time before. The greatest gain may be this many times the least.
MOST_UNEVEN = 1.8
# Luck may move a count by this part of itself, as a standard deviation.
MOST_LUCK = 0.04
# A count follows a term if its exponent is at least this part of the term's. That of n^3 is only
# three quarters of that of n^4.
LEAST_PACE = 0.8
# A count stays within a term if, on the last input of a sweep, it gains less than this factor.
MOST_RISE = 1.2
# A count is still gaining on a term if it gains this factor on the last input.
STILL_GAINING = 1.035
# A count is settling if each of its last gains is less than this part of the one before.
SETTLING = 0.6
# A count is in proportion to a term if it changes by less than this factor beside it.
PROPORTIONAL = 1.05
# From each input to the next, a count with a higher power gains at least this factor.
POWER_GAIN = 1.12
# A count has levelled off if it ends by growing with less than this power of a number.
LEVEL_POWER = 0.6


def all_growing(counted: Counted) -> Indexes:
    """The inputs on which all the numbers grow."""
    return counted.together if len(counted.together) > 1 else next(iter(counted.sweeps.values()))


def is_settling(values: Samples) -> bool:
    """Whether they rise towards a level, by about half as much with each doubling."""
    gains = np.diff(values[-LAST_INPUTS:])
    return bool(np.all(gains[1:] < SETTLING * gains[:-1]))


def shows_log(counted: Counted, counts: Samples, term: Term, at: Indexes) -> bool:
    """Whether the count gains on the rest of the term as steadily as the term's logarithms do."""
    plain = value_of(without_logs(term), counted.counts)
    own, logs = counts / plain, value_of(term, counted.counts) / plain
    if own[at[-1]] <= 0 or np.diff(logs[at]).min() <= 0:
        return False
    own, logs = own / own[at[-1]], logs / logs[at[-1]]
    least = LEAST_GAIN if steepness(term).logs <= 1 else LEAST_GAIN_OF_TWO

    def is_steady(ends: Indexes) -> bool:
        gains = np.diff(own[ends]) / np.diff(logs[ends])
        return bool(gains.max() < MOST_UNEVEN * gains.min() and least < gains.mean() < MOST_GAIN)

    # A search gains a step only as its number doubles, so closer inputs would show uneven gains.
    values = counted.counts[next(symbol for symbol, shape in term if shape.logs)]
    if len(at) > LAST_INPUTS and values[at[-1]] < 3 * values[at[-3]]:
        return is_steady(at[::-2][::-1][-LAST_INPUTS:])
    if is_steady(at[-LAST_INPUTS:]):
        return True
    # A little luck upsets the gain from one input to the next, but evens out over a whole sweep.
    if len(at) < FEWEST_POINTS or is_settling(own[at]):
        return False
    gain, _ = line = np.polyfit(logs[at], own[at], 1)
    luck = np.std(own[at] - np.polyval(line, logs[at]))
    end_gain, _ = np.polyfit(logs[at[-LAST_INPUTS:]], own[at[-LAST_INPUTS:]], 1)
    is_even = gain / MOST_UNEVEN < end_gain < gain * MOST_UNEVEN
    return bool(least < gain < MOST_GAIN and luck < MOST_LUCK and is_even)


def shows(counted: Counted, counts: Samples, term: Term) -> bool:
    """Whether the count grows as the term does, its logarithms included."""
    at = all_growing(counted)
    if steepness(term).logs == 0:
        first, last = at[-3:][[0, -1]]
        values = value_of(term, counted.counts)
        return bool(counts[last] >= counts[first] * (values[last] / values[first]) ** LEAST_PACE)
    # The bound on some values grows only on its own sweep.
    bounds = [symbol for symbol, shape in term if shape.logs and symbol in counted.bounds]
    return shows_log(counted, counts, term, counted.sweeps[bounds[0]] if bounds else at)


def may_hide_log(counted: Counted, counts: Samples, term: Term) -> bool:
    """Whether the count gains on the term about as a logarithm would, however unevenly, and is
    still gaining at the end. That is too little to name one by, and too much to deny it."""
    at = all_growing(counted)
    own = (counts / value_of(term, counted.counts))[at]
    if own.min() <= 0 or len(at) < FEWEST_POINTS:
        return False
    logs = np.log(counted.counts[term[0][0]][at])
    gain, _ = np.polyfit(logs / logs[-1], own / own[-1], 1)
    return bool(gain > LEAST_GAIN and own[-1] > STILL_GAINING * own[-2] and not is_settling(own))


def stays_within(counted: Counted, counts: Samples, term: Term, at: Indexes) -> bool:
    beside = (counts / value_of(term, counted.counts))[at]
    return bool(beside[-1] <= MOST_RISE * beside[:-1].max())


def is_proportional(counted: Counted, counts: Samples, term: Term, at: Indexes) -> bool:
    beside = (counts / value_of(term, counted.counts))[at[-LAST_INPUTS:]]
    return bool(beside.max() < PROPORTIONAL * beside.min())


def gains_a_power(counted: Counted, counts: Samples, term: Term) -> bool:
    own = (counts / value_of(term, counted.counts))[all_growing(counted)[-LAST_INPUTS:]]
    return bool(own[0] > 0 and np.all(own[1:] > POWER_GAIN * own[:-1]))


def nearest_term(counted: Counted, counts: Samples, terms: list[Term]) -> Term:
    """The term whose ratio to the count varies least over all the inputs."""
    spreads = [np.std(np.log((counts + 1) / value_of(term, counted.counts))) for term in terms]
    return terms[int(np.argmin(spreads))]


def levels_off(counted: Counted, counts: Samples, symbol: str) -> bool:
    before, last = counted.sweeps[symbol][-2:]
    values = counted.counts[symbol]
    return bool(counts[last] <= counts[before] * (values[last] / values[before]) ** LEVEL_POWER)
