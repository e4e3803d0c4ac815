"""The board, with every route, the pick-up and the gathering square."""

from string import ascii_uppercase, digits

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from reporting import style
from reporting.failure import Refusal

from .canvas import Point, Scene, add_legend, arrow, chequer, new_canvas, plural

CROWD = 20  # above this, the other knights' routes fade into the background

COLUMN_NAMES = [first + second for first in ("", "A", "B") for second in ascii_uppercase]


def centre(square: str) -> Point:
    letters = square.rstrip(digits)
    return COLUMN_NAMES.index(letters), int(square[len(letters) :]) - 1


def draw_route(axes: Axes, route: list[str], colour: str, width: float, label: str) -> None:
    for start, end in zip(route, route[1:]):
        arrow(axes, centre(start), centre(end), color=colour, linewidth=width, zorder=3 + width)
    if len(route) > 1:
        axes.plot([], [], color=colour, linewidth=width, label=label)


def draw_piece(axes: Axes, square: str, glyph: str, colour: str, size: float) -> None:
    axes.text(*centre(square), glyph, ha="center", va="center", color=colour, size=size, zorder=8)


def draw_knights(axes: Axes, scene: Scene, piece_size: float) -> None:
    others = [route for k, route in enumerate(scene["knights"]) if k != scene["carrier"]]
    if len(others) > CROWD:
        moves = sorted({move for route in others for move in zip(route, route[1:])})
        for start, end in moves:
            axes.plot(*zip(centre(start), centre(end)), color=style.colour(5), linewidth=0.5)
        axes.plot([], [], color=style.colour(5), linewidth=0.5, label="knights")
    for route in others:
        if len(others) <= CROWD:
            draw_route(axes, route, style.colour(2), 1.3, "knights")
        draw_piece(axes, route[0], "♞", "#8aa" if len(others) > CROWD else "#222", piece_size)


def draw_king(axes: Axes, scene: Scene, piece_size: float) -> None:
    draw_route(axes, scene["king"], style.colour(3), 2.6, "king on foot")
    if scene["carrier"] is not None:
        route, pickup = scene["knights"][scene["carrier"]], scene["king"][-1]
        meeting = route.index(pickup)
        draw_route(axes, route[: meeting + 1], style.colour(4), 2.2, "carrier")
        draw_route(axes, route[meeting:], style.colour(1), 3, "carrier with the king")
        draw_piece(axes, route[0], "♞", "#222", piece_size)
        ring = {"marker": "o", "linestyle": "", "color": style.colour(1), "fillstyle": "none"}
        axes.plot(*centre(pickup), markersize=1.2 * piece_size, markeredgewidth=2, zorder=7, **ring)
        axes.plot([], [], markersize=10, markeredgewidth=2, label="pick-up", **ring)
    draw_piece(axes, scene["king"][0], "♚", "#222", piece_size)


def draw(scene: Scene) -> Figure:
    rows, columns = scene["rows"], scene["columns"]
    if scene["gather"] is None:
        raise Refusal(f"there is no solution to draw: {scene['omitted']}")
    inches = min(0.7, 10 / max(rows, columns))
    title = f"{plural(scene['answer'], 'move')}: gather on {scene['gather']}"
    if scene["carrier"] is not None:
        title += f", pick the king up on {scene['king'][-1]}"
    axes = new_canvas(max(7.5, inches * columns + 0.6), inches * rows + 1.3, title)
    chequer(axes, rows, columns)
    axes.set_xticks(range(columns), COLUMN_NAMES[:columns])
    axes.set_yticks(range(rows), map(str, range(1, rows + 1)))
    axes.tick_params(labelsize=min(10, 36 * inches))

    x, y = centre(scene["gather"])
    axes.add_patch(
        Rectangle((x - 0.5, y - 0.5), 1, 1, color=style.colour(0), alpha=0.55, label="gathering")
    )
    draw_knights(axes, scene, 48 * inches)
    draw_king(axes, scene, 48 * inches)
    add_legend(axes)
    return axes.figure
