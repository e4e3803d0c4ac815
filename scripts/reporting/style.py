"""The look of plots and pictures, and their bytes."""

import io
import warnings
from pathlib import Path
from typing import Any, Optional

import matplotlib
import matplotlib.style
from matplotlib.figure import Figure
from PIL import Image

from .failure import Refusal
from .model import FLOOR, WORD_FLOOR, Problem

OWN_STYLE = Path(__file__).parent.parent / "joust.mplstyle"
MARKERS = "osD^vP*X"
DASHES = ("-", "--", ":")
GREY = "#909090"
FAST_OCTREE: Any = 2  # Pillow has had this method under several names

# No style may change these. Fixed ids make the same bytes every time, and joust does the layout.
FIXED: Any = {
    "svg.hashsalt": "joust",
    "text.usetex": False,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "savefig.bbox": "standard",
}


def apply(user_style: Optional[str]) -> None:
    matplotlib.style.use(["default", str(OWN_STYLE)])
    try:
        matplotlib.style.use([user_style] if user_style else [])
    except (OSError, ValueError):
        raise Refusal(f"'{user_style}' is neither a style file nor a style's name") from None
    matplotlib.rcParams.update(FIXED)
    warnings.filterwarnings("ignore", "Glyph .* missing")  # the tables have the name in full


def plain(text: str) -> str:
    """So that matplotlib neither reads it as mathematics nor hides it from a legend."""
    return " " * text.startswith("_") + text.replace("$", r"\$")


def colours() -> list[str]:
    cycle = matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", ["black"])
    return [str(matplotlib.colors.to_hex(each)) for each in cycle]


def colour(index: int) -> str:
    return colours()[index % len(colours())]


def look(problem: Problem, variant: str) -> dict[str, Any]:
    """A variant's colour, marker and dashes, which do not depend on what else is drawn."""
    if variant in (FLOOR, WORD_FLOOR):
        marker = "|" if variant == FLOOR else "x"
        return {"color": matplotlib.rcParams["text.color"], "marker": marker, "linestyle": "-"}
    programs = [each.name for each in problem.variants if each.is_program and not each.rejected]
    exact = [each.name for each in problem.variants if each.kind == "exact"]
    names = programs or [*exact[-1:], *exact, *(each.name for each in problem.variants)]
    if programs and variant not in programs:  # joust's own are then the background
        marker = MARKERS[[*exact, variant].index(variant) % len(MARKERS)]
        return {"color": GREY, "marker": marker, "linestyle": "-", "linewidth": 1, "zorder": 1.9}
    index = list(dict.fromkeys([*names, variant])).index(variant)
    dashes = DASHES[index // len(colours()) % len(DASHES)]
    return {"color": colour(index), "marker": MARKERS[index % len(MARKERS)], "linestyle": dashes}


def render(figure: Figure, kind: str) -> bytes:
    image = io.BytesIO()
    if kind == "svg":
        figure.savefig(image, format=kind, metadata={"Date": None, "Creator": None})
        return image.getvalue()
    # A plot has few colours, and with a palette its file is a third of the size.
    figure.savefig(plain_image := io.BytesIO(), format=kind, pil_kwargs={"compress_level": 0})
    with Image.open(plain_image) as drawn:
        drawn.quantize(method=FAST_OCTREE).save(image, format=kind)
    return image.getvalue()
