"""What a run shows, in sentences. Each one is made from the summary, or from a tested law."""

from typing import Optional

from . import causes, growth, lessons, selection
from .model import FLOOR, MARKED, InputKind, Problem, Run, Stop
from .names import code, code_list
from .summary import Size, StagePair, Standing, Summary, summary_of
from .sweeps import Sweep, sweeps_of
from .units import bound_of_ratio, bound_of_time, brief_ratio, brief_time, from_to, in_words

# A stage that takes this much of each solve is said to be nearly all of it.
NEARLY_ALL = 0.9


def which_families(families: list[str], size: Size) -> str:
    if len(families) <= 2:
        return code_list(families)
    some = "all" if len(families) == len(size.inputs) else f"{len(families)} of"
    return f"{some} {len(size.inputs)} families"


def who_leads(summary: Summary, size: Size) -> str:
    inputs = {kind.family: rivals for kind, rivals in size.inputs.items()}
    fronts = {family: summary.front_runners(rivals.values()) for family, rivals in inputs.items()}
    alone = [family for family, rivals in inputs.items() if len(rivals) == 1]
    won = [family for family in fronts if len(fronts[family]) == 1 and family not in alone]
    tied = [family for family in fronts if len(fronts[family]) > 1]
    wins = selection.group_by(won, lambda family: fronts[family][0])
    clauses = [
        f"{code(name)} is the fastest on {which_families(wins[name], size)}"
        for name in sorted(wins, key=lambda name: -len(wins[name]))
    ]
    if tied:
        names = code_list(sorted({name for family in tied for name in fronts[family]}))
        clauses.append(
            f"on {which_families(tied, size)} the lead is too close to call, among {names}"
        )
    for name, families in selection.group_by(alone, lambda family: fronts[family][0]).items():
        clauses.append(f"only {code(name)} was timed on {which_families(families, size)}")
    return "; ".join(clauses)


def among_programs(run: Run, problem: Problem, size: Size) -> list[str]:
    """Who leads if joust's own variants, which were timed beside the programs, are left out."""
    programs = {variant.name for variant in problem.variants if variant.is_program}
    if programs >= set(size.timed_names) or len(programs & set(size.timed_names)) < 2:
        return []
    summary = summary_of(selection.with_variants(run, programs), problem)
    alike = (own for own in summary.sizes if own.inputs.keys() == size.inputs.keys())
    return [f"Among the programs, {who_leads(summary, own)}." for own in alike]


def gain_of_recommended(size: Size) -> list[str]:
    standing = size.standings.get(size.recommended)
    if not (standing and standing.gain and standing.least_gain and standing.most_gain):
        return []
    least, most = standing.least_gain, standing.most_gain
    sentences = [
        f"On {code(size.featured.family)}, {code(standing.name)} is"
        f" {brief_ratio(standing.gain.ratio)} as fast as {code(size.baseline)}."
    ]
    if brief_ratio(least.ratio) != brief_ratio(most.ratio):
        sentences.append(
            f"That gain ranges from {brief_ratio(least.ratio)} on {code(least.kind.family)}"
            f" to {brief_ratio(most.ratio)} on {code(most.kind.family)}."
        )
    return sentences


def why_not_timed(size: Size, standing: Standing, stop: Stop) -> str:
    missed = [kind.family for kind, rivals in size.inputs.items() if standing.name not in rivals]
    where = f"on {which_families(missed, size)}" if standing.timed_count else "there"
    earlier = "" if stop.kind in size.inputs else f"at size {stop.kind.size:,} already, "
    return f"{code(standing.name)} was not timed {where} ({earlier}{stop.reason})."


def at_one_size(summary: Summary, size: Size) -> str:
    only = size.standings[size.best]
    if len(size.timed_names) == 1 and only.quickest and only.slowest:
        times = from_to(brief_time(only.quickest.time), brief_time(only.slowest.time))
        sentences = [f"Only {code(only.name)} was timed at {size.name}, where it takes {times}."]
    else:
        sentences = [f"At {size.name}, {who_leads(summary, size)}.", *gain_of_recommended(size)]
    stopped = (why_not_timed(size, own, own.stop) for own in size.standings.values() if own.stop)
    return " ".join([*sentences, *stopped])


def stage_against_whole(size: Size, pair: StagePair) -> str:
    first, second = code(pair.first), code(pair.second)
    stage = f"the stage that finds the {pair.stage}"
    stage = "the stage between their marks" if pair.stage == MARKED else stage
    sentence = (
        f"On {code(pair.kind.family)} at {size.name}, {second} is {brief_ratio(pair.gain_alone)} as"
        f" fast as {first} in {stage}, and"
        f" {brief_ratio(pair.gain_whole)} as fast in the whole solve."
    )
    if min(pair.first_share, pair.second_share) > NEARLY_ALL:
        return f"{sentence} That stage takes nearly all the time of both."
    if pair.gain_alone.low > pair.gain_whole.high and pair.second_share < pair.first_share:
        return (
            f"{sentence} The whole solve gains less, because that stage takes"
            f" {pair.first_share:.0%} of the time of {first} but only {pair.second_share:.0%} of"
            f" the time of {second}."
        )
    return sentence


def worst_input(standing: Standing) -> Optional[InputKind]:
    worst = standing.time_out or standing.slowest
    return worst.kind if worst else None


def worst_time(size: Size, standing: Standing) -> str:
    if stop := standing.time_out:
        earlier = f", already at size {stop.kind.size:,}" * (stop.kind.size < size.featured.size)
        return f"over {bound_of_time(stop.at_least)}{earlier}"
    return brief_time(standing.slowest.time) if standing.slowest else ""


def worst_beside_best(standing: Standing) -> str:
    if not standing.worst_beside_best:
        return ""
    ratio = standing.worst_beside_best.ratio
    return f"over {bound_of_ratio(ratio.median)}" if standing.time_out else brief_ratio(ratio)


def worst_cases(size: Size) -> list[tuple[Standing, InputKind]]:
    """Each solver that has a time or ran out of time, with its worst input. The best is first."""
    found = [(own, kind) for own in size.standings.values() if (kind := worst_input(own))]
    return sorted(found, key=lambda pair: pair[0].name != size.best)


def at_worst(size: Size, standing: Standing, kind: InputKind) -> str:
    where = f"on {code(kind.family)}"
    if not standing.time_out and standing.timed_count < len(size.inputs):
        where += f"; it was timed on only {standing.timed_count} of {len(size.inputs)} families"
    sentence = f"{code(standing.name)} takes at worst {worst_time(size, standing)} ({where})"
    if standing.name == size.best:
        return f"At {size.name}, {sentence}."
    if beside := worst_beside_best(standing):
        return f"{sentence}: {beside} as long as {code(size.best)} takes on that input."
    return f"{sentence}."


def laws_found(run: Run, problem: Problem) -> list[str]:
    """A sentence for each solver, on the family where it grows fastest. laws.csv has the other
    families."""
    sentences, found = [], growth.steepest(run, problem)
    for name, each in found.items():
        obstacle = run.not_counted.get((problem.name, name, each.family))
        why = each.why or (f"its steps were not counted: {obstacle}" if obstacle else "")
        sentences.append(
            f"{code(name)}, on {code(each.family)}: {each.text}{'; ' * bool(why)}{why}."
        )
    timed = {each.variant for each in selection.measurements_of(run, problem)}
    for (own_problem, name, family), obstacle in run.not_counted.items():
        if own_problem == problem.name and name in timed and name not in found:
            sentences.append(
                f"{code(name)}, on {code(family)}: no law, since its steps were not counted:"
                f" {obstacle}."
            )
    return sentences


def steady_lead(summary: Summary, sweep: Sweep, leader: str) -> str:
    sentence = (
        f"On {sweep.in_words}, {code(leader)} is the fastest at every size at which it had a"
        " rival."
    )
    gains = [
        (sweep.describe(sweep.place(each.kind)), brief_ratio(figures.gain))
        for each in sweep.lines[leader]
        if (figures := summary.figures[each]).reference is not each
        if figures.reference.variant == sweep.problem.baseline
    ]
    if len(gains) < 2:
        return sentence
    (smallest, first), (largest, last) = gains[0], gains[-1]
    return (
        f"{sentence} Its gain over {code(sweep.problem.baseline)} is {first} at {smallest}, and"
        f" {last} at {largest}."
    )


def lead_changes(run: Run, problem: Problem) -> list[str]:
    """Sentences on where one solver overtakes another. A change is reported only between two
    sizes at which both solvers were timed, with each clearly ahead at one size. If the lead
    never changes, the first sweep with a steady leader is described instead."""
    summary, changes, steady = summary_of(run, problem), [], []
    for sweep in (each for each in sweeps_of(run, problem) if not each.is_stage):
        by_size = selection.group_by(sweep.measurements, lambda each: sweep.place(each.kind))
        fronts = [(size, summary.front_runners(at)) for size, at in by_size.items() if len(at) > 1]
        leaders = [(size, names[0]) for size, names in fronts if len(names) == 1]
        clauses = [
            f"{code(after)} overtakes {code(before)} between {sweep.describe(low)} and {high:,}"
            for (low, before), (high, after) in zip(leaders, leaders[1:])
            if before != after
            if all({before, after} <= {m.variant for m in by_size[size]} for size in (low, high))
        ]
        if clauses:
            changes.append((", and ".join(clauses), sweep.in_words))
        elif len({name for _, name in leaders}) == 1 and len(leaders) == len(fronts) > 1:
            steady.append(steady_lead(summary, sweep, leaders[0][1]))
    sentences = [
        f"On {in_words([series for _, series in alike])}, {change}."
        for change, alike in selection.group_by(changes, lambda pair: pair[0]).items()
    ]
    if any(" size " in change for change, _ in changes) and problem.size_meaning != "size":
        sentences[-1] += f" (Size here means {problem.size_meaning}.)"
    return sentences or steady[:1]


def on_the_judges_largest(run: Run, problem: Problem) -> list[str]:
    sentences = []
    for file in selection.files_of(run, problem, "judge")[:1]:
        ordered = sorted(file.variants, key=lambda each: each.time.median)
        times = " and ".join(
            f"{code(each.variant)} takes {brief_time(each.time)}"
            for each in dict.fromkeys([ordered[0], ordered[-1]])
        )
        cases = f", {file.cases} cases" if file.cases > 1 else ""
        sentences.append(
            f"As a whole program, which has to start and to read the largest input that the judge"
            f" {code(file.format)} sends ({code(file.kind.series)}, size {file.kind.size:,}"
            f"{cases}), {times}. For scale, {code(FLOOR)} takes"
            f" {brief_time(file.floors[0].time)} to start and to count that file's lines."
        )
    return sentences


def findings(run: Run, problem: Problem) -> list[str]:
    summary = summary_of(run, problem)
    sizes = summary.main_sizes
    sentences = lessons.lesson(run, problem)
    sentences += causes.explanation(run, problem) if sentences else []
    recommended = {size.recommended for size in sizes}
    if len(recommended) == 1 and "" not in recommended and not run.has_programs:
        sentences.append(f"For speed, use {code(min(recommended))}.")
    for size in sizes:
        cases = worst_cases(size)
        if run.has_programs and len(cases) > 1:
            sentences += [at_worst(size, *case) for case in cases]
            partly = (own for own in size.standings.values() if not own.time_out)
            sentences += [why_not_timed(size, own, own.stop) for own in partly if own.stop]
            sentences += among_programs(run, problem, size)
        else:
            sentences.append(at_one_size(summary, size))
        if size.untimed_count:
            sentences.append(
                f"At {size.name}, nothing was timed on {size.untimed_count} more of the families."
                " The table of where variants stopped says why."
            )
    for size in [each for each in sizes if each.stages][-1:]:
        pairs = (p for p in size.stages if p.stage != MARKED or p.kind == size.featured)
        sentences += [stage_against_whole(size, pair) for pair in pairs]
    sentences += causes.of_programs(run, problem)
    for variant in (each for each in problem.variants if each.rejected):
        sentences.append(f"{code(variant.name)} was not timed: {variant.rejected}.")
    sentences += lead_changes(run, problem) + on_the_judges_largest(run, problem)
    return sentences + (laws_found(run, problem) if run.has_programs else [])
