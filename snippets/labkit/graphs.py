"""Drawing graphical models and networks."""

from collections.abc import Collection, Iterable, Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Circle, FancyArrowPatch, Patch, Rectangle

from labkit.style import BLUE, GREY, INK

Point = tuple[float, float]
Edge = tuple[str, str]

RADIUS = 0.3  # so nodes should stand at least one unit apart


def draw_graph(
    ax: Axes,
    nodes: Mapping[str, Point],
    *,
    arrows: Iterable[Edge] = (),
    links: Iterable[Edge] = (),
    observed: Collection[str] = (),
    factors: Collection[str] = (),
    parameters: Collection[str] = (),
    colours: Mapping[str | Edge, str] | None = None,
    bends: Mapping[Edge, float] | None = None,
) -> None:
    """Nodes are named in TeX, without dollars; whatever follows a # in a name is not shown.

    Observed nodes are shaded, factors are squares and parameters are dots. `colours` picks out
    nodes and edges, and `bends` curves an edge (0.3 is a gentle arc, and the sign is its side).
    """
    colours, bends = colours or {}, bends or {}
    outlines: dict[str, Patch] = {}
    for name, (x, y) in nodes.items():
        colour = colours.get(name, INK)
        small = name in factors or name in parameters
        if name in factors:
            outline: Patch = Rectangle((x - 0.11, y - 0.11), 0.22, 0.22)
        else:
            outline = Circle((x, y), 0.06 if small else RADIUS)
        shade = to_rgba(colours.get(name, BLUE), 0.35 if name in observed else 0)
        outline.set(edgecolor=colour, facecolor=colour if small else shade, linewidth=1.4)
        outlines[name] = ax.add_patch(outline)
        if label := name.partition("#")[0]:
            ax.text(x, y + 0.33 * small, f"${label}$", ha="center", va="center", fontsize=12)
    for style, edges in (("-|>", arrows), ("-", links)):
        for start, end in edges:
            edge = FancyArrowPatch(
                nodes[start],
                nodes[end],
                patchA=outlines[start],
                patchB=outlines[end],
                shrinkA=0,
                shrinkB=0,
                arrowstyle=style,
                connectionstyle=f"arc3,rad={bends.get((start, end), 0)}",
                mutation_scale=13,
                linewidth=1.3,
                color=colours.get((start, end), INK),
            )
            ax.add_artist(edge)
    corners = np.array(list(nodes.values()))
    ax.update_datalim([corners.min(axis=0) - 0.5, corners.max(axis=0) + 0.5])
    ax.autoscale_view()
    ax.set_aspect("equal")
    ax.set_axis_off()


def draw_plate(ax: Axes, lower_left: Point, upper_right: Point, count: str) -> None:
    """The box around nodes that are repeated `count` times."""
    (left, bottom), (right, top) = lower_left, upper_right
    ax.add_patch(Rectangle(lower_left, right - left, top - bottom, fill=False, edgecolor=GREY))
    ax.text(right - 0.06, bottom + 0.06, f"${count}$", ha="right", va="bottom")
    ax.autoscale_view()
