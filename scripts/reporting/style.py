"""The look of plots and pictures, and their bytes."""

import io
import os
import warnings
from pathlib import Path
from typing import Any, Optional

import matplotlib
import matplotlib.style
from matplotlib import font_manager
from matplotlib.figure import Figure
from PIL import Image

from .failure import Refusal, warn
from .model import FLOOR, WORD_FLOOR, Problem, Run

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

# The kinds of file that savefig.format can name, each with the metadata to leave out so that the
# same samples give the same bytes. The pages need PNG and SVG, so those are always written.
METADATA: dict[str, Any] = {
    "png": None,
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None},
    **dict.fromkeys(["eps", "ps", "jpg", "jpeg", "tif", "tiff", "webp"]),
}


def apply(user_style: Optional[str]) -> None:
    matplotlib.style.use(["default", str(OWN_STYLE)])
    try:
        matplotlib.style.use([user_style] if user_style else [])
    except (OSError, ValueError):
        raise Refusal(f"'{user_style}' is neither a style file nor a style's name") from None
    matplotlib.rcParams.update(FIXED)
    if (kind := matplotlib.rcParams["savefig.format"]) not in METADATA:
        raise Refusal(f"the style's savefig.format is {kind}; choose from: {' '.join(METADATA)}")
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # for the date in a PostScript file
    warnings.filterwarnings("ignore", "Glyph .* missing")  # it is said once, by the function below


def warn_of_missing_letters(run: Run) -> None:
    families = (font_manager.FontProperties([name]) for name in matplotlib.rcParams["font.family"])
    fonts = [font_manager.get_font(font_manager.findfont(family)) for family in families]
    known = {chr(number) for font in fonts for number in font.get_charmap()}
    names = {name for m in run.measurements for name in (m.problem, m.variant, m.kind.family)}
    if undrawable := sorted(name for name in names if not set(name) <= known):
        warn(
            f"the plots' font lacks letters of {', '.join(undrawable)}, and draws them as boxes."
            " Give --style a file that names an installed font with those letters, as in"
            " `font.family: Noto Sans CJK SC`."
        )


def file_kinds() -> list[str]:
    return list(dict.fromkeys(["png", "svg", matplotlib.rcParams["savefig.format"]]))


def chosen_figure_size() -> Optional[tuple[float, float]]:
    """In inches, if the user's style has a figure.figsize of its own."""
    own = matplotlib.rc_params_from_file(OWN_STYLE, use_default_template=False)["figure.figsize"]
    width, height = matplotlib.rcParams["figure.figsize"]
    return None if [width, height] == list(own) else (width, height)


def plain(text: str) -> str:
    """Escapes text, so that matplotlib neither reads it as mathematics nor hides it from a
    legend."""
    return " " * text.startswith("_") + text.replace("$", r"\$")


def colours() -> list[str]:
    cycle = matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", ["black"])
    return [str(matplotlib.colors.to_hex(each)) for each in cycle]


def colour(index: int) -> str:
    return colours()[index % len(colours())]


def marker_size(times_the_usual: float) -> float:
    return float(times_the_usual * matplotlib.rcParams["lines.markersize"])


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
    if kind != "png":
        figure.savefig(image, format=kind, **{"metadata": METADATA[kind]} if METADATA[kind] else {})
        return image.getvalue()
    # A plot has few colours, and with a palette its file is a third of the size.
    figure.savefig(plain_image := io.BytesIO(), format=kind, pil_kwargs={"compress_level": 0})
    with Image.open(plain_image) as drawn:
        drawn.quantize(method=FAST_OCTREE).save(image, format=kind)
    return image.getvalue()
