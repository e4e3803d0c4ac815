"""The board, with its snakes and ladders and the token's path."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reporting import style

from .canvas import Point, Scene, add_legend, arrow, chequer, new_canvas, plural


def centre(square: int, side: int) -> Point:
    """The numbering starts at the bottom left, and turns round at the end of each row."""
    row, along = divmod(square - 1, side)
    return (side - 1 - along if row % 2 else along), row


def draw_path(axes: Axes, scene: Scene, inches: float) -> set[int]:
    """Draws the token's path, and returns the squares on which its rolls land. A snake or a
    ladder that starts on one of those squares is taken."""
    side, jumps = scene["side"], dict(scene["jumps"])
    square, taken = 1, set()
    for roll in scene["rolls"] or []:
        walked = [centre(step, side) for step in range(square, square + roll + 1)]
        axes.plot(*zip(*walked), color=style.colour(0), linewidth=2.5, zorder=4, label="path")
        badge = {"boxstyle": "circle,pad=0.15", "facecolor": style.colour(0), "linewidth": 0}
        axes.text(
            *walked[-1],
            str(roll),
            ha="center",
            va="center_baseline",
            color="white",
            weight="bold",
            size=min(11, 18 * inches),
            bbox=badge,
            zorder=6,
        )
        taken.add(square + roll)
        square = jumps.get(square + roll, square + roll)
    return taken


def draw_jumps(axes: Axes, scene: Scene, taken: set[int]) -> None:
    for start, end in scene["jumps"]:
        name, colour, bend = ("ladder", 2, 0.0) if end > start else ("snake", 1, 0.2)
        look = {"color": style.colour(colour), "linewidth": 3.0, "alpha": 1.0}
        if start not in taken:
            look.update(linewidth=1.0, alpha=0.55 if len(scene["jumps"]) < 40 else 0.25)
        tail, head = centre(start, scene["side"]), centre(end, scene["side"])
        arrow(axes, tail, head, bend, mutation_scale=16 if start in taken else 10, **look)
        axes.plot([], [], label=f"{name} taken" if start in taken else name, **look)


def draw(scene: Scene) -> Figure:
    side = scene["side"]
    inches = min(0.7, 11 / side)
    title = f"Square {side * side} cannot be reached"
    if scene["answer"] >= 0:
        title = (
            f"{plural(scene['answer'], 'roll')} to square {side * side}, each shown where it lands"
        )
    axes = new_canvas(max(7, inches * side + 0.2), inches * side + 1, title)
    chequer(axes, side, side)
    axes.set(xticks=[], yticks=[])
    for square in range(1, side * side + 1):
        x, y = centre(square, side)
        axes.text(x - 0.45, y + 0.45, str(square), va="top", size=min(8, 14 * inches), color="#555")
    draw_jumps(axes, scene, draw_path(axes, scene, inches))
    if scene["rolls"] or scene["jumps"]:
        add_legend(axes)
    return axes.figure
