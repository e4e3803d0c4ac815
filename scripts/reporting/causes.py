"""Why one variant is faster than another, from what the simulated CPU had to do for each."""

from typing import NamedTuple, Optional

from .model import Measurement, Problem, Run, Work
from .names import code
from .selection import measurements_of
from .summary import summary_of
from .tables import Table, without_empty_columns
from .units import BRIEF_DIGITS, brief_time, figures

# What one cache miss or one mispredicted branch can cost at most. Most cost far less, since the CPU
# fetches ahead, so a count that is too small even at this price is ruled out as a cause.
SECONDS_OF_A_STALL = 5e-9

# Two times per step that are within this factor of each other count as about the same.
SAME_PACE = 1.5


class TimedWork(NamedTuple):
    """A variant's work, and its time on that input with the same instruction set."""

    work: Work
    timed: Measurement

    @property
    def seconds_per_step(self) -> float:
        return self.timed.time.median / self.work.instructions


def counted_and_timed(run: Run, problem: Problem) -> dict[str, TimedWork]:
    whole = (each for each in measurements_of(run, problem) if not each.is_stage)
    timed = {(each.variant, each.kind, each.isa): each for each in whole}
    return {
        work.variant: TimedWork(work, timed[key])
        for work in run.work
        if work.problem == problem.name and (key := (work.variant, work.kind, work.isa)) in timed
    }


def brief(count: Optional[float]) -> str:
    return "" if count is None else figures(count, BRIEF_DIGITS)


def likely_stalls(slower: TimedWork, faster: TimedWork) -> str:
    """What can account for most of the time by which the first one's steps are slower."""
    excess = (slower.seconds_per_step - faster.seconds_per_step) * slower.work.instructions
    scale = slower.work.instructions / faster.work.instructions
    kinds = {
        "cache misses": (slower.work.cache_misses, faster.work.cache_misses),
        "mispredicted branches": (slower.work.mispredictions, faster.work.mispredictions),
    }
    return " and ".join(
        name
        for name, (own, other) in kinds.items()
        if own is not None and other is not None
        if (own - scale * other) * SECONDS_OF_A_STALL > excess / 2
    )


def compare_steps(slow: TimedWork, fast: TimedWork) -> str:
    """A gain is the product of two factors: fewer steps, and less time for each."""
    slow_name, fast_name = code(slow.work.variant), code(fast.work.variant)
    fewer = slow.work.instructions / fast.work.instructions
    quicker = fast.timed.gain_over(slow.timed).median / fewer
    if fewer >= 1:
        sentence = f"{slow_name} takes {brief(fewer)}× as many steps as {fast_name}"
    else:
        sentence = f"{fast_name} takes {brief(1 / fewer)}× as many steps as {slow_name}"
    if 1 / SAME_PACE < quicker < SAME_PACE:
        return f"{sentence}, and a step takes about as long in both."
    slower, faster = (slow, fast) if quicker > 1 else (fast, slow)
    name = code(slower.work.variant)
    sentence += f", and a step of {name} takes {brief(max(quicker, 1 / quicker))}× as long."
    if slower.work.cache_misses is None:
        return sentence
    if stalls := likely_stalls(slower, faster):
        return f"{sentence} It has more {stalls} per step, enough to account for that."
    return f"{sentence} The counts of cache misses and mispredicted branches do not explain that."


def explanation(run: Run, problem: Problem) -> list[str]:
    """One paragraph on the gains of the headline, or none if their work was not counted."""
    found, named = counted_and_timed(run, problem), problem.headline
    if not named or named.slow not in found:
        return []
    others = [found[name] for name in (named.fast, named.tuned) if name in found]
    sentences = [compare_steps(found[named.slow], other) for other in others]
    return [" ".join(["Why?", *sentences])] if sentences else []


def work_table(run: Run, problem: Problem) -> list[Table]:
    found = counted_and_timed(run, problem)
    if not found:
        return []
    kind = next(iter(found.values())).work.kind
    sizes = (size.name for size in summary_of(run, problem).sizes if kind in size.inputs)
    rows = [
        [
            code(name),
            each.work.isa,
            brief(each.work.instructions),
            brief(each.work.cache_misses),
            brief(each.work.mispredictions),
            brief_time(each.timed.time),
            brief(each.seconds_per_step * 1e9),
        ]
        for name, each in found.items()
    ]
    note = [
        "The counts are per case. Fewer steps need not mean a better algorithm, since one step can"
        " work on many values at once, such as the 64 bits of a word or a row of 16 numbers."
    ]
    if any(each.work.cache_misses is not None for each in found.values()):
        note.append(
            "Cache misses and mispredicted branches are simulated, with a cache of 32 KB and a"
            " simpler way of guessing than a real CPU has."
        )
    if any(each.timed.is_lower_isa for each in found.values()):
        note.append(
            f"valgrind cannot run {run.facts['isa']}, so each time here is the one measured with"
            " the instruction set that was counted, and may differ from the table above."
        )
    columns = ["Variant", "Instruction set", "Steps", "Cache misses", "Mispredicted branches"]
    columns += ["Time", "ns per step"]
    title = f"Where the time goes, on {code(kind.family)} at {next(sizes, f'size {kind.size:,}')}"
    return [without_empty_columns(Table(title, " ".join(note), columns, rows))]
