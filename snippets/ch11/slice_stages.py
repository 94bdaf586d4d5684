"""One update of a slice sampler, stage by stage."""

import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure, slider
from prml.mcmc import slice_step


def log_p(z: float) -> float:
    return float(np.logaddexp(-((z + 1) ** 2) / 0.5, np.log(0.6) - (z - 1.3) ** 2 / 1.0))


z, w = -1.1, 1.5
step = slice_step(log_p, z, w, np.random.default_rng(372))
u = np.exp(step.log_u)
low, high = step.interval
first = low + w * np.floor((z - low) / w)

stages: list[tuple[str, tuple[float, float] | None, int]] = [
    ("draw a height", None, 0),
    ("place an interval", (first, first + w), 0),
    ("step out", (low, high), 0),
]
for misses, miss in enumerate(step.missed, 1):
    low, high = (miss, high) if miss < z else (low, miss)
    stages.append(("a miss: shrink", (low, high), misses))
stages.append(("a hit: move there", (low, high), len(step.missed)))

grid = np.linspace(-3.5, 4, 500)
height = np.exp([log_p(x) for x in grid])


def draw(stage: int) -> None:
    title, interval, misses = stages[stage - 1]
    _, ax = figure()
    ax.plot(grid, height, color=INK)
    ax.plot([z, z], [0, np.exp(log_p(z))], ":", color=GREY)
    ax.plot(
        grid, np.where(height > u, u, np.nan), color=BLUE, lw=7, alpha=0.4, solid_capstyle="butt"
    )
    if interval:
        ax.plot(interval, [u, u], "|-", color=INK, lw=1, ms=16, mew=1.5)
    ax.plot(z, u, "o", color=INK, ms=7)
    ax.plot(step.missed[:misses], [u] * misses, "x", color=RED, ms=9, mew=2.2)
    if stage == len(stages):
        ax.plot(step.z, u, "*", color=GREEN, ms=16)
    ax.set(title=title, xlabel="$z$", ylabel="$u$", xlim=(-3.5, 4), ylim=(0, 1.1))


slider(draw, range(1, len(stages) + 1), "stage", start=len(stages))
