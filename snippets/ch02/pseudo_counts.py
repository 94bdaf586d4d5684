"""Predict the grey level of each pixel of a digit from only 30 images."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, figure
from labkit.data import digits
from prml.discrete import dirichlet_predictive, one_of_k

K, N = 17, 30
images = np.random.default_rng(0).permutation(digits()[0])
train = np.array([one_of_k(pixel, K).sum(axis=0) for pixel in images[:N].T])  # (64, K)
test = np.array([one_of_k(pixel, K).sum(axis=0) for pixel in images[N:].T])


def test_loss(alpha: float) -> float:
    p = np.array([dirichlet_predictive(m, np.full(K, alpha)) for m in train])
    return float(-(test * np.log(p)).sum() / test.sum())


alphas = np.geomspace(1e-6, 1e3, 46)
fig, ax = figure()
ax.semilogx(alphas, [test_loss(alpha) for alpha in alphas], color=BLUE, label="test")
ax.axhline(np.log(K), color=GREY, linestyle="--", label="uniform guess")
ax.set(xlabel=r"$\alpha_k$", ylabel=r"$-\ln p(\mathbf{x}\,|\,\mathcal{D})$")
fig.legend(loc="outside upper center", ncols=2, columnspacing=3)
plt.show()
