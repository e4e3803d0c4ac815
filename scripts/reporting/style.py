"""The look of plots and pictures, and their bytes."""

import io
from pathlib import Path
from typing import Optional

import matplotlib
import matplotlib.style
from matplotlib.figure import Figure

from .failure import Refusal
from .model import FLOOR, Problem

OWN_STYLE = Path(__file__).parent.parent / "joust.mplstyle"
MARKERS = "osD^vP*X"


def apply(user_style: Optional[str]) -> None:
    matplotlib.style.use(["default", str(OWN_STYLE)])
    try:
        matplotlib.style.use([user_style] if user_style else [])
    except (OSError, ValueError):
        raise Refusal(f"'{user_style}' is neither a style file nor a style's name") from None
    # Fixed ids make the same bytes every time, and a name with $ or \ in it stays text.
    matplotlib.rcParams.update(
        {"svg.hashsalt": "joust", "text.parse_math": False, "text.usetex": False}
    )


def colour(index: int) -> str:
    colours = matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", ["black"])
    return str(matplotlib.colors.to_hex(colours[index % len(colours)]))


def look(problem: Problem, variant: str) -> dict[str, str]:
    """A variant's colour and marker, which do not depend on what else is drawn."""
    if variant == FLOOR:
        return {"color": matplotlib.rcParams["text.color"], "marker": "|"}
    exact = [each.name for each in problem.variants if each.kind == "exact"]
    order = list(dict.fromkeys([*exact[-1:], *exact, *(v.name for v in problem.variants), variant]))
    index = order.index(variant)
    return {"color": colour(index), "marker": MARKERS[index % len(MARKERS)]}


def new_figure(width: float, height: float, title: str) -> Figure:
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, x=0.01, horizontalalignment="left")
    return figure


def render(figure: Figure, kind: str) -> bytes:
    image = io.BytesIO()
    unstamped = {"Date": None, "Creator": None} if kind == "svg" else {"Software": None}
    figure.savefig(image, format=kind, metadata=unstamped)
    return image.getvalue()
