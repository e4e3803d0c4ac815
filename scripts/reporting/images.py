"""A plot as image files: whole, for a phone, and each panel alone as a slide."""

import multiprocessing
import os
import threading
import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Optional

import matplotlib
from matplotlib.figure import Figure

from . import layout, style
from .layout import Panel, Plot

PHONE = "phone"


@dataclass(frozen=True)
class Images:
    name: str
    problem: Optional[str]
    title: str
    caption: str
    phone_svg: bytes
    slides: dict[str, str]  # the name of each panel's file
    files: dict[str, bytes]

    @property
    def svg(self) -> bytes:
        return self.files[f"plots/{self.name}.svg"]


def file_name(*parts: Optional[str]) -> str:
    return re.sub(r"[^\w-]+", "_", "-".join(filter(None, parts)), flags=re.ASCII)[:100]


Drawing = Callable[[], dict[str, bytes]]

# Workers are forked after this is filled, so that no figure has to be sent to them.
drawings: list[Drawing] = []


def files_of(figure: Figure, name: str) -> dict[str, bytes]:
    return {f"plots/{name}.{kind}": style.render(figure, kind) for kind in style.file_kinds()}


def exact_files(plot: Plot, panels: list[Panel], name: str) -> dict[str, bytes]:
    """The files of a single panel, in the size that the user's style asks for. Empty if the
    style sets no size or there are several panels."""
    size = style.chosen_figure_size()
    if not size or len(panels) > 1:
        return {}
    with matplotlib.rc_context(layout.sizes_that_fit(plot, panels[0], *size)):
        return files_of(layout.in_exact_size(plot, panels[0], *size), name)


def slide_files(plot: Plot, panels: list[Panel], name: str) -> dict[str, bytes]:
    if exact := exact_files(plot, panels, name):
        return exact
    figure = layout.for_slide(plot, panels)
    dots = matplotlib.rcParams["savefig.dpi"]
    dots = layout.SLIDE_ZOOM * (figure.dpi if dots == "figure" else dots)
    with matplotlib.rc_context({"savefig.dpi": dots}):
        return files_of(figure, name)


def page_files(plot: Plot, name: str) -> dict[str, bytes]:
    return exact_files(plot, plot.panels, name) or files_of(layout.for_page(plot), name)


def phone_files(plot: Plot) -> dict[str, bytes]:
    return {PHONE: style.render(layout.for_phone(plot), "svg")}


def slide_names(plot: Plot, name: str) -> list[str]:
    names: list[str] = []
    for panel in plot.panels:
        own = f"slides/{file_name(name, panel.name)}"
        names.append(own + f"-{len(names)}" * (own in names))
    return names


def drawings_of(plot: Plot, problem: Optional[str]) -> list[Drawing]:
    name = file_name(problem, plot.name)
    whole = (
        partial(page_files, plot, name)
        if problem
        else partial(slide_files, plot, plot.panels, name)
    )
    slides = zip(plot.panels, slide_names(plot, name))
    return [
        whole,
        partial(phone_files, plot),
        *(partial(slide_files, plot, [p], n) for p, n in slides),
    ]


def draw(index: int) -> dict[str, bytes]:
    return drawings[index]()


def end_with_parent() -> None:
    """Makes this worker exit when its parent does. Otherwise a signal that ends the report would
    leave the workers waiting."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def render(plots: list[tuple[Plot, Optional[str]]]) -> list[Images]:
    """Draws the plots on all the usable cores. Each plot is paired with the name of its problem,
    or None for the headline."""
    of_each = [drawings_of(*each) for each in plots]
    drawings[:] = [drawing for own in of_each for drawing in own]
    images = []
    forking = multiprocessing.get_context("fork")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    with ProcessPoolExecutor(cores, mp_context=forking, initializer=end_with_parent) as pool:
        drawn = pool.map(draw, range(len(drawings)))
        for (plot, problem), own in zip(plots, of_each):
            files = {path: content for _ in own for path, content in next(drawn).items()}
            name = file_name(problem, plot.name)
            slides = dict(
                zip((p.name or "this plot" for p in plot.panels), slide_names(plot, name))
            )
            images.append(
                Images(name, problem, plot.title, plot.caption, files.pop(PHONE), slides, files)
            )
    return images
