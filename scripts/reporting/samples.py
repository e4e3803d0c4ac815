"""Reads samples.csv."""

import csv
import io
import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from .estimates import Samples
from .failure import Refusal
from .fields import as_time, input_kind
from .model import SOLVE, InputKind, Measurement, Problem

Key = tuple[str, str, InputKind, str, str]
Sample = tuple[float, int, float, int]  # seconds, round, calibration, peak bytes

# joust puts an apostrophe before a name that a spreadsheet would take for a formula.
FORMULA_GUARD = re.compile(r"^'(?=[-=+@\t\r])")


def require_commas(path: Path, text: str) -> None:
    header = text.partition("\n")[0]
    if "," in header or not re.search(r"[;\t]", header):
        return
    saved = "semicolons" if ";" in header else "tabs"
    if re.search(r"\d,\d", text):
        saved += " and decimal commas"
    raise Refusal(
        f"{path} was saved again with {saved}, as a spreadsheet may do;"
        " save it with commas between the fields, and decimal points"
    )


def read_sample(row: dict[str, str], calibration: Samples, earlier: int) -> Sample:
    if re.fullmatch(r"\d+,\d+(e.*)?", row["seconds"], re.IGNORECASE):
        raise ValueError(f"{row['seconds']} has a decimal comma; save it with decimal points")
    seconds, peak_bytes = as_time(row["seconds"]), int(row.get("peak_bytes") or 0)
    if "round" not in row:
        return seconds, earlier, float(np.mean(calibration)), peak_bytes
    if not 0 <= int(row["round"]) < len(calibration):
        raise ValueError(f"run.json has no round {row['round']}")
    return seconds, int(row["round"]), float(calibration[int(row["round"])]), peak_bytes


def read_groups(text: str, calibration: Samples) -> dict[Key, list[Sample]]:
    groups: dict[Key, list[Sample]] = defaultdict(list)
    rows = csv.DictReader(io.StringIO(text))
    for row in rows:
        try:
            if None in row or None in row.values():
                raise ValueError("the wrong number of fields")
            for column in ("problem", "variant", "family"):
                row[column] = FORMULA_GUARD.sub("", row[column])
            key = (
                row["problem"],
                row["variant"],
                input_kind(row),
                row.get("part", SOLVE),
                row["isa"],
            )
            groups[key].append(read_sample(row, calibration, len(groups[key])))
        except ValueError as error:
            is_cut = rows.line_num > text.count("\n")
            cause = "the file is cut short in the middle of it" if is_cut else error
            raise ValueError(f"line {rows.line_num}: {cause}") from None
    if not groups:
        raise ValueError("it has no samples")
    return groups


def read_samples(
    path: Path, problems: list[Problem], run_isa: str, calibration: Samples
) -> list[Measurement]:
    text = path.read_text(encoding="utf-8-sig")
    require_commas(path, text)
    vectorised = {(p.name, v.name) for p in problems for v in p.variants if v.vectorised}
    measurements = []
    for (problem, variant, kind, part, isa), samples in read_groups(text, calibration).items():
        seconds, rounds, paces, peaks = np.array(samples).T
        is_lower = (problem, variant) in vectorised and isa != run_isa
        measurements.append(
            Measurement(
                variant,
                seconds,
                rounds,
                int(peaks.max()),
                problem,
                kind,
                part,
                isa,
                is_lower,
                paces,
            )
        )
    return measurements
