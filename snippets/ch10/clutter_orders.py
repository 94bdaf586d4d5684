"""ADF and EP on the same twenty points, taken in thirty different orders."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.clutter import Clutter, fit_ep, quadrature

model, rng = Clutter(), np.random.default_rng(2)
X = model.sample([2], 20, rng)
fits = [fit_ep(model, rng.permutation(X)) for _ in range(30)]
assert all(fit.converged for fit in fits)
exact = quadrature(model, X)
adf, ep = (np.array([(f.history[s].m[0], f.history[s].v ** 0.5) for f in fits]) for s in (0, -1))

fig, ax = figure()
ax.plot(*adf.T, "o", color=BLUE, mfc="none", label="ADF")
ax.plot(*ep.T, "s", color=RED, ms=7, label="EP")
ax.plot(exact.m, exact.v**0.5, "+", color=INK, ms=18, label="exact")
ax.set(xlabel="mean", ylabel="standard deviation", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
