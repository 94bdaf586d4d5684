"""Figures in the site's style, and sliders that step through several."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from labkit import report
from labkit.style import WIDTH, apply_style
from labkit.svg import emit_open_figures, to_frame

Value = TypeVar("Value")

MOST_FRAMES = 40


def figure(
    rows: int = 1, columns: int = 1, *, height: float = 3.1, **options: Any
) -> tuple[Figure, Any]:
    """`plt.subplots` in the site's style and width; `height` is in inches."""
    apply_style()
    return plt.subplots(rows, columns, figsize=(WIDTH, height), **options)


def slider(
    draw: Callable[[Value], object],
    values: Iterable[Value],
    label: str,
    *,
    start: Value | None = None,
) -> None:
    """One frame for each value: `draw(value)` makes a new figure each time.

    The page opens on `start` (by default the first value). Outside the build only that frame
    is drawn.
    """
    steps = list(values)
    if not 2 <= len(steps) <= MOST_FRAMES:
        raise ValueError(f"a slider takes 2 to {MOST_FRAMES} values, not {len(steps)}")
    if start is not None and start not in steps:
        raise ValueError(f"the slider's start, {start}, is not one of its values")
    first = 0 if start is None else steps.index(start)
    if report.listener is None:
        draw(steps[first])
        plt.show()
        return

    emit_open_figures()
    frames = []
    for value in steps:
        draw(value)
        if len(plt.get_fignums()) != 1:
            raise ValueError("a slider's function must make exactly one figure each time")
        shown = f"{value:.4g}" if isinstance(value, float) else str(value)
        frames.append({"value": shown, **to_frame(plt.gcf())})
        plt.close()
    report.listener({"kind": "figure", "frames": frames, "label": label, "start": first})
