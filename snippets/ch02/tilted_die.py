"""A die tilted by exp(eta x), and the slope of -ln g, which is its mean."""

import numpy as np
from scipy.special import logsumexp, softmax

from labkit import BLUE, RED, figure, slider

faces = np.arange(1, 7)
grid = np.linspace(-2.2, 2.2, 200)


def draw(eta: float) -> None:
    p = softmax(eta * faces)  # (2.194); the constant h cancels
    mean = p @ faces
    height = logsumexp(eta * faces) - np.log(6)
    _, (left, right) = figure(1, 2, height=2.7)
    left.bar(faces, p, color=BLUE, alpha=0.6, edgecolor="none")
    left.axvline(mean, color=RED, linestyle="--")
    left.set(xlabel="$x$", ylabel=r"$p(x|\eta)$", xticks=faces, ylim=(0, 0.82))
    left.set_title(rf"$\mathbb{{E}}[x] = {mean:.2f}$")
    right.plot(grid, logsumexp(np.outer(grid, faces), axis=1) - np.log(6), color=BLUE)
    right.plot(grid, height + mean * (grid - eta), "--", color=RED, linewidth=1.3)
    right.plot(eta, height, "o", color=RED)
    right.set(xlabel=r"$\eta$", title=r"$-\ln g(\eta)$", ylim=(-6, 12))


slider(draw, [-1.5, -0.8, -0.371, 0, 0.371, 0.8, 1.5], r"$\eta$", start=0.371)
