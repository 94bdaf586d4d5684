"""Bending the solution of the Euler-Lagrange equation, and a straight line, by the same bump."""

import numpy as np
from scipy.integrate import trapezoid

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array

x = np.linspace(0, 2, 401)
solution, line = (np.sinh(2 - x) + 2 * np.sinh(x)) / np.sinh(2), 1 + x / 2
eta = np.sin(np.pi * x / 2)
epsilons = np.linspace(-0.7, 0.7, 57)


def F(y: Array) -> float:
    return float(trapezoid(y**2 + np.gradient(y, x) ** 2, x))  # (D.5) with (D.9)


def draw(epsilon: float) -> None:
    fig, (left, right) = figure(1, 2)
    for y, colour, dashes, name in (solution, RED, "-", "solution"), (line, BLUE, "--", "line"):
        left.plot(x, y, color=GREY, lw=0.8)
        left.plot(x, y + epsilon * eta, dashes, color=colour, label=name)
        right.plot(epsilons, [F(y + e * eta) for e in epsilons], dashes, color=colour)
        right.plot(epsilon, F(y + epsilon * eta), "o", color=colour)
    right.axvline(0, color=GREY, lw=0.8)
    left.set(xlabel="$x$", ylabel=r"$y + \epsilon\eta$", ylim=(0, 2.4))
    right.set(xlabel=r"$\epsilon$", ylabel=r"$F[y + \epsilon\eta]$", ylim=(3.5, 10))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [-0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6], r"$\epsilon$", start=-0.2)
