"""How far from the mean the samples of a standard Gaussian fall, in D dimensions."""

import numpy as np
from scipy.stats import chi

from labkit import BLUE, GREEN, RED, figure, slider

rng = np.random.default_rng(6)
r = np.linspace(0, 13, 400)


def draw(D: int) -> None:
    radii = np.linalg.norm(rng.normal(size=(5000, D)), axis=1)
    heights, edges = np.histogram(radii, np.linspace(0, 13, 66), density=True)
    fig, ax = figure()
    ax.stairs(heights, edges, fill=True, color=BLUE, alpha=0.35, label="samples")
    ax.plot(r, chi.pdf(r, D), color=RED, label="$p(r)$")  # SciPy's name for (1.148)
    ax.plot(r, np.exp(-(r**2) / 2), "--", color=GREEN, label=r"$p(\mathbf{x})/p(\mathbf{0})$")
    ax.set(xlabel=r"$r=\Vert\mathbf{x}\Vert$", xlim=(0, 13), ylim=(0, 1.05))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 5, 10, 20, 50, 100], "$D$", start=20)
