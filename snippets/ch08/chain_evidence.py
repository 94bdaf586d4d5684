"""Marginals along a binary chain whose two ends are observed."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.factor_graph import chain, chain_marginals, joint_table

N = 12


def draw(ratio: int) -> None:
    psi = [np.array([[ratio, 1.0], [1.0, ratio]]) for _ in range(N - 1)]
    psi[0][0, :] = 0  # observe x_1 = 1
    psi[-1][:, 1] = 0  # observe x_N = 0
    marginals, _ = chain_marginals(psi)
    joint = joint_table(chain(psi))
    enumerated = [joint.take(1, axis=n).sum() / joint.sum() for n in range(N)]
    fig, ax = figure(height=2.8)
    n = np.arange(1, N + 1)
    ax.plot(n, [p[1] for p in marginals], color=BLUE, label="message passing")
    ax.plot(n, enumerated, "o", color=RED, label="enumeration")
    ax.set(xlabel="$n$", ylabel=r"$p(x_n=1\mid x_1,x_{12})$", ylim=(-0.05, 1.05), xticks=n)
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [1, 2, 3, 5, 10, 100], "$r$", start=3)
