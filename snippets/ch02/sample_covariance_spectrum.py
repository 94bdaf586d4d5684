"""Eigenvalues of the maximum likelihood covariance in 20 dimensions, when the truth is I."""

import numpy as np

from labkit import BLUE, GREEN, figure, slider
from prml.gaussian import maximum_likelihood

D = 20
X = np.random.default_rng(0).standard_normal((5000, D))


def draw(N: int) -> None:
    lam = np.linalg.eigvalsh(maximum_likelihood(X[:N]).Sigma)[::-1]
    fig, ax = figure(height=2.8)
    ax.axhline(1, linestyle="--", color=GREEN, label=r"$\mathbf{\Sigma}$")
    ax.plot(range(1, D + 1), lam, "o", color=BLUE, label=r"$\mathbf{\Sigma}_\mathrm{ML}$")
    ax.set(xlabel="$i$", ylabel=r"$\lambda_i$", ylim=(-0.2, 5), xticks=[1, 5, 10, 15, 20])
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [10, 20, 40, 100, 500, 5000], "$N$", start=40)
