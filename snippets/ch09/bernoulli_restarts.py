"""Forty random starts on the same digits: the final likelihood against what the clusters mean."""

from itertools import permutations

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, figure
from labkit.data import digits
from prml.bernoulli_mixture import e_step, em, random_start

images, labels = digits()
chosen = np.isin(labels, [2, 3, 4])
X, labels = images[chosen] >= 8, labels[chosen]

scores, matches = [], []
for seed in range(40):
    fit = em(X, random_start(3, 64, np.random.default_rng(seed)), tolerance=1e-6)
    k = e_step(X, fit.theta).argmax(axis=1)
    scores.append(fit.objective[-1] / len(X))
    matches.append(max(np.mean(np.take(names, k) == labels) for names in permutations([2, 3, 4])))

fig, ax = figure(height=2.7)
ax.plot(scores, matches, "o", color=BLUE, alpha=0.4, markersize=8)
ax.set(xlabel=r"$\ln p(\mathbf{X})/N$", ylabel="agreement with labels", ylim=(0.4, 1))
plt.show()
