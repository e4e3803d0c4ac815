"""What a run shows, in sentences computed from its samples."""

from . import gains, growth, selection
from .model import FLOOR, Measurement, Problem, Run
from .selection import Inputs
from .sweeps import sweeps_of
from .units import format_range, in_words, supported_ratio, supported_time
from .worst_cases import Worst, worst_cases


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


def recommended(problem: Problem, inputs: Inputs) -> str:
    """The one that is clearly fastest on most families, or ""."""
    best = gains.fastest_overall(problem, inputs)
    fronts = [gains.front_runners(rivals.values()) for rivals in inputs.values() if len(rivals) > 1]
    return best if 2 * fronts.count([best]) > len(fronts) else ""


def left_out(run: Run, problem: Problem, inputs: Inputs) -> list[str]:
    sentences = []
    for variant in (each.name for each in problem.variants):
        missed = [kind for kind, rivals in inputs.items() if variant not in rivals]
        stops = [stop for k in missed if (stop := selection.stop_before(run, problem, variant, k))]
        if stops:
            stop = max(stops, key=lambda each: each.kind.size)
            families = which_families([kind.family for kind in missed], inputs)
            where = "there" if len(missed) == len(inputs) else f"on {families}"
            earlier = f"at size {stop.kind.size:,} already, " * (stop.kind not in inputs)
            sentences.append(f"{variant} was not timed {where} ({earlier}{stop.reason}).")
    return sentences


def at_one_size(run: Run, problem: Problem, inputs: Inputs) -> str:
    size, timed = selection.size_name(run, problem, inputs), gains.timed_variants(problem, inputs)
    if len(timed) == 1:
        times = format_range((rivals[timed[0]].time for rivals in inputs.values()), supported_time)
        sentences = [f"Only {timed[0]} was timed at {size}, where it takes {times}."]
    else:
        sentences = [f"At {size}, {'; '.join(standings(inputs))}."]
    best, baseline = recommended(problem, inputs), gains.common_baseline(problem, inputs)
    if best not in ("", baseline) and (found := gains.gains(inputs, best, baseline)):
        sentences.append(f"{best} is {gains.describe_gains(found)} as fast as {baseline}.")
    return " ".join(sentences + left_out(run, problem, inputs))


def step_against_whole(steps: list[Measurement], rivals: dict[str, Measurement]) -> str:
    slow, fast = steps[:2]
    slow_whole, fast_whole = rivals[slow.variant], rivals[fast.variant]
    alone, whole = fast.gain_over(slow), fast_whole.gain_over(slow_whole)
    shares = [min(1 / step.gain_over(rivals[step.variant]).median, 1) for step in (slow, fast)]
    why = (
        f"the {slow.part} are {shares[0]:.0%} of {slow.variant}'s solve but only {shares[1]:.0%}"
        f" of {fast.variant}'s, and the rest gains less"
        if alone.low > whole.high and shares[1] < shares[0]
        else f"the {slow.part} are nearly all of the solve"
        if min(shares) > 0.9
        else "this run cannot tell the two ratios apart"
    )
    return (
        f"On {slow.kind.family} it is {supported_ratio(alone)} for the {slow.part} alone and"
        f" {supported_ratio(whole)} for the whole solve: {why}."
    )


def steps_alone(run: Run, problem: Problem, inputs: Inputs) -> list[str]:
    """For the first two variants that have a step which is timed by itself."""
    timed = (m for m in selection.measurements_of(run, problem) if m.is_step and m.kind in inputs)
    by_kind = selection.group_by(
        (m for m in timed if m.variant in inputs[m.kind]), lambda m: m.kind
    )
    pairs = [steps for steps in by_kind.values() if len(steps) > 1]
    if not pairs:
        return []
    slow, fast = (each.variant for each in pairs[0][:2])
    first = (
        f"At {selection.size_name(run, problem, inputs)}, {fast} is"
        f" {gains.describe_gains(gains.gains(inputs, fast, slow))} as fast as {slow}."
    )
    return [" ".join([first, *(step_against_whole(own, inputs[own[0].kind]) for own in pairs)])]


def by_worst_case(cases: dict[str, Worst], size: str, inputs: Inputs) -> list[str]:
    sentences, best = [], next(iter(cases))
    for name, worst in cases.items():
        timed = gains.count_timed(inputs, name)
        some = f", of the {timed} families that it was timed on" * bool(
            worst.timed and timed < len(inputs)
        )
        beside = f": {worst.beside(best)} as long as {best} there"
        sentences.append(
            f"At {size}, " * (name == best)
            + f"{name} takes at worst {worst.text} (on {worst.kind.family}{some})"
            + beside * bool(name != best and worst.beside(best))
            + "."
        )
    return sentences


def laws_found(run: Run, problem: Problem) -> list[str]:
    """For each solver, on its steepest family. laws.csv has the others."""
    sentences = []
    for name, each in growth.steepest(run, problem).items():
        obstacle = run.not_counted.get((problem.name, name, each.family))
        why = each.why or (f"its steps were not counted: {obstacle}" if obstacle else "")
        sentences.append(f"{name}, on {each.family}: {each.text}{'; ' * bool(why)}{why}.")
    return sentences


def lead_changes(run: Run, problem: Problem) -> list[str]:
    """Only between two sizes at which both were timed, and each was clearly ahead at one."""
    changes, steady = [], []
    for sweep in (each for each in sweeps_of(run, problem) if not each.is_step):
        by_size = selection.group_by(sweep.measurements, lambda each: sweep.place(each.kind))
        fronts = [(size, gains.front_runners(at)) for size, at in by_size.items() if len(at) > 1]
        leaders = [(size, names[0]) for size, names in fronts if len(names) == 1]
        clauses = [
            f"{after} overtakes {before} between {sweep.describe(low)} and {high:,}"
            for (low, before), (high, after) in zip(leaders, leaders[1:])
            if before != after
            if all({before, after} <= {m.variant for m in by_size[size]} for size in (low, high))
        ]
        changes += [(", and ".join(clauses), sweep.name)] * bool(clauses)
        steady.append(len({name for _, name in leaders}) == 1 and len(leaders) == len(fronts) > 1)
    sentences = [
        f"On {in_words([series for _, series in alike])}, {change}."
        for change, alike in selection.group_by(changes, lambda pair: pair[0]).items()
    ]
    is_steady = bool(steady) and all(steady)
    return sentences + ["The lead is the same at every size that was timed."] * is_steady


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


def findings(run: Run, problem: Problem) -> list[str]:
    sizes = selection.main_sizes(run, problem)
    best = {recommended(problem, inputs) for inputs in sizes}
    sentences = [f"Use {min(best)}."] * (len(best) == 1 and "" not in best and not run.has_programs)
    for inputs in sizes:
        sentences += steps_alone(run, problem, inputs)
    for inputs in sizes:
        cases = worst_cases(run, problem, inputs)
        if run.has_programs and len(cases) > 1:
            sentences += by_worst_case(cases, selection.size_name(run, problem, inputs), inputs)
            sentences += among_programs(problem, inputs)
        else:
            sentences.append(at_one_size(run, problem, inputs))
    sentences += [f"{v.name} was not timed: {v.rejected}." for v in problem.variants if v.rejected]
    sentences += lead_changes(run, problem) + on_the_judges_largest(run, problem)
    return sentences + (laws_found(run, problem) if run.has_programs else [])
