import io

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure

from labkit.svg import DENSE, to_frame


def crowded(rasterized):
    figure = Figure(layout="constrained")
    left, right = (part.subplots() for part in figure.subfigures(1, 2))
    left.plot([0, 300], label="a line")
    left.legend()
    figure.colorbar(right.imshow(np.eye(3)))
    points = np.random.default_rng(0).normal(size=(2, DENSE + 1))
    left.inset_axes([0.6, 0.1, 0.3, 0.3]).scatter(*points, rasterized=rasterized)
    return figure


def test_a_frame_is_what_matplotlib_saves_with_dense_layers_as_bitmaps():
    saved, metadata = io.StringIO(), dict.fromkeys(["Date", "Creator", "Format", "Type"])
    with mpl.rc_context({"svg.hashsalt": "prml", "svg.fonttype": "none"}):
        crowded(True).savefig(saved, format="svg", dpi=200, transparent=True, metadata=metadata)
    assert to_frame(crowded(False))["svg"] == saved.getvalue()
