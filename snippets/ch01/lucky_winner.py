"""The best of K classifiers that guess at random, on the validation set and on fresh data."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREEN, RED, figure

rng = np.random.default_rng(5)
repeats, points = 1000, 50
sizes = [1, 3, 10, 30, 100, 300, 1000]

# A guess is right with probability 1/2, so the number of right guesses is binomial.
validation, test = rng.binomial(points, 0.5, (2, repeats, max(sizes))) / points
winners = [(np.arange(repeats), validation[:, :K].argmax(axis=1)) for K in sizes]
apparent = [validation[winner].mean() for winner in winners]
fresh = [test[winner].mean() for winner in winners]

fig, ax = figure()
ax.semilogx(sizes, apparent, "o-", color=RED, label="validation")
ax.semilogx(sizes, fresh, "s:", color=GREEN, label="test")
ax.set(xlabel="number of candidates", ylabel="winner's accuracy", ylim=(0.45, 0.76))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
