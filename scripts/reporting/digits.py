"""Takes out of a block's count what comes only from numbers getting longer to read and print."""

import numpy as np

from .estimates import Samples
from .model import Counted
from .shapes import EXACT, POLYNOMIAL, fit_columns, misfit_of


def without_digits(counted: Counted, counts: Samples) -> Samples:
    """A block's counts, without the growth that comes from longer numbers. Numbers up to n have
    log n digits, so reading them takes n log n steps whatever the algorithm is. A count that
    follows the bytes read or written is therefore rescaled to follow how many numbers there are.
    Digits differ from a true logarithm in that they rise in jumps, at the powers of ten."""
    texts = [(size, numbers) for size, numbers in counted.texts if np.any(size != numbers)]
    symbol, at = next(iter(counted.sweeps.items()))
    for chosen in [[text] for text in texts] + [texts] * (len(texts) > 1):
        parts, misfit = fit_columns([column for text in chosen for column in text], counts)
        if misfit > 1 or sum(parts[:-1:2]) < 0.1 * counts[-1]:
            continue
        n = counted.counts[symbol][at]
        if misfit < max(min(misfit_of(shape, n, counts[at], []) for shape in POLYNOMIAL), 0.05):
            for part, (size, numbers) in zip(parts[::2], chosen):
                counts = counts + part * (numbers / numbers[-1] - size / size[-1])
            return np.maximum(counts, 0)
    return without_digits_of_some(counted, counts, texts)


def without_digits_of_some(
    counted: Counted, counts: Samples, texts: list[tuple[Samples, Samples]]
) -> Samples:
    """Like without_digits(), for a block that handles only some of the numbers, such as the
    queries. Such a block's count follows the bytes, minus a multiple of each of the input's
    lengths. It is replaced by a linear function of those lengths."""
    lengths = [counted.counts[symbol] for symbol in counted.sweeps if symbol not in counted.bounds]
    if len(lengths) < 2 or fit_columns(lengths, counts)[1] < EXACT:
        return counts
    sizes = (size for size, numbers in texts if fit_columns(lengths, numbers)[1] < EXACT)
    if not any(fit_columns([size, *lengths], counts)[1] < EXACT for size in sizes):
        return counts
    parts, _ = fit_columns(lengths, counts)
    linear = [max(part, 0) * each / each[-1] for part, each in zip(parts, lengths)]
    return np.array(np.sum(linear, axis=0))
