"""What a run shows, in sentences computed from its samples."""

from itertools import groupby

from . import gains, selection
from .model import FLOOR, Problem, Run
from .selection import Inputs
from .units import format_range, in_words, supported_ratio, supported_time


def where(inputs: Inputs) -> str:
    kind = next(iter(inputs))
    return f"size {kind.size:,}" + f" ({kind.settings})" * bool(kind.settings)


def which_families(families: list[str], inputs: Inputs) -> str:
    if len(families) <= 2:
        return in_words(families)
    some = "all" if len(families) == len(inputs) else f"{len(families)} of"
    return f"{some} {len(inputs)} families"


def standings(inputs: Inputs) -> list[str]:
    """One clause for each set of variants that is in front somewhere."""

    def front(family: str) -> tuple[bool, tuple[str, ...]]:
        rivals = by_family[family]
        ahead = gains.front_runners(rivals.values())
        return len(rivals) > 1, tuple(name for name in rivals if name in ahead)

    by_family = {kind.family: rivals for kind, rivals in inputs.items()}
    groups = sorted(selection.group_by(by_family, front).items(), key=lambda item: -len(item[1]))
    clauses = []
    for (is_contested, names), families in groups:
        on = which_families(families, inputs)
        if not is_contested:
            clauses.append(f"only {names[0]} was timed on {on}")
        elif len(names) == 1:
            clauses.append(f"{names[0]} is the fastest on {on}")
        else:
            clauses.append(f"{in_words(names)} lead on {on}, too close to tell apart")
    return clauses


def recommendation(problem: Problem, inputs: Inputs) -> list[str]:
    best, baseline = gains.fastest_overall(problem, inputs), gains.common_baseline(problem, inputs)
    fronts = [gains.front_runners(rivals.values()) for rivals in inputs.values() if len(rivals) > 1]
    is_ahead = 2 * fronts.count([best]) > len(fronts)
    advice = [f"Use {best}."] * is_ahead
    advice.append(f"At {where(inputs)}, {'; '.join(standings(inputs))}.")
    found = gains.gains(inputs, best, baseline)
    if is_ahead and best != baseline and found:
        advice.append(f"{best} is {gains.describe_gains(found)} as fast as {baseline}.")
    return advice


def lead_changes(run: Run, problem: Problem) -> list[str]:
    changes, steady = [], []
    for sweep in selection.sweeps(run, problem):
        by_size = selection.group_by(sweep, lambda each: each.kind.size)
        fronts = [(size, gains.front_runners(at)) for size, at in by_size.items() if len(at) > 1]
        leaders = [(size, names[0]) for size, names in fronts if len(names) == 1]
        spans = [next(span) for _, span in groupby(leaders, key=lambda pair: pair[1])]
        if sweep[0].is_step:
            continue
        if len(spans) > 1:
            passes = ", then ".join(f"to {name} at size {size:,}" for size, name in spans[1:])
            changes.append((f"from {spans[0][1]} {passes}", sweep[0].kind.series))
        steady.append(len(spans) == 1 and len(leaders) == len(fronts) > 1)
    sentences = [
        f"On {in_words([series for _, series in alike])}, the lead passes {change}."
        for change, alike in selection.group_by(changes, lambda pair: pair[0]).items()
    ]
    return sentences + ["The lead does not change with size."] * (bool(steady) and all(steady))


def on_the_judges_largest(run: Run, problem: Problem) -> list[str]:
    sentences = []
    for file in selection.files_of(run, problem, "judge")[:1]:
        ordered = sorted(file.variants, key=lambda each: each.time.median)
        best, worst = ordered[0], ordered[-1]
        slowest = f"; {worst.variant} takes {supported_time(worst.time)}" * (worst is not best)
        over_floor = supported_ratio(file.floors[0].gain_over(best))
        sentences.append(
            f"As a whole process on the judge's largest input ({file.label}), {best.variant} takes"
            f" {supported_time(best.time)}, which is {over_floor}"
            f" the time of {FLOOR}{slowest}."
        )
    return sentences


def only_one(inputs: Inputs, variant: str) -> str:
    times = format_range((rivals[variant].time for rivals in inputs.values()), supported_time)
    return f"Only {variant} was timed at {where(inputs)}, where it takes {times}."


def findings(run: Run, problem: Problem) -> list[str]:
    sentences = []
    for inputs in selection.main_sizes(run, problem):
        timed = gains.timed_variants(problem, inputs)
        sentences += recommendation(problem, inputs) if timed[1:] else [only_one(inputs, timed[0])]
    sentences += [f"{v.name} was not timed: {v.rejected}." for v in problem.variants if v.rejected]
    return sentences + lead_changes(run, problem) + on_the_judges_largest(run, problem)
