"""Gaussian and Student fits to 30 ordinary points and three that move away."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.gaussian import normal
from prml.student import fit_student, log_student

ordinary = np.random.default_rng(0).normal(size=30)
grid = np.linspace(-8, 22, 500)


def draw(d: int) -> None:
    x = np.append(ordinary, [d - 0.4, d, d + 0.4])
    mu, lam = fit_student(x, nu=3)
    fig, ax = figure(height=2.9)
    ax.plot(grid, normal(grid, x.mean(), x.var()), "--", color=BLUE, label="Gaussian")
    ax.plot(grid, np.exp(log_student(grid, mu, lam, 3)), color=RED, label="Student's t")
    ax.plot(x, np.full(len(x), -0.03), "|", color=INK, markersize=8)
    ax.set(xlabel="$x$", ylabel="density", ylim=(-0.06, 0.66))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 2, 4, 7, 10, 15, 20], "$d$", start=10)
