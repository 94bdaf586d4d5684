"""Eigenvalues of the Gram matrices of three similarity measures on the same inputs."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, ORANGE, RED, figure
from prml.kernels import gaussian, linear

X = np.linspace(-2, 2, 15)[:, None]
candidates = [
    ("Gaussian", gaussian(0.5)(X, X), "o-", BLUE),
    ("box", 1.0 * (np.abs(X - X.T) < 1), "s--", RED),
    (r"$\tanh$", np.tanh(linear()(X, X) + 1), "^:", ORANGE),  # (6.37)
]
fig, ax = figure()
ax.axhline(0, color=GREY, lw=0.8)
for name, K, style, colour in candidates:
    ax.plot(range(1, 16), np.linalg.eigvalsh(K)[::-1], style, color=colour, ms=4, label=name)
ax.set(xlabel="$i$", ylabel=r"$\lambda_i$", xticks=[1, 5, 10, 15])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
