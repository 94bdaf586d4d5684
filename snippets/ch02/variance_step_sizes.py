"""Robbins-Monro estimates of a variance, with two sequences of steps."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

x = np.random.default_rng(36).normal(0, 3, 10_000)
matched, plain = [4.0], [4.0]
for N, x_N in enumerate(x, start=1):
    v = matched[-1]
    matched.append(v + 2 * v**2 / N * (x_N**2 - v) / (2 * v**2))  # (2.135)
    v = plain[-1]
    plain.append(v + 1 / N * (x_N**2 - v) / (2 * v**2))

counts = np.unique(np.geomspace(1, len(x), 300).round().astype(int))
fig, ax = figure()
ax.axhline(9, color=GREY, linestyle=":", label="true value")
ax.plot(counts, np.array(matched)[counts], color=BLUE, label="steps from (c)")
ax.plot(counts, np.array(plain)[counts], "--", color=RED, label="$a_{N-1}=1/N$")
ax.set(xscale="log", xlabel="$N$", ylabel="estimated variance", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
