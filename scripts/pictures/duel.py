"""The ring, with its possible winners and an arrow from the winner to the loser of each fight."""

import math

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from reporting import style

from .canvas import GREY, Point, Scene, add_legend, arrow, new_canvas, plural

MOST_NUMBERED = 30  # above this, the order of the fights is shown by colour


def seat(fighter: int, fighters: int, radius: float = 1) -> Point:
    angle = 2 * math.pi * (fighter - 1) / fighters
    return radius * math.sin(angle), radius * math.cos(angle)


def draw_fighters(axes: Axes, scene: Scene) -> None:
    n, winners = scene["fighters"], set(scene["winners"])
    size = max(2.5, min(22, 1000 / n))
    groups = (
        ("cannot win", set(range(1, n + 1)) - winners, "o", GREY, size),
        ("can win", winners - {scene["winner"]}, "D", style.colour(0), max(0.8 * size, 3)),
        ("wins here", {scene["winner"]}, "*", style.colour(1), max(1.5 * size, 16)),
    )
    for label, members, marker, colour, marker_size in groups:
        if members:
            places = zip(*(seat(fighter, n) for fighter in sorted(members)))
            look = {"marker": marker, "color": colour, "linestyle": ""}
            axes.plot(*places, markersize=marker_size, markeredgewidth=0, zorder=4, **look)
            axes.plot([], [], markersize=9, label=label, **look)
    step = next(step for step in (1, 5, 10, 25, 50) if n / step <= 50)
    for fighter in {1, *range(step, n + 1 - (step > 1) * step // 2, step)}:
        axes.text(*seat(fighter, n, 1.13), str(fighter), ha="center", va="center")


def draw_fights(axes: Axes, scene: Scene) -> None:
    n, fights = scene["fighters"], scene["fights"]
    shades = ListedColormap(colormaps["cividis_r"](range(30, 256)))
    order = ScalarMappable(Normalize(1, max(len(fights), 2)), shades)
    numbered = n <= MOST_NUMBERED
    for number, (winner, loser) in enumerate(fights, start=1):
        (x0, y0), (x1, y1) = seat(winner, n), seat(loser, n)
        # Each arrow bends towards the centre. Arrows between neighbours bend most, since a
        # straight one would lie on the ring.
        bend = min(0.45, 2 / math.sqrt(n)) if numbered else 0.9
        bend *= 1 - 2 * ((loser - winner) % n) / n
        if not numbered:
            colour = order.to_rgba(number)
            arrow(
                axes, (x0, y0), (x1, y1), bend * 0.6, color=colour, linewidth=0.8, mutation_scale=6
            )
            continue
        bend *= 0.7
        arrow(
            axes,
            (x0, y0),
            (x1, y1),
            bend,
            color=style.colour(2),
            shrinkA=13,
            shrinkB=13,
            linewidth=1.5,
        )
        middle = ((x0 + x1 + bend * (y1 - y0)) / 2, (y0 + y1 - bend * (x1 - x0)) / 2)
        badge = {"boxstyle": "circle,pad=0.2", "facecolor": "white", "edgecolor": style.colour(2)}
        axes.text(*middle, str(number), ha="center", va="center", fontsize=9, bbox=badge, zorder=5)
    if not numbered:
        axes.figure.colorbar(order, ax=axes, shrink=0.5, label="order of the fights")
    label = "winner to loser, in order" if numbered else "winner to loser"
    axes.plot([], [], color=style.colour(2) if numbered else order.to_rgba(n), label=label)


def draw(scene: Scene) -> Figure:
    n = scene["fighters"]
    side = 6.5 if n <= 12 else 10
    title = f"{scene['answer']} of {plural(n, 'fighter')} can win. How {scene['winner']} does it:"
    axes = new_canvas(side, side + 0.3, title)
    axes.set(xlim=(-1.2, 1.2), ylim=(-1.2, 1.2), xticks=[], yticks=[])
    axes.add_patch(Circle((0, 0), 1, fill=False, color="#e4e4e4", linewidth=3, zorder=1))
    draw_fighters(axes, scene)
    draw_fights(axes, scene)
    add_legend(axes)
    return axes.figure
