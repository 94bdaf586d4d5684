"""Ancestral samples of a chain a -> b -> c against its exact joint distribution."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import RED, SKY, figure
from prml.network_sampling import Node, ancestral

a, b, c = [0.7, 0.3], [[0.8, 0.2], [0.1, 0.9]], [[0.6, 0.4], [0.25, 0.75]]
Z = ancestral([Node((), a), Node((0,), b), Node((1,), c)], 2000, np.random.default_rng(81))
frequency = np.bincount(Z @ [4, 2, 1], minlength=8) / len(Z)
exact = np.einsum("a,ab,bc->abc", a, b, c).ravel()
assert np.abs(frequency - exact).max() < 0.025
labels = [f"${k:03b}$" for k in range(8)]
fig, ax = figure(height=2.7)
ax.bar(labels, frequency, color=SKY, label="sampling")
ax.plot(labels, exact, "D", color=RED, label="$p(a)p(b|a)p(c|b)$")
ax.set(xlabel="$abc$", ylabel="probability")
ax.legend()
plt.show()
