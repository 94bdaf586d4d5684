"""Turn a figure into the SVG that the build publishes."""

import io
from collections.abc import Iterator
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import FigureCanvasSVG, RendererSVG
from matplotlib.collections import Collection, QuadMesh
from matplotlib.figure import Figure, SubFigure

from labkit import report
from labkit.style import IN_THE_DARK

DENSE = 1500  # marks in one layer, beyond which a bitmap is smaller and quicker to paint


def to_frame(figure: Figure) -> report.Output:
    """The SVG, its size in points, every label in it, and the colours of its dark version."""
    for part in _parts(figure):
        if isinstance(part, Figure | SubFigure | Axes):
            part.patch.set(facecolor="none", edgecolor="none")
        elif isinstance(part, Collection):
            marks = max(len(part.get_offsets()), len(part.get_paths()))  # type: ignore[arg-type]
            if isinstance(part, QuadMesh) or marks > DENSE:
                part.set_rasterized(True)

    labels: list[str] = []
    draw_text: Any = RendererSVG.draw_text

    def draw_label(*arguments: Any, ismath: Any = False, **options: Any) -> None:
        # Words stay text, to be translated. Formulas become outlines: readers lack their fonts.
        labels.append(arguments[4])
        mpl.rcParams["svg.fonttype"] = "path" if ismath else "none"
        draw_text(*arguments, ismath=ismath, **options)

    svg = io.StringIO()
    RendererSVG.draw_text = draw_label  # type: ignore[method-assign]
    try:
        with mpl.rc_context({"svg.hashsalt": "prml"}):
            no_metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
            # savefig would draw everything twice, the first time only to lay it out.
            canvas = FigureCanvasSVG(figure)
            figure.set_dpi(200)
            canvas.print_svg(svg, metadata=no_metadata)
    finally:
        RendererSVG.draw_text = draw_text  # type: ignore[method-assign]
    width, height = figure.get_size_inches() * 72
    return {
        "svg": svg.getvalue(),
        "size": [float(width), float(height)],
        "labels": sorted(set(labels)),
        "dark": IN_THE_DARK,
    }


def _parts(artist: Artist) -> Iterator[Artist]:
    """All but the ticks, which an axis would have to make first."""
    yield artist
    for child in artist.get_children():
        if not isinstance(child, Axis):
            yield from _parts(child)


def emit_open_figures(*_arguments: object, **_options: object) -> None:
    """What `plt.show` does during the build."""
    assert report.listener is not None
    for number in plt.get_fignums():
        frame = to_frame(plt.figure(number))
        plt.close(number)
        report.listener({"kind": "figure", "frames": [frame], "start": 0})
