"""Parts of a run: those that the user asks for, and those that each plot and table is about."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Optional, TypeVar

from .failure import Refusal
from .model import InputKind, Measurement, Problem, Run, Stop, TimedFile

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


def with_problems(run: Run, problem_list: Optional[str]) -> Run:
    if not problem_list:
        return run
    names = chosen_names("problem", problem_list, (each.problem for each in run.measurements))
    return replace(
        run,
        problems=[problem for problem in run.problems if problem.name in names],
        measurements=[each for each in run.measurements if each.problem in names],
        files=[file for file in run.files if file.problem in names],
        counted={key: own for key, own in run.counted.items() if key[0] in names},
    )


def with_baseline(run: Run, name: Optional[str]) -> Run:
    """Makes the named variant the baseline. A problem that has no variant of that name keeps its
    own baseline."""
    if not name:
        return run
    if len(chosen_names("variant", name, (each.variant for each in run.measurements))) > 1:
        raise Refusal("--baseline takes one variant")
    having = {each.problem for each in run.measurements if each.variant == name}
    return replace(
        run, problems=[replace(p, baseline=name) if p.name in having else p for p in run.problems]
    )


def narrow(
    run: Run, variant_list: Optional[str], family_list: Optional[str], size_list: Optional[str]
) -> Run:
    if not (variant_list or family_list or size_list):
        return run
    kinds = [each.kind for each in run.measurements] + [each.kind for each in run.files]
    variants = chosen_names("variant", variant_list, (m.variant for m in run.measurements))
    families = chosen_names("family", family_list, (kind.family for kind in kinds))
    sizes = chosen_names("size", size_list, map(str, sorted(kind.size for kind in kinds)))

    def is_chosen(kind: InputKind) -> bool:
        return kind.family in families and (not size_list or str(kind.size) in sizes)

    kept = [each for each in run.measurements if each.variant in variants and is_chosen(each.kind)]
    if not kept:
        raise Refusal("none of those variants was timed on those families and sizes")
    files = [
        replace(file, variants=[each for each in file.variants if each.variant in variants])
        for file in run.files
        if is_chosen(file.kind)
    ]
    largest = max(map(int, sizes)) if size_list else 2**63
    named = variants if variant_list else [v.name for p in run.problems for v in p.variants]
    return replace(
        run,
        problems=[
            replace(p, variants=[v for v in p.variants if not v.rejected or v.name in named])
            for p in run.problems
        ],
        measurements=kept,
        files=[file for file in files if file.variants],
        counted={k: at for k, at in run.counted.items() if k[1] in variants and k[2] in families},
        stops=[
            stop
            for stop in run.stops
            if stop.variant in named and stop.kind.family in families and stop.kind.size <= largest
        ],
    )


def with_variants(run: Run, names: set[str]) -> Run:
    return replace(run, measurements=[each for each in run.measurements if each.variant in names])


def timed_problems(run: Run) -> list[Problem]:
    return [problem for problem in run.problems if measurements_of(run, problem)]


def measurements_of(run: Run, problem: Problem) -> list[Measurement]:
    return [each for each in run.measurements if each.problem == problem.name]


def files_of(run: Run, problem: Problem, purpose: str) -> list[TimedFile]:
    own = (file for file in run.files if file.problem == problem.name)
    return [file for file in own if file.purpose == purpose and file.variants]


def stops_of(run: Run, problem: Problem) -> list[Stop]:
    return [stop for stop in run.stops if stop.problem == problem.name]
