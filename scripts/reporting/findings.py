"""What a run shows, in sentences computed from its samples."""

from itertools import groupby

from . import gains, growth, selection
from .model import FLOOR, Problem, Run
from .selection import Inputs
from .sweeps import sweeps_of
from .units import format_range, in_words, supported_ratio, supported_time
from .worst_cases import Worst, worst_cases


def where(inputs: Inputs) -> str:
    kind = next(iter(inputs))
    return f"size {kind.size:,}" + f" ({kind.settings})" * bool(kind.settings)


def which_families(families: list[str], inputs: Inputs) -> str:
    if len(families) <= 2:
        return in_words(families)
    some = "all" if len(families) == len(inputs) else f"{len(families)} of"
    return f"{some} {len(inputs)} families"


def standings(inputs: Inputs) -> list[str]:
    fronts = {kind.family: gains.front_runners(rivals.values()) for kind, rivals in inputs.items()}
    alone = [kind.family for kind, rivals in inputs.items() if len(rivals) == 1]
    won = [family for family in fronts if len(fronts[family]) == 1 and family not in alone]
    tied = [family for family in fronts if len(fronts[family]) > 1]
    wins = selection.group_by(won, lambda family: fronts[family][0])
    clauses = [
        f"{name} is the fastest on {which_families(wins[name], inputs)}"
        for name in sorted(wins, key=lambda name: -len(wins[name]))
    ]
    if tied:
        names = in_words(sorted({name for family in tied for name in fronts[family]}))
        clauses.append(
            f"on {which_families(tied, inputs)} the lead is too close to call, among {names}"
        )
    for name, families in selection.group_by(alone, lambda family: fronts[family][0]).items():
        clauses.append(f"only {name} was timed on {which_families(families, inputs)}")
    return clauses


def among_programs(problem: Problem, inputs: Inputs) -> list[str]:
    """Where joust's own variants are timed beside them."""
    programs = {variant.name for variant in problem.variants if variant.is_program}
    own = {kind: {n: m for n, m in at.items() if n in programs} for kind, at in inputs.items()}
    own = {kind: rivals for kind, rivals in own.items() if rivals}
    if own == inputs or len(own) < len(inputs) or len(gains.timed_variants(problem, own)) < 2:
        return []
    return [f"Among the programs, {'; '.join(standings(own))}."]


def recommendation(problem: Problem, inputs: Inputs) -> list[str]:
    best, baseline = gains.fastest_overall(problem, inputs), gains.common_baseline(problem, inputs)
    fronts = [gains.front_runners(rivals.values()) for rivals in inputs.values() if len(rivals) > 1]
    is_ahead = 2 * fronts.count([best]) > len(fronts)
    advice = [f"Use {best}."] * is_ahead
    advice.append(f"At {where(inputs)}, {'; '.join(standings(inputs))}.")
    found = gains.gains(inputs, best, baseline)
    if is_ahead and best != baseline and found:
        advice.append(f"{best} is {gains.describe_gains(found)} as fast as {baseline}.")
    return advice + among_programs(problem, inputs)


def by_worst_case(cases: dict[str, Worst], inputs: Inputs) -> list[str]:
    (best, least), *others = cases.items()
    sentences = [f"At {where(inputs)}, {best} takes at worst {least.text} (on {least.family})."]
    for name, worst in others:
        beside = f": {worst.beside(least)} as long" * bool(worst.beside(least))
        sentences.append(f"{name} takes at worst {worst.text} (on {worst.family}){beside}.")
    return sentences


def laws_found(problem: Problem, found: list[growth.Growth]) -> list[str]:
    """For each solver, on one family. The table has the others."""
    sentences = []
    for variant in problem.variants:
        own = [each for each in found if each.variant == variant.name and each.time]
        if own:
            chosen = max(own, key=growth.steepness)
            assert chosen.time
            stated = f"; stated {variant.cost}" * (variant.cost != "not stated")
            law = f"measured {growth.law_text(chosen.time)} on {chosen.sweeps[0].series}{stated}"
            sentences.append(f"{variant.name}: {law}.")
    return sentences


def lead_changes(run: Run, problem: Problem, found: list[growth.Growth]) -> list[str]:
    changes, steady = [], []
    for sweep in sweeps_of(run, problem):
        by_size = selection.group_by(sweep.measurements, lambda each: sweep.place(each.kind))
        fronts = [(size, gains.front_runners(at)) for size, at in by_size.items() if len(at) > 1]
        leaders = [(size, names[0]) for size, names in fronts if len(names) == 1]
        spans = [next(span) for _, span in groupby(leaders, key=lambda pair: pair[1])]
        if sweep.is_step:
            continue
        passes = ", then ".join(f"to {name} at {sweep.describe(size)}" for size, name in spans[1:])
        clauses = [f"the lead passes from {spans[0][1]} {passes}"] if passes else []
        clauses += [f"by the fitted laws, {each}" for each in growth.crossings(sweep, found)]
        changes += [("; ".join(clauses), sweep.name)] * bool(clauses)
        steady.append(len(spans) == 1 and not clauses and len(leaders) == len(fronts) > 1)
    sentences = [
        f"On {in_words([series for _, series in alike])}, {change}."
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
        timed, cases = gains.timed_variants(problem, inputs), worst_cases(run, problem, inputs)
        if run.has_programs and len(cases) > 1:
            sentences += by_worst_case(cases, inputs) + among_programs(problem, inputs)
        else:
            sentences += (
                recommendation(problem, inputs) if timed[1:] else [only_one(inputs, timed[0])]
            )
    sentences += [f"{v.name} was not timed: {v.rejected}." for v in problem.variants if v.rejected]
    found = growth.growths(run, problem)
    sentences += lead_changes(run, problem, found) + on_the_judges_largest(run, problem)
    return sentences + laws_found(problem, found)
