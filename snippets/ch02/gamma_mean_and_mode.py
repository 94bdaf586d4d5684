"""Gamma densities of equal mean and rising shape."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.gaussian_priors import log_gamma_density

lam = np.geomspace(1e-3, 3, 400)


def draw(a: float) -> None:
    b = a
    fig, ax = figure()
    ax.plot(lam, np.exp(log_gamma_density(lam, a, b)), color=BLUE, label="density")
    ax.axvline(a / b, color=RED, linestyle="--", label="mean")
    ax.axvline(max(a - 1, 0) / b, color=GREEN, linestyle=":", label="mode")
    ax.set(
        xlabel=r"$\lambda$", ylabel=r"$\mathrm{Gam}(\lambda|a, a)$", xlim=(-0.1, 3), ylim=(0, 2.2)
    )
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.5, 1, 1.5, 2, 4, 10, 25], "$a$", start=2)
