"""benchmarks.json: the medians in Google Benchmark's format, which trackers of speed can read."""

import json

from .model import PROCESS, SOLVE, InputKind, Run, Timed

MARK = '"executable": "joust"'


def entry(problem: str, kind: InputKind, timed: Timed, more: list[str]) -> dict[str, object]:
    """One benchmark's record. `more` holds any further parts needed to make its name unique."""
    parts = [problem, timed.variant, kind.family, str(kind.size), *kind.settings.split(), *more]
    name, nanoseconds = "/".join(filter(None, parts)), float(f"{timed.time.median * 1e9:.5g}")
    return {
        "name": name,
        "run_name": name,
        "run_type": "iteration",
        "repetitions": 1,
        "repetition_index": 0,
        "threads": 1,
        "iterations": len(timed.seconds),
        "real_time": nanoseconds,
        "cpu_time": nanoseconds,
        "time_unit": "ns",
    }


def render(run: Run) -> bytes:
    entries = []
    for each in run.measurements:
        part = "" if each.part in (SOLVE, PROCESS) else each.part
        entries.append(entry(each.problem, each.kind, each, [part, each.isa * each.is_lower_isa]))
    for file in run.files:
        more = [PROCESS, file.format, f"cases={file.cases}"]
        entries += [entry(file.problem, file.kind, each, more) for each in file.variants]
    unique = {each["name"]: each for each in reversed(entries)}
    context = {"date": run.facts["date"], "executable": "joust", "host_name": run.facts["cpu"]}
    document = {"context": context, "benchmarks": list(reversed(unique.values()))}
    return json.dumps(document, indent=1).encode() + b"\n"
