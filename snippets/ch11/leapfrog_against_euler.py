"""Twenty steps round the well E = z^2 / 2, by Euler's method and by leapfrog."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.hybrid_monte_carlo import leapfrog_path

L = 20
angle = np.linspace(0, 2 * np.pi, 100)


def draw(epsilon: float) -> None:
    euler = [(1.0, 0.0)]
    for _ in range(L):
        a, b = euler[-1]
        euler.append((a + epsilon * b, b - epsilon * a))
    paths = np.array(euler).T, np.array(leapfrog_path(lambda z: z, 1.0, 0.0, epsilon, L))

    fig, (left, right) = figure(1, 2, height=2.9)
    left.plot(np.cos(angle), np.sin(angle), color=GREY, lw=1)
    right.axhline(0.5, color=GREY, lw=1)
    styles = [("s--", RED, "Euler"), ("o-", BLUE, "leapfrog")]
    for (z, r), (marks, colour, name) in zip(paths, styles, strict=True):
        left.plot(z, r, marks, color=colour, ms=3, lw=0.9, label=name)
        right.semilogy((z**2 + r**2) / 2, marks, color=colour, ms=3, lw=0.9)
    left.set(xlabel="$z$", ylabel="$r$", xlim=(-2.6, 2.6), ylim=(-2.6, 2.6), aspect="equal")
    right.set(xlabel="step", ylabel="$H$", ylim=(0.03, 100))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.1, 0.3, 0.6, 1.0, 1.5, 1.9, 2.05], r"$\epsilon$", start=0.3)
