"""Parts of a run: those that the user asks for, and those that each plot and table is about."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Optional, TypeVar

from .failure import Refusal
from .model import PROCESS, SOLVE, InputKind, Measurement, Problem, Run, Stop, Timed, TimedFile

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)
AnyTimed = TypeVar("AnyTimed", bound=Timed)

# The variants that were timed side by side on each input.
Inputs = dict[InputKind, dict[str, Measurement]]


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


def timed_problems(run: Run) -> list[Problem]:
    return [problem for problem in run.problems if measurements_of(run, problem)]


def measurements_of(run: Run, problem: Problem) -> list[Measurement]:
    return [each for each in run.measurements if each.problem == problem.name]


def files_of(run: Run, problem: Problem, purpose: str) -> list[TimedFile]:
    own = (file for file in run.files if file.problem == problem.name)
    return [file for file in own if file.purpose == purpose and file.variants]


def stops_of(run: Run, problem: Problem) -> list[Stop]:
    return [stop for stop in run.stops if stop.problem == problem.name]


def solves(run: Run, problem: Problem) -> Inputs:
    """Whole solves at the run's own instruction set."""
    whole = (m for m in measurements_of(run, problem) if not m.is_step and not m.is_lower_isa)
    by_kind = group_by(whole, lambda each: each.kind)
    return {kind: {each.variant: each for each in found} for kind, found in by_kind.items()}


def sizes_of(run: Run, problem: Problem) -> list[Inputs]:
    """The inputs that are alike but for their families. Families may differ in their first count
    even at one size, as a narrow board does, and are then not alike."""

    def size_of(kind: InputKind) -> tuple[int, str, int]:
        counts = run.input_of(problem.name, kind).counts
        return kind.size, kind.settings, next(iter(counts.values())) if problem.symbols else 0

    groups = group_by(solves(run, problem).items(), lambda item: size_of(item[0]))
    return [dict(alike) for alike in groups.values()]


def caption_of(run: Run, problem: Problem, inputs: Inputs) -> str:
    return max(run.input_of(problem.name, kind).caption for kind in inputs)


def main_sizes(run: Run, problem: Problem) -> list[Inputs]:
    """Those that have a caption. Otherwise, for each format: of the sizes with a rival, the largest
    that has the most families. For programs, one that has stopped is a rival too."""

    def rank(inputs: Inputs) -> tuple[bool, int, int, int]:
        kind = next(iter(inputs))
        has_rivals = run.has_programs or any(len(rivals) > 1 for rivals in inputs.values())
        counts = run.input_of(problem.name, kind).counts
        return has_rivals, len(inputs), kind.size, sum(counts.values())

    sizes = sizes_of(run, problem)
    captioned = [inputs for inputs in sizes if caption_of(run, problem, inputs)]
    by_format = group_by(sizes, lambda inputs: next(iter(inputs)).format).values()
    return sorted(captioned, key=lambda inputs: next(iter(inputs)).size) or [
        max(own, key=rank) for own in by_format
    ]


def size_name(run: Run, problem: Problem, inputs: Inputs) -> str:
    kind = next(iter(inputs))
    plain = f"size {kind.size:,}" + f" ({kind.settings})" * bool(kind.settings)
    return caption_of(run, problem, inputs) or plain


def stop_before(run: Run, problem: Problem, variant: str, kind: InputKind) -> Optional[Stop]:
    """Why it was not timed on this input: it stopped there, or on a smaller one of the series."""
    own = (stop for stop in stops_of(run, problem) if stop.variant == variant)
    whole = (stop for stop in own if stop.part in (SOLVE, PROCESS))
    return next(
        (s for s in whole if s.kind.series == kind.series and s.kind.size <= kind.size), None
    )


def reference_among(problem: Problem, rivals: Sequence[AnyTimed]) -> AnyTimed:
    """The baseline, or where that was not timed the first variant that was."""
    return next((each for each in rivals if each.variant == problem.baseline), rivals[0])


def side_by_side(run: Run, problem: Problem) -> list[tuple[Measurement, Measurement]]:
    """Every measurement, with the one that its gain is over."""
    pairs = []
    for rivals in group_by(measurements_of(run, problem), lambda m: (m.kind, m.part)).values():
        reference = reference_among(problem, [m for m in rivals if not m.is_lower_isa] or rivals)
        pairs += [(each, reference) for each in rivals]
    return pairs
