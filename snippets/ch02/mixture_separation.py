"""A mixture of two Gaussians and its responsibilities, as the means move apart."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.mixture_density import log_joint, log_mixture, responsibilities

x = np.linspace(-6, 6, 300)


def draw(d: int) -> None:
    arguments = (x[:, None], [0.6, 0.4], [[-d / 2], [d / 2]], np.ones((2, 1, 1)))
    parts, gamma = np.exp(log_joint(*arguments)), responsibilities(*arguments)
    fig, (top, bottom) = figure(2, 1, height=4, sharex=True, height_ratios=[3, 2])
    top.plot(x, np.exp(log_mixture(*arguments)), color=INK, label="$p(x)$")
    for k, (colour, style) in enumerate([(BLUE, "--"), (RED, ":")]):
        top.plot(x, parts[:, k], style, color=colour, label=f"$k = {k + 1}$")
        bottom.plot(x, gamma[:, k], style, color=colour)
    top.set(ylabel="density", ylim=(0, 0.42))
    bottom.set(xlabel="$x$", ylabel=r"$\gamma_k(x)$", ylim=(-0.05, 1.05))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, range(7), "$d$", start=3)
