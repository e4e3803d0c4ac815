"""What a run shows, in sentences computed from its samples."""

from collections import defaultdict
from itertools import groupby
from typing import Optional

from . import selection
from .model import WHOLE_SOLVE, Measurement, Problem, Run
from .units import format_ratio, format_seconds


def clear_leader(rivals: list[Measurement]) -> Optional[Measurement]:
    """The fastest, if its interval lies below the runner-up's."""
    ranked = sorted(rivals, key=lambda each: each.time.median)
    return ranked[0] if len(ranked) > 1 and ranked[0].time.high < ranked[1].time.low else None


def span(texts: tuple[str, str]) -> str:
    return texts[0] if texts[0] == texts[1] else f"{texts[0]} to {texts[1]}"


def in_words(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def margin(rival: str, ratios: dict[str, float], families_won: int) -> str:
    """How far a leader is ahead of one rival, given the ratio on each family that both reached."""
    ends = format_ratio(min(ratios.values())), format_ratio(max(ratios.values()))
    where = f" (timed on {in_words(list(ratios))} only)" if len(ratios) < families_won else ""
    return f"{span(ends)} as fast as {rival}{where}"


def who_wins(run: Run, problem: Problem) -> list[str]:
    inputs = selection.main_size(run, problem)
    if not inputs:
        return []
    size = next(iter(inputs)).size
    led = [(leader, rivals) for rivals in inputs.values() if (leader := clear_leader(rivals))]
    if not led:
        times = [each.time.median for rivals in inputs.values() for each in rivals]
        took = span((format_seconds(min(times)), format_seconds(max(times))))
        return [
            f"At size {size:,} a case takes {took}, and no variant is clearly ahead of another."
        ]

    sentences = []
    for variant, wins in selection.group_by(led, lambda pair: pair[0].variant).items():
        ratios: dict[str, dict[str, float]] = defaultdict(dict)
        for leader, rivals in wins:
            for rival in rivals:
                if rival is not leader:
                    ratios[rival.variant][rival.kind.series] = (
                        rival.time.median / leader.time.median
                    )
        margins = [margin(rival, each, len(wins)) for rival, each in ratios.items()]
        where = (
            f"{len(wins)} of {len(inputs)} families" if len(wins) > 1 else wins[0][0].kind.series
        )
        sentences.append(
            f"At size {size:,}, {variant} is the fastest on {where}: {in_words(margins)}."
        )
    return sentences


def lead_changes(run: Run, problem: Problem) -> list[str]:
    changes = []
    for (series, part), sweep in selection.sweeps(run, problem).items():
        by_size = selection.group_by(sweep, lambda each: each.kind.size)
        leaders = [leader for rivals in by_size.values() if (leader := clear_leader(rivals))]
        reigns = [next(reign) for _, reign in groupby(leaders, key=lambda each: each.variant)]
        if len(reigns) > 1 and part == WHOLE_SOLVE:
            passes = ", then ".join(f"to {r.variant} at size {r.kind.size:,}" for r in reigns[1:])
            changes.append((f"from {reigns[0].variant} {passes}", series))
    sentences = [
        f"On {in_words([series for _, series in alike])}, the lead passes {change}."
        for change, alike in selection.group_by(changes, lambda pair: pair[0]).items()
    ]
    contested = any(
        len({each.variant for each in sweep}) > 1
        for sweep in selection.sweeps(run, problem).values()
    )
    return sentences or ["The lead does not change with size."] * contested


def against_the_floor(run: Run, problem: Problem) -> list[str]:
    sentences = []
    for race in selection.races_of(run, problem, "judge")[:1]:
        best = min(race.contenders, key=lambda each: each.time.median)
        sentences.append(
            f"As a whole process on the judge's largest input ({race.label}), {best.variant} takes"
            f" {format_seconds(best.time.median)}:"
            f" {format_ratio(best.time.median / race.floor.time.median)} the time of wc -l."
        )
    return sentences


def findings(run: Run, problem: Problem) -> list[str]:
    return who_wins(run, problem) + lead_changes(run, problem) + against_the_floor(run, problem)
