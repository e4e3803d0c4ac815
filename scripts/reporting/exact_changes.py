"""What two runs show without any statistics: programs that now fail, and steps and memory."""

from collections.abc import Iterator
from typing import NamedTuple, Optional

from .model import PROCESS, SOLVE, InputKind, Run
from .units import format_seconds

# A time-out shows a slowdown only if the old time was this many times under the limit.
CLEARLY_UNDER = 1.5
# A process's resident memory comes in pages, and varies by about this much from run to run.
MEMORY_NOISE = 512 << 10


class Key(NamedTuple):
    """Names a measurement in either run."""

    problem: str
    variant: str
    kind: InputKind
    part: str

    @property
    def label(self) -> str:
        part = "" if self.part in (SOLVE, PROCESS) else f", {self.part}"
        return f"{self.problem} {self.variant}{part}: {self.kind.series}, size {self.kind.size:,}"

    @property
    def series(self) -> tuple[str, ...]:
        """What the measurements of one solver on one family share."""
        return self.problem, self.variant, self.kind.family, self.part

    @property
    def names(self) -> dict[str, object]:
        own = {"problem": self.problem, "variant": self.variant}
        return {**own, **self.kind._asdict(), "part": self.part}


class Failure(NamedTuple):
    key: Key
    text: str
    least_ratio: Optional[float] = None  # after a time-out
    names_its_input: bool = False  # the text does, and the key's input has nothing to do with it

    @property
    def sentence(self) -> str:
        solver = f"{self.key.problem} {self.key.variant}"
        return f"{solver if self.names_its_input else self.key.label}: {self.text}"


class ExactChange(NamedTuple):
    key: Key
    old: float
    new: float
    noise: float = 0  # a difference up to this is no change

    @property
    def ratio(self) -> float:
        return self.new / self.old

    def direction(self, threshold: float) -> int:
        """1 if it grew by more than the threshold, -1 if it shrank so, and otherwise 0."""
        if abs(self.new - self.old) <= self.noise:
            return 0
        return int(self.ratio > 1 + threshold) - int(self.ratio < 1 / (1 + threshold))


def is_same_input(old: Run, new: Run, problem: str, kind: InputKind) -> bool:
    """Whether both runs used the same input. If either run recorded no hash, as before version
    1.4, the inputs are assumed to be the same."""
    before, after = (run.input_hashes.get((problem, kind)) for run in (old, new))
    return not before or not after or before == after


def failures(old: Run, new: Run) -> list[Failure]:
    """The solvers that have a time in the old run, and fail on that input in the new one."""
    timed = {Key(m.problem, m.variant, m.kind, m.part): m for m in old.measurements}
    found = []
    for problem in new.problems:
        for variant in (each for each in problem.variants if each.rejected):
            own = [key for key in timed if key[:2] == (problem.name, variant.name)]
            text = f"it now fails: {variant.rejected}"
            found += [Failure(key, text, names_its_input=True) for key in own[-1:]]
    for stop in new.stops:
        key = Key(stop.problem, stop.variant, stop.kind, stop.part)
        if key not in timed or not is_same_input(old, new, stop.problem, stop.kind):
            continue
        seconds = timed[key].time.median
        text = f"it took {format_seconds(seconds, 2)}, and is now slower: {stop.reason}"
        if stop.at_least > CLEARLY_UNDER * seconds:
            found.append(Failure(key, text, stop.at_least / seconds))
        elif stop.part == PROCESS and stop.is_failure:
            found.append(Failure(key, f"it now stops: {stop.reason}"))
    return found


def counted_inputs(run: Run) -> Iterator[tuple[Key, float]]:
    for work in run.work:
        yield Key(work.problem, work.variant, work.kind, work.part), work.instructions
    for (problem, variant, _), counted in run.counted.items():
        for kind, steps in zip(counted.kinds, counted.steps):
            yield Key(problem, variant, kind, PROCESS if run.has_programs else SOLVE), float(steps)


def changes_in_steps(old: Run, new: Run) -> list[ExactChange]:
    """One change for each solver, family and part, taken on the largest input that both runs
    counted."""
    before = dict(counted_inputs(old))
    largest: dict[tuple[str, ...], ExactChange] = {}
    for key, steps in counted_inputs(new):
        if before.get(key) and is_same_input(old, new, key.problem, key.kind):
            if key.series not in largest or before[key] > largest[key.series].old:
                largest[key.series] = ExactChange(key, before[key], steps)
    return list(largest.values())


def changes_in_memory(old: Run, new: Run) -> list[ExactChange]:
    def peaks(run: Run) -> dict[Key, int]:
        whole = (m for m in run.measurements if not m.is_stage and not m.is_lower_isa)
        return {Key(m.problem, m.variant, m.kind, m.part): m.peak_bytes for m in whole}

    before = peaks(old)
    return [
        ExactChange(key, before[key], peak, MEMORY_NOISE if key.part == PROCESS else 0)
        for key, peak in peaks(new).items()
        if peak and before.get(key) and is_same_input(old, new, key.problem, key.kind)
    ]
