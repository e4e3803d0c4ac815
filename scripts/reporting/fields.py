"""Values from the files of a results folder, and the message for one that is damaged."""

import csv
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .estimates import Samples
from .failure import Refusal
from .model import InputKind


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong with one file into a message that names it."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(f"{path.parent} is damaged or not a results folder: no {path.name}") from None
    except KeyError as error:
        raise Refusal(f"{path} is damaged: {error} is missing") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not in UTF-8; save it as UTF-8") from None
    except (ValueError, TypeError, IndexError, AttributeError, OverflowError, csv.Error) as error:
        raise Refusal(f"{path} is damaged: {error}") from None


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


def as_time(value: Any) -> float:
    if not 1e-15 < float(value) < 1e9:
        raise ValueError(f"{value!r} is not a time")
    return float(value)


def as_times(values: Iterable[Any]) -> Samples:
    times = np.array([as_time(value) for value in values])
    if times.size == 0:
        raise ValueError("a list of times is empty")
    return times


def input_kind(entry: dict[str, Any]) -> InputKind:
    if not 0 < int(entry["size"]) < 2**63:
        raise ValueError(f"{entry['size']!r} is not a size")
    return InputKind(str(entry["family"]), str(entry.get("settings", "")), int(entry["size"]))
