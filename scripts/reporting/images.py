"""A plot as image files: whole, for a phone, and each panel alone as a slide."""

import re
from dataclasses import dataclass
from typing import Optional

import matplotlib

from . import layout, style
from .layout import Panel, Plot

KINDS = ("png", "svg")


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


def slide_files(plot: Plot, panels: list[Panel], name: str) -> dict[str, bytes]:
    figure = layout.for_slide(plot, panels)
    dots = matplotlib.rcParams["savefig.dpi"]
    dots = layout.SLIDE_ZOOM * (figure.dpi if dots == "figure" else dots)
    with matplotlib.rc_context({"savefig.dpi": dots}):
        return {f"plots/{name}.{kind}": style.render(figure, kind) for kind in KINDS}


def render(plot: Plot, problem: Optional[str]) -> Images:
    name = file_name(problem, plot.name)
    if problem:
        page = layout.for_page(plot)
        files = {f"plots/{name}.{kind}": style.render(page, kind) for kind in KINDS}
    else:
        files = slide_files(plot, plot.panels, name)
    slides: dict[str, str] = {}
    for panel in plot.panels:
        own = f"slides/{file_name(name, panel.name)}"
        own += f"-{len(slides)}" * (own in slides.values())
        slides[panel.name or "this plot"] = own
        files.update(slide_files(plot, [panel], own))
    phone = style.render(layout.for_phone(plot), "svg")
    return Images(name, problem, plot.title, plot.caption, phone, slides, files)
