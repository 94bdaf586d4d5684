"""A disc of starting points carried by Hamilton's equations in a well with steep walls."""

import numpy as np

from labkit import BLUE, GREY, figure, slider
from prml.hybrid_monte_carlo import leapfrog

angle = np.linspace(0, 2 * np.pi, 400)
z0, r0 = 1.2 + 0.35 * np.cos(angle), 0.35 * np.sin(angle)
Z, R = np.meshgrid(np.linspace(-2.3, 2.3, 70), np.linspace(-2.1, 2.1, 70))


def draw(tau: int) -> None:
    z, r = leapfrog(lambda z: z**3, z0, r0, tau / 600, 600)  # fine enough to pass for exact
    area = np.sum(z[:-1] * r[1:] - z[1:] * r[:-1]) / 2  # the shoelace formula
    fig, ax = figure(height=3.7)
    ax.contour(Z, R, Z**4 / 4 + R**2 / 2, [0.13, 0.52, 1.44], colors=GREY, linewidths=0.7)
    ax.plot(z0, r0, "--", color=BLUE, lw=1, label="start")
    ax.fill(z, r, color=BLUE, alpha=0.6, lw=0, label="now")
    ax.text(-2.2, 1.8, f"$A={area:.3f}$", color=BLUE)
    ax.set(xlabel="$z$", ylabel="$r$", aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 1, 2, 3, 4, 6, 9, 12], r"$\tau$", start=3)
