"""One oversized network under increasing weight decay."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from labkit.data import noisy_sine
from prml.network import Network, weight_decay

rng = np.random.default_rng(11)
x, t = noisy_sine(10, rng)
net, grid = Network(1, 10, 1), np.linspace(0, 1, 200)
start = net.initial(rng, 2.0)


def draw(lam: float) -> None:
    w = net.train(start, 4 * x[:, None] - 2, t[:, None], penalty=weight_decay(lam), steps=300)
    y, truth = net.forward(w, 4 * grid[:, None] - 2)[0][:, 0], np.sin(2 * np.pi * grid)
    fig, ax = figure()
    ax.plot(grid, truth, "--", color=GREEN, label=r"$\sin 2\pi x$")
    ax.plot(grid, y, color=RED, label="$y(x)$")
    ax.plot(x, t, "o", color=BLUE, label="data")
    ax.text(0.68, 1.4, rf"$\Delta={np.sqrt(np.mean((y - truth) ** 2)):.2f}$")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.0, 0.001, 0.01, 0.1, 1.0, 3.0], r"$\lambda$", start=0.01)
