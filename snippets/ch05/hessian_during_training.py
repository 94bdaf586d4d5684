"""Eigenvalues of the exact and the outer-product Hessian as training proceeds."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.network import Network, weight_decay
from prml.network_hessian import exact_hessian, outer_product_hessian

rng = np.random.default_rng(3)
net, X = Network(1, 3, 1), np.linspace(-1, 1, 60)[:, None]
T = np.sin(2 * np.pi * X) + rng.normal(0, 0.2, X.shape)
start, index = net.initial(rng, 4), np.arange(1, net.W + 1)


def draw(steps: int) -> None:
    w = start
    if steps:
        w = net.train(w, X, T, penalty=weight_decay(0.01), steps=steps)
    H, G = exact_hessian(net, w, X, T), outer_product_hessian(net, w, X)
    fig, (left, right) = figure(1, 2)
    left.plot(X, T, ".", color=GREY)
    left.plot(X, net.forward(w, X)[0], color=BLUE)
    left.set(xlabel="$x$", ylabel="$t$", ylim=(-2, 5))
    right.axhline(0, color=GREY, linewidth=0.6)
    right.plot(index, np.linalg.eigvalsh(H)[::-1], "o", color=BLUE, label="exact")
    right.plot(index, np.linalg.eigvalsh(G)[::-1], "x--", color=RED, label="outer product")
    right.set_yscale("symlog", linthresh=0.1)
    right.set(xlabel="$i$", ylabel=r"$\lambda_i$", ylim=(-1e3, 1e4), xticks=[1, 5, 10])
    right.set_yticks([-100, -1, 0, 1, 100], ["−100", "−1", "0", "1", "100"])
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 2, 5, 10, 20, 50, 100, 500], "iteration", start=5)
