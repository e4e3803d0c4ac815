"""Why one variant is faster than another, from what the simulated CPU had to do for each."""

from typing import NamedTuple, Optional

from .estimates import ask
from .model import MARKED, Measurement, Problem, Run, Work
from .names import code
from .selection import measurements_of
from .summary import summary_of
from .tables import Table, without_empty_columns
from .units import BRIEF_DIGITS, brief_ratio, brief_time, figures

# Two times per step that are within this factor of each other count as about the same.
SAME_PACE = 1.15
# Below this factor a difference is too small to be put down to one cause.
TELLING_PACE = 1.5

MOST_OF_THE_STEPS = 0.5


class TimedWork(NamedTuple):
    """A variant's work, and its time on that input with the same instruction set."""

    work: Work
    timed: Measurement

    @property
    def seconds_per_step(self) -> float:
        return self.timed.time.median / self.work.instructions


def counted_and_timed(run: Run, problem: Problem) -> dict[str, TimedWork]:
    """Each variant's counts and time, by its name. Only the first counted input is used, since
    that input has every kind of count."""
    timed = {(m.variant, m.kind, m.part, m.isa): m for m in measurements_of(run, problem)}
    own = [work for work in run.work if work.problem == problem.name]
    return {
        work.variant + ", marked part" * (work.part == MARKED): TimedWork(work, timed[key])
        for work in own
        if work.kind == own[0].kind
        if (key := (work.variant, work.kind, work.part, work.isa)) in timed
    }


def brief(count: Optional[float]) -> str:
    return "" if count is None else figures(count, BRIEF_DIGITS)


def likely_stalls(slower: TimedWork, faster: TimedWork) -> str:
    """The kind of stall that explains why each step of `slower` takes longer, or "" if the
    counts explain nothing. The joust command decides this."""
    costs = [
        (each.timed.time.median, work.instructions, work.cache_misses, work.mispredictions)
        for each in (slower, faster)
        if (work := each.work)
    ]
    names = {"cache": "cache misses", "branches": "mispredicted branches"}
    return names.get(ask("pace", *costs[0], *costs[1])["cause"], "")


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
    if slower.work.cache_misses is None or 1 / TELLING_PACE < quicker < TELLING_PACE:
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


def of_programs(run: Run, problem: Problem) -> list[str]:
    """Why each program is slower than the fastest, and whether reading hides the rest."""
    found, sentences = list(counted_and_timed(run, problem).values()), []
    timed = {(each.work.variant, each.work.part): each.timed for each in found}
    for work, own in found:
        if rival := timed.get((work.slower_than, work.part)):
            part = "the marked part of " if work.part == MARKED else ""
            sentences.append(
                f"On {code(work.kind.family)} at size {work.kind.size:,}, {part}"
                f"{code(work.variant)} takes {brief_ratio(rival.gain_over(own))} as long as"
                f" {part}{code(work.slower_than)}: {work.why_slower}."
            )
    for work, _ in found:
        if work.reading_share > MOST_OF_THE_STEPS and (work.variant, MARKED) not in timed:
            sentences.append(
                f"Reading the input is {work.reading_share:.0%} of the steps of"
                f" {code(work.variant)}. To time only the solve, put the comments"
                f" {code('// joust:start')} and {code('// joust:stop')} round it, each on a line"
                " of its own."
            )
    return sentences


def work_table(run: Run, problem: Problem) -> list[Table]:
    found = counted_and_timed(run, problem)
    if not found:
        return []
    kind = next(iter(found.values())).work.kind
    sizes = (size.name for size in summary_of(run, problem).sizes if kind in size.inputs)
    rows = [
        [
            code(name),
            "" if run.has_programs else each.work.isa,
            brief(each.work.instructions),
            brief(each.work.cache_misses),
            brief(each.work.mispredictions),
            brief(each.work.system_calls),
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
    columns += ["System calls", "Time", "ns per step"]
    title = f"Where the time goes, on {code(kind.family)} at {next(sizes, f'size {kind.size:,}')}"
    return [without_empty_columns(Table(title, " ".join(note), columns, rows))]
