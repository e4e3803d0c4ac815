"""Parts of a run: those that the user asks for, and those that each plot and table is about."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Optional, TypeVar

from .failure import Refusal
from .model import WHOLE_SOLVE, InputKind, Measurement, Problem, Race, Run

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def group_by(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def chosen_names(what: str, given: Optional[str], present: Iterable[str]) -> list[str]:
    known = list(dict.fromkeys(present))
    for name in given.split(",") if given else []:
        if name not in known:
            raise Refusal(f"this run has no {what} '{name}'; choose from: {' '.join(known)}")
    return given.split(",") if given else known


def narrow(run: Run, variant_list: Optional[str], family_list: Optional[str]) -> Run:
    if not (variant_list or family_list):
        return run
    variants = chosen_names("variant", variant_list, (m.variant for m in run.measurements))
    families = chosen_names("family", family_list, (m.kind.family for m in run.measurements))
    kept = [m for m in run.measurements if m.variant in variants and m.kind.family in families]
    if not kept:
        raise Refusal("none of those variants was timed on those families")
    races = [
        replace(race, contenders=[each for each in race.contenders if each.variant in variants])
        for race in run.races
        if race.kind.family in families
    ]
    return replace(
        run,
        measurements=kept,
        races=[race for race in races if race.contenders],
        stops=[stop for stop in run.stops if stop.variant in variants and stop.family in families],
    )


def timed_problems(run: Run) -> list[Problem]:
    return [problem for problem in run.problems if measurements_of(run, problem)]


def measurements_of(run: Run, problem: Problem) -> list[Measurement]:
    return [each for each in run.measurements if each.problem == problem.name]


def races_of(run: Run, problem: Problem, *purposes: str) -> list[Race]:
    return [
        race
        for race in run.races
        if race.problem == problem.name and race.purpose in purposes and race.contenders
    ]


def solves(run: Run, problem: Problem) -> dict[InputKind, list[Measurement]]:
    """Whole solves at the run's own instruction set, side by side on each input."""
    whole = (m for m in measurements_of(run, problem) if m.part == WHOLE_SOLVE)
    return group_by((m for m in whole if not m.is_lower_isa), lambda m: m.kind)


def sweeps(run: Run, problem: Problem) -> dict[tuple[str, str], list[Measurement]]:
    """The series that were timed at several sizes, by their name and the part that was timed."""
    usual = [each for each in measurements_of(run, problem) if not each.is_lower_isa]
    series = group_by(sorted(usual, key=lambda m: m.kind.size), lambda m: (m.kind.series, m.part))
    return {
        key: found
        for key, found in sorted(series.items(), key=lambda item: item[0][1] != WHOLE_SOLVE)
        if found[0].kind.size < found[-1].kind.size
    }


def main_size(run: Run, problem: Problem) -> dict[InputKind, list[Measurement]]:
    """The inputs of the largest size at which several families were timed, or else the largest."""
    by_size = group_by(solves(run, problem).items(), lambda item: item[0].size)
    return dict(max(by_size.values(), key=lambda at: (len(at) > 1, at[0][0].size), default=[]))


def reference_among(problem: Problem, measurements: list[Measurement]) -> Measurement:
    """The baseline, or where that was not timed the first variant that was."""
    return next((m for m in measurements if m.variant == problem.baseline), measurements[0])
