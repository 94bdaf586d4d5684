"""More and more tanh units approximate a narrow bump beside a step."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.network import Network, weight_decay
from prml.regression import rms_error

X = np.linspace(-3, 3, 90)[:, None]
T = np.exp(-4 * (X + 1.2) ** 2) + 0.4 * np.tanh(4 * (X - 1.4))


def draw(M: int) -> None:
    net, rng = Network(1, M, 1), np.random.default_rng(2)
    starts = [net.initial(rng, 2) for _ in range(3)]
    fits = [net.train(w, X, T, penalty=weight_decay(1e-4), steps=200) for w in starts]
    Y, Z = net.forward(min(fits, key=lambda w: net.error(w, X, T)[0]), X)
    fig, (top, bottom) = figure(2, 1, height=4.0)
    top.plot(X, Y, color=RED, label="network")
    top.plot(X, T, "--", color=GREEN, label="target")
    top.set(ylabel="$y$", ylim=(-0.7, 0.9))
    top.set_title(rf"$E_\mathrm{{RMS}}={rms_error(Y[:, 0], T[:, 0]):.3f}$")
    bottom.plot(X, Z, color=BLUE)
    bottom.set(xlabel="$x$", ylabel="$z_j$", ylim=(-1.1, 1.1))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, range(1, 6), "$M$", start=3)
