"""The LMS algorithm fitting a straight line to a stream of points."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.basis import polynomial
from prml.regression import least_squares, lms

rng = np.random.default_rng(4)
N = 300
x = rng.uniform(-1, 1, N)
Phi, t = polynomial(x, 1), 0.5 + x + rng.normal(0, 0.3, N)
best = least_squares(Phi, t)
grid = np.stack(np.meshgrid(np.linspace(-1.2, 2, 60), np.linspace(-1, 2.2, 60)), axis=-1)
error = ((t - grid @ Phi.T) ** 2).mean(axis=-1)


def draw(eta: float) -> None:
    w = lms(Phi, t, eta, [-0.9, -0.7])
    distance = np.linalg.norm(w - best, axis=1)
    _, (left, right) = figure(1, 2, height=2.7)
    left.contour(*grid.transpose(2, 0, 1), np.sqrt(error), 6, colors=GREY, linewidths=0.6)
    left.plot(*w.T, color=BLUE, linewidth=0.8)
    left.plot(*w[0], "o", color=INK)
    left.plot(*best, "*", color=RED, markersize=11)
    left.set(xlabel="$w_0$", ylabel="$w_1$", xlim=(-1.2, 2), ylim=(-1, 2.2))
    right.semilogy(distance, color=BLUE, linewidth=1)
    right.set(xlabel=r"$\tau$", ylim=(1e-3, 1e3))
    right.set_title(r"$\|\mathbf{w}^{(\tau)}-\mathbf{w}_\mathrm{ML}\|$")


slider(draw, [0.01, 0.03, 0.1, 0.3, 0.7, 1.2, 1.6], r"$\eta$", start=0.1)
